import { html } from "../lib/html.js";
import { judges } from "../lib/tokens.js";
import { Select } from "../ui/forms.js";
import { matchTitle, tableText } from "./words.js";

export const ImportedBadge = ({ position }) =>
  position.imported && html`<span class="badge warn">Imported</span>`;

/** Who plays what, and where. Children go to its right. */
export function MatchHeading({ position, game, level = "h1", children }) {
  const { tournament, forked_from: parent } = position;
  const mode = game.modes.length > 1 && game.modes.find(({ id }) => id === position.mode);
  return html`<div class="match-heading">
    <${level}>${matchTitle(position)}<//>
    <span class="grow muted">
      ${game.name}${mode && ` · ${mode.name}`}
      ${
        tournament &&
        html` ·
          <a href="/tournaments/${tournament.id}">${tableText(tournament)}</a>
          (${tournament.score.join("–")})`
      }
      ${
        parent &&
        html` ·
          <a href="/matches/${parent.match}/replay?at=${parent.seq}">played on from a replay</a>`
      }
      ${position.seeded && " · seeded"} <${ImportedBadge} position=${position} />
    </span>
    <div class="row">${children}</div>
  </div>`;
}

const isStaff = (holder) => judges(holder) || holder?.role === "caster";

/** The `[value, text]` of each viewpoint that a token may have. */
export function viewpoints(position, holder, ownSeat) {
  const seats = position.seats.map(({ name }, seat) => [String(seat), `As ${name}`]);
  const seesAll = position.revealed || isStaff(holder);
  return [
    ["public", "As a spectator"],
    ...(seesAll ? [...seats, ["all", "All cards"]] : seats.filter((_, seat) => seat === ownSeat)),
  ];
}

/** Draws nothing where there is no choice. */
export function Viewpoint({ position, holder, ownSeat, ...select }) {
  const options = viewpoints(position, holder, ownSeat);
  if (options.length === 1) return null;
  const hint =
    isStaff(holder) && !position.revealed ? "A look at hidden cards goes on record." : null;
  return html`<${Select} label="Viewpoint" options=${options} hint=${hint} ...${select} />`;
}
