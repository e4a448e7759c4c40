// The cut to a later day, and what a correction or a drop means for a cut that has been made.
import { count, listText } from "../../../lib/format.js";
import { usePreview } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Choice, Field } from "../../../ui/forms.js";
import { Notice, ProblemNotice } from "../../../ui/states.js";
import { cutName, dayAfter, openAdvance } from "../shared/cuts.js";
import { useEvent, useLive } from "../shared/live.js";
import { Action, Name } from "../shared/parts.js";
import { recordText } from "../shared/words.js";

const NAMES_SHOWN = 6;
const ROWS_AROUND_THE_LINE = 3;

/** All whom the cut chooses from, the best first, whatever a cut that it replaces has done. */
function useContenders() {
  const { event, api } = useEvent();
  const everyone = () => api.preview("POST", "/advance", { points: 0 });
  const { preview, problem } = usePreview(everyone, event.id, event.seq);
  const rows = new Map(useLive("/standings").data?.standings.map((row) => [row.player, row]));
  const contenders = preview?.players.flatMap((player) => rows.get(player) ?? []) ?? [];
  return { contenders, problem };
}

export function AdvanceDialog({ show, onClose }) {
  const { event, api } = useEvent();
  const round = event.round_list.length;
  const isAgain = Boolean(openAdvance(event));
  const [rule, setRule] = useState("size");
  const [typed, setTyped] = useState({ size: "", points: "" });
  const { contenders, problem } = useContenders();
  const limit = typed[rule] === "" ? null : Number(typed[rule]);
  const going = rule === "size" ? limit : contenders.filter(({ points }) => points >= limit).length;
  const isValid = limit !== null && going >= 2 && going <= contenders.length;
  async function cut() {
    await api.post("/advance", { [rule]: limit });
    show("standings");
  }
  const takeBack = () => api.remove("/advance").then(onClose);
  return html`<${FormDialog}
    title="Cut to ${dayAfter(event, round)}"
    submit=${isValid ? `Go on with ${count(going, "player")}` : "Make the cut"}
    disabled=${!isValid}
    onSubmit=${cut}
    onClose=${onClose}
  >
    <${Choice}
      label="Who goes on after round ${round}"
      options=${[
        ["size", "The best so many"],
        ["points", "All on enough points"],
      ]}
      value=${rule}
      onValue=${setRule}
    />
    <${Field}
      label=${rule === "size" ? "Players" : "Points needed"}
      type="number"
      min=${rule === "size" ? 2 : 0}
      max=${rule === "size" ? contenders.length : contenders[1]?.points}
      required
      hint="Of ${count(contenders.length, "player")}. The rest are eliminated, and rank below all who go on. You can change it until the next round is paired."
      value=${typed[rule]}
      onValue=${(text) => setTyped({ ...typed, [rule]: text })}
    />
    <${ProblemNotice} problem=${problem} />
    ${isValid && html`<${AroundTheLine} rows=${contenders} going=${going} />`}
    ${isAgain && html`<div><${Action} look="small" run=${takeBack}>Take the cut back<//></div>`}
  <//>`;
}

function AroundTheLine({ rows, going }) {
  const first = Math.max(0, going - ROWS_AROUND_THE_LINE);
  const level = rows[going]?.points === rows[going - 1].points;
  return html`<table class="table standings" aria-label="Around the line">
      <tbody>
        ${rows.slice(first, going + ROWS_AROUND_THE_LINE).map(
          (row, at) =>
            html`<tr class=${first + at === going - 1 ? "is-last-in" : ""}>
              <td class="rank">${first + at + 1}</td>
              <th scope="row"><${Name}>${row.name}<//></th>
              <td class="numeric"><strong>${row.points}</strong></td>
              <td class="numeric">${recordText(row)}</td>
              <td>${first + at < going ? "In" : "Out"}</td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${level && html`<small>Tie-breaks decide among those on ${rows[going].points} points.</small>`}`;
}

function namesOf(changes, change) {
  const names = changes.filter((each) => each.change === change).map(({ name }) => name);
  const more = names.length - NAMES_SHOWN;
  return listText(more > 0 ? [...names.slice(0, NAMES_SHOWN), `${more} more`] : names);
}

function differenceText(event, cut) {
  const [entering, leaving] = [namesOf(cut.changes, "in"), namesOf(cut.changes, "out")];
  const name = cutName(event, cut);
  if (!entering && !leaving) return `the seeds of ${name} in another order`;
  if (entering && leaving) return `${entering} in ${name}, and ${leaving} out`;
  return entering ? `${entering} in ${name}` : `${leaving} out of ${name}`;
}

const differs = (cut) => cut.changes.length > 0 || cut.is_reseeded;

/** In the next step's panel: a cut that can be made again, and no longer fits the standings. */
export function StaleCut() {
  const { event } = useEvent();
  const cut = useLive("/cuts").data?.cuts.findLast(({ status }) => status !== "stands");
  if (!cut || !differs(cut)) return null;
  return html`<${Notice} tone="warn" icon="alert">
    Since the cut, the standings put ${differenceText(event, cut)}. The cut stands as it was made,
    unless you cut again.
  <//>`;
}

/** The lines of a correction's preview that concern cuts. */
export function CutEffect({ cuts }) {
  const { event } = useEvent();
  function sentence(cut) {
    const difference = differenceText(event, cut);
    if (cut.status === "to_come") {
      const move = ({ name, change }) =>
        `${name} moves ${change === "in" ? "into" : "out of"} the cut.`;
      return cut.changes.map(move).join(" ");
    }
    const outcome =
      cut.status === "stands"
        ? "A round has been paired since, so the cut stands. To change it, unpair back to it and cut again."
        : "The cut does not change by itself: after saving, choose Cut again.";
    return `The standings would put ${difference}. ${outcome}`;
  }
  return cuts.filter(matters).map((cut) => html`<li><strong>${sentence(cut)}</strong></li>`);
}

export const matters = (cut) => (cut.status === "to_come" ? cut.changes.length > 0 : differs(cut));
