import { post } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Field, Form } from "../../ui/forms.js";

async function goToEvent({ code }) {
  location.assign((await post("/tournaments/find", { code })).join_link);
}

export const JoinByCode = () =>
  html`<div class="join-by-code">
    <${Form} submit="Join" onSubmit=${goToEvent}>
      <${Field}
        label="Have an event's code?"
        placeholder="Code"
        name="code"
        required
        maxlength="20"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck=${false}
      />
    <//>
  </div>`;
