// What most boards are made of. `draw` is a function from a card of the table to its Card.
import { TermNote } from "../learn/terms.js";
import { count, seatColour, words } from "../lib/format.js";
import { classes, createContext, html, useContext, useState } from "../lib/html.js";
import { Dialog } from "../ui/dialog.js";
import { Card, CardBack } from "./card.js";
import { useBoard } from "./context.js";
import { Glyph } from "./glyphs.js";
import { zoneKey } from "./row.js";
import { EditButton, Spot } from "./spot.js";

export { Emblem } from "./art/emblem.js";
export { Card, CardBack } from "./card.js";
export { useBoard } from "./context.js";
export { Row, Spread } from "./row.js";
export { ActionButtons, Spot } from "./spot.js";

const MOST_BACKS = 12;
const PILE_GLYPHS = { deck: "cards", hand: "hand" };
const SeatContext = createContext();
const drawPlain = (card) => html`<${Card} key=${card.id} card=${card} />`;

export const zoneOf = (table, name, seat = null) =>
  table?.zones.find((zone) => zone.name === name && zone.seat === seat);

/** A row of cards, or of backs and whatever is known where the viewer may not look. */
export function Zone({ zone, label = words(zone.name), draw = drawPlain, empty, class: look }) {
  const isHidden = zone.cards === null;
  const backs = () =>
    Array.from({ length: Math.min(zone.count, MOST_BACKS) }, () => html`<${CardBack} />`);
  return html`<div
    class=${classes("zone", isHidden && "is-hidden", look)}
    role="group"
    aria-label="${label}, ${count(zone.count, "card")}"
    data-zone=${zoneKey(zone)}
  >
    ${isHidden ? backs() : zone.cards.map(draw)}
    ${zone.count === 0 && html`<span class="zone-note">${empty ?? `${label}: empty`}</span>`}
    ${
      isHidden &&
      zone.count > 0 &&
      html`<span class="zone-note"
        >${label}:
        ${zone.count}${zone.known && ` · seen: ${zone.known.map(({ name }) => name).join(", ")}`}</span
      >`
    }
    ${isHidden && html`<${EditButton} part=${{ zone }} label=${label} />`}
  </div>`;
}

function KnownCards({ known, draw }) {
  const place = ([first, last]) => ` (${first === last ? first : `${first}–${last}`} from the top)`;
  return html`<p>Known to be here:</p>
    <ul>
      ${known.map((card) => html`<li>${card.name}${card.from_top && place(card.from_top)}</li>`)}
    </ul>
    ${draw && html`<div class="zone">${known.map(draw)}</div>`}`;
}

/** `list` has the copies of each definition. */
export function DeckList({ list }) {
  const { cards } = useBoard();
  return html`<p>The whole deck, as it was brought:</p>
    <ul>
      ${Object.entries(list).map(
        ([id, copies]) => html`<li>${copies} × ${cards[id]?.name ?? words(id)}</li>`,
      )}
    </ul>`;
}

/**
 * A deck or discard pile: a count that opens. It is lit when it holds a card to choose.
 * `face` replaces the count.
 */
export function Pile({ zone, label = words(zone.name), draw = drawPlain, children, ...rest }) {
  const { pick, drawKnown, face, glyph = PILE_GLYPHS[zone.name] ?? "tray" } = rest;
  const { choices, previous } = useBoard();
  const [isOpen, setOpen] = useState(false);
  const holdsChoice = choices.for(zone.cards?.map(({ id }) => id) ?? []).length > 0;
  const was = zoneOf(previous, zone.name, zone.seat)?.count ?? zone.count;
  const close = () => setOpen(false);
  return html`<${Spot}
      class=${classes("pile", rest.class, holdsChoice && "is-lit", was !== zone.count && "is-changed")}
      data-zone=${zoneKey(zone)}
      data-term=${label}
      pick=${pick}
      keepsButton=${rest.keepsButton}
      part=${{ zone }}
      label=${label}
      onLook=${() => setOpen(true)}
    >
      ${face ?? html`<b><${Glyph} name=${glyph} />${zone.count}</b><small>${label}</small>`}
    <//>
    ${
      isOpen &&
      html`<${Dialog}
        title="${label}: ${count(zone.count, "card")}"
        wide=${(zone.cards ?? zone.known)?.length > 2}
        onClose=${close}
      >
        <${TermNote} label=${label} />
        ${
          zone.cards
            ? html`<div onClick=${(event) => event.target.matches(".choice") && close()}>
                <${Zone} zone=${zone} label=${label} draw=${draw} />
              </div>`
            : html`<p class="muted">These cards are face down.</p>`
        }
        ${zone.known && html`<${KnownCards} known=${zone.known} draw=${drawKnown} />`} ${children}
      <//>`
    }`;
}

/** A number, with how far it has just moved from `was`. */
export function Counter({ label, glyph, value, was = value, of, class: look }) {
  const change = value - was;
  const seat = useContext(SeatContext);
  return html`<span class=${classes("counter", look, change && "is-changed")} data-term=${label}>
    <b
      >${glyph && html`<${Glyph} name=${glyph} />`}${value}${of != null && html`<small>/${of}</small>`}</b
    >
    <small>${label}</small>
    ${seat !== undefined && html`<${EditButton} part=${{ seat }} label=${label} />`}
    ${
      Boolean(change) &&
      html`<span class="counter-change">${change > 0 ? "+" : "−"}${Math.abs(change)}</span>`
    }
  </span>`;
}

/** A seat's name, with its counters and piles as children. `pick` makes the player a target. */
export function SeatBar({ seat, pick, children }) {
  const { seats, viewer, waitingOn } = useBoard();
  return html`<div
    class=${classes("seat-bar", waitingOn.includes(seat) && "is-awaited")}
    style=${{ "--seat": seatColour(seat) }}
    data-seat=${seat}
  >
    <${Spot} class="seat-name" pick=${pick} part=${{ seat }} label=${seats[seat].name}>
      <bdi>${seats[seat].name}</bdi>${seat === viewer && html`<small>you</small>`}
    <//>
    <${SeatContext.Provider} value=${seat}>${children}<//>
  </div>`;
}

const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Pips from 1 to 6, and a numeral for any other face. */
export const Die = ({ value }) =>
  html`<svg
    class="die"
    viewBox="0 0 36 36"
    role="img"
    data-term="Die"
    aria-label="Die showing ${value}"
  >
    <rect x="1" y="1" width="34" height="34" rx="7" />
    ${
      PIPS[value - 1]?.map(
        (at) => html`<circle cx=${10 + (at % 3) * 8} cy=${10 + Math.floor(at / 3) * 8} r="3" />`,
      ) ?? html`<text x="18" y="24" text-anchor="middle">${value}</text>`
    }
  </svg>`;

/** The phases of a turn, with the present one marked. A small board shows only that one. */
export function Phases({ names, current }) {
  const { table } = useBoard();
  return html`<div class="phases">
    ${table.turn > 0 && html`<b>Turn ${table.turn}</b>`}
    ${names.map(
      (name) =>
        html`<span data-term=${words(name)} aria-current=${name === current ? "step" : null}
          >${words(name)}</span
        >`,
    )}
  </div>`;
}
