// The characters' sheets.
import { Spot, useBoard } from "../../board/parts.js";
import { seatColour, words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { Glyph } from "../kit/glyphs.js";
import { Change, Pips, Strip } from "../kit/pieces.js";

const SYMBOLS = [null, "sun", "moon", "star", "oak", "wave", "flame"];
const RATINGS = { melee: "sword", ranged: "range", defense: "shield" };
const MOST_HEARTS = 12;

export const Sign = ({ seat }) => html`<${Glyph} name=${SYMBOLS[seat]} />`;

const Wounds = ({ value, of, was = value }) =>
  html`<span class="expedition-wounds">
    <span><b>${value}</b>/${of} <small>Wounds</small></span>
    ${of <= MOST_HEARTS && html`<${Pips} glyph="heart" value=${value} of=${of} />`}
    <${Change} by=${value - was} />
  </span>`;

function Ability({ ability, isOwn }) {
  const { card, kind, charges } = ability;
  return html`<${Strip}
    card=${ability}
    pick=${isOwn ? [{ ability: card }, { feat: card }] : null}
    tone="var(--${charges === 0 ? "minion" : kind})"
    kind=${words(kind)}
    note=${charges !== null && `×${charges}`}
  />`;
}

function weaponText({ weapon, improvised_penalty: penalty }) {
  return penalty === null ? `Weapon ${weapon}` : `Improvised weapon, −${penalty}`;
}

function Badges({ hero, isOwn }) {
  const { table } = useBoard();
  const badge = (tone, text) => html`<span class="badge ${tone}">${text}</span>`;
  return html`<div class="expedition-chips">
    <${Spot}
      class=${classes("badge", hero.weapon !== "ready" && "warn")}
      pick=${isOwn ? { type: "ready_weapon" } : null}
      label="your weapon"
      keepsButton
    >
      ${weaponText(hero)}
    <//>
    ${hero.status !== "able" && badge("bad", words(hero.status))}
    ${hero.shadowed && badge("expedition-shadowed", "Shadowed")}
    ${table.committed === hero.seat && badge("info", "Front line")}
    ${hero.voted_to_abandon && badge("warn", "Votes to abandon")}
  </div>`;
}

function TurnLeft({ acting }) {
  const part = (label, value, of) =>
    html`<span>
      <${Pips} glyph="spark" value=${value} of=${of} />
      <span class="visually-hidden">${value} left:</span> ${label}
    </span>`;
  return html`<div class="expedition-turn">
    ${part("Main", Number(!acting.main_action_used), 1)}
    ${part("Simple", acting.simple_actions_left, 2)} ${part("Move", Number(!acting.moved), 1)}
  </div>`;
}

export function Sheet({ hero }) {
  const { table, previous, seats, viewer, waitingOn } = useBoard();
  const { seat } = hero;
  const isOwn = seat === viewer;
  const was = previous?.characters.find((old) => old.seat === seat) ?? hero;
  return html`<${Spot}
    class=${classes(
      "expedition-sheet",
      `is-${hero.status}`,
      waitingOn.includes(seat) && "is-awaited",
      JSON.stringify(was) !== JSON.stringify(hero) && "is-changed",
    )}
    style=${{ "--seat": seatColour(seat) }}
    data-seat=${seat}
    pick=${[{ ally: seat }, { target: seat }, { character: seat }]}
    part=${{ seat }}
    label=${hero.name}
    asks=${table.pending?.step === "turn"}
  >
    <div class="expedition-name">
      <${Sign} seat=${seat} />
      <div>
        <b>${hero.name}</b>
        <small><bdi>${seats[seat].name}</bdi>${isOwn && " (you)"} · ${hero.symbol}</small>
      </div>
    </div>
    <${Wounds} value=${hero.wounds} of=${hero.max_wounds} was=${was.wounds} />
    <div class="expedition-ratings">
      ${Object.entries(RATINGS).map(
        ([name, glyph]) =>
          html`<span
            ><b><${Glyph} name=${glyph} /> ${hero[name]}</b><small>${words(name)}</small></span
          >`,
      )}
    </div>
    <small class="expedition-skills">
      ${Object.entries(hero.skills)
        .filter(([, rating]) => rating !== 0)
        .map(([skill, rating]) => `${words(skill)}\u00a0${rating}`)
        .join(" · ")}
    </small>
    <div class="expedition-chips">
      ${hero.abilities.map(
        (ability) => html`<${Ability} key=${ability.card} ability=${ability} isOwn=${isOwn} />`,
      )}
    </div>
    <${Badges} hero=${hero} isOwn=${isOwn} />
    ${hero.last_words && html`<small>Last words, still unspoken: <q>${hero.last_words}</q></small>`}
    ${table.acting?.seat === seat && html`<${TurnLeft} acting=${table.acting} />`}
  <//>`;
}
