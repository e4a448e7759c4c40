// What keeps a wrong result off the record: a table that has changed, and a score that looks mistyped.
import { html } from "../../../lib/html.js";
import { useSubject } from "../../../ui/dialog.js";
import { Checkbox } from "../../../ui/forms.js";
import { Notice } from "../../../ui/states.js";
import { useEvent, useLive } from "./live.js";
import { isPublic, tablePath } from "./words.js";

/** With this in its body, a result is refused if other players sit at the table by then. */
export const seatedAt = ({ a, b }) => ({ players: [a, b] });

/** A dialog's table as it is now. Once it is unpaired or reseated: null, and the dialog closes. */
export function useLiveTable(given, onClose) {
  const round = useEvent().event.round_list[given.round - 1];
  const { data: table = given, problem } = useLive(tablePath(given));
  const isUnpaired = !round || !isPublic(round);
  const isGone =
    isUnpaired || problem?.status === 404 || table.a !== given.a || table.b !== given.b;
  const change = isUnpaired
    ? `Round ${given.round} has been unpaired`
    : `Table ${given.table} has been reseated`;
  useSubject(isGone && `${change}, so nothing was saved.`, onClose);
  return isGone ? null : table;
}

/** Why a score that the server would take is probably a slip of the finger; else null. */
export function doubtAbout(score, { best_of: bestOf, scoring }) {
  if (score?.kind !== "played") return null;
  const { wins_a: a, wins_b: b, draws } = score;
  if (scoring === "two_game") return twoGameDoubt(score);
  // A single game is often written 2–0, and an agreed draw 0–0–3.
  const most = Math.max(bestOf, 2);
  if (a + b > most || (a + b === 0 && draws === 3)) return null;
  if (a + b + draws === 0) return "That score has no games in it.";
  if (a + b + draws > most) return `That is ${a + b + draws} games in a best of ${bestOf}.`;
  const needed = Math.floor(most / 2) + 1;
  return Math.max(a, b) > needed ? `A best of ${bestOf} ends at ${needed} wins.` : null;
}

function twoGameDoubt({ wins_a: a, wins_b: b, draws, games }) {
  if (a + b > 2 || a + b === 0) return null;
  if (a + b + draws > 2) return `That is ${a + b + draws} games in a two-game match.`;
  return a === b && !games ? "It does not say who won game 2, which breaks ties." : null;
}

/** In a form, holds back a doubtful score until it is ticked. */
export function ScoreDoubt({ score, round }) {
  const doubt = doubtAbout(score, round);
  return (
    doubt &&
    html`<${Notice} tone="warn" icon="alert">
      ${doubt}
      <${Checkbox} key=${JSON.stringify(score)} required label="The score is right all the same" />
    <//>`
  );
}
