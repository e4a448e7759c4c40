import { create } from "../../../lib/api.js";
import { html, useState } from "../../../lib/html.js";
import { makesEvents, staff } from "../../../lib/tokens.js";
import { Form } from "../../../ui/forms.js";
import { Shell, SignInButton } from "../../../ui/shell.js";
import { Empty } from "../../../ui/states.js";
import { SettingsFields } from "./settings-form.js";
import { bodyOf, DEFAULTS } from "./settings-values.js";

export function NewEvent() {
  const holder = staff();
  const [values, setValues] = useState(DEFAULTS);
  async function save() {
    const { id } = await create("/tournaments", bodyOf(values), { token: holder.token });
    location.assign(`/tournaments/${id}`);
  }
  return html`<${Shell} title="New event">
    <div class="stack form-page">
      <div>
        <h1>New event</h1>
        <p class="muted">
          A name is enough. Rounds and cut suit the attendance unless you choose them.
        </p>
      </div>
      <div class="panel">
        ${
          makesEvents(holder)
            ? html`<${Form} submit="Create the event" onSubmit=${save}>
                <${SettingsFields} values=${values} onValues=${setValues} />
              <//>`
            : html`<${Empty} icon="key" title="Running an event takes an organizer's key">
                <p>Ask this server's admin for one.</p>
                <div class="row"><${SignInButton} /></div>
              <//>`
        }
      </div>
    </div>
  <//>`;
}
