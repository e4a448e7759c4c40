// JSON Schema as nested lists of fields. `root` is the document that `$ref` points into.
import { html, useState } from "../../lib/html.js";

/** Text in which backticks mark code. */
export const Prose = ({ text = "" }) =>
  text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

/** Draws its children only while open, since schemas may refer to themselves. */
export function Folded({ summary, isOpenAtFirst = false, children, ...rest }) {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  return html`<details
    open=${isOpen}
    onToggle=${(event) => setOpen(event.currentTarget.open)}
    ...${rest}
  >
    <summary>${summary}</summary>
    ${isOpen && children}
  </details>`;
}

export function resolve(schema, root) {
  if (!schema.$ref) return schema;
  const steps = schema.$ref.split("/").slice(1);
  return { title: steps.at(-1), ...steps.reduce((inner, step) => inner[step], root) };
}

const variantsOf = (schema) => schema.anyOf ?? schema.oneOf;
const isNamed = (raw) => Boolean(raw.$ref);

const innerText = (raw, root) => typeText(raw, root).replace(/^.* \| .*$/, "($&)");

function typeText(raw, root) {
  const schema = resolve(raw, root);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (isNamed(raw)) return schema.title;
  const either = variantsOf(schema) ?? schema.allOf;
  if (either) return either.map((one) => typeText(one, root)).join(" | ");
  const named = (type) => {
    if (type === "array" && schema.prefixItems)
      return `[${schema.prefixItems.map((one) => typeText(one, root)).join(", ")}]`;
    if (type === "array" && schema.items) return `list of ${innerText(schema.items, root)}`;
    const values = schema.additionalProperties;
    return values?.type || values?.$ref ? `map of ${innerText(values, root)}` : type;
  };
  return [schema.type ?? "any"].flat().map(named).join(" | ");
}

/** The fields of `allOf`'s later parts, added to each object that its first part may be. */
function merged({ allOf: [first, ...rest] }, root) {
  const more = rest.flatMap((part) => objectsIn(part, root));
  const objects = objectsIn(first, root);
  return (objects.length ? objects : [{}]).map((object) => ({
    ...object,
    properties: Object.assign({}, object.properties, ...more.map((part) => part.properties)),
    required: [object, ...more].flatMap((part) => part.required ?? []),
  }));
}

/** The object schemas that a value may be, or may hold. A game's union counts as one. */
function objectsIn(raw, root, isInner = false) {
  const schema = resolve(raw, root);
  if (schema.properties || (isInner && isNamed(raw) && schema["x-game"])) return [schema];
  if (schema.allOf) return merged(schema, root);
  const variants = variantsOf(schema);
  return (variants ?? [schema.items ?? schema.additionalProperties])
    .filter((one) => one instanceof Object)
    .flatMap((one) => objectsIn(one, root, Boolean(variants)));
}

/** The one value of its `type` field, if that tells it from its siblings. */
const kindOf = ({ properties }) =>
  properties?.type?.enum?.length === 1 ? properties.type.enum[0] : undefined;

export const kindsIn = (schema, root) => objectsIn(schema, root).map(kindOf).filter(Boolean);

const limitsText = ({ minimum, maximum, maxLength, default: usual }) =>
  [
    minimum != null && `from ${minimum}`,
    maximum != null && `to ${maximum}`,
    maxLength != null && `up to ${maxLength} characters`,
    usual != null && usual !== "" && `(default ${JSON.stringify(usual)})`,
  ]
    .filter(Boolean)
    .join(" ");

/** `fields` are `{name, schema, required, isOptional, description}`. */
export const Fields = ({ fields, root }) =>
  html`<ul class="fields">
    ${fields.map(
      ({ name, schema, required, isOptional, description = schema.description }) =>
        html`<li>
          <code class="field-name">${name}${isOptional && "?"}</code>
          <small>${typeText(schema, root)} ${limitsText(schema)}</small>
          ${required && html`<span class="badge">required</span>`}
          ${description && html`<p><${Prose} text=${description} /></p>`}
          ${
            objectsIn(schema, root).length > 0 &&
            html`<${Folded} summary="Fields of ${name}"
              ><${Shape} schema=${schema} root=${root}
            /><//>`
          }
        </li>`,
    )}
  </ul>`;

function Variant({ object, root, marksRequired }) {
  const kind = kindOf(object);
  const { title, properties, required = [] } = object;
  const names = Object.keys(kind ? properties : {})
    .filter((name) => name !== "type")
    .map((name) => (required.includes(name) ? name : `${name}?`));
  const summary = html`<code>${kind ?? title}</code> <small>${names.join(", ")}</small>`;
  return html`<${Folded} class="variant" summary=${summary}
    ><${Shape} schema=${object} root=${root} marksRequired=${marksRequired}
  /><//>`;
}

/** A body marks the fields that it needs, and anything else those that may be absent. */
export function Shape({ schema, root, marksRequired }) {
  const objects = objectsIn(schema, root);
  if (objects.length > 1)
    return objects.map((object) => html`<${Variant} ...${{ object, root, marksRequired }} />`);
  return objects.map(({ properties, required = [] }) => {
    const typeFirst = { ...(properties.type && { type: null }), ...properties };
    const fields = Object.entries(typeFirst).map(([name, inner]) => ({
      name,
      schema: inner,
      required: marksRequired && required.includes(name),
      isOptional: !marksRequired && !required.includes(name),
    }));
    return html`<${Fields} fields=${fields} root=${root} />`;
  });
}
