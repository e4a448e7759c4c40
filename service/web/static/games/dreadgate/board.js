import { Counter, DeckList, Phases, SeatBar, useBoard, zoneOf } from "../../board/parts.js";
import { listText, seatColour } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Arena, Cell, Grid, hasLostUnit, trails } from "../kit/grid.js";
import { cardsIn, Now, Piles, Pips, Track, Tray } from "../kit/pieces.js";
import { BoardUnit, CardStrip, DreadgateCard, Fixture } from "./cards.js";

export { DreadgateCard as HandCard } from "./cards.js";

const SIZE = 5;
const USUAL_AP = 4;
const PHASES = ["reset", "action", "after_action"];
const CONTESTS = { tactical: "Tactical", stage_one: "Stage one", stage_two: "Stage two" };
const WINDOWS = {
  deployed: "a unit has arrived",
  played: "a card is about to resolve",
  maneuver: "a unit is about to move",
  attack: "an attack is declared",
  turn_end: "the turn is ending",
};

const draw = (card) => html`<${DreadgateCard} key=${card.id} card=${card} />`;
const drawStrip = (card) => html`<${CardStrip} key=${card.id} card=${card} />`;
const drawOnSpace = (card) =>
  card.attachments
    ? html`<${BoardUnit} key=${card.id} unit=${card} />`
    : html`<${Fixture} key=${card.id} card=${card} />`;

const Gate = () =>
  html`<svg
    class="dreadgate-gate"
    viewBox="0 0 60 60"
    role="img"
    aria-label="The gate"
    data-term="Gate"
  >
    <path class="gate-void" d="M14 54V28a16 18 0 0132 0v26z" />
    <path
      class="gate-swirl"
      d="M30 35a2 2 0 01-3-3 4 4 0 018 2 7 7 0 01-14-1 10 11 0 0120 0c0 8-5 13-12 14"
    />
    <path
      class="gate-stone"
      d="M5 57v-5h3V28l-4-9 7 1 3-6-1-8 8 3 9-7 9 7 8-3-1 8 3 6 7-1-4 9v24h3v5H44V28a14 16 0 00-28 0v29z"
    />
  </svg>`;

function Space({ space }) {
  const { table, previous } = useBoard();
  const units = cardsIn(table, "board");
  const here = (cards) => cards.filter((card) => card.space === space);
  const fixtures = here(cardsIn(table, "fixtures"));
  const isGate = table.gate === space;
  const hasGateMoved = isGate && previous && previous.gate !== space;
  const isAimedAt = table.plays.some(({ targets }) => here(targets).length > 0);
  const look = classes(
    /[ae15]/.test(space) && "is-edge",
    isGate && "is-gate",
    isAimedAt && "is-targeted",
    fixtures.length > 0 && "has-fixture",
    (hasGateMoved || hasLostUnit(space, units, cardsIn(previous, "board"))) && "is-changed",
  );
  return html`<${Cell}
    space=${space}
    class=${look}
    cards=${[...here(units), ...fixtures]}
    draw=${drawOnSpace}
    >${isGate && html`<${Gate} />`}<//
  >`;
}

function arrowsOf(table, previous) {
  const { attack, maneuver } = table;
  const units = cardsIn(table, "board");
  const spaceOf = (id) => units.find((unit) => unit.id === id)?.space;
  const strike = (id) => ({ from: spaceOf(id), to: spaceOf(attack.target), kind: "attack" });
  return [
    ...trails(units, cardsIn(previous, "board")),
    ...(attack?.attackers.map(strike) ?? []),
    { from: spaceOf(maneuver?.unit), to: maneuver?.to, kind: "move" },
  ];
}

function Player({ seat }) {
  const { table } = useBoard();
  const { units_left: left, reserve_vitality: reserve, empty_turns: empty } = table.counters[seat];
  const list = table.deck_lists[seat];
  return html`<${SeatBar} seat=${seat} pick=${{ player: seat }}>
    ${table.out.includes(seat) && html`<span class="badge bad" data-term="Out">Out</span>`}
    <${Scores} seat=${seat} />
    ${
      left != null &&
      html`<${Counter} label="Units" glyph="flag" value=${left} /><${Counter}
          label="In reserve"
          glyph="heart"
          value=${reserve}
        />`
    }
    ${empty > 0 && html`<${Counter} label="Empty turns" glyph="hourglass" value=${empty} of=${3} />`}
    <${Piles}
      seat=${seat}
      draw=${draw}
      names=${["deck", "boneyard"]}
      ifAny=${["beyond", "removed", "set_aside"]}
      insideDeck=${list && html`<${DeckList} list=${list} />`}
    />
  <//>`;
}

/** A side's two scores, of which a contest may use one or neither. */
function Scores({ seat }) {
  const { table, previous } = useBoard();
  const track = (name, label, glyph) =>
    name in table.goals &&
    html`<${Track}
      label=${label}
      glyph=${glyph}
      value=${table.counters[seat][name]}
      was=${previous?.counters[seat][name]}
      goal=${table.goals[name]}
    />`;
  return [track("beyond", "Beyond", "gate"), track("kills", "Kills", "skull")];
}

function Play({ play }) {
  const { table, seats } = useBoard();
  const { seat, user, cost, paid } = play;
  const units = cardsIn(table, "board");
  const nameOf = (id) => units.find((unit) => unit.id === id)?.name ?? "a unit that is gone";
  const targets = play.targets.map(({ unit, space, player }) =>
    unit ? nameOf(unit) : (space ?? seats[player].name),
  );
  const recycled = zoneOf(table, "recycling", seat);
  const recycledNames = listText(recycled.cards?.map(({ name }) => name) ?? []);
  return html`<${Tray} seat=${seat} title="${seats[seat].name} ${user ? "uses" : "plays"}">
    ${user ? `the talent of ${nameOf(user)}` : zoneOf(table, "playing", seat).cards.map(drawStrip)}
    ${targets.length > 0 && html`<span>on ${listText(targets)}</span>`}
    ${
      cost > 0 &&
      html`<span class="dreadgate-paid"
        ><${Pips} term="Cost" glyph="coin" value=${paid} of=${cost} /> ${Math.min(paid, cost)} of
        ${cost} paid</span
      >`
    }
    ${recycled.count > 0 && html`<span>Recycling ${recycledNames || recycled.count}</span>`}
  <//>`;
}

function Attack({ attack }) {
  const { table } = useBoard();
  const units = cardsIn(table, "board");
  const target = units.find(({ id }) => id === attack.target);
  const attackers = units.filter(({ id }) => attack.attackers.includes(id));
  if (!target || attackers.length === 0) return null;
  const named = (unit) => (attack.talent ? unit.name : `${unit.name} (attack ${unit.attack})`);
  return html`<${Tray}
    seat=${table.active}
    term="Attack"
    title=${attack.talent ? "Talent attack" : "Attack"}
  >
    ${listText(attackers.map(named))} on ${target.name}
    (${target.occupied ? "occupied: it cannot block" : `defense ${target.defense}`})
  <//>`;
}

export function Board({ table, previous, seats }) {
  const { active, attack, contest, window: open } = table;
  const { ap } = table.counters[active];
  const grid = html`<${Grid}
    columns=${SIZE}
    rows=${SIZE}
    arrows=${arrowsOf(table, previous)}
    draw=${(space) => html`<${Space} key=${space} space=${space} />`}
  />`;
  const turn = html`<${Phases} names=${PHASES} current=${table.phase} />
    <span class="dreadgate-ap" data-term="AP" style=${{ "--seat": seatColour(active) }}>
      <b>${ap} AP</b><${Pips} glyph="spark" value=${ap} of=${Math.max(ap, USUAL_AP)} />
    </span>`;
  // It resolves first, and a phone has room for little more than one.
  const newestFirst = table.plays.toReversed();
  const isQuiet = !attack && !open && table.plays.length === 0;
  return html`<${Arena}
    grid=${grid}
    player=${(seat) => html`<${Player} seat=${seat} />`}
    draw=${draw}
  >
    <${Now} turn=${turn}>
      ${
        isQuiet &&
        contest in CONTESTS &&
        html`<span class="badge info" data-term=${CONTESTS[contest]}>${CONTESTS[contest]}</span>`
      }
      ${newestFirst.map((play) => html`<${Play} play=${play} />`)}
      ${attack && html`<${Attack} attack=${attack} />`}
      ${
        open &&
        html`<${Tray}
          class="dreadgate-window"
          seat=${open.to_ask[0]}
          title="Instant window"
          term="Instant window"
        >
          ${listText(open.to_ask.map((seat) => seats[seat].name))} may answer:
          ${WINDOWS[open.kind]}.
        <//>`
      }<//
    >
  <//>`;
}
