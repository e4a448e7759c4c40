// Definitions drawn by the game's own board code, and the buttons that add and remove them.
import { Inspector } from "../../board/card.js";
import { Choices } from "../../board/choices.js";
import { BoardContext, useBoard } from "../../board/context.js";
import * as generic from "../../board/generic.js";
import { usePictures } from "../../board/pictures.js";
import { html, useRef } from "../../lib/html.js";
import { IconButton } from "../../ui/icon.js";

const NO_MATCH = {
  table: { zones: [], counters: [] },
  changed: new Set(),
  choices: new Choices({}),
};

/** What a board gives its cards, with no match. `module` is the game's board. */
export function CardContext({ game, module, catalog, children }) {
  const inspector = useRef();
  // The cards that someone looks for are their deck list, which is as secret as a hand.
  const pictureOf = usePictures({ game });
  const HandCard = module.HandCard ?? generic.HandCard;
  const value = { ...NO_MATCH, cards: catalog.designs, inspector, pictureOf, HandCard };
  return html`<div class="game-${game}">
    <${BoardContext.Provider} value=${value}>${children}<${Inspector} handle=${inspector} /><//>
  </div>`;
}

export function DesignCard({ design }) {
  const { HandCard } = useBoard();
  return html`<${HandCard} card=${{ ...design, card: design.id, name: design.full_name }} />`;
}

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
