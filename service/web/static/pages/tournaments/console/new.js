import { post } from "../../../lib/api.js";
import { html, useState } from "../../../lib/html.js";
import { makesEvents, staff } from "../../../lib/tokens.js";
import { Form } from "../../../ui/forms.js";
import { Shell, SignInButton } from "../../../ui/shell.js";
import { Empty } from "../../../ui/states.js";
import { useLeagueOf } from "../shared/league.js";
import { SettingsFields } from "./settings-form.js";
import { bodyOf, DEFAULTS } from "./settings-values.js";

export function NewEvent() {
  const [values, setValues] = useState(DEFAULTS);
  const leagueId = new URLSearchParams(location.search).get("league");
  const league = useLeagueOf(leagueId);
  async function save() {
    const body = { ...bodyOf(values), league: leagueId };
    const { id } = await post("/tournaments", body, { token: staff().token });
    location.assign(`/tournaments/${id}`);
  }
  const advice = html`A name is enough. Rounds and cut suit the attendance unless you choose them.
    Or${" "}<a href="/tournaments/import">import an event</a>.`;
  return html`<${OrganizerPage}
    title="New event"
    eyebrow=${league && `In the league ${league.name}`}
    advice=${advice}
  >
    <${Form} submit="Create the event" onSubmit=${save}>
      <${SettingsFields} values=${values} onValues=${setValues} />
    <//>
  <//>`;
}

/** A page with one form, which only those who may make events get. */
export const OrganizerPage = ({ title, eyebrow, advice, children }) =>
  html`<${Shell} title=${title}>
    <div class="stack form-page">
      <div>
        ${eyebrow && html`<p class="eyebrow">${eyebrow}</p>`}
        <h1>${title}</h1>
        <p class="muted">${advice}</p>
      </div>
      <div class="panel">
        ${
          makesEvents(staff())
            ? children
            : html`<${Empty} icon="key" title="Running an event takes an organizer's key">
                <p>Ask this server's admin for one.</p>
                <div class="row"><${SignInButton} /></div>
              <//>`
        }
      </div>
    </div>
  <//>`;
