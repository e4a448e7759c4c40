import {
  Counter,
  DeckList,
  Die,
  Phases,
  Row,
  SeatBar,
  useBoard,
  zoneOf,
} from "../../board/parts.js";
import { words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Duel } from "../kit/duel.js";
import { Hand, Now, Piles, Pips, Strip, Track, Tray } from "../kit/pieces.js";
import { draw, withSpells } from "./cards.js";

export { DolvenCard as HandCard } from "./cards.js";

const PHASES = ["draw", "deployment", "combat"];
const FULL_LIFE = 20;

function Player({ seat }) {
  const { table, previous } = useBoard();
  const [now, was] = [table.counters[seat], previous?.counters[seat]];
  const list = zoneOf(table, "deck", seat).deck_list;
  const mana = now.mana + now.committed;
  return html`<${SeatBar} seat=${seat}>
    <${Track} label="Life" glyph="heart" value=${now.life} was=${was?.life} goal=${FULL_LIFE} />
    <${Counter}
      class="dolven-mana"
      label="Mana"
      glyph="spark"
      value=${now.mana}
      was=${was?.mana}
      of=${mana}
    />
    <${Pips} class="dolven-mana" term="Mana" glyph="spark" value=${now.mana} of=${mana} />
    <${Piles}
      seat=${seat}
      draw=${draw}
      names=${["deck", "discard"]}
      insideDeck=${list && html`<${DeckList} list=${list} />`}
    />
  <//>`;
}

function Battlefield({ seat }) {
  const { table, choices } = useBoard();
  const zone = zoneOf(table, "battlefield", seat);
  return html`<${Row}
    class="dolven-field"
    zone=${zone}
    label="Battlefield"
    empty="No mercenaries: open to direct attacks"
    cards=${withSpells(zone.cards, choices)}
    draw=${draw}
  />`;
}

function Rolls() {
  const { table, previous, seats, cards } = useBoard();
  const rolls = table.last_rolls;
  if (rolls.length === 0) return null;
  const key = JSON.stringify(rolls);
  const isFresh = previous && key !== JSON.stringify(previous.last_rolls);
  const best = Math.max(...rolls.map(({ total }) => total));
  return html`<div
    key=${key}
    class=${classes("dolven-rolls", isFresh && "is-fresh")}
    role="group"
    aria-label="The latest attack"
  >
    ${rolls.map(
      (roll) =>
        html`<span class=${classes("dolven-roll", roll.total === best && "is-best")}>
          <${Die} value=${roll.roll} />
          <span>
            <small>${roll.card ? cards[roll.card]?.name : seats[roll.seat].name}</small>
            ${roll.roll} + ${roll.power} = <b>${roll.total}</b>
          </span>
        </span>`,
    )}
  </div>`;
}

const drawCast = (spell) =>
  html`<${Strip}
    key=${spell.id}
    card=${spell}
    cost=${spell.cost}
    tone="var(--${spell.suit})"
    kind="${words(spell.suit)} spell"
  />`;

export function Board({ table }) {
  const { active, combo } = table;
  const casting = zoneOf(table, "casting", active);
  return html`<${Duel}
    player=${(seat) => html`<${Player} seat=${seat} />`}
    hand=${(seat) => html`<${Hand} seat=${seat} draw=${draw} />`}
    field=${(seat) => html`<${Battlefield} seat=${seat} />`}
  >
    <${Now} turn=${html`<${Phases} names=${PHASES} current=${table.phase} />`}>
      ${
        combo &&
        html`<${Tray} seat=${active} title=${words(combo.kind)} term=${words(combo.kind)}>
          ${combo.picked} of ${combo.size} picked
        <//>`
      }
      ${casting && html`<${Tray} seat=${active} title="Casting">${casting.cards.map(drawCast)}<//>`}
      ${!combo && !casting && html`<${Rolls} />`}
    <//>
  <//>`;
}
