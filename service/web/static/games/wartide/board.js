import { Counter, DeckList, Phases, SeatBar, useBoard } from "../../board/parts.js";
import { listText } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Glyph } from "../../board/glyphs.js";
import { Arena, Cell, Grid, hasLostUnit, trails } from "../kit/grid.js";
import { cardsIn, Now, Piles, Tray } from "../kit/pieces.js";
import { announcements, CardStrip, FieldCard, FieldUnit, LooseCard, WartideCard } from "./cards.js";

export { WartideCard as HandCard } from "./cards.js";

const PHASES = ["setup", "main", "end"];
const DUEL_COLUMNS = 3;
const FACES = { down: "Face-down field", token: "Blank field", up: "Field" };
const VERBS = { move: "moves to", attack: "attacks", capture: "captures" };

const draw = (card) => html`<${WartideCard} key=${card.id} card=${card} />`;
const drawOnField = (card) =>
  card.equipment
    ? html`<${FieldUnit} key=${card.id} unit=${card} />`
    : html`<${LooseCard} key=${card.id} card=${card} />`;
const fieldOn = (table, space) => table?.board.fields.find((field) => field.space === space);

function lookOf(space, field, { table, previous }) {
  const isRedrawn = previous && JSON.stringify(field) !== JSON.stringify(fieldOn(previous, space));
  const hasLoss = hasLostUnit(space, cardsIn(table, "units"), cardsIn(previous, "units"));
  const isAimedAt = announcements(table).some(
    ({ kind, targets }) => kind !== "move" && targets.some((target) => target.space === space),
  );
  return classes(
    `is-${field?.face ?? "hole"}`,
    field?.home && "is-home",
    (isRedrawn || hasLoss) && "is-changed",
    (isAimedAt || table.pending?.captures.includes(space)) && "is-targeted",
  );
}

function Space({ space }) {
  const board = useBoard();
  const field = fieldOn(board.table, space);
  const look = lookOf(space, field, board);
  if (!field) {
    return html`<${Cell} space=${space} class=${look} cards=${[]}
      ><i class="wartide-hole" data-term="Hole">Hole</i><//
    >`;
  }
  const here = (name) => cardsIn(board.table, name).filter((card) => card.space === space);
  const [card] = [...here("fields"), ...here("face_down")];
  const holder = board.seats[field.controller]?.name ?? "nobody";
  return html`<${Cell}
    space=${space}
    seat=${field.controller}
    class=${look}
    pick=${card?.id}
    cards=${[...here("units"), ...here("loose")]}
    draw=${drawOnField}
  >
    <span class="visually-hidden"
      >${field.home ? "Home" : FACES[field.face]}, held by ${holder}</span
    >
    ${card && html`<${FieldCard} card=${card} field=${field} />`}
    ${field.home && html`<${Glyph} class="wartide-home" name="castle" />`}
  <//>`;
}

function arrowsOf(table, previous) {
  const units = cardsIn(table, "units");
  const spaceOf = (id) => units.find((unit) => unit.id === id)?.space;
  const declared = table.stack
    .filter(({ unit }) => unit)
    .map(({ kind, unit, targets: [to] }) => ({
      from: spaceOf(unit),
      to: to.space ?? spaceOf(to.id),
      kind,
    }));
  return [...trails(units, cardsIn(previous, "units")), ...declared];
}

function Player({ seat }) {
  const { table, previous } = useBoard();
  const [now, was] = [table.counters[seat], previous?.counters[seat]];
  const list = table.deck_lists[seat];
  return html`<${SeatBar} seat=${seat}>
    ${
      now.eliminated
        ? html`<span class="badge bad" data-term="Eliminated">Eliminated</span>`
        : html`<${Counter}
              class="wartide-resources"
              label="Resources"
              glyph="coin"
              value=${now.resources}
              was=${was?.resources}
            />
            <${Counter} label="Income" glyph="plus" value=${now.income} was=${was?.income} />
            <${Counter} label="Fields" glyph="flag" value=${now.fields} was=${was?.fields} />`
    }
    <${Piles}
      seat=${seat}
      draw=${draw}
      names=${["deck", "discard"]}
      ifAny=${["set_aside"]}
      insideDeck=${list && html`<${DeckList} list=${list} />`}
    />
  <//>`;
}

function Announcement({ item, isNext }) {
  const { table, seats } = useBoard();
  const known = [...cardsIn(table, "units"), ...cardsIn(table, "stack")];
  const find = (id) => known.find((card) => card.id === id);
  const nameOf = ({ id, space }) => space ?? find(id)?.name ?? "something that is gone";
  const targets = listText(item.targets.map(nameOf));
  const played = item.kind === "play" && find(item.source);
  return html`<${Tray} seat=${item.seat} title=${seats[item.seat].name}>
    ${
      played
        ? html`plays <${CardStrip} card=${played} />${targets && `on ${targets}`}`
        : `${item.unit ? nameOf({ id: item.unit }) : ""} ${VERBS[item.kind]} ${targets || "…"}`
    }
    ${isNext && html`<i data-term="Stack">(resolves first)</i>`}
  <//>`;
}

function Stack() {
  const { table, seats } = useBoard();
  const items = announcements(table);
  if (items.length === 0) return null;
  const [asked] = table.pending?.step === "react" ? table.pending.seats : [];
  return html`<div class="wartide-stack" role="group" aria-label="The stack">
    ${items
      .toReversed()
      .map(
        (item, place) =>
          html`<${Announcement} item=${item} isNext=${place === 0 && items.length > 1} />`,
      )}
    ${asked != null && html`<span><bdi>${seats[asked].name}</bdi> may answer.</span>`}
  </div>`;
}

export function Board({ table, previous, near, choices }) {
  const { columns, rows } = table.board;
  const grid = html`<${Grid}
    columns=${columns}
    rows=${rows}
    isFlipped=${near % 2 === 1}
    arrows=${arrowsOf(table, previous)}
    draw=${(space) => html`<${Space} key=${space} space=${space} />`}
  />`;
  return html`<${Arena}
    class=${classes(columns > DUEL_COLUMNS && "is-broad", table.phase === "setup" && "is-setup")}
    grid=${grid}
    player=${(seat) => html`<${Player} seat=${seat} />`}
    draw=${draw}
  >
    <${Now} turn=${html`<${Phases} names=${PHASES} current=${table.phase} />`}>
      <${Stack} />
      ${
        choices.for({ type: "mulligan" }).length > 0 &&
        html`<${Tray} seat=${near} title="Mulligan" term="Mulligan">
          Select every card to set aside, then confirm. You draw one fewer.
        <//>`
      }<//
    >
  <//>`;
}
