// The pairings for which slips are being typed. Whoever types looks at the slips, not the screen,
// so entry stops when the pairings change by any hand but their own.
let typedFor = null;

const pairingsOf = (round) => ({
  number: round.number,
  voided: round.voided_tables.filter(({ b }) => b !== null).length,
});

/** Entry goes on with whichever round is shown next. */
export function followNextRound() {
  typedFor = null;
}

/** Why entry has stopped for this round, or null. */
export function entryStop(round) {
  const now = pairingsOf(round);
  typedFor ??= now;
  if (typedFor.number !== now.number) {
    return `You were entering round ${typedFor.number}, and this is round ${now.number}.`;
  }
  return typedFor.voided < now.voided
    ? `Tables of round ${now.number} have been seated anew.`
    : null;
}
