import {
  Card,
  Counter,
  Emblem,
  Phases,
  Pile,
  SeatBar,
  Spot,
  useBoard,
  zoneOf,
} from "../../board/parts.js";
import { words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Glyph } from "../kit/glyphs.js";
import { cardsIn, Change, Pips, sentencesOf } from "../kit/pieces.js";
import { Dice, Moment } from "./moments.js";
import { Sheet, Sign } from "./party.js";

const MODERATOR = 0;
const PHASES = ["encounter", "combat", "death_saves", "interlude"];
const MOST_CHITS_DRAWN = 15;

function Enemy({ enemy }) {
  const { table, previous, cards } = useBoard();
  const { id, wounds, max_wounds: most } = enemy;
  const was = cardsIn(previous, "enemies").find((old) => old.id === id) ?? enemy;
  const isActing = table.phase === "combat" && cardsIn(table, "turned")[0]?.enemy === id;
  return html`<${Card}
    card=${enemy}
    class=${classes("expedition-enemy", wounds === 0 && "is-spent", isActing && "is-acting")}
    tone="var(--${enemy.rank})"
    art=${html`<${Emblem} seed=${enemy.card} /><span class="expedition-health"
        ><i style=${{ width: `${(100 * wounds) / most}%` }}></i
      ></span>`}
    text=${sentencesOf(cards[enemy.card]?.text).slice(2).join("\n")}
    tags=${[wounds === 0 ? "Defeated" : words(enemy.rank)]}
    stats=${[
      {
        label: html`<${Glyph} name="heart" label="Wounds" />`,
        value: `${wounds}/${most}`,
        tone: wounds < most && "down",
      },
      { label: "Difficulty", value: enemy.difficulty },
    ]}
  >
    <${Change} by=${wounds - was.wounds} />
  <//>`;
}

/** A card of the Encounter Deck. An Opposition card's definition is its enemy's. */
function EncounterCard({ card }) {
  const { table, cards } = useBoard();
  const { kind, seat, title } = card;
  const printed = cards[card.card]?.text;
  const hero = table.characters.find((one) => one.seat === seat);
  const sign = {
    significator: html`<${Sign} seat=${seat} />`,
    edge: html`<${Glyph} name="coin" />`,
  };
  const text = title && sentencesOf(printed).find((sentence) => sentence.startsWith(`${title}:`));
  return html`<${Card}
    card=${card}
    pick=${null}
    tone="var(--${kind})"
    kind=${words(kind)}
    text=${hero ? `${hero.name} takes a turn.` : (text ?? printed)}
    art=${html`<span class="expedition-sign">${sign[kind] ?? html`<${Glyph} name="skull" />`}</span>`}
  />`;
}

const draw = (card) => html`<${EncounterCard} key=${card.id} card=${card} />`;

function Scene() {
  const { scene } = useBoard().table;
  const thing = (pick, glyph, name) =>
    html`<${Spot} class="expedition-prop" pick=${pick} label=${name} asks>
      <${Glyph} name=${glyph} /> ${name}
    <//>`;
  return html`<div class="expedition-scene">
    <b>${scene.name}</b><span class="badge">${words(scene.variant)}</span>
    ${scene.props.map((prop) => thing({ prop }, "gear", prop))}
    ${scene.improvised_weapon && thing({ type: "grab_weapon" }, "sword", scene.improvised_weapon)}
  </div>`;
}

function Middle() {
  const { table, previous } = useBoard();
  const [top] = cardsIn(table, "turned");
  return html`<div class="expedition-middle">
    <div class="expedition-deck">
      <div class="stack tight">
        <${Pile} zone=${zoneOf(table, "deck")} draw=${draw} />
        <${Pile} zone=${zoneOf(table, "turned")} draw=${draw} />
      </div>
      ${top ? draw(top) : html`<div class="card back"></div>`}
    </div>
    <${Dice} />
    <div class="expedition-reserve">
      <${Counter} label="Reserve" value=${table.reserve} was=${previous?.reserve} />
      <${Pips} glyph="coin" value=${Math.min(table.reserve, MOST_CHITS_DRAWN)} />
    </div>
  </div>`;
}

/** The listed Maneuvers. Improvising has no terms to show, so it stays a button. */
function Approaches() {
  const approach = ({ card, name, skills, difficulty }) =>
    html`<${Spot}
      key=${card}
      class="expedition-approach"
      data-approach=${card}
      pick=${{ approach: card }}
      label=${name}
      asks
    >
      <b>${name} · ${difficulty}</b><small>${skills.map(words).join(" or ")}</small>
    <//>`;
  return html`<div class="expedition-approaches" role="group" aria-label="Maneuvers">
    <small>Maneuvers, with their base Difficulty and Skills</small>
    ${useBoard().table.approaches.map(approach)}
  </div>`;
}

export function Board({ table, viewer }) {
  const enemies = cardsIn(table, "enemies");
  const party = table.characters.toSorted((a, b) => (b.seat === viewer) - (a.seat === viewer));
  return html`<${SeatBar} seat=${MODERATOR}>
      <span class="expedition-scenario"><small>Moderator of</small> ${table.scenario}</span>
      <${Counter} label="Combat" value=${table.combat} of=${table.combats} />
      <${Phases} names=${PHASES} current=${table.phase} />
    <//>
    ${
      table.scene &&
      html`<div class="expedition-field">
        <${Scene} />
        <div class="zone" role="group" aria-label="Enemies">
          ${enemies.map((enemy) => html`<${Enemy} key=${enemy.id} enemy=${enemy} />`)}
        </div>
      </div>`
    }
    <${Moment} />
    <${Middle} />
    <div class="expedition-party" role="group" aria-label="The party">
      ${party.map((hero) => html`<${Sheet} key=${hero.seat} hero=${hero} />`)}
    </div>
    ${table.phase === "combat" && html`<${Approaches} />`}
    ${
      table.ahead?.length > 0 &&
      html`<small
        >Still to come, unseen by the party:
        ${table.ahead.map(({ name }) => name).join(", ")}</small
      >`
    }`;
}
