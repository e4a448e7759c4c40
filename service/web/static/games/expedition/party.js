// The characters, and the abilities of the one in view.
import { Glyph, minor, stat } from "../../board/glyphs.js";
import { Card, Row, Spot, Spread, useBoard } from "../../board/parts.js";
import { count, seatColour, words } from "../../lib/format.js";
import { classes, html, useState } from "../../lib/html.js";
import { Change, lines, Pips } from "../kit/pieces.js";

const SYMBOLS = [null, "sun", "moon", "star", "oak", "wave", "flame"];
const RATINGS = { melee: "sword", ranged: "range", defense: "shield" };
const SIMPLE_ACTIONS = 2;

export const heroIn = (table, seat) => table.characters.find((hero) => hero.seat === seat);

export const Sign = ({ seat }) => html`<${Glyph} name=${SYMBOLS[seat]} />`;

/** The rules count health in Wounds that are left, which a newcomer takes for harm. */
export const healthOf = ({ wounds, max_wounds: most }) => ({
  glyph: "heart",
  label: "Health",
  value: `${wounds}/${most}`,
  tone: wounds < most && "down",
});

function weaponText({ weapon, improvised_penalty: penalty }) {
  return penalty === null ? `Weapon ${weapon}` : `Improvised weapon, −${penalty}`;
}

function sheetText(hero, player) {
  const skills = Object.entries(hero.skills)
    .filter(([, rating]) => rating !== 0)
    .map(([skill, rating]) => `${words(skill)}\u00a0${rating}`);
  const abilities = hero.abilities.map(({ name, charges }) =>
    charges === null ? name : `${name}\u00a0×${charges}`,
  );
  return lines(
    abilities.join(", "),
    skills.join(" · "),
    `${weaponText(hero)}.`,
    `Played by ${player}.`,
    hero.last_words && `Last words, still unspoken: “${hero.last_words}”`,
  );
}

function Hero({ hero }) {
  const { table, previous, seats, viewer, waitingOn } = useBoard();
  const { seat } = hero;
  const was = previous?.characters.find((old) => old.seat === seat) ?? hero;
  const isUnarmed = hero.weapon !== "ready" && hero.improvised_penalty === null;
  return html`<${Card}
    card=${hero}
    class=${classes(
      "expedition-sheet is-owned",
      hero.status !== "able" && "is-spent",
      waitingOn.includes(seat) && "is-acting",
      JSON.stringify(was) !== JSON.stringify(hero) && "is-changed",
    )}
    spot=${{ "data-seat": seat, part: { seat }, style: { "--seat": seatColour(seat) } }}
    pick=${[{ ally: seat }, { target: seat }, { character: seat }]}
    asks=${table.pending?.step === "turn"}
    tone="var(--significator)"
    kind="Character"
    text=${sheetText(hero, seats[seat].name)}
    health=${hero.wounds / hero.max_wounds}
    stats=${[
      healthOf(hero),
      ...Object.entries(RATINGS).map(([name, glyph]) =>
        minor(stat(glyph, words(name), hero[name])),
      ),
    ]}
    marks=${[
      [SYMBOLS[seat], `Significator: ${hero.symbol}`],
      hero.shadowed && ["moon", "Shadowed", { tone: "#2b2140" }],
      table.committed === seat && ["flag", "Front line"],
      isUnarmed && ["lock", weaponText(hero)],
    ]}
    tags=${[
      seat === viewer && "You",
      hero.status !== "able" && words(hero.status),
      hero.voted_to_abandon && "Votes to abandon",
    ]}
    more=${html`<div class="zone">${hero.abilities.map((one) => drawAbility(one, false))}</div>`}
  >
    <${Change} by=${hero.wounds - was.wounds} />
  <//>`;
}

export function Party() {
  const { characters } = useBoard().table;
  return html`<${Row}
    class="expedition-party"
    label="The party"
    cards=${characters}
    draw=${(hero) => html`<${Hero} key=${hero.seat} hero=${hero} />`}
  />`;
}

function drawAbility(ability, isOwn) {
  const { card, kind, charges } = ability;
  return html`<${Card}
    key=${card}
    card=${{ ...ability, id: card }}
    class=${classes("expedition-ability", charges === 0 && "is-spent")}
    pick=${isOwn ? [{ ability: card }, { feat: card }] : null}
    tone="var(--${kind})"
    kind=${words(kind)}
    marks=${[charges !== null && ["spark", count(charges, "charge"), { number: charges, term: "Charge" }]]}
  />`;
}

/** The listed Maneuvers, with their terms. Improvising has none, but is chosen here too. */
function Maneuvers() {
  const { table, choices } = useBoard();
  const [isOpen, setOpen] = useState(false);
  const isOffered = choices.claim({ type: "maneuver" }).length > 0;
  const approach = (card, name, terms) =>
    html`<${Spot}
      key=${card}
      class="expedition-option"
      data-approach=${card}
      pick=${{ approach: card }}
      label=${name}
    >
      <b>${name}</b><small>${terms}</small>
    <//>`;
  return html`<button
      type="button"
      class=${classes("button small expedition-maneuvers", isOffered && "choice")}
      onClick=${() => setOpen(true)}
    >
      Maneuvers…
    </button>
    ${
      isOpen &&
      html`<${Spread} title="Maneuvers" onClose=${() => setOpen(false)}>
        ${table.approaches.map(({ card, name, skills, difficulty }) =>
          approach(card, name, `${skills.map(words).join(" or ")}, at about ${difficulty}`),
        )}
        ${approach("improvise", "Improvise", "The moderator names the Skill and the Difficulty")}
      <//>`
    }`;
}

function TurnLeft({ acting }) {
  const part = (label, value, of) =>
    html`<span data-term="${label} action">
      <${Pips} glyph="spark" value=${value} of=${of} />
      <span class="visually-hidden">${value} left:</span> ${label}
    </span>`;
  return html`<span class="expedition-turn">
    ${part("Main", Number(!acting.main_action_used), 1)}
    ${part("Simple", acting.simple_actions_left, SIMPLE_ACTIONS)}
  </span>`;
}

/** The viewer's own abilities. Whoever has none sees those of the character whose turn it is. */
export function Abilities() {
  const { table, viewer } = useBoard();
  const hero = heroIn(table, viewer) ?? heroIn(table, table.active) ?? table.characters[0];
  const isOwn = hero.seat === viewer;
  return html`<div class="expedition-abilities" style=${{ "--seat": seatColour(hero.seat) }}>
    <div class="expedition-owner">
      <span>
        <b>${hero.name}</b>
        ${table.acting?.seat === hero.seat && html`<${TurnLeft} acting=${table.acting} />`}
      </span>
      <${Maneuvers} />
    </div>
    <${Row}
      label="Abilities"
      empty="No abilities"
      cards=${hero.abilities}
      draw=${(ability) => drawAbility(ability, isOwn)}
    />
  </div>`;
}
