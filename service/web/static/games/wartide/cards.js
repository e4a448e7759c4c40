// Wartide's cards: in a hand or a pile, as a line, or as a unit on a field.
import { Card, Emblem, useBoard } from "../../board/parts.js";
import { classes, html } from "../../lib/html.js";
import { minor, stat } from "../../board/glyphs.js";
import { Unit } from "../kit/grid.js";
import { cardsIn, lines, sentencesOf, Strip } from "../kit/pieces.js";

const healthOf = (unit) => unit.stats.health - (unit.damage_taken ?? 0);

/** A unit's text opens with its stats, which the face shows already. */
const rulesOf = (design) =>
  sentencesOf(design?.text)
    .slice(design?.stats ? 1 : 0)
    .join(" ");

function statsOf(card, printed = card.stats) {
  if (!printed) return [];
  const now = { stats: printed, ...card };
  return [
    stat("sword", "Damage", now.stats.damage, printed.damage),
    stat("heart", "Health", healthOf(now), card.damage_taken ? now.stats.health : printed.health),
    minor(stat("range", "Range", now.stats.range, printed.range)),
    minor(stat("speed", "Movement", now.stats.movement, printed.movement)),
  ];
}

function faceOf(card, cards) {
  const design = cards[card.card];
  return {
    card,
    cost: design?.cost,
    tone: `var(--${design?.type ?? "unit"})`,
    kind: design && `${design.subtype} ${design.type} · ${design.faction}`,
    text: rulesOf(design),
    stats: statsOf(card, design?.stats),
  };
}

export function WartideCard({ card }) {
  return html`<${Card} ...${faceOf(card, useBoard().cards)} />`;
}

export function CardStrip({ card, ...strip }) {
  return html`<${Strip} ...${faceOf(card, useBoard().cards)} ...${strip} />`;
}

/** A field's card, as the ground of its space. The space takes the clicks that would choose it. */
export function FieldCard({ card, field }) {
  const face = faceOf(card, useBoard().cards);
  return html`<${Card}
    ...${face}
    class="wartide-field"
    pick=${null}
    tags=${[field.face === "down" && "Face down", field.home_bonus && "Home Field"]}
    token=${html`<${Emblem} seed=${card.card} name=${card.name} kind=${face.kind} />
      <span class="wartide-title">${card.name}</span>`}
  />`;
}

/** Equipment that lies on a space. */
export function LooseCard({ card }) {
  const face = faceOf(card, useBoard().cards);
  return html`<${Card} ...${face} class="is-in-play" marks=${[["gear", "Loose"]]} keepsButton />`;
}

/** What is announced, from the bottom of the stack up to what is still choosing its targets. */
export const announcements = ({ stack, pending }) =>
  pending?.aiming ? [...stack, pending.aiming] : stack;

export function FieldUnit({ unit }) {
  const { table, previous, cards } = useBoard();
  const { id, equipment } = unit;
  const face = faceOf(unit, cards);
  const was = cardsIn(previous, "units").find((old) => old.id === id) ?? unit;
  const armour = unit.stats.armour && `Armour ${unit.stats.armour}`;
  const isActing = table.pending?.unit === id;
  const isDone = unit.activated && !isActing;
  const isTarget = announcements(table).some(({ targets }) => targets.some((at) => at.id === id));
  return html`<${Unit}
    ...${face}
    class=${classes(isDone && "is-spent", isActing && "is-acting", isTarget && "is-targeted")}
    pick=${[id, ...equipment.map((item) => ({ source: item.id }))]}
    text=${lines(
      face.text,
      equipment.map((item) => `${item.name}: ${rulesOf(cards[item.card])}`),
    )}
    largeTags=${[unit.damage_taken > 0 && `${unit.damage_taken} damage`]}
    marks=${[
      isDone && ["turned", "Activated"],
      armour && ["shield", armour],
      ...equipment.map(({ weapon, name }) => [
        weapon ? "sword" : "gear",
        name,
        { term: "Equipment" },
      ]),
    ]}
    change=${healthOf(unit) - healthOf(was)}
    keepsButton=${table.pending?.step === "attack"}
  />`;
}
