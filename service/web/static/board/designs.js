// Definitions drawn by the game's own board code, with no match around them.
import { useTermTaps } from "../learn/terms.js";
import { html, useRef } from "../lib/html.js";
import { Inspector } from "./card.js";
import { Choices } from "./choices.js";
import { BoardContext, useBoard } from "./context.js";
import * as generic from "./generic.js";
import { usePictures } from "./pictures.js";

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
  const terms = useTermTaps(game);
  const HandCard = module.HandCard ?? generic.HandCard;
  const value = { ...NO_MATCH, game, cards: catalog.designs, inspector, pictureOf, HandCard };
  return html`<div class="game-${game}" onClick=${terms.onClick}>
    <${BoardContext.Provider} value=${value}>${children}<${Inspector} handle=${inspector} /><//
    >${terms.dialog}
  </div>`;
}

export function DesignCard({ design }) {
  const { HandCard } = useBoard();
  return html`<${HandCard} card=${{ ...design, card: design.id, name: design.full_name }} />`;
}
