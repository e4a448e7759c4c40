// A check gives findings: sentences, each of one kind.
import { count } from "../lib/format.js";

const finding = (kind) => (text, details) => ({ kind, text, details });

/** A check failed. */
export const wrong = finding("wrong");
export const proved = finding("proved");
/** Not proved, for a reason that the reader should hear of first. */
export const doubtful = finding("doubtful");
export const unproved = finding("unproved");
/** It takes the game's rules, which only turnback itself has. */
export const replayed = finding("replayed");
/** A rewind, an edit, a ruling or a look. `what` is its name in a count, if it is counted. */
export const happened = (what, text) => ({ kind: "happened", what, text });

export const has = (findings, kind) => findings.some((each) => each.kind === kind);

export const failed = (findings) => ({
  tone: "bad",
  headline: "This does not check out",
  summary: findings.find(({ kind }) => kind === "wrong").text,
  // Little can be said to be proved of a log that is not what it claims to be.
  findings: findings.filter(({ kind }) => kind !== "proved" && kind !== "replayed"),
});

/** `atBest` is the `{tone, headline, summary}` for findings with no fault and no doubt. */
export function verdictOf(findings, atBest) {
  if (has(findings, "wrong")) return failed(findings);
  const doubts = findings.filter(({ kind }) => kind === "doubtful").length;
  const headline = `${atBest.headline}, with ${count(doubts, "doubt")}`;
  return { ...atBest, ...(doubts > 0 && { tone: "warn", headline }), findings };
}

/** The seat of an event's actor, or null. */
export function seatOfActor({ actor }) {
  const seat = /^seat:(\d+)$/.exec(actor)?.[1];
  return seat === undefined ? null : Number(seat);
}

/** Gives a function from a seat to its name. */
export const namer = (names) => (seat) =>
  typeof names?.[seat] === "string" ? names[seat] : `Seat ${Number(seat) + 1}`;
