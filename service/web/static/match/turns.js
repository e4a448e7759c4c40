// A log of events or frames, divided into turns of a few lines each.
import { listText } from "../lib/format.js";

export const isCancel = (event) => Boolean(event.cancelled ?? event.data?.cancelled);

export const sentencesOf = (parts) => parts.map(({ text }) => text).join(" ");

/** Parts with one lead, as "Ann plays A (×2) and B." or "Ann draws 4 cards." */
function listOf(parts) {
  const [{ lead, text, count }] = parts;
  if (parts.length === 1) return text;
  if (count) return `${lead}${parts.reduce((sum, part) => sum + part.count, 0)} cards.`;
  const times = new Map();
  for (const { item } of parts) times.set(item, (times.get(item) ?? 0) + 1);
  const items = [...times].map(([item, n]) => (n > 1 ? `${item} (×${n})` : item));
  return `${lead}${listText(items)}.`;
}

/** A list ends at the next line of another sort, or a play would be told long before its effect. */
function listFor({ lines }, { lead, count }) {
  const from = count ? 0 : lines.findLastIndex((line) => !line.lead) + 1;
  return lines.slice(from).find((line) => line.lead === lead);
}

/** A part that stands alone joins the turn's list of its like. One with consequences keeps them. */
function addParts(turn, event, parts) {
  const stands = !event.abandoned;
  const standAlone = parts.every(({ lead }) => lead);
  let own;
  for (const part of parts) {
    if (part.total) {
      if (stands) turn.totals.set(part.lead, part.text);
    } else if (stands && (standAlone || part.count)) {
      let line = listFor(turn, part);
      if (!line) turn.lines.push((line = { event, lead: part.lead, seqs: [], parts: [] }));
      line.seqs.push(event.seq);
      line.parts.push(part);
    } else {
      if (!own) turn.lines.push((own = { event, seqs: [event.seq], parts: [] }));
      own.parts.push(part);
    }
  }
}

export const lineText = ({ lead, parts }) => (lead ? listOf(parts) : sentencesOf(parts));

/**
 * Each turn has a `title`, the `events` that begin in it, its `lines` and its closing `totals`.
 * A line tells one event, or all of the turn's like ones: `{event, seqs, parts}`.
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
        addParts(turns.at(-1), event, parts);
        begin(part.text.replace(/\.$/, ""), event, part.seat);
        parts = [];
      }
    }
    addParts(turns.at(-1), event, parts);
  }
  return turns;
}
