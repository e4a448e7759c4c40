// Lorcana's cards, out of play and in it.
import { Card, CardBack, Spot, useBoard } from "../../board/parts.js";
import { count, words } from "../../lib/format.js";
import { classes, html, useState } from "../../lib/html.js";
import { Dialog } from "../../ui/dialog.js";
import { stat } from "../kit/glyphs.js";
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
  if (design.type === "character") return [rated("sun", "strength"), ...lasting];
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
  const design = cards[card.card] ?? {};
  const { inks = [], classifications = [], type = "" } = design;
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
    text: rulesText(design, notes),
    stats: statsOf(card, design),
    landscape: type === "location",
    more: compiledRules(design),
  };
}

/** `from` names the zone of a card that is drawn away from it. */
export function LorcanaCard({ card, from }) {
  const { table, cards, choices } = useBoard();
  // A click that was meant to play a card must never ink it.
  const asks = table.phase === "main" && choices.for({ type: "ink", card: card.id }).length > 0;
  return html`<${Card}
    ...${faceOf(card, cards)}
    class=${classes("lorcana-card", from && "is-elsewhere")}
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

/** The number of cards under one in play, which opens to show those that are face up. */
function Under({ card: { name, under = [], facedown_under: facedown = 0 } }) {
  const [isOpen, setOpen] = useState(false);
  const total = under.length + facedown;
  if (total === 0) return null;
  const title = `${count(total, "card")} under ${name}`;
  return html`<${Spot} class="lorcana-under" label=${title} onLook=${() => setOpen(true)}>
      <b>${total}</b> under
    <//>
    ${
      isOpen &&
      html`<${Dialog} title=${title} onClose=${() => setOpen(false)}>
        <div class="zone" onClick=${({ target }) => target.matches(".choice") && setOpen(false)}>
          ${under.toReversed().map(drawCard)}${times(facedown, () => html`<${CardBack} />`)}
        </div>
        ${facedown > 0 && html`<p class="muted">${facedown} face down, which nobody may look at.</p>`}
      <//>`
    }`;
}

/** A card in play. */
export function Piece({ card }) {
  const { table, previous, cards, choices } = useBoard();
  const { id, damage = 0 } = card;
  const was = cardsIn(previous, "play").find((old) => old.id === id) ?? card;
  const notes = table.lasting.filter(({ on }) => on === id).map(({ text }) => `Now: ${text}`);
  const changes = changesOf(card, cards[card.card]);
  const states = [card.exerted && "Exerted", card.drying && "Drying"];
  const canBoost = choices.for({ type: "boost", card: id }).length > 0;
  const isStacked = card.under?.length > 0 || card.facedown_under > 0;
  return html`<div class="lorcana-piece">
    <${Card}
      ...${faceOf(card, cards, notes)}
      class=${classes(
        `lorcana-card is-${card.type}`,
        card.exerted && "is-exerted",
        card.drying && "is-drying",
        isStacked && "is-stacked",
        rolesOf(card, table),
      )}
      tags=${[...changes, canBoost && "Can boost", ...states]}
      largeTags=${[damage > 0 && `${damage} damage`]}
      asks=${canBoost}
    >
      ${
        damage > 0 &&
        html`<span class="lorcana-damage"
          >${damage}<span class="visually-hidden"> damage</span></span
        >`
      }
      <${Change} by=${(was.damage ?? 0) - damage} />
    <//>
    <${Under} card=${card} />
  </div>`;
}
