// What an event's data means, in words.
import { count } from "../../../lib/format.js";

export const FORMATS = {
  swiss: "Swiss",
  single_elimination: "Single elimination",
  double_elimination: "Double elimination",
  round_robin: "Round robin",
};

/** Both players said the same, and yet staff must look at it. */
export const leavesOutGameLoss = ({ status, reports }) =>
  status === "contested" && JSON.stringify(reports.a) === JSON.stringify(reports.b);

export const SCORINGS = [
  ["match", "By matches won"],
  ["two_game", "Two-game matches"],
];

/** What the rounds before a late entry count as. */
export const MISSED = [
  ["none", "Nothing"],
  ["loss", "Losses"],
  ["bye", "Byes"],
];

export const DROP_CAUSES = {
  dropped: "Dropped",
  no_check_in: "Did not check in",
  no_show: "No-show",
  disqualified: "Disqualified",
};

export const eliminates = ({ format }) => format.endsWith("_elimination");
export const isPublic = ({ status }) => status === "published" || status === "finished";
/** Not a later round that a correction has emptied, and that waits for its players. */
export const latestPublic = (event) => event.round_list.slice(0, event.round).findLast(isPublic);
/** The round that needs attention, if any. An earlier one may have been reopened. */
export const roundInPlay = (event) =>
  event.round_list.slice(0, event.round).findLast(({ status }) => status !== "finished");
export const tablePath = ({ round, table }) => `/rounds/${round}/tables/${table}`;
export const hasStarted = (event) => event.round_list.some(isPublic);

export function roundName(event, { number, stage }) {
  if (stage !== "bracket") return `Round ${number} of ${Math.max(event.rounds, number)}`;
  return eliminates(event) ? `Round ${number}` : `Round ${number} · Top ${event.top_cut}`;
}

/** "Lorcana Core", or the game alone if it has one mode. */
export const gameText = ({ game, mode }) =>
  game?.modes.length > 1 ? `${game.name} ${mode.name}` : game?.name;

/** Of an event or a round. */
export const matchText = ({ scoring, best_of: bestOf }) =>
  scoring === "two_game" ? "two-game matches" : `best of ${bestOf}`;

export const missedText = ({ missed, missed_rounds: rounds }) =>
  `${count(rounds, "missed round")} ${{ bye: "as byes", loss: "as losses", none: "not counted" }[missed]}`;

export function formatText(event) {
  return [
    FORMATS[event.format],
    event.top_cut > 0 && `top ${event.top_cut}`,
    matchText(event),
    event.play === "online" ? "online" : "on paper",
    event.imported && "imported",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** In a bracket, and at the end, those who have not dropped are not all still in. */
export function fieldText({ players, active_players: active, status, round_list: rounds }) {
  const all = count(players, "player");
  const isNarrowing = status === "finished" || rounds.some(({ stage }) => stage === "bracket");
  return active === players || isNarrowing
    ? all
    : `${all}, ${active.toLocaleString("en")} still in`;
}

export function ordinal(number) {
  const rule = new Intl.PluralRules("en", { type: "ordinal" }).select(number);
  return number + ({ one: "st", two: "nd", few: "rd" }[rule] ?? "th");
}

export const recordText = ({ wins, losses, draws }) => `${wins}–${losses}–${draws}`;
export const percent = (share) => `${(100 * share).toFixed(2)}%`;

const figures = (first, second, draws) => `${first}–${second}${draws ? `–${draws}` : ""}`;

/** A score from the left-hand player's side. */
export function scoreFigures({ wins_a: a, wins_b: b, draws, kind }) {
  return kind === "intentional_draw" ? "Draw" : figures(a, b, draws);
}

/** A score as a sentence. The player on `ownSide` is "you". */
export function scoreText(score, table, ownSide) {
  const { wins_a: a, wins_b: b, draws, kind } = score;
  const name = (side) => (side === ownSide ? "You" : table[`name_${side}`]);
  if (table.b === null) return a > b ? "Bye, counted as a win" : "Bye, not counted as a win";
  if (kind === "intentional_draw") return "Agreed draw";
  if (kind === "double_loss") return "Double loss";
  if (kind?.startsWith("no_show")) return `${name(kind.at(-1))} did not turn up`;
  if (a === 1 && b === 1 && score.games?.[1]) return `1–1. ${name(score.games[1])} won game 2`;
  if (a === b) return `Draw ${figures(a, b, draws)}`;
  const how = kind === "forfeit" ? "by forfeit" : figures(Math.max(a, b), Math.min(a, b), draws);
  return `${name(a > b ? "a" : "b")} won ${how}`;
}

const UNACCENTED = { ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae", ı: "i" };
const folded = (text) =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[øłđßæı]/g, (letter) => UNACCENTED[letter]);

/** A test of names against what was typed, whatever the case, accents and order of words. */
export function matcher(search) {
  const parts = folded(search).split(/\s+/).filter(Boolean);
  return (name) => name != null && parts.every((part) => folded(name).includes(part));
}

const collator = new Intl.Collator(undefined, { numeric: true });
export const byName = (one, other) => collator.compare(one.name, other.name);

/** One `{id, name, table, opponent}` for each seated player, in order of name. */
export function seatsByName(tables) {
  return tables
    .flatMap(({ table, a, b, name_a: nameA, name_b: nameB }) => [
      { id: a, name: nameA, table, opponent: nameB },
      { id: b, name: nameB, table, opponent: nameA },
    ])
    .filter(({ id }) => id !== null)
    .sort(byName);
}
