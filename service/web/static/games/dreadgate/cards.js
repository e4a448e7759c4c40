// Dreadgate's cards: in a hand or a pile, standing on a space, or lying on one.
import { Card, useBoard } from "../../board/parts.js";
import { count, words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { minor, stat } from "../../board/glyphs.js";
import { Unit } from "../kit/grid.js";
import { cardsIn, lines, sentencesOf, signed, Strip } from "../kit/pieces.js";

/** What a definition leaves unsaid. */
const USUAL = { attack: 0, defense: 0, speed: 1, range: 1, craft: "universal" };
/** What the stats on a face say already. */
const SHOWN_AS_STATS = /^(Vitality \d+, attack|(Speed|Range) \d+ in any direction)/;
const GLYPHS = { place: "castle", item: "gear", talent: "spark" };

const rulesOf = (design) =>
  sentencesOf(design?.text)
    .slice(1)
    .filter((sentence) => !SHOWN_AS_STATS.test(sentence))
    .join(" ");

const lasting = ({ resets_left: left }) => (left ? ` (${count(left, "reset")} left)` : "");

function faceOf(card, cards) {
  const printed = { ...USUAL, ...cards[card.card] };
  const now = { ...printed, ...card };
  const design = cards[card.card];
  const kind = [printed.unique && "unique", printed.craft, printed.subtype, printed.type];
  const rated = (glyph, name) => stat(glyph, words(name), now[name], printed[name]);
  const stats = [
    rated("sword", "attack"),
    rated("shield", "defense"),
    rated("heart", "vitality"),
    minor(rated("speed", "speed")),
    minor(rated("range", "range")),
  ];
  return {
    card,
    cost: printed.cost,
    tone: `var(--${printed.craft})`,
    kind: design && words([...new Set(kind.filter(Boolean))].join(" ")),
    text: rulesOf(printed) + lasting(card),
    stats: now.type === "unit" ? stats : [],
    marks: [printed.instant && ["spark", "Instant"]],
  };
}

export function DreadgateCard({ card }) {
  return html`<${Card} ...${faceOf(card, useBoard().cards)} />`;
}

export function CardStrip({ card }) {
  const { cards } = useBoard();
  return html`<${Strip} ...${faceOf(card, cards)} glyph=${GLYPHS[cards[card.card]?.type]} />`;
}

/** A place or an item that lies on a space. */
export function Fixture({ card }) {
  return html`<${Card} ...${faceOf(card, useBoard().cards)} class="is-in-play" />`;
}

function rolesOf({ id }, { attack, maneuver, plays }) {
  const isActing = attack?.attackers.includes(id) || maneuver?.unit === id;
  const isAimedAt = plays.some(({ targets }) => targets.some(({ unit }) => unit === id));
  return classes(
    (isActing || plays.some(({ user }) => user === id)) && "is-acting",
    (attack?.target === id || isAimedAt) && "is-targeted",
  );
}

export function BoardUnit({ unit }) {
  const { table, previous, cards } = useBoard();
  const face = faceOf(unit, cards);
  const was = cardsIn(previous, "board").find(({ id }) => id === unit.id) ?? unit;
  const states = [
    unit.occupied && ["turned", "Occupied"],
    unit.airborne && ["wing", "Airborne"],
    unit.fresh && ["hourglass", "Just arrived"],
    unit.maneuvers > 0 && ["speed", "Maneuvered"],
    unit.gold > 0 && ["coin", `${unit.gold} Gold`, { number: unit.gold }],
  ];
  const attached = unit.attachments.map(({ card, name }) => [
    GLYPHS[cards[card]?.type],
    name,
    { term: "Attachment" },
  ]);
  return html`<${Unit}
    ...${face}
    class=${classes(unit.occupied && "is-spent", unit.airborne && "is-airborne", rolesOf(unit, table))}
    text=${lines(
      face.text,
      unit.attachments.map((item) => `${item.name}${lasting(item)}: ${rulesOf(cards[item.card])}`),
      unit.modifiers.map((modifier) => `${signed(modifier.amount)} ${modifier.stat} for now.`),
    )}
    marks=${[...states, ...attached]}
    change=${unit.vitality - was.vitality}
    keepsButton=${table.step === "block"}
  />`;
}
