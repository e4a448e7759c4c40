import { post } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { Field, Form } from "../../ui/forms.js";

async function goToEvent({ code }) {
  location.assign((await post("/tournaments/find", { code }, { repeatable: true })).join_link);
}

export const JoinByCode = () =>
  html`<section class="join-by-code" aria-label="Join an event">
    <${Form} submit="Join" onSubmit=${goToEvent}>
      <${Field}
        label="Have an event's code?"
        name="code"
        required
        maxlength="20"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck=${false}
      />
    <//>
  </section>`;
