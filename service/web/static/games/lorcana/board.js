import { Phases, Pile, SeatBar, Spot, useBoard, Zone, zoneOf } from "../../board/parts.js";
import { count, seatColour } from "../../lib/format.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { Glyph } from "../kit/glyphs.js";
import { times, Track, Tray } from "../kit/pieces.js";
import { CardStrip, drawCard, LorcanaCard, Piece } from "./cards.js";
import { abilityText } from "./text.js";

export { LorcanaCard as HandCard } from "./cards.js";

const WINNING_LORE = 20;
const NARROW_PX = 600;
/** With more cards in play than fit on a line, they are drawn as tiles. */
const MOST_AT_FULL_SIZE = { narrow: 3, wide: 6 };
const MOST_LARGE_INKS = 9;
const MOST_INKS_NAMED = 2;
/** What a turn can do with a card that is out of play. Any other action on one answers an effect. */
const MAIN_USES = ["play", "ink"];
const PHASES = {
  gateway: ["beginning", "ink", "act", "end"],
  official: ["beginning", "main", "end"],
};
const SHOWN_APART = { looked_at: "looks at", set_aside: "sets aside" };

const drawPiece = (card) => html`<${Piece} key=${card.id} card=${card} />`;

/** A pick for where a selected card can go: it is not lit until there is one. */
function useDestination(seat, type) {
  const { choices, viewer } = useBoard();
  return seat === viewer && choices.selection.length > 0 && choices.continues({ type })
    ? { type }
    : null;
}

/** What the viewer knows to be the top card of a deck that they may not look through. */
function TopOfDeck({ seat }) {
  const { known = [] } = zoneOf(useBoard().table, "deck", seat);
  const top = known.find((card) => card.from_top?.[1] === 1);
  return (
    top &&
    html`<span class="lorcana-top"><small>Top of deck</small><${CardStrip} card=${top} /></span>`
  );
}

function Player({ seat }) {
  const { table, previous } = useBoard();
  const zone = (name) => zoneOf(table, name, seat);
  const { cards: inks, known: knownInks } = zone("inkwell");
  const piles = [
    zone("hand").cards === null && "hand",
    "deck",
    "discard",
    (inks ?? knownInks)?.length > 0 && "inkwell",
  ];
  return html`<${SeatBar} seat=${seat} pick=${{ type: "choose_player", seat }}>
    <${Track}
      label="Lore"
      glyph="spark"
      value=${table.counters[seat].lore}
      was=${previous?.counters[seat].lore}
      goal=${table.counters[seat].lore_to_win ?? WINNING_LORE}
    />
    <${TopOfDeck} seat=${seat} />
    <span class="piles">
      ${piles
        .filter(Boolean)
        .map(
          (name) =>
            html`<${Pile} key=${name} zone=${zone(name)} draw=${drawCard} drawKnown=${drawCard} />`,
        )}
    </span>
  <//>`;
}

/** Where a seat's face-up cards lie covered by others. */
const pilesOf = (table, seat) => [
  { place: "In the discard", tag: "In discard", cards: zoneOf(table, "discard", seat).cards },
  ...zoneOf(table, "play", seat).cards.map(({ name, under = [] }) => ({
    place: `Under ${name}`,
    tag: "Under a card",
    cards: under,
  })),
];

/** A hand that the viewer may see, and beside it what its seat can play from elsewhere. */
function Hand({ seat }) {
  const { table, choices } = useBoard();
  const hand = zoneOf(table, "hand", seat);
  if (hand.cards === null) return null;
  const playable = pilesOf(table, seat).flatMap(({ tag, cards }) =>
    cards
      .filter(({ id }) => choices.for({ type: "play", card: id }).length > 0)
      .map((card) => html`<${LorcanaCard} key=${card.id} card=${card} from=${tag} />`),
  );
  return html`<div
    class="zone hand"
    role="group"
    aria-label="Hand, ${count(hand.count, "card")}"
    style=${{ "--cards": Math.max(1, hand.count + playable.length) }}
  >
    ${hand.cards.map(drawCard)}
    ${hand.count === 0 && html`<span class="zone-note">Hand: empty</span>`} ${playable}
  </div>`;
}

function Inkwell({ seat }) {
  const { table, previous, viewer } = useBoard();
  const { ready_ink: ready, exerted_ink: exerted } = table.counters[seat];
  const total = ready + exerted;
  const { known = [], count: size } = zoneOf(table, "inkwell", seat);
  const hasGrown = previous && zoneOf(previous, "inkwell", seat).count !== size;
  const inking = useDestination(seat, "ink");
  return html`<${Spot}
    class=${classes("lorcana-inkwell", hasGrown && "is-changed")}
    pick=${seat === viewer ? [inking, { type: "pay_ink" }] : null}
    part=${{ zone: zoneOf(table, "inkwell", seat) }}
    label="the inkwell"
    keepsButton
  >
    <span class="lorcana-ink-count"><b>${ready}</b>/${total} <small>ink ready</small></span>
    <span class=${classes("lorcana-inks", total > MOST_LARGE_INKS && "is-many")}>
      ${times(
        total,
        (place) =>
          html`<i class=${place >= ready ? "is-exerted" : ""}><${Glyph} name="drop" /></i>`,
      )}
    </span>
    ${
      known.length <= MOST_INKS_NAMED
        ? known.map((card) => html`<${CardStrip} card=${card} />`)
        : html`<small>${known.length} known</small>`
    }
  <//>`;
}

/** "narrow" or "wide", as the element is. */
function useWidth(element) {
  const [width, setWidth] = useState("wide");
  useLayoutEffect(() => {
    const measure = () => setWidth(element.current.clientWidth < NARROW_PX ? "narrow" : "wide");
    const observer = new ResizeObserver(measure);
    observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return width;
}

function InPlay({ seat }) {
  const side = useRef();
  const most = MOST_AT_FULL_SIZE[useWidth(side)];
  const { cards } = zoneOf(useBoard().table, "play", seat);
  const ofType = (type) => cards.filter((card) => card.type === type);
  const at = (id) => ofType("character").filter((card) => card.at === id);
  return html`<div ref=${side} class="lorcana-side" style=${{ "--seat": seatColour(seat) }}>
    <${Inkwell} seat=${seat} />
    <${Spot}
      class=${classes("lorcana-play", cards.length > most && "is-crowded")}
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

const Entry = ({ entry, seat, card, name, text }) =>
  html`<${Spot}
    class="lorcana-entry"
    style=${{ "--seat": seatColour(seat) }}
    data-entry=${entry}
    pick=${{ entry }}
    label=${name}
  >
    <b>${name}:</b> ${abilityText(useBoard().cards[card], text)}
  <//>`;

const drawEntry = (entry) => html`<${Entry} key=${entry.entry} ...${entry} />`;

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
        zone.cards ? html`<${Zone} zone=${zone} draw=${drawCard} />` : count(zone.count, "card"),
      )
    );
  })}`;
}

/** Cards to choose from that lie in a pile or under another card, laid out so that they show. */
function Buried({ seat }) {
  const { table, seats, choices } = useBoard();
  const isChosen = ({ id }) =>
    choices.for(id).some(({ action }) => !MAIN_USES.includes(action.type));
  return pilesOf(table, seat).map(({ place, cards }) => {
    const offered = cards.filter(isChosen);
    return (
      offered.length > 0 &&
      html`<${Tray} seat=${seat} title="${place} (${seats[seat].name})"
        ><div class="zone">${offered.map(drawCard)}</div><//
      >`
    );
  });
}

export function Board({ table, near, mode, seats, cards }) {
  const far = 1 - near;
  const isMulligan = table.phase === "mulligan";
  const rules = table.lasting.filter(({ on }) => on === null);
  return html`<${Player} seat=${far} />
    <${Hand} seat=${far} />
    ${!isMulligan && html`<${InPlay} seat=${far} />`}
    <div class="lorcana-middle">
      <${Phases}
        names=${isMulligan ? ["mulligan"] : (PHASES[mode] ?? PHASES.official)}
        current=${table.phase}
      />
      ${isMulligan && html`<span><bdi>${seats[table.first].name}</bdi> goes first.</span>`}
      <${Apart} seat=${far} /><${Apart} seat=${near} /> <${Buried} seat=${far} /><${Buried}
        seat=${near}
      />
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
    <${Hand} seat=${near} />
    <${Player} seat=${near} />`;
}
