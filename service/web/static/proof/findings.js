// A check gives findings: sentences, each of one kind.

const finding = (kind) => (text, details) => ({ kind, text, details });

/** A check failed. */
export const wrong = finding("wrong");
export const proved = finding("proved");
/** Not proved, for a reason that the reader should hear of first. */
export const doubtful = finding("doubtful");
export const unproved = finding("unproved");
/** It takes the game's rules, which only turnback itself has. */
export const replayed = finding("replayed");
/** A rewind, an edit, a ruling or a look. `what` is its name in a count. */
export const happened = (what, text) => ({ kind: "happened", what, text });

export const has = (findings, kind) => findings.some((each) => each.kind === kind);

/** The seat of an event's actor, or null. */
export function seatOfActor({ actor }) {
  const seat = /^seat:(\d+)$/.exec(actor)?.[1];
  return seat === undefined ? null : Number(seat);
}

/** Gives a function from a seat to its name. */
export const namer = (names) => (seat) =>
  typeof names?.[seat] === "string" ? names[seat] : `Seat ${Number(seat) + 1}`;
