// A log of events or frames, divided into turns of a few lines each.
import { listText } from "../lib/format.js";

export const isCancel = (event) => Boolean(event.cancelled ?? event.data?.cancelled);

/** "Ann plays A." and "Ann plays B." as "Ann plays A and B." */
export function sentencesOf(parts) {
  const runs = [];
  for (const part of parts) {
    if (part.lead && runs.at(-1)?.[0].lead === part.lead) runs.at(-1).push(part);
    else runs.push([part]);
  }
  const joined = (run) => {
    const { lead, text } = run[0];
    const rests = run.map((part) => part.text.slice(lead?.length).replace(/\.$/, ""));
    return run.length > 1 ? `${lead}${listText(rests)}.` : text;
  };
  return runs.map(joined).join(" ");
}

function addLine(turn, event, parts) {
  const totals = parts.filter(({ total }) => total);
  const rest = parts.filter(({ total }) => !total);
  for (const total of event.abandoned ? [] : totals) {
    turn.totals.set(`${total.kind}:${total.seat}`, total.text);
  }
  if (rest.length === 0) return;
  const last = turn.lines.at(-1);
  const goesOn =
    rest[0].lead &&
    last?.parts.at(-1).lead === rest[0].lead &&
    last.event.abandoned === event.abandoned;
  if (!goesOn) turn.lines.push({ event, seqs: [], parts: [] });
  turn.lines.at(-1).seqs.push(event.seq);
  turn.lines.at(-1).parts.push(...rest);
}

/**
 * Each turn has a `title`, the `events` that begin in it, its `lines` and its closing `totals`.
 * A line tells one event, or a run of like ones: `{event, seqs, parts}`.
 */
export function turnsOf(events) {
  const turns = [];
  const begin = (title, event, seat) => {
    const key = `${event?.seq}:${title}`;
    turns.push({ key, title, seat, opener: event, events: [], lines: [], totals: new Map() });
  };
  if (events.length > 0) begin("Set-up");
  for (const event of events) {
    if (event.type === "rewound" && !isCancel(event)) begin("After the rewind", event);
    turns.at(-1).events.push(event);
    let parts = [];
    for (const part of event.summary) {
      if (part.kind !== "turn_began") parts.push(part);
      else {
        addLine(turns.at(-1), event, parts);
        begin(part.text.replace(/\.$/, ""), event, part.seat);
        parts = [];
      }
    }
    addLine(turns.at(-1), event, parts);
  }
  return turns;
}
