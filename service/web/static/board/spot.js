import { useIsHinted } from "../learn/context.js";
import { classes, html, useId } from "../lib/html.js";
import { useBoard } from "./context.js";

/**
 * Anything on a board that can be chosen: a space, a player, a die. It is lit while a legal action
 * fits its `pick` (see choices.js). The button lies over the content, so spots can nest.
 * With `asks` a click only ever selects it. With `keepsButton` its actions stay in the bar too.
 * `part` says what it is to the board editor: `{card}`, `{zone}`, `{seat}` or `{space}`.
 */
export function Spot(props) {
  const { pick, part, label, text, asks, keepsButton, onLook, ...others } = props;
  const { class: look, children, ...rest } = others;
  const { choices, editor } = useBoard();
  const isEdited = part && editor?.takes(part);
  const key = useId();
  const entries = keepsButton ? choices.for(pick) : choices.claim(pick);
  const isSelected = choices.isSelected(key);
  const isLit = entries.length > 0;
  const isHinted = useIsHinted(entries);
  const state = isSelected
    ? "is-selected"
    : isLit && (choices.continues(pick) ? "is-lit" : "is-open");
  const name = entries.length === 1 ? entries[0].label : `Choose ${label}`;
  return html`<div
    class=${classes("spot", look, state, isHinted && "is-hinted", isEdited && editor.isTarget && "is-lit")}
    ...${rest}
  >
    ${children}
    ${
      isLit
        ? html`<button
            type="button"
            class="hit choice"
            aria-label=${name}
            aria-pressed=${isSelected}
            onClick=${() => choices.click({ key, pick, label, text, asks, onLook })}
          />`
        : isEdited
          ? html`<${EditButton} part=${part} label=${label} />`
          : onLook &&
            html`<button
              type="button"
              class="hit"
              aria-label="Look at ${label}"
              onClick=${onLook}
            />`
    }
  </div>`;
}

/** Lies over a part of the board while the editor takes it. */
export function EditButton({ part, label }) {
  const { editor } = useBoard();
  if (!editor?.takes(part)) return null;
  return html`<button
    type="button"
    class="hit is-editing"
    aria-label="${editor.isTarget ? "Choose" : "Edit"} ${label}"
    onClick=${() => editor.open(part)}
  />`;
}

/** A button on the board for the actions that fit `pick`. It is absent while none does. */
export function ActionButtons({ pick }) {
  const { choices } = useBoard();
  return choices
    .claim(pick)
    .map(
      (entry) =>
        html`<button type="button" class="button small choice" onClick=${() => choices.send(entry)}>
          ${entry.label}
        </button>`,
    );
}
