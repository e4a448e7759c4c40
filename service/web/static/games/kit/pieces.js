// Pieces that several games' boards are made of.
import { Glyph } from "../../board/glyphs.js";
import { Card, Counter, Pile, Row, useBoard, zoneOf } from "../../board/parts.js";
import { seatColour } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";

/** What a pile that only some games have is drawn with. */
const PILE_GLYPHS = { beyond: "gate", removed: "lock", set_aside: "hourglass" };

export const times = (number, draw) => Array.from({ length: number }, (_, place) => draw(place));

/** The face-up cards of every zone with this name, each with the `seat` that it belongs to. */
export const cardsIn = (table, name) =>
  (table?.zones ?? [])
    .filter((zone) => zone.name === name)
    .flatMap(({ cards, seat }) => (cards ?? []).map((card) => ({ seat, ...card })));

export const sentencesOf = (text = "") => text.split(/(?<=\.) /);

export const lines = (...parts) => parts.flat().filter(Boolean).join("\n");

export const signed = (number) => `${number < 0 ? "−" : "+"}${Math.abs(number)}`;

/** How far a number on a card has just moved. */
export const Change = ({ by }) =>
  Boolean(by) && html`<span class="counter-change">${signed(by)}</span>`;

/** `value` glyphs, then hollow ones up to `of`. Say the number beside it: this is decoration. */
export const Pips = ({ glyph, value, of = value, term, class: look }) =>
  html`<span class=${classes("pips", look)} data-term=${term}>
    ${times(of, (place) => html`<${Glyph} name=${glyph} class=${place >= value && "is-hollow"} />`)}
  </span>`;

/** A score over a bar, which is full at `goal`. */
export function Track({ label, glyph, value, was, goal, class: look }) {
  const share = goal ? Math.max(0, Math.min(1, value / goal)) : 0;
  return html`<span class=${classes("track", look)} data-term=${label}>
    <${Counter} label=${label} glyph=${glyph} value=${value} was=${was} of=${goal} />
    ${goal != null && html`<span class="track-bar"><i style=${{ width: `${100 * share}%` }}></i></span>`}
  </span>`;
}

/** Something in progress: a payment, a stack, a look at the deck. */
export const Tray = ({ title, term, seat, class: look, children }) =>
  html`<div class=${classes("tray", look)} style=${{ "--seat": seatColour(seat) }}>
    <b class="tray-title" data-term=${term}>${title}</b> ${children}
  </div>`;

/** The strip for the turn, with the Trays beside it while anyone is awaited. Many will scroll. */
export const Now = ({ turn, children }) =>
  html`<div class="now">
    <div class="now-turn">${turn}</div>
    <div class="now-trays" role="group" aria-label="In progress" tabindex="0">
      ${useBoard().waitingOn.length > 0 && children}
    </div>
  </div>`;

/** A Card drawn as one line. Its face still shows on hover. */
export const Strip = ({ glyph, note, class: look, ...card }) =>
  html`<${Card}
    ...${card}
    class=${classes("strip", look)}
    token=${html`<span class="strip-line" style=${{ "--tone": card.tone }}>
      ${glyph && html`<${Glyph} name=${glyph} />`}<span class="strip-name">${card.card.name}</span
      >${note}
    </span>`}
  />`;

/** A hand that the viewer may see, with any `more` cards. Any other is among the seat's Piles. */
export function Hand({ seat, draw, more = [] }) {
  const { table, viewer, seats } = useBoard();
  const zone = zoneOf(table, "hand", seat);
  if (!zone.cards) return null;
  return html`<${Row}
    class=${classes("hand", seat === viewer && "is-own")}
    zone=${zone}
    label=${seat === viewer ? "Hand" : `Hand of ${seats[seat].name}`}
    empty="No cards in hand"
    cards=${[...zone.cards, ...more]}
    draw=${draw}
  />`;
}

/** A seat's piles: those in `names`, and those in `ifAny` while they hold cards. */
export function Piles({ seat, names, ifAny = [], insideDeck, ...drawing }) {
  const { table } = useBoard();
  const zone = (name) => zoneOf(table, name, seat);
  const shown = [
    ...(zone("hand").cards ? [] : ["hand"]),
    ...names,
    ...ifAny.filter((name) => zone(name)?.count),
  ];
  return html`<span class="piles">
    ${shown.map(
      (name) =>
        html`<${Pile} key=${name} zone=${zone(name)} glyph=${PILE_GLYPHS[name]} ...${drawing}
          >${name === "deck" && insideDeck}<//
        >`,
    )}
  </span>`;
}
