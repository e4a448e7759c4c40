// A form for any edit, drawn from its declared parameters.
import { words } from "../lib/format.js";
import { html, useState } from "../lib/html.js";
import { Field, Select } from "../ui/forms.js";

const asOptions = (values) => values.map((value) => [value, words(value)]);

const YES_OR_NO = [
  [true, "Yes"],
  [false, "No"],
];

function optionsOf({ kind, choices, zones }, model) {
  if (kind === "integer") return null;
  if (kind === "boolean") return YES_OR_NO;
  const seats = model.seats.map(({ name }, seat) => [seat, name]);
  if (kind === "choice") return asOptions(choices);
  if (kind === "card") return model.cardOptions(zones);
  if (kind === "audience") return [...seats, ["everyone", "Everyone"]];
  return kind === "seat" ? seats : null;
}

/** What a parameter is before anything is chosen. */
function initial(param, model) {
  if (param.optional) return undefined;
  if (["seat", "audience"].includes(param.kind)) return model.own ?? 0;
  return optionsOf(param, model)?.[0]?.[0];
}

/** A select whose values keep their types. */
export function Pick({ options, value, onValue, ...rest }) {
  const place = options.findIndex(([each]) => (each ?? null) === (value ?? null));
  return html`<${Select}
    options=${options.map(([, text], at) => [at, text])}
    value=${Math.max(0, place)}
    onValue=${(at) => onValue(options[at][0])}
    ...${rest}
  />`;
}

export function Param({ param, model, value, onValue, label = words(param.name) }) {
  const options = optionsOf(param, model);
  if (options) {
    const all = param.optional
      ? [[null, param.kind === "card" ? "None" : "As it is"], ...options]
      : options;
    return html`<${Pick} label=${label} options=${all} value=${value} onValue=${onValue} />`;
  }
  return html`<${Field}
    label=${label}
    type="number"
    min=${param.least}
    max=${param.most}
    required=${!param.optional}
    defaultValue=${value}
    onValue=${(text) => onValue(text === "" ? undefined : Number(text))}
  />`;
}

/** One line of controls, and the button that takes them. */
export function InlineForm({ submit = "Add", label, onSubmit, children }) {
  function start(event) {
    event.preventDefault();
    onSubmit();
  }
  return html`<form class="edit-form" aria-label=${label} onSubmit=${start}>
    ${children}<button class="button">${submit}</button>
  </form>`;
}

/** Asks for the parameters of `op` that are not `given`. `subject` names what it is about. */
export function OpForm({ op, given = {}, subject, model, add }) {
  const asked = op.params.filter(({ name }) => !(name in given));
  const [values, setValues] = useState(() =>
    Object.fromEntries(asked.map((param) => [param.name, initial(param, model)])),
  );
  function submit() {
    const chosen = asked.filter(({ name }) => values[name] != null);
    const texts = chosen.map((param) => {
      const value = values[param.name];
      const option = optionsOf(param, model)?.find(([each]) => each === value);
      const isBare = ["integer", "boolean"].includes(param.kind);
      return isBare ? `${words(param.name).toLowerCase()} ${option?.[1] ?? value}` : option[1];
    });
    const about = [subject, texts.join(", ") || op.label].filter(Boolean).join(": ");
    const set = Object.entries(values).filter(([, value]) => value != null);
    add(about, { op: op.op, ...given, ...Object.fromEntries(set) });
  }
  if (asked.length === 0)
    return html`<div><button class="button" onClick=${submit}>${op.label}</button></div>`;
  return html`<details>
    <summary>${op.label}</summary>
    <${InlineForm} label=${op.label} onSubmit=${submit}>
      ${asked.map(
        (param) =>
          html`<${Param}
            ...${{ param, model }}
            value=${values[param.name]}
            onValue=${(value) => setValues({ ...values, [param.name]: value })}
          />`,
      )}
    <//>
  </details>`;
}
