import { timeOfDay } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { Icon } from "../../../ui/icon.js";
import { useEvent } from "./live.js";
import { Action, Button } from "./parts.js";

/** The latest that stand. Staff can take each down. */
export function Announcements() {
  const { event, api, isJudge } = useEvent();
  const line = ({ id, text, at }) =>
    html`<div class="notice warn announcement" key=${id}>
      <${Icon} name="flag" />
      <div><bdi class="own-words">${text}</bdi> <small>${timeOfDay(at)}</small></div>
      ${
        isJudge &&
        html`<${Action} look="small" run=${() => api.remove(`/announcements/${id}`)}>Take down<//>`
      }
    </div>`;
  return html`<section
    class="stack tight announcements"
    aria-live="polite"
    aria-label="Announcements"
  >
    ${event.announcements.map(line)}
  </section>`;
}

export function AnnounceButton() {
  const { open } = useEvent();
  return html`<${Button} icon="flag" onClick=${() => open(NewAnnouncement)}>Tell the room<//>`;
}

function NewAnnouncement({ onClose }) {
  const { api } = useEvent();
  return html`<${FormDialog}
    title="Tell the room"
    submit="Announce"
    onSubmit=${(body) => api.post("/announcements", body)}
    onClose=${onClose}
  >
    <${Field}
      as="textarea"
      label="Announcement"
      name="text"
      rows="3"
      required
      maxlength="280"
      hint="It is public. Phones and the projector show it until you take it down, and webhooks get it."
    />
  <//>`;
}
