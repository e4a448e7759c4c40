// A board of spaces from `a1`, the units on it, and the two sides around it.
import { Card, Emblem, Spot, useBoard } from "../../board/parts.js";
import { seatColour } from "../../lib/format.js";
import { classes, html, useId } from "../../lib/html.js";
import { Glyph } from "./glyphs.js";
import { Change, times } from "./pieces.js";

const FIRST_COLUMN = "a".charCodeAt(0);
/** How much of a space an arrow leaves clear at each end. */
const ARROW_MARGIN = 0.3;

/** It spans the spaces from one end to the other, so it follows rows that grow. */
function Arrow({ from, to, kind }) {
  const head = useId();
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const low = (axis) => Math.min(from[axis], to[axis]);
  const span = (axis) => Math.abs(to[axis] - from[axis]) + 1;
  function end(axis, here, there) {
    const place = here[axis] + ((there[axis] - here[axis]) * ARROW_MARGIN) / length;
    return `${((place - low(axis) + 0.5) / span(axis)) * 100}%`;
  }
  const gridArea = `${low("y") + 1} / ${low("x") + 1} / span ${span("y")} / span ${span("x")}`;
  return html`<svg class="arrow is-${kind}" style=${{ gridArea }} aria-hidden="true">
    <marker id=${head} orient="auto" refX="1.6" refY="1.5"><path d="M0 0l3 1.5L0 3z" /></marker>
    <line
      x1=${end("x", from, to)}
      y1=${end("y", from, to)}
      x2=${end("x", to, from)}
      y2=${end("y", to, from)}
      marker-end="url(#${head})"
    />
  </svg>`;
}

/**
 * `a1` is at the bottom left, or the top right if `isFlipped`. `draw` gives a space's Cell.
 * `arrows` are `{from, to, kind}`, where the kind is `attack`, `move` or `trail`.
 */
export function Grid({ columns, rows, isFlipped, draw, arrows }) {
  const spaces = times(rows * columns, (place) => {
    const column = String.fromCharCode(FIRST_COLUMN + (place % columns));
    return `${column}${rows - Math.floor(place / columns)}`;
  });
  if (isFlipped) spaces.reverse();
  function pointOf(space) {
    const place = spaces.indexOf(space);
    return { x: place % columns, y: Math.floor(place / columns) };
  }
  return html`<div class="grid" style=${{ "--columns": columns }} role="group" aria-label="Spaces">
    ${spaces.map(draw)}
    ${arrows
      .filter(({ from, to }) => from && to && from !== to)
      .map(
        ({ from, to, kind }) =>
          html`<${Arrow} from=${pointOf(from)} to=${pointOf(to)} kind=${kind} />`,
      )}
  </div>`;
}

/** The arrows that show where units have just come from. */
export const trails = (units, before) =>
  units.map(({ id, space }) => ({
    from: before.find((unit) => unit.id === id)?.space,
    to: space,
    kind: "trail",
  }));

/** Whether a unit that stood on this space has just left the board. */
export const hasLostUnit = (space, units, before) =>
  before.some((old) => old.space === space && !units.some(({ id }) => id === old.id));

export const Cell = ({ space, seat, class: look, children }) =>
  html`<${Spot}
    class=${classes("cell", look)}
    style=${{ "--seat": seatColour(seat) }}
    data-space=${space}
    pick=${[{ space }, { to: space }]}
    part=${{ space }}
    label=${space}
  >
    <span class="cell-name">${space}</span>${children}
  <//>`;

/**
 * A Card as it stands on a space. Of its `stats`, those after the first `major` show only where
 * there is room. `marks` are `[glyph, label]` pairs.
 */
export function Unit({ marks, major, change, class: look, ...face }) {
  const { card, tone, stats } = face;
  const { seats } = useBoard();
  const token = html`<div class="unit" style=${{ "--seat": seatColour(card.seat), "--tone": tone }}>
    <div class="unit-art"><${Emblem} seed=${card.card} /></div>
    <div class="unit-name">
      ${card.name}<span class="visually-hidden">, ${seats[card.seat].name}'s</span>
    </div>
    <div class="unit-stats">
      ${stats.map(
        (one, place) =>
          html`<span class=${classes("stat", one.tone, place >= major && "is-minor")}
            >${one.label}<b>${one.value}</b></span
          >`,
      )}
    </div>
  </div>`;
  return html`<${Card} ...${face} class=${classes("unit-token", look)} token=${token}>
    <span class="unit-marks">
      ${marks
        .filter(Boolean)
        .map(([glyph, label]) => html`<span><${Glyph} name=${glyph} label=${label} /></span>`)}
    </span>
    <${Change} by=${change} />
  <//>`;
}

/** The grid, with both sides and what is going on: beside it, or around it where narrow. */
export function Arena({ grid, side, class: look, children }) {
  const { seats, near } = useBoard();
  const inTurnOrder = times(seats.length, (step) => (near + step) % seats.length);
  const team = (offset) => inTurnOrder.filter((_, step) => step % 2 === offset);
  return html`<div class=${classes("arena", look)}>
    <div class="arena-far">${side(team(1), false)}</div>
    ${grid}
    <div class="arena-now">${children}</div>
    <div class="arena-near">${side(team(0), true)}</div>
  </div>`;
}
