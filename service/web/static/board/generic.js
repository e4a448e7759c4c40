// The board of a game that brings none: whatever its table holds, seat by seat.
import { words } from "../lib/format.js";
import { html } from "../lib/html.js";
import { Card, Counter, Phases, Pile, Row, SeatBar, Zone } from "./parts.js";

const DRAWN_ELSEWHERE = ["id", "card", "name", "cost", "turn", "active", "phase"];
const LONGEST_ROW = 12;

const fieldsOf = (thing, type) =>
  Object.entries(thing).filter(
    ([name, value]) => typeof value === type && !DRAWN_ELSEWHERE.includes(name),
  );

function drawCard(card, definition = {}) {
  const known = { ...definition, ...card };
  return html`<${Card}
    key=${card.id}
    card=${card}
    cost=${known.cost}
    kind=${known.type ?? known.kind}
    stats=${fieldsOf(known, "number").map(([name, value]) => ({ label: words(name), value }))}
    tags=${fieldsOf(card, "boolean").map(([name, isSet]) => isSet && words(name))}
  />`;
}

/** A card out of play, as the deck builder draws it. */
export const HandCard = ({ card }) => drawCard(card);

const isPile = (zone) => zone.count > LONGEST_ROW || /deck|discard/.test(zone.name);

export function Board({ table, previous, cards, seats, near }) {
  const draw = (card) => drawCard(card, cards[card.card]);
  const zonesOf = (seat) => table.zones.filter((zone) => zone.seat === seat);
  const piles = (seat) =>
    zonesOf(seat)
      .filter(isPile)
      .map((zone) => html`<${Pile} zone=${zone} draw=${draw} />`);
  const rows = (seat) =>
    zonesOf(seat)
      .filter((zone) => !isPile(zone))
      .map((zone) =>
        zone.cards?.length > 0
          ? html`<div class="generic-zone">
              <p class="eyebrow">${words(zone.name)}</p>
              <${Row}
                class=${zone.name === "hand" && "hand"}
                zone=${zone}
                label=${words(zone.name)}
                cards=${zone.cards}
                draw=${draw}
              />
            </div>`
          : html`<${Zone} zone=${zone} />`,
      );
  const counters = (now, before) =>
    fieldsOf(now, "number").map(
      ([name, value]) =>
        html`<${Counter} label=${words(name)} value=${value} was=${before?.[name]} />`,
    );
  const side = (seat) =>
    html`<${SeatBar} seat=${seat}
        >${counters(table.counters[seat], previous?.counters[seat])} ${piles(seat)}<//
      >
      ${rows(seat)}`;
  return html`<div class="generic-board">
    ${[...seats.keys()].filter((seat) => seat !== near).map(side)}
    <div class="midline">
      <${Phases} names=${[table.phase]} current=${table.phase} />
      ${counters(table, previous)} ${piles(null)}
    </div>
    ${rows(null)} ${side(near)}
  </div>`;
}
