// The API names its fields in a refusal, for programmers. A page says it in people's words.
import { words } from "./format.js";

/** Where `words` would not give what a form calls the field. */
const LABELS = {
  wins_a: "the first player's wins",
  wins_b: "the second player's wins",
  top_cut: "the top cut",
  best_of: "the best-of",
  rounds: "the number of rounds",
  round_minutes: "the minutes a round",
  starts_at: "the start",
  options: "the day, sets and bans",
  final_reset: "the second final",
  advance_after: "the round before day 2",
  top_cut_best_of: "the games in the top cut",
  seconds: "a length",
  downstream: "what happens to those tables",
};
/** What a schema says of a value, which makes no sense without its field. */
const GENERIC = /^(Must|Not a valid|Missing data|Length|Longer|Shorter|Field may|Unknown field)/;

export function fieldMessage(field, message) {
  if (!GENERIC.test(message)) return message;
  const name = field.split(".").findLast((part) => !/^\d+$/.test(part)) ?? field;
  return `${words(LABELS[name] ?? name)}: ${message[0].toLowerCase()}${message.slice(1)}`;
}

export function inPlainWords({ detail = "", errors }) {
  let text = detail;
  for (const [field, messages] of Object.entries(errors ?? {})) {
    const [first] = [messages].flat();
    if (typeof first === "string")
      text = text.replace(`${field}: ${first}`, () => fieldMessage(field, first));
  }
  return text.replace(/`(\w+)`/g, (quoted, name, at) => {
    if (!Object.hasOwn(LABELS, name)) return name === "reason" ? name : quoted;
    return at === 0 ? words(LABELS[name]) : LABELS[name];
  });
}
