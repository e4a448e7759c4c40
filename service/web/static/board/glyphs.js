// The small pictures that stand for stats and states.
import { classes, html } from "../lib/html.js";

const SHAPES = {
  cards: "M8 2h13v17H8zM3 6h3v15h11v2H3z",
  castle: "M3 22V4h4v3h3V4h4v3h3V4h4v18h-6v-5a3 3 0 00-6 0v5z",
  check: "M2 13l3-3 4 4L19 4l3 3L9 20z",
  coin: "M12 2a10 10 0 100 20 10 10 0 000-20zm0 5l4 5-4 5-4-5z",
  drop: "M12 1c4 6 8 9 8 14a8 8 0 01-16 0c0-5 4-8 8-14z",
  flag: "M4 2h17l-4 6 4 6H7v8H4z",
  flame: "M13 1c0 6 7 8 7 14a8 8 0 01-16 0c0-3 1-5 3-7 0 2 1 3 2 4-1-5 1-9 4-11z",
  gate: "M3 22V11a9 9 0 0118 0v11h-5V11a4 4 0 00-8 0v11z",
  gear: "M8 2h8l-2 5c5 2 7 6 7 10 0 6-18 6-18 0 0-4 2-8 7-10z",
  heart: "M12 22C4 16 2 12 2 8a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2c0 4-2 8-10 14z",
  hand: "M1 7l6-2 2 16-4 1zM9 2h7l-1 19h-4zM18 5l5 2-3 15-3-1z",
  hourglass: "M5 2h14v5l-5 5 5 5v5H5v-5l5-5-5-5z",
  lock: "M4 10h3V7a5 5 0 0110 0v3h3v12H4zm5.5 0h5V7a2.5 2.5 0 00-5 0z",
  moon: "M22 15A10.5 10.5 0 119 2a9.5 9.5 0 0013 13z",
  oak: "M10 23v-6C1 19 0 9 6 8c0-9 12-9 12 0 6 1 5 11-4 9v6z",
  paper: "M4 2h11l5 5v15H4zm3 8v1.5h10V10zm0 4v1.5h10V14zm0 4v1.5h7V18z",
  plus: "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z",
  range:
    "M12 1a11 11 0 100 22 11 11 0 000-22zm0 3a8 8 0 110 16 8 8 0 010-16zm0 4a4 4 0 100 8 4 4 0 000-8z",
  rock: "M8 4l8-1 6 8-2 8-12 2-6-7z",
  rune: "M6 1h4l10 7-7 5 7 10h-5l-5-8v8H6zm4 5v5l4-3z",
  scissors:
    "M5 1l7 9 7-9 1 3-6 9 2 2a4 4 0 11-2 2l-2-2-2 2a4 4 0 11-2-2l2-2-6-9zm1 16a2 2 0 100 4 2 2 0 000-4zm12 0a2 2 0 100 4 2 2 0 000-4z",
  shield: "M12 1l9 4v7c0 5-4 9-9 11-5-2-9-6-9-11V5z",
  skull:
    "M7 22v-4C-2 13 3 2 12 2s14 11 5 16v4zM8 9a2.3 2.3 0 100 5 2.3 2.3 0 000-5zm8 0a2.3 2.3 0 100 5 2.3 2.3 0 000-5z",
  spark: "M12 0c1 7 4 10 10 12-6 2-9 5-10 12-1-7-4-10-10-12 6-2 9-5 10-12z",
  speed: "M1 4h5l7 8-7 8H1l7-8zM11 4h5l7 8-7 8h-5l7-8z",
  star: "M12 1l3 8h8l-6.5 5 2.5 8-7-5-7 5 2.5-8L1 9h8z",
  sun: "M12 0l3 5 5.5-1.5L19 9l5 3-5 3 1.5 5.5L15 19l-3 5-3-5-5.5 1.5L5 15l-5-3 5-3-1.5-5.5L9 5z",
  sword: "M22 2v5L12 16l2 3-2 2-3-3-4 4-3-3 4-4-3-3 2-2 3 2 9-10z",
  tray: "M1 12h4v6h14v-6h4v10H1zM10 1h4v8h4l-6 7-6-7h4z",
  turned: "M2 20C2 9 7 6 14 6V1l9 8-9 8v-5c-5 0-7 2-7 8z",
  wave: "M1 21C3 4 16-1 22 8c-7-2-10 8 1 9v4z",
  wing: "M23 3c0 5-3 7-6 8h3c-1 3-4 5-8 5h3c-2 3-6 4-10 3l-3 3C2 10 10 5 23 3z",
};

/** Without a `label` it is decoration. */
export const Glyph = ({ name, label, class: look }) =>
  html`<svg class=${classes("glyph", `glyph-${name}`, look)} viewBox="0 0 24 24" aria-hidden="true">
      <path d=${SHAPES[name]} /></svg
    >${label && html`<span class="glyph-label">${label}</span>`}`;

/** One of a Card's `stats`, marked where it differs from what is printed. */
export function stat(glyph, label, value, printed = value) {
  const tone = value > printed ? "up" : value < printed && "down";
  return { glyph, label, value, tone };
}

/** A stat that a small card leaves out. */
export const minor = (one) => ({ ...one, isMinor: true });
