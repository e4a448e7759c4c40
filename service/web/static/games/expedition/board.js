import { Glyph, stat } from "../../board/glyphs.js";
import {
  Card,
  Counter,
  Phases,
  Pile,
  Row,
  SeatBar,
  Spot,
  useBoard,
  zoneOf,
} from "../../board/parts.js";
import { listText, words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { cardsIn, Change, sentencesOf } from "../kit/pieces.js";
import { Dice, momentOf } from "./moments.js";
import { Abilities, healthOf, heroIn, Party, Sign } from "./party.js";

const MODERATOR = 0;
const PHASES = ["encounter", "combat", "death_saves", "interlude"];
/** There is no map and no prop has a rule, so these only tell the story (EX-18, EX-19). */
const IDLE_MOVES = [{ type: "move" }, { type: "interact" }];

/** What to call a seat in play. */
export const actorName = (table, seat) => heroIn(table, seat)?.name ?? "the moderator";

function Enemy({ enemy }) {
  const { table, previous, cards } = useBoard();
  const { id, wounds, rank } = enemy;
  const was = cardsIn(previous, "enemies").find((old) => old.id === id) ?? enemy;
  // A small card cuts its name short, and with it what tells two alike apart.
  const number = / (\d+)$/.exec(enemy.name)?.[1];
  const isActing = table.phase === "combat" && cardsIn(table, "turned")[0]?.enemy === id;
  return html`<${Card}
    card=${enemy}
    class=${classes(wounds === 0 && "is-spent", isActing && "is-acting")}
    tone="var(--${rank})"
    kind="${words(rank)} enemy"
    text=${sentencesOf(cards[enemy.card]?.text).slice(2).join("\n")}
    health=${wounds / enemy.max_wounds}
    marks=${[
      number && ["flag", `Number ${number}`, { number }],
      wounds === 0 && ["skull", "Defeated"],
      rank !== "minion" && [rank === "boss" ? "flame" : "star", words(rank)],
    ]}
    stats=${[healthOf(enemy), stat("shield", "Difficulty", enemy.difficulty)]}
  >
    <${Change} by=${wounds - was.wounds} />
  <//>`;
}

/** A card of the Encounter Deck. An Opposition card's definition is its enemy's. */
function EncounterCard({ card }) {
  const { table, cards } = useBoard();
  const { kind, seat, title } = card;
  const printed = cards[card.card]?.text;
  const hero = heroIn(table, seat);
  const sign = {
    significator: html`<${Sign} seat=${seat} />`,
    edge: html`<${Glyph} name="coin" />`,
  };
  const text = title && sentencesOf(printed).find((sentence) => sentence.startsWith(`${title}:`));
  return html`<${Card}
    card=${card}
    pick=${null}
    heading=${hero?.name ?? title}
    tone="var(--${kind})"
    kind=${words(kind)}
    text=${hero ? `${hero.name} takes a turn.` : (text ?? printed)}
    art=${sign[kind] && html`<span class="expedition-sign">${sign[kind]}</span>`}
  />`;
}

const draw = (card) => html`<${EncounterCard} key=${card.id} card=${card} />`;

function Scene() {
  const { scene, ahead } = useBoard().table;
  return html`<div class="expedition-scene">
    <p>
      <b>${scene.name}</b>
      ${scene.props.length > 0 && html`<small>with ${listText(scene.props)}</small>`}
      ${ahead?.length > 0 && html`<small>· then, unseen: ${listText(ahead.map(({ name }) => name))}</small>`}
    </p>
    ${
      scene.improvised_weapon &&
      html`<${Spot}
        class="expedition-prop"
        data-term="Improvised weapon"
        pick=${{ type: "grab_weapon" }}
        label=${scene.improvised_weapon}
        asks
      >
        <${Glyph} name="sword" /> ${scene.improvised_weapon}
      <//>`
    }
  </div>`;
}

function Middle() {
  const { table } = useBoard();
  return html`<div class="expedition-middle">
    <div class="expedition-deck">
      <${Pile} zone=${zoneOf(table, "deck")} draw=${draw} />
      <${Pile} zone=${zoneOf(table, "turned")} draw=${draw} />
    </div>
    <${Row} label="Last turned" cards=${cardsIn(table, "turned").slice(0, 1)} draw=${draw} />
    <${Dice} />
  </div>`;
}

export function Board({ table, previous, choices, waitingOn }) {
  choices.markIdle(IDLE_MOVES);
  const Moment = momentOf(table, waitingOn);
  return html`<div class="expedition">
    <${SeatBar} seat=${MODERATOR}>
      <b class="expedition-scenario">${table.scenario}</b>
      <${Phases} names=${PHASES} current=${table.phase} />
      <${Counter} label="Combat" value=${table.combat} of=${table.combats} />
      <${Counter}
        class="expedition-reserve"
        label="Reserve"
        glyph="coin"
        value=${table.reserve}
        was=${previous?.reserve}
      />
    <//>
    <div class="expedition-field">
      ${table.scene && html`<${Scene} />`}
      <${Row}
        zone=${zoneOf(table, "enemies")}
        label="Enemies"
        empty="No enemy in sight"
        cards=${cardsIn(table, "enemies")}
        draw=${(enemy) => html`<${Enemy} key=${enemy.id} enemy=${enemy} />`}
      />
    </div>
    <${Party} />
    <div class="expedition-play">
      ${Moment ? html`<${Moment} />` : html`<${Middle} /><${Abilities} />`}
    </div>
  </div>`;
}
