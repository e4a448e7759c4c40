// The hash chain of one log.
import { count } from "../lib/format.js";
import { sha256Hex } from "./crypto.js";
import { parsed, REFORMATTED } from "./files.js";

const NO_HASH = "0".repeat(64);

/** `{hashes, events, fault}`. `fault` is a sentence about the first break, or null. */
export function readChain({ header, lines }) {
  const [hashes, events] = [lines.map(sha256Hex), lines.map(parsed)];
  const fault = firstBreak(header, hashes, events);
  const isReformatted = events[0] && lines.every((line) => !/^\{"seq":\d/.test(line));
  return { hashes, events, fault: fault && isReformatted ? `${fault} ${REFORMATTED}` : fault };
}

function firstBreak(header, hashes, events) {
  for (const [index, event] of events.entries()) {
    const seq = index + 1;
    if (typeof event?.type !== "string" || !event.data) return `Event ${seq} is damaged.`;
    if (event.seq !== seq) return `Event ${seq} is missing or out of order.`;
    if (event.prev !== (hashes[index - 1] ?? NO_HASH))
      return `Event ${index || 1} was changed: it no longer fits the hash that the chain has for it.`;
  }
  const promised = count(header.events, "event");
  if (events.length < header.events)
    return `The end is cut off: the log should have ${promised}, and has ${events.length}.`;
  if (events.length > header.events) return `Events were added: the log should have ${promised}.`;
  if (hashes.at(-1) !== header.head) return `Event ${events.length}, the last, was changed.`;
  return null;
}
