// An event's settings as a form holds them, and as the API takes them.
import { formatOptions } from "../../../ui/format-options.js";
import { eliminates } from "../shared/words.js";
import { CHAMPIONSHIP_DEFAULTS, championshipBody } from "./championship-fields.js";
import { DAY_DEFAULTS, dayBody, dayValues } from "./day-fields.js";

export const AUTOMATIC = "auto";
/** The API reports the rounds and cut in force, chosen or not, so these are sent only if touched. */
export const AS_NOW = "now";

export const DEFAULTS = {
  name: "",
  format: "swiss",
  play: "paper",
  game: "",
  mode: "",
  options: {},
  rounds: AUTOMATIC,
  top_cut: AUTOMATIC,
  best_of: 3,
  round_minutes: 50,
  no_show_minutes: 10,
  final_reset: true,
  auto_advance: false,
  check_in: false,
  drop_no_shows: false,
  by_hand: false,
  fair_deal: true,
  policy: "casual",
  bank_minutes: "",
  increment_s: 0,
  extra_turns: 5,
  unfinished: "draw",
  overtime_minutes: 15,
  win: 3,
  draw: 1,
  loss: 0,
  floor: "1/3",
  floor_own_gw: true,
  ...DAY_DEFAULTS,
  ...CHAMPIONSHIP_DEFAULTS,
};

export function valuesOf(event) {
  const flat = { ...event, ...event.on_time, ...event.points, ...event.tiebreak };
  return {
    ...Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, flat[name] ?? ""])),
    ...dayValues(event),
    rounds: AS_NOW,
    top_cut: AS_NOW,
    bank_minutes: event.clock ? event.clock.bank_s / 60 : "",
    increment_s: event.clock?.increment_s ?? 0,
  };
}

export function bodyOf(values) {
  const number = (name) => (["", AUTOMATIC].includes(values[name]) ? null : Number(values[name]));
  const numbers = (...names) => Object.fromEntries(names.map((name) => [name, number(name)]));
  const plain = (...names) => Object.fromEntries(names.map((name) => [name, values[name]]));
  const planned = (name, applies) => applies && values[name] !== AS_NOW && numbers(name);
  const bank = number("bank_minutes");
  return {
    ...plain("name", "format", "play", "final_reset", "auto_advance", "check_in", "drop_no_shows"),
    ...numbers("best_of", "round_minutes", "no_show_minutes"),
    ...planned("rounds", values.format === "swiss"),
    ...planned("top_cut", !eliminates(values)),
    ...dayBody(values),
    by_hand: values.play === "online" && Boolean(values.by_hand),
    fair_deal: values.play === "online" && Boolean(values.fair_deal),
    game: values.game || null,
    mode: values.mode || null,
    policy: values.policy || null,
    options: formatOptions(values.options),
    clock: bank && { bank_s: 60 * bank, increment_s: number("increment_s") ?? 0 },
    on_time: { ...numbers("extra_turns", "overtime_minutes"), ...plain("unfinished") },
    points: numbers("win", "draw", "loss"),
    tiebreak: plain("floor", "floor_own_gw"),
    ...championshipBody(values),
  };
}

/** Only what was edited, so that two organizers do not undo each other's changes. */
export function changesOf(before, after) {
  const [old, body] = [bodyOf(before), bodyOf(after)];
  // A new game resets these on the server, unless they come with it.
  const forced = old.game === body.game ? [] : ["play", "mode", "options"];
  const differs = (name) => JSON.stringify(body[name]) !== JSON.stringify(old[name]);
  return Object.fromEntries(
    Object.entries(body).filter(([name]) => differs(name) || forced.includes(name)),
  );
}
