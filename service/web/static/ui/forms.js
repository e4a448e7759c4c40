import { copyFrom } from "../lib/browser.js";
import { useTask } from "../lib/hooks.js";
import { html, useId, useRef } from "../lib/html.js";
import { Icon } from "./icon.js";
import { ProblemNotice } from "./states.js";
import { toast } from "./toast.js";

/** `onSubmit` gets the named fields' values. What it throws is shown until a field changes. */
export function Form({ onSubmit, onCancel, submit = "Save", danger, disabled, children }) {
  const task = useTask(onSubmit);
  function start(event) {
    event.preventDefault();
    task.run(Object.fromEntries(new FormData(event.target)));
  }
  return html`<form
    class="stack"
    onSubmit=${start}
    onInput=${task.forgetProblem}
    aria-busy=${task.busy}
  >
    ${children}
    <${ProblemNotice} problem=${task.problem} />
    <div class="row end">
      ${onCancel && html`<button type="button" class="button" onClick=${onCancel}>Cancel</button>`}
      <button class="button ${danger ? "danger" : "primary"}" disabled=${disabled}>
        ${submit}
      </button>
    </div>
  </form>`;
}

/** A labelled control; `as` is its tag. `onValue` gets the value whenever it changes. */
export function Field({ label, hint, as = "input", onValue, children, ...rest }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <${as}
      id=${id}
      aria-describedby=${hint && `${id}-hint`}
      onInput=${onValue && ((event) => onValue(event.target.value))}
      ...${rest}
      >${children}<//
    >
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}

/** `options` are `[value, text]` pairs. */
export const Select = ({ options, ...rest }) =>
  html`<${Field} as="select" ...${rest}>
    ${options.map(([value, text]) => html`<option value=${value}>${text}</option>`)}
  <//>`;

export const Checkbox = ({ label, onValue, ...rest }) =>
  html`<label class="check">
    <input type="checkbox" onChange=${(event) => onValue?.(event.target.checked)} ...${rest} />
    ${label}
  </label>`;

/** Radio buttons. `options` are `[value, text, hint?]`; with hints they are drawn as rows. */
export function Choice({ label, options, value, onValue }) {
  const name = useId();
  return html`<fieldset class="field">
    <legend>${label}</legend>
    <div class=${options.some(([, , hint]) => hint) ? "option-rows" : "segments"}>
      ${options.map(
        ([option, text, hint]) =>
          html`<label>
            <input
              type="radio"
              name=${name}
              checked=${option === value}
              onChange=${() => onValue(option)}
            />
            <span>${text}${hint && html`<small>${hint}</small>`}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

export function CopyField({ label, value }) {
  const field = useRef();
  const id = useId();
  async function copy() {
    if (await copyFrom(field.current)) toast("Copied.");
    else toast("It is selected: copy it by hand.", "bad");
  }
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <div class="joined">
      <input id=${id} ref=${field} class="mono" readonly value=${value} />
      <button type="button" class="button" onClick=${copy}><${Icon} name="copy" />Copy</button>
    </div>
  </div>`;
}

/** `onFile` gets each chosen file as an argument. Other props go to the input. */
export function FileButton({ onFile, children, ...rest }) {
  function choose({ target }) {
    if (target.files.length) onFile(...target.files);
    target.value = "";
  }
  return html`<label class="button">
    <${Icon} name="upload" />${children}
    <input class="visually-hidden" type="file" onChange=${choose} ...${rest} />
  </label>`;
}
