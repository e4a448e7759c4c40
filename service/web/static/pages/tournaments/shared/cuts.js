// An event's cuts, tie-breaks and pods, as its pages need them.
import { count } from "../../../lib/format.js";
import { byName, eliminates, isPublic, percent } from "./words.js";

const BY_MATCHES = [
  ["omw", "OMW", "Opponents' match wins", percent],
  ["gw", "GW", "Own game wins", percent],
  ["ogw", "OGW", "Opponents' game wins", percent],
];
const BY_TWO_GAMES = [
  ["game_wins", "Games", "Games won", String],
  ["opponent_points", "OP", "Opponents' share of points", percent],
  ["second_game_wins", "2nd", "Second games won", String],
];

/** `[field, heading, meaning, write]` for each, in the order in which they count. */
export function tiebreaksOf(event) {
  if (eliminates(event)) return [];
  return event.scoring === "two_game" ? BY_TWO_GAMES : BY_MATCHES;
}

export const isStillIn = ({ dropped, eliminated }) => !dropped && !eliminated;

/**
 * The last row that would make the top cut, of rows that start at rank 1. A cut that has been made
 * has no line, since a correction or a drop can move the standings and leave it as it is.
 */
export function cutLine(event, rows) {
  if (event.cut_made || event.top_cut === 0 || rows[0]?.rank !== 1) return null;
  return rows.filter(isStillIn)[event.top_cut - 1] ?? null;
}

/** "Day 2" for the cut after that round, or for the next one to be made. */
export const dayAfter = (event, round) =>
  `day ${2 + event.advances.filter(({ after_round: after }) => after < round).length}`;

export const cutName = (event, { kind, after_round: round }) =>
  kind === "top" ? `the top ${event.top_cut}` : dayAfter(event, round);

/** The cut to a later day that follows the latest round, and so can still be changed. */
export const openAdvance = (event) =>
  event.cut_made
    ? undefined
    : event.advances.find(({ after_round: after }) => after === event.round_list.length);

export function podRoundsText({ first_round: first, last_round: last }) {
  if (last === null) return `from round ${first}`;
  return last === first ? `in round ${first}` : `in rounds ${first} to ${last}`;
}

export const podSeatsByName = (pods) =>
  pods
    .flatMap(({ pod, seats }) =>
      seats.filter(({ left }) => !left).map((seat) => ({ ...seat, pod })),
    )
    .sort(byName);

/** Pods are seated, and their first round is not out yet. */
export function isDrafting({ pods, round_list: rounds }) {
  const first = pods && rounds[pods.first_round - 1];
  return Boolean(pods) && !(first && isPublic(first));
}

export const podsText = (pods) => `${count(pods.count, "pod")} ${podRoundsText(pods)}`;
