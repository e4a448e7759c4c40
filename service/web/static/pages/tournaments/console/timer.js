import { count } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Choice, Field } from "../../../ui/forms.js";
import { toast } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { Action, Button } from "../shared/parts.js";

export function TimerControls({ round }) {
  const { api, open } = useEvent();
  const { running, length_ms: length, stopped_with_ms: left } = round.timer;
  const change = (action) => () => api.post(`/rounds/${round.number}/timer`, { action });
  const adjust = () => open(TimeDialog, { round });
  if (length === null) return html`<${Button} icon="clock" onClick=${adjust}>Set a timer<//>`;
  const start = left < length ? "Resume" : "Start the timer";
  return html`<${Action}
      look=${running ? "" : "primary"}
      icon=${running ? "pause" : "play"}
      run=${change(running ? "pause" : "start")}
    >
      ${running ? "Pause" : start}
    <//>
    <${Button} icon="clock" onClick=${adjust}>Add time<//>`;
}

/** More time for one table or the round, or a new length. `table` is a number. */
export function TimeDialog({ round, table, onClose }) {
  const { api } = useEvent();
  const hasTimer = round.timer.length_ms !== null;
  const [scope, setScope] = useState(hasTimer ? "table" : "restart");
  async function save(values) {
    const minutes = Number(values.minutes);
    const action = scope === "restart" ? "start" : "extend";
    const number = scope === "table" ? Number(values.table) : null;
    await api.post(`/rounds/${round.number}/timer`, {
      action,
      seconds: 60 * minutes,
      table: number,
    });
    const whom = number ? `Table ${number}` : "The round";
    toast(`${whom} has ${count(minutes, action === "start" ? "minute" : "more minute")}.`);
  }
  const scopes = [
    ["table", "One table"],
    ["round", "Every table"],
    ["restart", "Start afresh"],
  ];
  return html`<${FormDialog}
    title="Time in round ${round.number}"
    submit=${scope === "restart" ? "Start" : "Add time"}
    onSubmit=${save}
    onClose=${onClose}
  >
    ${hasTimer && html`<${Choice} label="For" options=${scopes} value=${scope} onValue=${setScope} />`}
    <div class="columns">
      ${
        scope === "table" &&
        html`<${Field}
          label="Table"
          name="table"
          type="number"
          min="1"
          required
          defaultValue=${table}
        />`
      }
      <${Field} label="Minutes" name="minutes" type="number" min="0.1" step="any" required />
    </div>
  <//>`;
}
