// Which events make one play, for a judge's rewind and a takeback alike. The frames are in order,
// and may begin after the first event.
import { isCancel, sentencesOf } from "./turns.js";

/** A rewind cannot go back past the end of the wait for seats and for entropy. */
export const earliestTarget = (frames) =>
  frames[frames.findLastIndex(({ status }) => status === "waiting") + 1]?.seq;

/** The last event before the play that event `seq` is part of, within its turn. */
export function beforePlay(frames, seq) {
  const frame = (at) => frames[at - frames[0].seq];
  let to = seq - 1;
  if (frame(seq).type !== "action_taken") return to;
  const turn = frame(to)?.table.turn;
  while (frame(to)?.mid_play) {
    const earlier = frame(to).rewound_to ?? to - 1;
    if (frame(earlier)?.table.turn !== turn) break;
    to = earlier;
  }
  return to;
}

/** Whether an event or a frame is a move of this seat's that still stands. */
export const isMoveOf =
  (seat) =>
  ({ type, actor, abandoned }) =>
    actor === `seat:${seat}` && !abandoned && ["action_taken", "edited"].includes(type);

/** What the seat did in these steps, without what others did or the next turn brought. */
function wordsFor(steps, seat) {
  const parts = steps.flatMap(({ summary }) => summary);
  const turnEnd = parts.findIndex(({ kind }) => kind === "turn_began");
  const own = parts
    .slice(0, turnEnd < 0 ? undefined : turnEnd)
    .filter((part) => part.seat === seat);
  const [first] = steps.flatMap(({ text }) => text);
  return (
    (steps[0].type === "edited" ? sentencesOf(parts) : sentencesOf(own)) || first || "Your choice."
  );
}

/** Each play that a seat had a part in: the event just before that part, and its words. */
export function playsOf(frames, seat) {
  const plays = new Map();
  for (const frame of frames.filter(isMoveOf(seat))) {
    const start = beforePlay(frames, frame.seq);
    plays.set(start, [...(plays.get(start) ?? []), frame]);
  }
  return [...plays.values()].map((steps) => ({
    to: steps[0].seq - 1,
    text: wordsFor(steps, seat),
  }));
}

/** The latest rewind that still stands. A seat's cancel of its own play is none. */
export const lastRewind = (frames) =>
  frames.findLast((frame) => frame.type === "rewound" && !frame.abandoned && !isCancel(frame));
