// Cards as the lines of a list, and the buttons that add and remove them.
import { BoardContext, useBoard } from "../../board/context.js";
import { html } from "../../lib/html.js";
import { IconButton } from "../../ui/icon.js";

const line = ({ name, cost, tone }) =>
  html`<span class="deck-line" style=${{ "--tone": tone }}>
    ${cost != null && html`<span class="deck-cost">${cost}</span>`}<span>${name}</span>
  </span>`;

/** Inside it, each card is one line. */
export function AsLines({ children }) {
  const value = { ...useBoard(), tokenOf: line };
  return html`<${BoardContext.Provider} value=${value}>${children}<//>`;
}

/** Neither button is ever `disabled`, which would drop the keyboard's place. */
export const Copies = ({ name, copies, onValue }) =>
  html`<div class="copies">
    <${IconButton}
      icon="minus"
      label="Remove ${name}"
      aria-disabled=${copies === 0}
      onClick=${(event) => copies > 0 && onValue(copies - 1, event)}
    />
    <b>${copies}<span class="visually-hidden"> in the deck</span></b>
    <${IconButton} icon="plus" label="Add ${name}" onClick=${() => onValue(copies + 1)} />
  </div>`;
