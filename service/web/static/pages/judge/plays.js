// Where a rewind should go. A play can take several events, and some of them have no words.

/** A rewind cannot go back past the end of the wait for seats and for entropy. */
export const earliestTarget = (frames) =>
  frames[frames.findLastIndex(({ status }) => status === "waiting") + 1]?.seq;

/** The last event before the play that event `seq` is part of, within its turn. */
export function beforePlay(frames, seq) {
  let to = seq - 1;
  if (frames[seq - 1].type !== "action_taken") return to;
  const { turn } = frames[to - 1].table;
  while (frames[to - 1].mid_play) {
    const earlier = frames[to - 1].rewound_to ?? to - 1;
    if (frames[earlier - 1]?.table.turn !== turn) break;
    to = earlier;
  }
  return to;
}

/** The latest rewind that still stands. */
export const lastRewind = (frames) =>
  frames.findLast(({ type, abandoned }) => type === "rewound" && !abandoned);
