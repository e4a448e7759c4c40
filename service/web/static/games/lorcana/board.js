import { Phases, SeatBar, Spot, useBoard, Zone, zoneOf } from "../../board/parts.js";
import { count, seatColour } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Glyph } from "../kit/glyphs.js";
import { Hand, Piles, times, Track, Tray } from "../kit/pieces.js";
import { CardStrip, LorcanaCard, Piece } from "./cards.js";

const WINNING_LORE = 20;
const MOST_AT_FULL_SIZE = 6;
const PHASES = {
  gateway: ["beginning", "ink", "act", "end"],
  official: ["beginning", "main", "end"],
};
const SHOWN_APART = { looked_at: "looks at", set_aside: "sets aside" };

const draw = (card) => html`<${LorcanaCard} key=${card.id} card=${card} />`;
const drawPiece = (card) => html`<${Piece} key=${card.id} card=${card} />`;

/** A pick for where a selected card can go: it is not lit until there is one. */
function useDestination(seat, type) {
  const { choices, viewer } = useBoard();
  return seat === viewer && choices.selection.length > 0 && choices.continues({ type })
    ? { type }
    : null;
}

function Player({ seat }) {
  const { table, previous } = useBoard();
  const seesInk = zoneOf(table, "inkwell", seat).cards !== null;
  return html`<${SeatBar} seat=${seat} pick=${{ type: "choose_player", seat }}>
    <${Track}
      label="Lore"
      glyph="spark"
      value=${table.counters[seat].lore}
      was=${previous?.counters[seat].lore}
      goal=${WINNING_LORE}
    />
    <${Piles}
      seat=${seat}
      draw=${draw}
      names=${["deck", "discard"]}
      ifAny=${seesInk ? ["inkwell"] : []}
    />
  <//>`;
}

function Inkwell({ seat }) {
  const { table, previous, viewer } = useBoard();
  const { ready_ink: ready, exerted_ink: exerted } = table.counters[seat];
  const total = ready + exerted;
  const hasGrown = previous && zoneOf(previous, "inkwell", seat).count !== total;
  const inking = useDestination(seat, "ink");
  return html`<${Spot}
    class=${classes("lorcana-inkwell", hasGrown && "is-changed")}
    pick=${seat === viewer ? [inking, { type: "pay_ink" }] : null}
    label="the inkwell"
    keepsButton
  >
    <span class="lorcana-ink-count"><b>${ready}</b>/${total} <small>ink ready</small></span>
    <span class="lorcana-inks">
      ${times(
        total,
        (place) =>
          html`<i class=${place >= ready ? "is-exerted" : ""}><${Glyph} name="drop" /></i>`,
      )}
    </span>
  <//>`;
}

function InPlay({ seat }) {
  const { cards } = zoneOf(useBoard().table, "play", seat);
  const ofType = (type) => cards.filter((card) => card.type === type);
  const at = (id) => ofType("character").filter((card) => card.at === id);
  return html`<div class="lorcana-side" style=${{ "--seat": seatColour(seat) }}>
    <${Inkwell} seat=${seat} />
    <${Spot}
      class=${classes("lorcana-play", cards.length > MOST_AT_FULL_SIZE && "is-crowded")}
      pick=${useDestination(seat, "play")}
      label="the table"
      keepsButton
    >
      ${[...at(null), ...ofType("item")].map(drawPiece)}
      ${ofType("location").map(
        (place) =>
          html`<div
            key=${place.id}
            class="lorcana-location"
            role="group"
            aria-label="At ${place.name}"
          >
            ${drawPiece(place)}${at(place.id).map(drawPiece)}
          </div>`,
      )}
      ${cards.length === 0 && html`<span class="zone-note">Nothing in play</span>`}
    <//>
  </div>`;
}

const drawEntry = ({ entry, seat, name, text }) =>
  html`<${Spot}
    key=${entry}
    class="lorcana-entry"
    style=${{ "--seat": seatColour(seat) }}
    data-entry=${entry}
    pick=${{ entry }}
    label=${name}
  >
    <b>${name}:</b> ${text}
  <//>`;

/** The cards that a seat holds apart for a moment: in a mulligan, a look or a payment. */
function Apart({ seat }) {
  const { table, seats } = useBoard();
  const playing = zoneOf(table, "playing", seat);
  const tray = (verb, body) =>
    html`<${Tray} seat=${seat} title="${seats[seat].name} ${verb}">${body}<//>`;
  return html`${
    playing &&
    tray(
      "plays",
      playing.cards.map((card) => html`<${CardStrip} key=${card.id} card=${card} />`),
    )
  }
  ${Object.entries(SHOWN_APART).map(([name, verb]) => {
    const zone = zoneOf(table, name, seat);
    return (
      zone &&
      tray(
        verb,
        zone.cards ? html`<${Zone} zone=${zone} draw=${draw} />` : count(zone.count, "card"),
      )
    );
  })}`;
}

export function Board({ table, near, mode, seats, cards }) {
  const far = 1 - near;
  const isMulligan = table.phase === "mulligan";
  const rules = table.lasting.filter(({ on }) => on === null);
  return html`<${Player} seat=${far} />
    <${Hand} seat=${far} draw=${draw} />
    ${!isMulligan && html`<${InPlay} seat=${far} />`}
    <div class="lorcana-middle">
      <${Phases}
        names=${isMulligan ? ["mulligan"] : (PHASES[mode] ?? PHASES.official)}
        current=${table.phase}
      />
      ${isMulligan && html`<span><bdi>${seats[table.first].name}</bdi> goes first.</span>`}
      <${Apart} seat=${far} /><${Apart} seat=${near} />
      ${
        table.resolving.length > 0 &&
        html`<${Tray} title="Resolving">${table.resolving.map(drawEntry)}<//>`
      }
      ${table.bag.length > 0 && html`<${Tray} title="The bag">${table.bag.map(drawEntry)}<//>`}
      ${rules.map(
        ({ seat, card, text }) =>
          html`<${Tray} seat=${seat} title=${cards[card]?.full_name}>${text}<//>`,
      )}
    </div>
    ${!isMulligan && html`<${InPlay} seat=${near} />`}
    <${Hand} seat=${near} draw=${draw} />
    <${Player} seat=${near} />`;
}
