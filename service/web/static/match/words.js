import { words } from "../lib/format.js";
import { html } from "../lib/html.js";
import { loadedGame } from "./data.js";
import { describeResult } from "./result.js";
import { sentencesOf } from "./turns.js";

const STATUS_TONES = { waiting: "info", playing: "good", paused: "warn" };

export const StatusBadge = ({ status }) =>
  html`<span class="badge ${STATUS_TONES[status] ?? ""}">${words(status)}</span>`;

/** "A vs B", "A & C vs B & D", or a party's names. */
export function matchTitle({ seats }) {
  const teams = new Map();
  seats.forEach(({ name, team, taken }) => {
    if (team !== null) teams.set(team, [...(teams.get(team) ?? []), taken ? name : "…"]);
  });
  return [...teams.values()].map((names) => names.join(" & ")).join(" vs ");
}

export const tableText = ({ round, table, game }) =>
  `Round ${round}, table ${table}${game ? `, game ${game}` : ""}`;

/** Who won `match` and why. `viewer` is the seat that reads it, if one does. */
export const resultText = (result, match, viewer) =>
  describeResult(result, match, loadedGame(match.game), viewer);

/** An event with more, such as the deal, is given in brief. */
const MOST_SENTENCES = 8;

/** An event in one line. Some actions say nothing that this viewer may read. */
export const eventText = (event, seats) =>
  (event.text.length > MOST_SENTENCES && sentencesOf(event.summary)) ||
  event.text.join(" ") ||
  `${seats[Number(event.actor.split(":")[1])]?.name ?? "A player"} makes a choice.`;
