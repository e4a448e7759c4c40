// A pile of slips is typed without a pause: table, Enter, score, Enter. The next can be typed
// while the last is on its way, so a refusal stays in view until its table is entered again.
import { isTyping } from "../../../lib/browser.js";
import { useWindowEvent } from "../../../lib/hooks.js";
import { html, useImperativeHandle, useRef, useState } from "../../../lib/html.js";
import { Notice } from "../../../ui/states.js";
import { toast } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { Button } from "../shared/parts.js";
import { scoreBody, ScoreCodes, typedScore } from "../shared/scores.js";
import { doubtAbout, seatedAt } from "../shared/slips.js";
import { scoreText, tablePath } from "../shared/words.js";
import { entryStop, followNextRound } from "./entry-round.js";
import { holdSlip } from "./held-slips.js";
import { TableDialog } from "./table-dialog.js";

/** The table and the score that two fields' text stands for. An empty score accepts a report. */
function reading(round, number, text) {
  const table = round.tables.find((each) => each.table === Number(number));
  const accepts = !text.trim() && table?.status === "reported";
  return { table, score: accepts ? scoreBody(table.result) : typedScore(text, round) };
}

export function ResultEntry(props) {
  const [, setResumed] = useState(0);
  const stop = entryStop(props.round);
  if (!stop) return html`<${Fields} ...${props} />`;
  function resume() {
    followNextRound();
    setResumed((times) => times + 1);
  }
  return html`<section class="panel stack tight" aria-label="Entry has stopped">
    <h2>Entry has stopped</h2>
    <${Notice} tone="bad" icon="alert">${stop} Nothing that you typed since has been saved.<//>
    <${Button} look="primary" onClick=${resume}>Enter results for round ${props.round.number}<//>
  </section>`;
}

function Fields({ round, control, onSaved }) {
  const { event, api } = useEvent();
  const [tableField, scoreField] = [useRef(), useRef()];
  const [typed, setTyped] = useState(["", ""]);
  const [last, setLast] = useState(null);
  const inFields = () => [tableField.current.value, scoreField.current.value];

  function fill(number, focused) {
    tableField.current.value = number;
    scoreField.current.value = "";
    focused.current.focus();
    setTyped(inFields());
  }
  useImperativeHandle(control, () => ({ pick: (table) => fill(table.table, scoreField) }));
  useWindowEvent("keydown", (press) => {
    if (/^\d$/.test(press.key) && !isTyping(press)) fill("", tableField);
  });

  function hold(number, slip) {
    holdSlip(event, round.number, Number(number) || 0, slip);
    setLast(null);
  }
  async function save(table, score) {
    const text = `Table ${table.table}: ${scoreText(score, table)}`;
    try {
      const saved = await api.put(`${tablePath(table)}/result`, { ...score, ...seatedAt(table) });
      hold(table.table, null);
      setLast({ text, table: saved });
      onSaved(saved);
    } catch (problem) {
      const refusal = `${text} was not saved. ${problem.message}`;
      const offer = problem.isPassing ? "save" : problem.code === "reason_required" && "correct";
      hold(table.table, { text: refusal, table, score, offer });
      // This panel goes when the round ends, or another tab is chosen.
      if (!tableField.current) toast(refusal, "bad");
    }
  }
  function saveOrAsk(table, score) {
    const ask = (text, offer) => hold(table.table, { text, table, score, offer });
    const doubt = doubtAbout(score, round);
    if (table.b === null) {
      ask(`Table ${table.table} is the bye of ${table.name_a}, so nothing was saved.`, "correct");
    } else if (doubt) {
      const offer = table.status === "confirmed" ? "correct" : "save";
      ask(`Table ${table.table}: ${scoreText(score, table)} was not saved. ${doubt}`, offer);
    } else save(table, score);
  }
  /** Whatever is wrong, the cursor moves on as usual, or the next slip would land askew. */
  function submit(sent) {
    sent.preventDefault();
    const [number, text] = inFields().map((field) => field.trim());
    const { table, score } = reading(round, number, text);
    fill("", tableField);
    if (score && table) saveOrAsk(table, score);
    else if (table)
      hold(number, { text: `Table ${number} was not saved. Type a score, such as 20.` });
    else if (number) hold(number, { text: `Nothing was saved: there is no table ${number}.` });
  }
  function onTableKey(press) {
    if (!["Enter", " ", "+"].includes(press.key)) return;
    press.preventDefault();
    if (tableField.current.value) scoreField.current.select();
  }

  return html`<section class="panel stack tight" aria-label="Enter results">
    <h2>Enter results for round ${round.number}</h2>
    <form
      class="entry-fields"
      onSubmit=${submit}
      onInput=${() => setTyped(inFields())}
      onKeyDown=${({ key }) => key === "Escape" && fill("", tableField)}
    >
      <label
        >Table<input
          ref=${tableField}
          inputmode="numeric"
          autocomplete="off"
          onKeyDown=${onTableKey}
      /></label>
      <label
        >Score<input
          ref=${scoreField}
          inputmode="numeric"
          autocomplete="off"
          aria-describedby="score-codes"
      /></label>
      <button class="button primary">Save</button>
    </form>
    <div class="entry-echo" role="status">
      <${Echo} round=${round} typed=${typed} last=${last} />
    </div>
    <small id="score-codes"><${ScoreCodes} round=${round} /></small>
  </section>`;
}

/** Reads back what has been typed, by name, before it is saved. */
function Echo({ round, typed: [number, text], last }) {
  const { open } = useEvent();
  const { table, score } = reading(round, number, text);
  if (!number.trim()) {
    if (!last)
      return html`<p class="muted">
        Type a table's number, <kbd>Enter</kbd>, its score, <kbd>Enter</kbd>.
      </p>`;
    return html`<p class="row">
      <span class="badge good">Saved</span>${last.text}
      <${Button} look="small quiet" onClick=${() => open(TableDialog, { table: last.table })}
        >Change<//
      >
    </p>`;
  }
  if (!table) return html`<p>Round ${round.number} has no table ${number}.</p>`;
  let outcome = score
    ? `${scoreText(score, table)}. Enter saves it.`
    : "Type the first player's wins, then the second's.";
  const doubt = doubtAbout(score, round);
  if (table.status === "confirmed")
    outcome = `Already in: ${scoreText(table.result, table)}. Changing it takes a reason.`;
  else if (score && !text.trim())
    outcome = `Reported: ${scoreText(score, table)}. Enter accepts it.`;
  else if (doubt) outcome = `${scoreText(score, table)}? ${doubt}`;
  return html`<p><strong>${table.name_a}</strong> v <strong>${table.name_b ?? "a bye"}</strong></p>
    <p class=${score ? "" : "muted"}>${outcome}</p>`;
}
