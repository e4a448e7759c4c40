import { Glyph } from "../../board/glyphs.js";
import { Phases, Pile, Row, SeatBar, Spot, useBoard, zoneOf } from "../../board/parts.js";
import { count, seatColour, words } from "../../lib/format.js";
import { html } from "../../lib/html.js";
import { Duel } from "../kit/duel.js";
import { Hand, Now, Piles, Pips, Track, Tray } from "../kit/pieces.js";
import { CardStrip, drawCard, Piece } from "./cards.js";
import { abilityText } from "./text.js";

export { LorcanaCard as HandCard } from "./cards.js";

const WINNING_LORE = 20;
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
  return top && html`<${Tray} seat=${seat} title="Top of deck"><${CardStrip} card=${top} /><//>`;
}

function Inkwell({ seat }) {
  const { table, viewer } = useBoard();
  const { ready_ink: ready, exerted_ink: exerted } = table.counters[seat];
  const inking = useDestination(seat, "ink");
  return html`<${Pile}
    class="lorcana-inkwell"
    zone=${zoneOf(table, "inkwell", seat)}
    draw=${drawCard}
    drawKnown=${drawCard}
    pick=${seat === viewer ? [inking, { type: "pay_ink" }] : null}
    keepsButton
    face=${html`<b><${Glyph} name="drop" />${ready}<small>/${ready + exerted}</small></b>
      <small>ink ready</small><${Pips} glyph="drop" value=${ready} of=${ready + exerted} />`}
  />`;
}

function Player({ seat }) {
  const { table, previous } = useBoard();
  return html`<${SeatBar} seat=${seat} pick=${{ type: "choose_player", seat }}>
    <${Track}
      label="Lore"
      glyph="spark"
      value=${table.counters[seat].lore}
      was=${previous?.counters[seat].lore}
      goal=${table.counters[seat].lore_to_win ?? WINNING_LORE}
    />
    <${Inkwell} seat=${seat} />
    <${Piles} seat=${seat} names=${["deck", "discard"]} draw=${drawCard} drawKnown=${drawCard} />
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
function Playable({ seat }) {
  const { table, choices } = useBoard();
  const elsewhere = pilesOf(table, seat).flatMap(({ tag, cards }) =>
    cards
      .filter(({ id }) => choices.for({ type: "play", card: id }).length > 0)
      .map((card) => ({ ...card, from: tag })),
  );
  return html`<${Hand} seat=${seat} draw=${drawCard} more=${elsewhere} />`;
}

/** Each location is followed by the characters that are at it. */
function InPlay({ seat }) {
  const zone = zoneOf(useBoard().table, "play", seat);
  const ofType = (type) => zone.cards.filter((card) => card.type === type);
  const at = (id) => ofType("character").filter((card) => card.at === id);
  const placed = ofType("location").flatMap((place) => [place, ...at(place.id)]);
  return html`<${Spot}
    class="lorcana-play"
    pick=${useDestination(seat, "play")}
    label="the table"
    keepsButton
  >
    <${Row}
      zone=${zone}
      label="In play"
      empty="Nothing in play"
      cards=${[...at(null), ...ofType("item"), ...placed]}
      draw=${drawPiece}
    />
  <//>`;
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
        zone.cards
          ? html`<${Row} zone=${zone} label=${words(name)} cards=${zone.cards} draw=${drawCard} />`
          : count(zone.count, "card"),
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
        ><${Row} label=${place} cards=${offered} draw=${drawCard}
      /><//>`
    );
  });
}

export function Board({ table, near, mode, seats, cards }) {
  const isMulligan = table.phase === "mulligan";
  const rules = table.lasting.filter(({ on }) => on === null);
  const each = (Part) => [1 - near, near].map((seat) => html`<${Part} seat=${seat} />`);
  const turn = html`<${Phases}
    names=${isMulligan ? ["mulligan"] : (PHASES[mode] ?? PHASES.official)}
    current=${table.phase}
  />`;
  return html`<${Duel}
    player=${(seat) => html`<${Player} seat=${seat} />`}
    hand=${(seat) => html`<${Playable} seat=${seat} />`}
    field=${!isMulligan && ((seat) => html`<${InPlay} seat=${seat} />`)}
  >
    <${Now} turn=${turn}>
      ${isMulligan && html`<${Tray} seat=${table.first} title=${seats[table.first].name}>goes first.<//>`}
      ${each(Apart)} ${each(Buried)}
      ${
        table.resolving.length > 0 &&
        html`<${Tray} title="Resolving" term="Resolving">${table.resolving.map(drawEntry)}<//>`
      }
      ${
        table.bag.length > 0 &&
        html`<${Tray} title="The bag" term="The bag">${table.bag.map(drawEntry)}<//>`
      }
      ${each(TopOfDeck)}
      ${rules.map(
        ({ seat, card, text }) =>
          html`<${Tray} seat=${seat} title=${cards[card]?.full_name}>${text}<//>`,
      )}
    <//>
  <//>`;
}
