// Putting an event away: archiving it, or deleting one that never began.
import { request } from "../../../lib/api.js";
import { count } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { toast } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { Action, Button, Confirm } from "../shared/parts.js";
import { latestPublic } from "../shared/words.js";

export function Retiring() {
  const { event, api, token, open } = useEvent();
  async function archive(archived) {
    await api.patch("", { archived });
    toast(archived ? "The event is archived." : "The event is back in your list.");
  }
  async function remove() {
    await request("DELETE", api.base, { token, repeatable: true }).catch((problem) => {
      // An earlier try, whose answer was lost, has deleted it and any key that held only in it.
      if (problem.status !== 404) throw problem;
    });
    location.assign("/");
  }
  const entries = event.players ? ` and its ${count(event.players, "entry", "entries")}` : "";
  const askToRemove = () =>
    open(Confirm, {
      title: "Delete this event?",
      text: `${event.name}${entries} will be gone for good. Its links and keys stop working.`,
      submit: "Delete the event",
      onSubmit: remove,
    });
  const mayDelete = !latestPublic(event);
  return html`<p class="muted">
      ${
        event.archived
          ? "This event is archived. You find it under Archived events on the home page, and its link works."
          : "Archiving takes the event out of all lists, yours too. Its link and results stay."
      }
      ${mayDelete && " Until a round is published, you can delete it instead."}
    </p>
    <div class="row">
      <${Action} look="small" run=${() => archive(!event.archived)}
        >${event.archived ? "Take out of the archive" : "Archive"}<//
      >
      ${mayDelete && html`<${Button} look="small danger" onClick=${askToRemove}>Delete<//>`}
    </div>`;
}
