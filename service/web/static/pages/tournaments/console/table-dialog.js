// One table's result: entering it, settling reports that differ, correcting it or withdrawing it.
import { count } from "../../../lib/format.js";
import { usePreview } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Checkbox, Choice, Field } from "../../../ui/forms.js";
import { Notice, ProblemNotice } from "../../../ui/states.js";
import { toast } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { Button } from "../shared/parts.js";
import { scoreBody, ScorePicker } from "../shared/scores.js";
import { ScoreDoubt, seatedAt, useLiveTable } from "../shared/slips.js";
import { leavesOutGameLoss, ordinal, scoreText, tablePath } from "../shared/words.js";
import { CutEffect, matters } from "./cuts.js";
import { TimeDialog } from "./timer.js";

const RANKS_SHOWN = 8;
const DOWNSTREAM = [
  ["void", "Void them", "The right players are seated there, and play afresh."],
  ["keep", "Keep them", "Those tables stand as they were seated."],
];

export function TableDialog({ table: given, ...props }) {
  const table = useLiveTable(given, props.onClose);
  return table && html`<${ResultForm} ...${props} table=${table} />`;
}

function ResultForm({ table, score: typed = null, onSaved, onClose }) {
  const { event, api, open } = useEvent();
  const [score, setScore] = useState(
    typed ?? (table.status === "reported" ? scoreBody(table.result) : null),
  );
  const [isWithdrawal, setWithdrawal] = useState(false);
  const [downstream, setDownstream] = useState(null);
  const isCorrection = table.status === "confirmed";
  const [method, route, body] = isWithdrawal ? ["post", "withdraw", {}] : ["put", "result", score];
  const path = `${tablePath(table)}/${route}`;
  const mayUpset = body && (isCorrection || table.round < event.round);
  const { preview, problem, isPending } = usePreview(
    mayUpset && (() => api.preview(method.toUpperCase(), path, body)),
    [path, body],
  );
  const dependents = preview?.downstream_tables ?? [];

  async function save({ reason = "" }) {
    await api[method](path, {
      ...body,
      ...seatedAt(table),
      reason,
      downstream: dependents.length > 0 ? downstream : null,
    });
    onSaved?.();
    toast(`Table ${table.table}: ${isWithdrawal ? "open again" : scoreText(score, table)}.`);
  }
  const round = event.round_list[table.round - 1];
  return html`<${FormDialog}
    title="Round ${table.round}, table ${table.table}"
    submit=${submitText(isCorrection, isWithdrawal)}
    wide
    disabled=${!body || isPending || (dependents.length > 0 && !downstream)}
    onSubmit=${save}
    onClose=${onClose}
  >
    <div class="row spread">
      <p><strong>${table.name_a}</strong> v <strong>${table.name_b ?? "a bye"}</strong></p>
      <${AddTime} round=${round} table=${table} open=${open} />
    </div>
    <${Standing} table=${table} />
    ${table.game_losses.map(
      (id) =>
        html`<${Notice} tone="warn" icon="flag"
          >${id === table.a ? table.name_a : table.name_b} has a game loss. Count it in the
          score.<//
        >`,
    )}
    ${
      !isWithdrawal &&
      html`<${ScorePicker} table=${table} round=${round} value=${score} onValue=${setScore} />
        <${ScoreDoubt} score=${score} round=${round} />`
    }
    ${
      isCorrection &&
      html`<${CorrectionFields}
        table=${table}
        isWithdrawal=${isWithdrawal}
        onWithdrawal=${setWithdrawal}
      />`
    }
    <${ProblemNotice} problem=${problem} />
    ${preview && html`<${Effect} effect=${preview} isBracket=${table.node !== null} />`}
    ${
      dependents.length > 0 &&
      html`<${Choice}
        label="Those later tables"
        options=${DOWNSTREAM}
        value=${downstream}
        onValue=${setDownstream}
      />`
    }
  <//>`;
}

function submitText(isCorrection, isWithdrawal) {
  if (isWithdrawal) return "Withdraw the result";
  return isCorrection ? "Save the correction" : "Save the result";
}

const AddTime = ({ round, table, open }) =>
  table.status !== "confirmed" &&
  round?.timer.length_ms > 0 &&
  html`<${Button}
    look="small"
    icon="clock"
    onClick=${() => open(TimeDialog, { round, table: table.table })}
    >Add time<//
  >`;

const CorrectionFields = ({ table, isWithdrawal, onWithdrawal }) =>
  html`${
      table.b !== null &&
      table.result.source !== "games" &&
      html`<${Checkbox}
        label="Withdraw the result, and leave the table open"
        checked=${isWithdrawal}
        onValue=${onWithdrawal}
      />`
    }
    <${Field}
      label="Reason"
      name="reason"
      required
      maxlength="2000"
      hint="Everyone can read it in the event's log."
    />`;

function Standing({ table }) {
  if (table.status === "confirmed")
    return html`<p class="muted">On record: ${scoreText(table.result, table)}.</p>`;
  if (table.status === "open") return null;
  const isContested = table.status === "contested";
  return html`<${Notice} tone=${isContested ? "warn" : "info"} icon="flag">
    ${Object.entries(table.reports).map(
      ([side, score]) => html`<p>${table[`name_${side}`]} reports: ${scoreText(score, table)}.</p>`,
    )}
    ${isContested && html`<p>${leavesOutGameLoss(table) && "That leaves out the game loss."} Ask them both, then save the true result.</p>`}
  <//>`;
}

function Effect({ effect: { rank_changes: ranks, cuts, downstream_tables: later }, isBracket }) {
  const moved = ranks.toSorted(
    (one, other) => Math.abs(other.to - other.from) - Math.abs(one.to - one.from),
  );
  const seating = (table) =>
    `Round ${table.round}, table ${table.table}: ${table.name_a} v ${table.b ? table.name_b : "a bye"} (${table.status})`;
  return html`<${Notice}
    tone=${cuts.some(matters) || later.length > 0 ? "warn" : "info"}
    icon="eye"
  >
    <strong>If you save this</strong>
    <ul>
      <${CutEffect} cuts=${cuts} />
      ${moved
        .slice(0, RANKS_SHOWN)
        .map(
          ({ name, from, to }) =>
            html`<li>${name} goes from ${ordinal(from)} to ${ordinal(to)}.</li>`,
        )}
      ${
        ranks.length > RANKS_SHOWN &&
        html`<li>The rank of ${count(ranks.length - RANKS_SHOWN, "other player")} changes too.</li>`
      }
      ${ranks.length === 0 && html`<li>Nobody's rank changes.</li>`}
      ${!isBracket && html`<li>Published pairings stay as they are.</li>`}
    </ul>
    ${
      later.length > 0 &&
      html`<strong>These later tables depend on the old result</strong>
        <ul>
          ${later.map((table) => html`<li>${seating(table)}</li>`)}
        </ul>`
    }
  <//>`;
}
