// Dolven's cards, and a mercenary with the spells that are attached to it.
import { stat } from "../../board/glyphs.js";
import { Card, useBoard } from "../../board/parts.js";
import { words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { lines } from "../kit/pieces.js";

const KINDS = { triad: "T", suited_triad: "ST", quad: "Q", suited_quad: "SQ" };

/** The combo that this viewer watches being picked. Only the mark of its kind then matters. */
const ownCombo = ({ combo, active, zones }) =>
  combo && zones.some(({ name, seat, cards }) => name === "hand" && seat === active && cards)
    ? combo
    : null;

function markTag({ marked_for: kinds = [] }, combo) {
  if (combo) return kinds.includes(combo.kind) && "Marked";
  if (kinds.length === Object.keys(KINDS).length) return "Marked: all";
  return kinds.length > 0 && `Marked: ${kinds.map((kind) => KINDS[kind]).join(" ")}`;
}

const markWords = (card) => card.marked_for?.map((kind) => `Served in a ${words(kind)}`) ?? [];

const spellMark = ({ name, suit, rune_power: rune }) => [
  "rune",
  `${name}, rune ${rune}`,
  { number: rune, term: "Spell", tone: `var(--${suit})` },
];

/** A spell that is laid out beside its mercenary names it as its `bearer`. */
export function DolvenCard({ card }) {
  const { table, cards } = useBoard();
  const { spells = [], bearer, rune_power: rune, power } = card;
  const isAttacking = card.id === table.attacker;
  const spellText = (spell) =>
    [`${spell.name}:`, cards[spell.card]?.text, ...markWords(spell).map((mark) => `${mark}.`)].join(
      " ",
    );
  return html`<${Card}
    card=${card}
    class=${classes(
      `is-${card.type}`,
      (card.spells || bearer) && "is-in-play",
      card.attacked && "is-spent",
      (isAttacking || card.picked) && "is-selected",
    )}
    cost=${card.cost}
    tone="var(--${card.suit})"
    kind="${words(card.suit)} ${card.type}"
    text=${lines(cards[card.card]?.text, spells.map(spellText))}
    stats=${[
      stat("rune", "Rune", rune),
      card.type === "mercenary" && stat("sword", "Power", power ?? rune, rune),
    ]}
    marks=${[
      card.new && ["hourglass", "New"],
      card.attacked && ["turned", "Attacked"],
      isAttacking && ["sword", "Attacking"],
      card.picked && ["check", "Picked"],
      ...spells.map(spellMark),
    ]}
    tags=${[
      bearer && `Attached: ${bearer}`,
      ...(card.keywords ?? []).map(words),
      markTag(card, ownCombo(table)),
    ]}
    largeTags=${markWords(card)}
  />`;
}

export const draw = (card) => html`<${DolvenCard} key=${card.id} card=${card} />`;

/** Spells are marks on their mercenary, and cards beside it only while they can be picked. */
export function withSpells(mercenaries, choices) {
  const isWanted = ({ id, picked }) => picked || choices.for(id).length > 0;
  return mercenaries.flatMap((card) => [
    card,
    ...(card.spells ?? []).filter(isWanted).map((spell) => ({ ...spell, bearer: card.name })),
  ]);
}
