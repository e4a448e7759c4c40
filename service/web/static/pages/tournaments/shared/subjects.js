// What an event's dialog is about, told from the props that it was opened with: a `round`, a
// `player`, a `call`, a `dispute` to appeal, or with `isStep` the event's next step. For any other
// subject, `changeIn(event)` says what has become of it. A table's result has `useLiveTable`.

/** The route that staff read to learn whether the subject is still there, or null. */
export function subjectPath({ player, call }) {
  if (call) return `/disputes/${call.id}`;
  return player?.id ? `/players/${player.id}` : null;
}

const stepOf = ({ status, next, cut_made: isCut, round_list: rounds, advances }) =>
  JSON.stringify([status, next, isCut, rounds.length, advances.length]);

function roundGone({ number, status }, event) {
  const now = event.round_list[number - 1];
  if (!now) return `Round ${number} has been unpaired`;
  if (now.status === status || status === "pairing") return null;
  if (now.status === "published" && status === "draft") return `Round ${number} has been published`;
  return `Round ${number} has ${now.status === "finished" ? "ended" : "changed"}`;
}

function change({ round, player, call, dispute, isStep, changeIn }, opened, event, read) {
  if (changeIn) return changeIn(event);
  if (call) return read.data?.ruling && "Another judge has ruled on this call";
  if (dispute) return event.revealed && "The event has been revealed";
  if (round && roundGone(round, event)) return roundGone(round, event);
  if (player?.id) return read.problem?.status === 404 && `${player.name} has been removed`;
  return isStep && stepOf(opened) !== stepOf(event) && "The event has moved on";
}

/** Why the dialog must close, if it must. `opened` is the event as it was then. */
export function goneText(given, opened, event, read) {
  const text = change(given, opened, event, read);
  return text && `${text}, so nothing was saved.`;
}
