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

const variantsOf = (schema) => schema.anyOf ?? schema.oneOf ?? schema.allOf;

function typeText(raw, root) {
  const schema = resolve(raw, root);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (variantsOf(schema))
    return variantsOf(schema)
      .map((one) => typeText(one, root))
      .join(" | ");
  const named = (type) =>
    type === "array" && schema.items ? `list of ${typeText(schema.items, root)}` : type;
  return schema.properties
    ? (schema.title ?? "object")
    : [schema.type ?? "any"].flat().map(named).join(" | ");
}

/** The object schemas that a value may be, or may hold. */
function objectsIn(raw, root) {
  const schema = resolve(raw, root);
  if (schema.properties) return [schema];
  const inner = variantsOf(schema) ?? [schema.items ?? schema.additionalProperties];
  return inner.filter((one) => one instanceof Object).flatMap((one) => objectsIn(one, root));
}

const limitsText = ({ minimum, maximum, maxLength, default: usual }) =>
  [
    minimum != null && `from ${minimum}`,
    maximum != null && `to ${maximum}`,
    maxLength != null && `up to ${maxLength} characters`,
    usual != null && usual !== "" && `(default ${JSON.stringify(usual)})`,
  ]
    .filter(Boolean)
    .join(" ");

/** `fields` are `{name, schema, required, description}`. */
export const Fields = ({ fields, root }) =>
  html`<ul class="fields">
    ${fields.map(
      ({ name, schema, required, description = schema.description }) =>
        html`<li>
          <code class="field-name">${name}</code>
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

export function Shape({ schema, root, marksRequired }) {
  const objects = objectsIn(schema, root);
  return objects.map(({ title, properties, required = [] }) => {
    const fields = Object.entries(properties).map(([name, inner]) => ({
      name,
      schema: inner,
      required: marksRequired && required.includes(name),
    }));
    return html`${objects.length > 1 && html`<h4 class="variant">As ${title}</h4>`}<${Fields}
        fields=${fields}
        root=${root}
      />`;
  });
}
