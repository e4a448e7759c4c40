// Lorcana's cards, out of play and in it.
import { Card, CardBack, useBoard } from "../../board/parts.js";
import { words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { stat } from "../../board/glyphs.js";
import { cardsIn, Change, Strip, times } from "../kit/pieces.js";
import { compiledLines, rulesText } from "./text.js";

/** Any other prohibition reads well as "Can't …". */
const BANS = {
  skip_questing: "Must quest",
  ready: "Stays exerted",
  be_readied: "Can't ready",
  be_passed_over: "Must be chosen",
  take_damage: "Takes no damage",
  take_challenge_damage: "No challenge damage",
  take_next_damage: "Ignores next damage",
  take_first_damage: "Ignores first damage",
  activate: "Can't use abilities",
};
/** A card can lose these. The others have a number, or matter only before it is in play. */
const PLAIN_KEYWORDS = /^(Alert|Bodyguard|Evasive|Reckless|Rush|Support|Vanish|Ward)$/;

function statsOf(card, design) {
  const rated = (glyph, name) => {
    const printed = design[name] ?? 0;
    return stat(glyph, words(name), card[name] ?? printed, printed);
  };
  const lasting = [rated("shield", "willpower"), rated("spark", "lore")];
  if (design.type === "character") return [rated("sword", "strength"), ...lasting];
  return design.type === "location" ? [rated("speed", "move_cost"), ...lasting] : [];
}

/** So that a player or a judge can hold what the engine will do against the printed words. */
function compiledRules(design) {
  const lines = design.printed?.text ? compiledLines(design) : [];
  return (
    lines.length > 0 &&
    html`<details>
      <summary>How it plays here</summary>
      <ul>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>
    </details>`
  );
}

function faceOf(card, cards, notes) {
  const design = cards[card.card];
  // Its definition may still be on its way.
  if (!design) return { card };
  const { inks = [], classifications = [], type = "" } = design;
  return {
    card,
    heading: html`${design.name ?? card.name}${
      design.version && html` <small class="lorcana-version">${design.version}</small>`
    }`,
    cost: design.cost,
    tone: `var(--${inks[0]?.toLowerCase() ?? "steel"})`,
    kind: [words(type), ...classifications, ...inks, !design.inkable && "not inkable"]
      .filter(Boolean)
      .join(" · "),
    text: rulesText(design, notes),
    stats: statsOf(card, design),
    marks: [design.inkable && ["drop", "Inkable"]],
    landscape: type === "location",
    more: compiledRules(design),
  };
}

/** A card that is drawn away from its zone says where it is in `from`. */
export function LorcanaCard({ card }) {
  const { from } = card;
  const { table, cards, choices } = useBoard();
  // A click that was meant to play a card must never ink it.
  const asks = table.phase === "main" && choices.for({ type: "ink", card: card.id }).length > 0;
  return html`<${Card}
    ...${faceOf(card, cards)}
    class=${classes(from && "is-elsewhere")}
    tags=${[from]}
    asks=${asks}
  />`;
}

export const drawCard = (card) => html`<${LorcanaCard} key=${card.id} card=${card} />`;

export function CardStrip({ card }) {
  return html`<${Strip} ...${faceOf(card, useBoard().cards)} />`;
}

function rolesOf({ id }, { challenge, pending }) {
  const acting = [challenge?.challenger, pending?.about, pending?.singers, pending?.bases].flat();
  return classes(acting.includes(id) && "is-acting", challenge?.defender === id && "is-targeted");
}

/** How a card in play differs from what it prints. */
function changesOf({ keywords, cannot, classifications = [] }, design) {
  if (!design) return [];
  const printed = design.keywords ?? [];
  const lost = printed.filter((word) => PLAIN_KEYWORDS.test(word) && !keywords.includes(word));
  return [
    ...keywords.filter((word) => !printed.includes(word)),
    ...classifications,
    ...lost.map((word) => `No ${word}`),
    ...cannot.map((ban) => BANS[ban] ?? `Can't ${words(ban).toLowerCase()}`),
  ];
}

/** The cards under one in play, of which only some may be face up. */
const drawUnder = ({ under = [], facedown_under: facedown = 0 }) =>
  html`<p class="eyebrow">Under it</p>
    <div class="zone">
      ${under.toReversed().map(drawCard)}${times(facedown, () => html`<${CardBack} />`)}
    </div>
    ${facedown > 0 && html`<p class="muted">${facedown} face down, which nobody may look at.</p>`}`;

/** A card in play. */
export function Piece({ card }) {
  const { table, previous, cards, choices } = useBoard();
  const { id, damage = 0 } = card;
  const was = cardsIn(previous, "play").find((old) => old.id === id) ?? card;
  const notes = table.lasting.filter(({ on }) => on === id).map(({ text }) => `Now: ${text}`);
  const face = faceOf(card, cards, notes);
  const place = cardsIn(table, "play").find((other) => other.id === card.at);
  const canBoost = choices.for({ type: "boost", card: id }).length > 0;
  const under = (card.under?.length ?? 0) + (card.facedown_under ?? 0);
  return html`<${Card}
    ...${face}
    class=${classes(
      `is-in-play is-${card.type}`,
      card.exerted && "is-spent",
      card.drying && "is-drying",
      place && "is-at-location",
      rolesOf(card, table),
    )}
    marks=${[
      damage > 0 && ["heart", `${damage} damage`, { number: `−${damage}`, tone: "#b3170f" }],
      card.exerted && ["turned", "Exerted"],
      card.drying && ["hourglass", "Drying"],
      under > 0 && ["cards", `${under} under`, { number: under }],
      place && ["castle", `At ${place.name}`, { term: "Location" }],
    ]}
    tags=${[...changesOf(card, cards[card.card]), canBoost && "Can boost"]}
    more=${[under > 0 && drawUnder(card), face.more]}
    asks=${canBoost}
  >
    <${Change} by=${(was.damage ?? 0) - damage} />
  <//>`;
}
