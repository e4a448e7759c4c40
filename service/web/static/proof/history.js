// What people did to a match besides playing it: rewinds, edits, rulings and looks.
import { count, listText, timeOfDay, words } from "../lib/format.js";
import { doubtful, happened, seatOfActor, unproved } from "./findings.js";

/** The events that still count: a rewind abandons those since its target. */
function lineOf(events) {
  const line = new Set();
  for (let seq = events.length; seq > 0;) {
    line.add(seq);
    const { type, data } = events[seq - 1];
    seq = type === "rewound" && data.to < seq ? data.to : seq - 1;
  }
  return line;
}

function editText(edit, nameOf) {
  const place = ({ zone, seat }) => (seat == null ? zone : `${nameOf(seat)}'s ${zone}`);
  if (edit.op === "counter" && edit.add !== undefined)
    return `${place({ zone: edit.name, seat: edit.seat })} ${edit.add < 0 ? "" : "+"}${edit.add}`;
  if (edit.op === "set") return `a card's ${edit.field} set to ${edit.value}`;
  if (edit.op === "move") return `a card moved to ${place(edit.to)}`;
  if (edit.op === "shuffle") return `${place(edit)} shuffled`;
  return words(edit.op).toLowerCase();
}

/** By type of event: its name in a count, and its sentence without the reason. */
const TOLD = {
  rewound: ({ to, remedy }, by) => [
    "rewind",
    `${by ? `${by} took play back` : "A judge rewound"} to event ${to}` +
      (remedy === "reshuffle" ? ", with a reshuffle" : ""),
  ],
  edited: ({ edits = [] }, by, nameOf) => [
    "edit",
    `${by ?? "A judge"} changed the game by hand: ${edits.map((edit) => editText(edit, nameOf)).join("; ")}`,
  ],
  awarded: ({ winners }, by, nameOf) => [
    "ruling",
    winners.length
      ? `The match was awarded to ${listText(winners.map(nameOf))}`
      : "The match was ended with no winner",
  ],
  clock_adjusted: ({ seat, add_ms: ms }, by, nameOf) => [
    "ruling",
    `A judge changed ${nameOf(seat)}'s clock by ${ms / 1000} s`,
  ],
  voided: () => ["ruling", "The match was made void"],
};

const CHANGES = ["rewound", "edited", "awarded", "conceded"];

/** A seat has let go of its own half-made play, and that undid nothing else. */
function isCancelledPlay({ seq, type, actor, data }, events) {
  // The API and an export name it differently.
  if (type !== "rewound" || !(data.cancelled || data.cancels)) return false;
  const isBeyondThePlay = (undone) =>
    undone.type === "action_taken" ? undone.actor !== actor : CHANGES.includes(undone.type);
  return (
    seatOfActor({ actor }) !== null &&
    data.remedy === "keep" &&
    !events.slice(data.to, seq - 1).some(isBeyondThePlay)
  );
}

export const hasReshuffle = (events) =>
  events.some(({ type, data }) => type === "rewound" && data.remedy === "reshuffle");

/** `events` are an export's or the API's. `told` are the API's, whose edits name their cards. */
export function historyOf(events, nameOf, told = []) {
  const line = lineOf(events);
  const cancels = new Set(events.filter((event) => isCancelledPlay(event, events)));
  const findings = events
    .filter((event) => Object.hasOwn(TOLD, event.type) && !cancels.has(event))
    .map((event) => {
      const { seq, type, data } = event;
      const seat = seatOfActor(event);
      const [what, text] = TOLD[type](data, seat === null ? null : nameOf(seat), nameOf);
      const sentence = type === "edited" && told[seq - 1]?.text.join(" ");
      const when = `Event ${seq}${line.has(seq) || type === "voided" ? "" : " (undone since)"}`;
      const reason = data.reason ? ` “${data.reason}”` : "";
      return happened(what, `${when}: ${sentence || `${text}.${reason}`}`);
    });
  if (cancels.size > 0)
    findings.push(happened(null, `Players cancelled ${count(cancels.size, "half-made play")}.`));
  if (hasReshuffle(events))
    findings.push(
      unproved(
        "That nobody foresaw or picked a reshuffle. It takes no new entropy, so the server could work it out beforehand.",
      ),
    );
  return findings;
}

/** `looks` is the audit, or null where it cannot be had. `dealtAt` is set in a fair deal. */
export function looksOf(looks, dealtAt) {
  if (looks === null)
    return [unproved("Who looked at hidden cards. The server tells only players and judges that.")];
  const findings = looks.map(({ at, seq, name, role, text }) =>
    happened(
      "look",
      `A look at ${timeOfDay(at)}, after event ${seq}, by ${name} (${words(role).toLowerCase()}): ${text}.`,
    ),
  );
  const early = looks.find(({ what, seq }) => what.endsWith("export") && seq < dealtAt);
  if (early)
    findings.push(
      doubtful(`${early.name} saw the seed before the deal, and could have passed it on.`),
    );
  return [...findings, unproved("That nobody else looked. Whoever runs the server can, unseen.")];
}

/** "On record: 2 rewinds and 1 look." */
export function historySummary(findings, knowsLooks) {
  const counts = new Map();
  for (const { what } of findings) if (what) counts.set(what, (counts.get(what) ?? 0) + 1);
  if (counts.size === 0) return `No rewinds${knowsLooks ? ", edits or looks" : " or edits"}.`;
  return `On record: ${listText([...counts].map(([what, number]) => count(number, what)))}.`;
}
