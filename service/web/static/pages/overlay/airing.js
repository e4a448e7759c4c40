// Which position is on the air. All that the overlay shows comes from that one position.

/** A table's next game begins at once, and viewers should first see who won. */
export const RESULT_SHOWN_MS = 6000;

/**
 * Moves `{shown, since, waiting}` on to the time `now`. A position waits until it is `delayMs` old,
 * whether or not the server has held it back already.
 */
export function air(state, now, delayMs) {
  const [next, ...waiting] = state.waiting;
  if (!next || (delayMs > 0 && Date.parse(next.at) + delayMs > now)) return state;
  const { shown, since } = state;
  if (shown?.result && next.id !== shown.id && now < since + RESULT_SHOWN_MS) return state;
  return air({ shown: next, since: now, waiting }, now, delayMs);
}

/**
 * The games won by each seat, this one included. `games` are the table's, which know of results that
 * were corrected after this game began.
 */
export function tableScore({ tournament, seats, result }, games) {
  const earlier = games?.filter(({ game }) => game < tournament.game);
  return seats.map(({ player }, seat) => {
    const before = earlier?.filter(({ winner }) => winner === player).length;
    return (before ?? tournament.score[seat]) + (result?.winners.includes(seat) ? 1 : 0);
  });
}
