// The typed slips that were not saved. They outlast the panel, the round and a reload of the tab.
import { useWindowEvent } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { Notice } from "../../../ui/states.js";
import { useEvent } from "../shared/live.js";
import { Action, Button } from "../shared/parts.js";
import { seatedAt } from "../shared/slips.js";
import { tablePath } from "../shared/words.js";
import { TableDialog } from "./table-dialog.js";

const CHANGED = "turnback:held-slips";
const keyOf = (event) => `turnback.held-slips.${event.id}`;
const heldIn = (event) => JSON.parse(sessionStorage.getItem(keyOf(event))) ?? [];

/**
 * Keeps `slip` in place of any for that table; without one, the table is settled. A slip has its
 * `text`, and with a `table` and `score` it may `offer` to "correct" or to "save".
 */
export function holdSlip(event, round, number, slip) {
  const others = heldIn(event).filter((held) => held.round !== round || held.number !== number);
  const all = slip ? [...others, { ...slip, round, number }] : others;
  all.sort((one, other) => one.round - other.round || one.number - other.number);
  sessionStorage.setItem(keyOf(event), JSON.stringify(all));
  dispatchEvent(new Event(CHANGED));
}

export function HeldSlips() {
  const { event, api, open } = useEvent();
  const [held, setHeld] = useState(() => heldIn(event));
  useWindowEvent(CHANGED, () => setHeld(heldIn(event)));
  return held.map(({ round, number, text, table, score, offer }) => {
    const dismiss = () => holdSlip(event, round, number);
    const save = () =>
      api.put(`${tablePath(table)}/result`, { ...score, ...seatedAt(table) }).then(dismiss);
    const correct = () => open(TableDialog, { table, score, onSaved: dismiss });
    return html`<${Notice} key="${round} ${number}" tone="bad" icon="alert">
      <div class="row">
        <p class="held-slip">Round ${round}. ${text}</p>
        ${offer === "save" && html`<${Action} look="small" run=${save}>Save it anyway<//>`}
        ${offer === "correct" && html`<${Button} look="small" onClick=${correct}>Correct it<//>`}
        <${Button} look="small" onClick=${dismiss}>Dismiss<//>
      </div>
    <//>`;
  });
}
