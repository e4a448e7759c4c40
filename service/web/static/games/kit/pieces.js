// Pieces that several games' boards are made of.
import { Card, CardBack, Counter, Pile, useBoard, Zone, zoneOf } from "../../board/parts.js";
import { seatColour } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Glyph } from "./glyphs.js";

const MOST_BACKS = 10;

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
export const Pips = ({ glyph, value, of = value, class: look }) =>
  html`<span class=${classes("pips", look)}>
    ${times(of, (place) => html`<${Glyph} name=${glyph} class=${place >= value && "is-hollow"} />`)}
  </span>`;

/** A score on its way to `goal`. */
export function Track({ label, glyph, value, was = value, goal }) {
  const look = (place) => classes(place < value && "is-won", place >= was && "is-new");
  return html`<span class="track">
    <${Glyph} name=${glyph} />
    <${Counter} label=${label} value=${value} was=${was} of=${goal} />
    <span class="track-steps"
      >${times(goal ?? 0, (place) => html`<i class=${look(place)}></i>`)}</span
    >
  </span>`;
}

/** Something in progress: a payment, a stack, a look at the deck. */
export const Tray = ({ title, seat, class: look, children }) =>
  html`<div class=${classes("tray", look)} style=${{ "--seat": seatColour(seat) }}>
    <b class="tray-title">${title}</b>
    <div class="tray-body">${children}</div>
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

/** A hand that the viewer may see. Any other is counted among the seat's Piles. */
export function Hand({ seat, draw }) {
  const zone = zoneOf(useBoard().table, "hand", seat);
  if (zone.cards) return html`<${Zone} class="hand" zone=${zone} draw=${draw} />`;
  const backs = times(Math.min(zone.count, MOST_BACKS), () => html`<${CardBack} />`);
  return html`<div class="hand-backs">${backs}</div>`;
}

/** A seat's piles: those in `names`, and those in `ifAny` while they hold cards. */
export function Piles({ seat, draw, names, ifAny = [], insideDeck }) {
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
        html`<${Pile} key=${name} zone=${zone(name)} draw=${draw}
          >${name === "deck" && insideDeck}<//
        >`,
    )}
  </span>`;
}
