// What takes the middle of the table for a moment: dice, throws, fates and the moderator's calls.
import { Spot, useBoard } from "../../board/parts.js";
import { count, words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Glyph } from "../../board/glyphs.js";
import { Pips, signed, Tray } from "../kit/pieces.js";
import { heroIn } from "./party.js";

const SIGNS = { rock: "Beats scissors", paper: "Beats rock", scissors: "Beats paper" };
const FATES = {
  die: ["skull", "Die", "Your character dies now."],
  dying: ["hourglass", "Linger", "Carried along, dying, until the Expedition ends."],
  shadowed: ["moon", "Be Shadowed", "Live on, marked. The next Mortal Wound kills."],
};

const Option = ({ pick, glyph, title, children }) =>
  html`<${Spot}
    class="expedition-option"
    data-option=${Object.values(pick)[0]}
    pick=${pick}
    label=${title}
  >
    <${Glyph} name=${glyph} /><b>${title}</b><small>${children}</small>
  <//>`;

function Twelve({ roll, place }) {
  const [value, chits] = [roll.dice[place], roll.chits[place]];
  const short = roll.difficulty - value - roll.modifier - chits;
  return html`<${Spot}
    class=${classes("expedition-die", short <= 0 && "is-success")}
    pick=${{ die: place }}
    label="die ${place + 1}"
  >
    <svg viewBox="0 0 48 48" role="img" aria-label="Die showing ${value}">
      <path d="M24 1l13.5 4.4L46 17v14l-8.5 11.6L24 47l-13.5-4.4L2 31V17l8.5-11.6z" />
      <path
        class="facets"
        d="M24 8l15.2 11-5.8 18H14.6L8.8 19zV1M39.2 19L46 17M33.4 37l4.1 5.6M14.6 37l-4.1 5.6M8.8 19L2 17"
      />
      <text x="24" y="30.5" text-anchor="middle">${value}</text>
    </svg>
    <small>${short > 0 ? `${short} short` : "Success"}</small>
    ${
      chits > 0 &&
      html`<span class="expedition-spent"><${Pips} glyph="coin" value=${1} />+${chits}</span>`
    }
  <//>`;
}

export function Dice() {
  const { table, previous } = useBoard();
  const { roll } = table;
  if (!roll) return html`<div class="expedition-dice"><small>No dice rolled yet</small></div>`;
  const key = roll.dice.join();
  const isFresh = previous && key !== previous.roll?.dice.join();
  return html`<div class=${classes("expedition-dice", isFresh && "is-fresh")}>
    <div class="expedition-test">
      <b data-term="Success"
        >${words(roll.test)}:
        ${count(roll.successes, "success", "successes")}${!roll.final && " so far"}</b
      >
      <small data-term="Difficulty"
        >${heroIn(table, roll.seat).name}, ${signed(roll.modifier)} against
        ${roll.difficulty}</small
      >
    </div>
    <div class="expedition-throw" key=${key}>
      ${roll.dice.map((_, place) => html`<${Twelve} roll=${roll} place=${place} />`)}
    </div>
  </div>`;
}

function DeathSave() {
  const { table, choices } = useBoard();
  const { seat: fallen } = table.pending;
  return html`<${Tray}
    seat=${fallen}
    term="Death Save"
    title="Death Save for ${heroIn(table, fallen).name}"
  >
    <div class="expedition-options">
      ${table.throws.map(
        ({ seat, submitted, sign }) =>
          html`<span class=${classes("expedition-option is-throw", submitted && "is-sealed")}>
            <${Glyph} name=${sign ?? (submitted ? "lock" : "hourglass")} />
            <b>${heroIn(table, seat)?.name ?? "The moderator"}</b>
            <small>${submitted ? `Sealed${sign ? `: ${sign}` : ""}` : "Yet to throw"}</small>
          </span>`,
      )}
    </div>
    <div class="expedition-options">
      ${choices
        .for({ type: "throw" })
        .map(
          ({ action: { sign } }) =>
            html`<${Option} pick=${{ sign }} glyph=${sign} title=${words(sign)}>${SIGNS[sign]}<//>`,
        )}
    </div>
  <//>`;
}

function Fate() {
  const { table } = useBoard();
  const { seat } = table.pending;
  return html`<${Tray}
    seat=${seat}
    term="Mortal Wound"
    title="A Mortal Wound for ${heroIn(table, seat).name}"
  >
    <div class="expedition-options">
      ${Object.entries(FATES).map(
        ([fate, [glyph, title, meaning]]) =>
          html`<${Option} pick=${{ fate }} glyph=${glyph} title=${title}>${meaning}<//>`,
      )}
    </div>
  <//>`;
}

function Encounter() {
  const [next] = useBoard().table.ahead ?? [];
  if (!next) return html`<${Tray} seat=${0} title="The moderator prepares the next combat" />`;
  return html`<${Tray} seat=${0} title="Next: ${next.name}">
    <div class="expedition-options">
      ${next.variants.map(
        ({ name, enemies }) =>
          html`<${Option} pick=${{ variant: name }} glyph="sword" title=${words(name)}>
            ${enemies.map((enemy) => enemy.name).join(", ")}
          <//>`,
      )}
    </div>
  <//>`;
}

/** The moderator's choice of a Skill and a Difficulty, as one row a Skill. */
function TestTerms() {
  const { table, choices } = useBoard();
  const terms = choices.for({ type: "set_test" }).map(({ action }) => action);
  const hero = heroIn(table, table.active);
  const row = (skill) =>
    html`<div class="expedition-terms">
      <span>${words(skill)} ${signed(hero.skills[skill])}</span>
      ${terms
        .filter((term) => term.skill === skill)
        .map(
          (term) =>
            html`<${Spot} pick=${term} label="${skill} ${term.difficulty}">${term.difficulty}<//>`,
        )}
    </div>`;
  return html`<${Tray} seat=${0} title="The moderator sets a Skill and a Difficulty">
    ${[...new Set(terms.map(({ skill }) => skill))].map(row)}
  <//>`;
}

const MOMENTS = { death_save: DeathSave, fate: Fate, encounter: Encounter, test: TestTerms };

/** What takes the place of the dice and the abilities now, if anything does. */
export const momentOf = (table, waitingOn) => waitingOn.length > 0 && MOMENTS[table.pending?.step];
