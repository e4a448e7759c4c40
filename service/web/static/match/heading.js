import { html } from "../lib/html.js";
import { Select } from "../ui/forms.js";
import { matchTitle, tableText } from "./words.js";

/** Who plays what, and where. Children go to its right. */
export function MatchHeading({ position, game, children }) {
  const { tournament, forked_from: parent } = position;
  const mode = game.modes.length > 1 && game.modes.find(({ id }) => id === position.mode);
  return html`<div class="match-heading">
    <h1>${matchTitle(position)}</h1>
    <span class="grow muted">
      ${game.name}${mode && ` · ${mode.name}`}
      ${tournament && html` · <a href="/tournaments/${tournament.id}">${tableText(tournament)}</a> (${tournament.score.join("–")})`}
      ${parent && html` · <a href="/matches/${parent.match}/replay?at=${parent.seq}">played on from a replay</a>`}
      ${position.imported && " · imported"}${position.seeded && " · seeded"}
    </span>
    <div class="row">${children}</div>
  </div>`;
}

/** The viewpoints that a token may have. Draws nothing where there is no choice. */
export function Viewpoint({ position, holder, ownSeat = null, value, onValue }) {
  const isStaff = holder && !["seat", "player"].includes(holder.role);
  const seesAll = position.revealed || isStaff;
  const seats = position.seats.map(({ name }, seat) => [String(seat), `As ${name}`]);
  const options = [
    ["public", "As a spectator"],
    ...(seesAll ? [...seats, ["all", "All cards"]] : seats.filter((_, seat) => seat === ownSeat)),
  ];
  if (options.length === 1) return null;
  const hint = isStaff && !position.revealed ? "A look at hidden cards goes on record." : null;
  return html`<${Select}
    label="Viewpoint"
    options=${options}
    value=${value}
    onValue=${onValue}
    hint=${hint}
  />`;
}
