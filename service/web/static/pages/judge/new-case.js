// Most calls on paper are a raised hand, so the judge who answers one opens its case.
import { callPath } from "../../cases/words.js";
import { getAll, post } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field, Select } from "../../ui/forms.js";
import { Notice, ProblemNotice } from "../../ui/states.js";

export function NewCase({ holder: { token }, onOpened, onClose }) {
  const query = { mine: true, status: "running", limit: 200 };
  const load = useLoad(() => getAll("/tournaments", "tournaments", { token, query }), []);
  const [chosen, setChosen] = useState(null);
  const events = load.data ?? [];
  const event = events.find(({ id }) => id === chosen) ?? events[0];

  async function open({ round, table, reason }) {
    const path = `/tournaments/${event.id}/rounds/${Number(round)}/tables/${Number(table)}/disputes`;
    const body = { reason: reason.trim() || "A raised hand." };
    const call = { ...(await post(path, body, { token })), tournament: event };
    // The case is open either way, and can be taken from its page.
    await post(`${callPath(call)}/take`, {}, { token }).catch(() => {});
    onOpened(call);
  }
  const number = { type: "number", inputmode: "numeric", min: 1, required: true };
  return html`<${FormDialog}
    title="Open a case at a table"
    submit="Open the case"
    disabled=${!event}
    onSubmit=${open}
    onClose=${onClose}
  >
    <${ProblemNotice} problem=${load.problem} />
    ${load.data && !event && html`<${Notice}>None of your events is under way.<//>`}
    ${
      events.length > 1 &&
      html`<${Select}
        label="Event"
        options=${events.map(({ id, name }) => [id, name])}
        onValue=${setChosen}
      />`
    }
    <div class="columns">
      <${Field} label="Table" name="table" ...${number} />
      <${Field}
        key=${event?.id}
        label="Round"
        name="round"
        defaultValue=${event?.round}
        ...${number}
      />
    </div>
    <${Field}
      label="What happened? (optional)"
      name="reason"
      maxlength="2000"
      hint="The table gets back the time until your ruling. Anyone can read this once the event is revealed."
    />
  <//>`;
}
