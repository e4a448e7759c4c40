// Lorcana's cards, out of play and in it.
import { Card, useBoard } from "../../board/parts.js";
import { words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { stat } from "../kit/glyphs.js";
import { cardsIn, Change, lines, Strip } from "../kit/pieces.js";

function statsOf(card, design) {
  const rated = (glyph, name) => {
    const printed = design[name] ?? 0;
    return stat(glyph, words(name), card[name] ?? printed, printed);
  };
  const lasting = [rated("shield", "willpower"), rated("spark", "lore")];
  if (design.type === "character") return [rated("sword", "strength"), ...lasting];
  return design.type === "location" ? [rated("speed", "move_cost"), ...lasting] : [];
}

function faceOf(card, cards) {
  const design = cards[card.card] ?? {};
  const { inks = [], classifications = [], type = "", text = "" } = design;
  return {
    card,
    heading: html`${design.name ?? card.name}${
      design.version && html` <small class="lorcana-version">${design.version}</small>`
    }`,
    cost:
      design.cost != null &&
      html`<span class=${classes("lorcana-cost", design.inkable && "is-inkable")}
        >${design.cost}</span
      >`,
    tone: `var(--${inks[0]?.toLowerCase() ?? "steel"})`,
    kind: [
      words(type),
      ...classifications,
      ...inks,
      design.inkable ? "inkable" : "not inkable",
    ].join(" · "),
    // The first line repeats the cost and the stats.
    text: lines(text.split("\n").slice(1)),
    stats: statsOf(card, design),
  };
}

export function LorcanaCard({ card }) {
  const { table, cards, choices } = useBoard();
  // A click that was meant to play a card must never ink it.
  const asks = table.phase === "main" && choices.for({ type: "ink", card: card.id }).length > 0;
  return html`<${Card} ...${faceOf(card, cards)} asks=${asks} />`;
}

export function CardStrip({ card }) {
  return html`<${Strip} ...${faceOf(card, useBoard().cards)} />`;
}

const banText = (ban) =>
  ban === "skip_questing" ? "Must quest" : `Cannot ${words(ban).toLowerCase()}`;

function rolesOf({ id }, { challenge, pending }) {
  const acting = [challenge?.challenger, pending?.about, ...(pending?.singers ?? [])];
  return classes(acting.includes(id) && "is-acting", challenge?.defender === id && "is-targeted");
}

/** A card in play, over the rest of its Shift stack. */
export function Piece({ card }) {
  const { table, previous, cards } = useBoard();
  const { id, damage = 0, under = [] } = card;
  const face = faceOf(card, cards);
  const was = cardsIn(previous, "play").find((old) => old.id === id) ?? card;
  const gained = card.keywords.filter((word) => !cards[card.card]?.keywords?.includes(word));
  const effects = table.lasting.filter(({ on }) => on === id).map(({ text }) => `Now: ${text}`);
  return html`<div class="lorcana-piece">
    <${Card}
      ...${face}
      class=${classes(
        `is-${card.type}`,
        card.exerted && "is-exerted",
        card.drying && "is-drying",
        rolesOf(card, table),
      )}
      text=${lines(face.text, effects)}
      tags=${[
        card.exerted && "Exerted",
        card.drying && "Drying",
        ...gained,
        ...card.cannot.map(banText),
      ]}
    >
      ${
        damage > 0 &&
        html`<span class="lorcana-damage"
          >${damage}<span class="visually-hidden"> damage</span></span
        >`
      }
      <${Change} by=${(was.damage ?? 0) - damage} />
    <//>
    ${under.toReversed().map((lower) => html`<${CardStrip} key=${lower.id} card=${lower} />`)}
  </div>`;
}
