// The shape of a log with rewinds. Frames are in order, so `seq` n is at place n - 1.

const parentOf = (frame) => frame.rewound_to ?? frame.seq - 1;
/** A cancelled play is too slight for a branch of its own. */
const forkOf = (frame) => (frame.cancelled ? frame.seq - 1 : parentOf(frame));

function leadingToTheEnd(frames, earlier) {
  const seqs = new Set();
  for (let seq = frames.length; seq > 0; seq = earlier(frames[seq - 1])) seqs.add(seq);
  return seqs;
}

/**
 * `kept` holds each `seq` that leads to the present. A branch is a run of the others: it leaves
 * from the event `from`, and the rewind in `ruling` abandoned it.
 */
export function linesOf(frames) {
  const kept = leadingToTheEnd(frames, parentOf);
  const trunk = leadingToTheEnd(frames, forkOf);
  const branches = [];
  for (const frame of frames.filter(({ seq }) => !trunk.has(seq))) {
    const isNewRun = branches.at(-1)?.last !== forkOf(frame) || forkOf(frame) !== frame.seq - 1;
    if (isNewRun) branches.push({ from: forkOf(frame), first: frame.seq });
    Object.assign(branches.at(-1), { last: frame.seq, ruling: frames[frame.seq] });
  }
  return { kept, branches };
}

/** The frames with which a turn begins. */
export const turnStarts = (frames) =>
  frames.filter(
    ({ table }, place) => table.turn > 0 && table.turn !== frames[place - 1]?.table.turn,
  );
