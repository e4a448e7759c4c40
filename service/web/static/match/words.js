import { listText, words } from "../lib/format.js";
import { html } from "../lib/html.js";

const STATUS_TONES = { waiting: "info", playing: "good", paused: "warn" };
const REASONS = {
  concession: "by concession",
  timeout: "on time",
  award: "by a judge's award",
  tiebreak: "on the tie-break",
};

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

export function resultText({ winners, reason }, seats) {
  const why = REASONS[reason] ?? `(${reason.replaceAll("_", " ")})`;
  if (winners.length === 0) return `Nobody wins ${why}`;
  const names = listText(winners.map((seat) => seats[seat].name));
  return `${names} ${winners.length > 1 ? "win" : "wins"} ${why}`;
}

/** An event in one line. Some actions say nothing that this viewer may read. */
export const eventText = (event, seats) =>
  event.text.join(" ") ||
  `${seats[Number(event.actor.split(":")[1])]?.name ?? "A player"} makes a choice.`;
