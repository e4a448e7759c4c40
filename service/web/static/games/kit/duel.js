import { useBoard } from "../../board/parts.js";
import { seatColour } from "../../lib/format.js";
import { html } from "../../lib/html.js";

/**
 * Two sides that face each other across the children. `player`, `hand` and `field` each draw a
 * seat's. The players are above and below the cards, or beside them on a wide board.
 */
export function Duel({ player, hand, field, children }) {
  const { near } = useBoard();
  const far = 1 - near;
  const side = (seat) =>
    field &&
    html`<div class="duel-field" style=${{ "--seat": seatColour(seat) }}>${field(seat)}</div>`;
  return html`<div class="duel">
    ${player(far)}
    <div class="duel-rows">${hand(far)}${side(far)}${children}${side(near)}${hand(near)}</div>
    ${player(near)}
  </div>`;
}
