// A board of spaces from `a1`, the units on it, and the two sides around it.
import { Card, Row, Spot, useBoard } from "../../board/parts.js";
import { seatColour } from "../../lib/format.js";
import { classes, html, useId } from "../../lib/html.js";
import { Change, Hand, times } from "./pieces.js";

const FIRST_COLUMN = "a".charCodeAt(0);
/** How much of a space an arrow leaves clear at each end. */
const ARROW_MARGIN = 0.3;
const LEAST_UNIT_PX = 26;

/** It spans the spaces from one end to the other. */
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
  return html`<div
    class="grid"
    style=${{ "--columns": columns, "--rows": rows }}
    role="group"
    aria-label="Spaces"
  >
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

/** A space with its `cards`, which lie over the children. It stands for `pick` too. */
export const Cell = ({ space, seat, pick, cards, draw, class: look, children }) =>
  html`<${Spot}
    class=${classes("cell", look)}
    style=${{ "--seat": seatColour(seat) }}
    data-space=${space}
    pick=${[{ space }, { to: space }, pick]}
    part=${{ space }}
    label=${space}
  >
    ${children}<span class="cell-name">${space}</span>
    ${
      cards.length > 0 &&
      html`<${Row} label="On ${space}" cards=${cards} draw=${draw} least=${LEAST_UNIT_PX} />`
    }
  <//>`;

/** A Card as it stands on a space, in the colour of its seat. `change` is that of its health. */
export function Unit({ change, class: look, ...face }) {
  const { seat } = face.card;
  return html`<${Card}
    ...${face}
    class=${classes("unit-token is-in-play is-owned", look)}
    spot=${{ style: { "--seat": seatColour(seat) } }}
  >
    <span class="visually-hidden">${useBoard().seats[seat].name}'s</span>
    <${Change} by=${change} />
  <//>`;
}

/**
 * The grid, with both sides and what is going on: beside it, or around it on a tall board.
 * `player` draws a seat's bar, and `draw` a card of a hand.
 */
export function Arena({ grid, player, draw, class: look, children }) {
  const { seats, near } = useBoard();
  const inTurnOrder = times(seats.length, (step) => (near + step) % seats.length);
  const team = (offset) => inTurnOrder.filter((_, step) => step % 2 === offset);
  const hand = (seat) => html`<${Hand} seat=${seat} draw=${draw} />`;
  return html`<div class=${classes("arena", seats.length > 2 && "has-teams", look)}>
    ${team(1).map((seat) => [player(seat), hand(seat)])} ${grid} ${children}
    ${team(0)
      .toReversed()
      .map((seat) => [hand(seat), player(seat)])}
  </div>`;
}
