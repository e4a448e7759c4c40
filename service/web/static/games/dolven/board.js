import {
  Card,
  Counter,
  DeckList,
  Die,
  Phases,
  Pile,
  SeatBar,
  useBoard,
  Zone,
  zoneOf,
} from "../../board/parts.js";
import { words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";

const PHASES = ["draw", "deployment", "combat"];
const FULL_LIFE = 20;

const KINDS = { triad: "T", suited_triad: "ST", quad: "Q", suited_quad: "SQ" };

/** The combo that this viewer watches being picked. Only the mark of its kind then matters. */
const ownCombo = (table) =>
  table.combo && zoneOf(table, "hand", table.active).cards ? table.combo : null;

function markTag({ marked_for: kinds = [] }, combo) {
  if (combo) return kinds.includes(combo.kind) && "Marked";
  if (kinds.length === Object.keys(KINDS).length) return "Marked: all";
  return kinds.length > 0 && `Marked: ${kinds.map((kind) => KINDS[kind]).join(" ")}`;
}

const markWords = (card) => card.marked_for?.map((kind) => `Served in a ${words(kind)}`);

function DolvenCard({ card }) {
  const { table } = useBoard();
  const power = card.power ?? card.rune_power;
  const isAttacking = card.id === table.attacker;
  return html`<${Card}
    card=${card}
    class=${classes(card.attacked && "is-spent", (isAttacking || card.picked) && "is-selected")}
    cost=${card.cost}
    tone="var(--${card.suit})"
    kind="${words(card.suit)} ${card.type}"
    stats=${[
      { label: "Rune", value: card.rune_power },
      card.type === "mercenary" && {
        label: "Power",
        value: power,
        tone: (power > card.rune_power && "up") || (power < card.rune_power && "down"),
      },
    ]}
    tags=${[
      card.new && "New",
      ...(card.keywords ?? []).map(words),
      card.attacked && "Attacked",
      isAttacking && "Attacking",
      card.picked && "Picked",
      markTag(card, ownCombo(table)),
    ]}
    largeTags=${markWords(card)}
  />`;
}

export { DolvenCard as HandCard };

const drawSpell = (spell) => html`<${Spell} key=${spell.id} spell=${spell} />`;

function Spell({ spell }) {
  const combo = ownCombo(useBoard().table);
  const isMarked = combo && markTag(spell, combo);
  return html`<${Card}
    card=${spell}
    class=${classes("dolven-spell", spell.picked && "is-selected")}
    largeTags=${markWords(spell)}
    cost=${spell.cost}
    tone="var(--${spell.suit})"
    kind="${words(spell.suit)} spell"
    stats=${[{ label: "Rune", value: spell.rune_power }]}
    token=${html`<span style=${{ "--tone": `var(--${spell.suit})` }}
      >${isMarked && "✓ "}${spell.rune_power} · ${spell.name}</span
    >`}
  />`;
}

const draw = (card) =>
  html`<div class="dolven-stack" key=${card.id}>
    <${DolvenCard} card=${card} />${card.spells?.map(drawSpell)}
  </div>`;

function Player({ seat }) {
  const { table, previous } = useBoard();
  const [now, was] = [table.counters[seat], previous?.counters[seat]];
  const deck = zoneOf(table, "deck", seat);
  const tokens = (number, look) =>
    Array.from({ length: number }, () => html`<i class=${look}></i>`);
  return html`<${SeatBar} seat=${seat}>
    <${Counter}
      class="dolven-life"
      label="Life"
      value=${now.life}
      was=${was?.life}
      of=${FULL_LIFE}
    />
    <${Counter} label="Mana" value=${now.mana} was=${was?.mana} of=${now.mana + now.committed} />
    <span class="dolven-mana" aria-hidden="true"
      >${tokens(now.mana)}${tokens(now.committed, "committed")}</span
    >
    <${Pile} zone=${deck} draw=${draw}
      >${deck.deck_list && html`<${DeckList} list=${deck.deck_list} />`}<//
    >
    <${Pile} zone=${zoneOf(table, "discard", seat)} draw=${draw} />
  <//>`;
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

export function Board({ table, near }) {
  const far = 1 - near;
  const casting = zoneOf(table, "casting", table.active);
  const hand = (seat) =>
    html`<${Zone} class="hand" zone=${zoneOf(table, "hand", seat)} draw=${draw} />`;
  const field = (seat) =>
    html`<${Zone}
      class="dolven-field"
      zone=${zoneOf(table, "battlefield", seat)}
      draw=${draw}
      empty="No mercenaries: open to direct attacks"
    />`;
  return html`<${Player} seat=${far} />${hand(far)}${field(far)}
    <div class="midline">
      <${Phases} names=${PHASES} current=${table.phase} />
      ${
        table.combo &&
        html`<span class="badge warn"
          >${words(table.combo.kind)}: ${table.combo.picked} of ${table.combo.size} picked</span
        >`
      }
      ${casting && html`<span class="row">Casting ${casting.cards.map(drawSpell)}</span>`}
      <${Rolls} />
    </div>
    ${field(near)}${hand(near)}<${Player} seat=${near} />`;
}
