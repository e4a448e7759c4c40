// The API names its fields, tokens and ids in a refusal, for programmers. A page says it in
// people's words.
import { words } from "./format.js";

/** Where `words` would not give what a form calls the field. */
const LABELS = {
  add_s: "the seconds to add",
  advance_after: "the round before day 2",
  at: "the moment",
  bank_s: "the time on the clock",
  best_of: "the best-of",
  by_hand: "play by hand",
  delay_s: "the delay",
  downstream: "what happens to those tables",
  entropy: "your share of the shuffle",
  external_id: "the outside id",
  final_reset: "the second final",
  increment_s: "the seconds added for each move",
  later_games: "what happens to those games",
  node: "place",
  options: "the day, sets and bans",
  rewind_to: "a moment to go back to",
  round_minutes: "the minutes a round",
  rounds: "the number of rounds",
  seconds: "a length",
  seq: "the moment",
  starts_at: "the start",
  to: "the moment",
  top_cut: "the top cut",
  top_cut_best_of: "the games in the top cut",
  url: "the address",
  wins_a: "the first player's wins",
  wins_b: "the second player's wins",
};
/** What a schema says of a value, which makes no sense without its field. */
const GENERIC = /^(Must|Not a valid|Missing data|Length|Longer|Shorter|Field may|Unknown field)/;
/** Refusals whose own sentence is of no use to a person. */
const SENTENCES = {
  bad_token: "This link or key is unknown, or has been replaced or revoked.",
  idempotency_key_reused: "That was not sent. Try again.",
  later_games_required: "This table has gone on to a later game. Say whether to keep or void it.",
};
/** A file's author needs its fields and ids as they are, and a game's words are for players. */
const AS_WRITTEN = /^(bad_(\w*file|export|ban_list|rows|sheet|zip)|illegal_(deck|action))$/;
const ID = "'?[a-z2-7]{16}(?:[-_][\\w-]+)?'?(?![\\w'])";

const label = (name) => (Object.hasOwn(LABELS, name) ? LABELS[name] : name.replaceAll("_", " "));
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** In order: a pattern, and what takes its place. */
const REWORDINGS = [
  [/; open play is off, or needs no token/, ""],
  [/\bthe token of\b/g, "the link or key of"],
  [/(?<=\b(?:staff|admin|no|\w+'s) )token\b/g, "key"],
  [/ Confirm it with `member=.*$/, ""],
  [
    /\b(an?|no|its|Its) `(\w+)`/g,
    (_, word, name) => `${word} ${label(name).replace(/^(the|an?) /, "")}`,
  ],
  [/^`(\w+)`/, (_, name) => capital(label(name))],
  [/`(\w+)`/g, (_, name) => label(name)],
  [/`([^`]+)`/g, "“$1”"],
  [new RegExp(`\\bno (player|member|match|event|tournament|league) ${ID}`, "g"), "no such $1"],
  [
    new RegExp(`\\b(Player|Member|Match|Event) ${ID}`, "g"),
    (_, kind) => `One ${kind.toLowerCase()}`,
  ],
  [new RegExp(`\\b(player|member|match|event|tournament|league) ${ID}`, "g"), "one $1"],
  // The API counts seats from 0.
  [/\b([Ss]eat) (\d+)\b/g, (_, word, seat) => `${word} ${Number(seat) + 1}`],
];

const reworded = (text) =>
  REWORDINGS.reduce((said, [pattern, instead]) => said.replace(pattern, instead), text);

function fieldMessage(field, message) {
  if (!GENERIC.test(message)) return message;
  const name = field.split(".").findLast((part) => !/^\d+$/.test(part)) ?? field;
  const said = message
    .replace(/^(Missing data for required field|Field may not be null)/, "Must be filled in")
    .replace(/(?<=^Must be one of:).*/, (choices) => words(choices).toLowerCase());
  return `${capital(label(name))}: ${said[0].toLowerCase()}${said.slice(1)}`;
}

/** `[field, message]` pairs. */
const messagesOf = (errors) =>
  Object.entries(errors ?? {}).flatMap(([field, messages]) =>
    [messages].flat().flatMap((message) => (typeof message === "string" ? [[field, message]] : [])),
  );

export function inPlainWords({ code = "", detail = "", errors }) {
  if (Object.hasOwn(SENTENCES, code)) return SENTENCES[code];
  let text = detail;
  for (const [field, message] of messagesOf(errors))
    text = text.replace(`${field}: ${message}`, () => fieldMessage(field, message));
  return AS_WRITTEN.test(code) ? text : reworded(text);
}

/** What a refusal says of its fields, beyond its first sentence. */
export const furtherMessages = ({ code, detail, errors }) =>
  messagesOf(errors)
    .filter(([, message]) => !detail?.includes(message))
    .map(([field, message]) => inPlainWords({ code, detail: fieldMessage(field, message) }));
