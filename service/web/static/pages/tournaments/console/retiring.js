// Putting an event away: unlisting or archiving it, or deleting one that never began.
import { request } from "../../../lib/api.js";
import { count } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { useEvent } from "../shared/live.js";
import { Action, Button, Confirm } from "../shared/parts.js";
import { latestPublic } from "../shared/words.js";

/** For each flag: what to say, and the button's text, while it is off and while it is on. */
const FLAGS = {
  unlisted: [
    ["Anyone finds this event on the home page.", "Unlist"],
    ["It is unlisted: only its staff find it without its link or code.", "List it again"],
  ],
  archived: [
    ["Archiving takes it out of your list too. Its link and results stay.", "Archive"],
    ["It is archived: you find it under Archived events on the home page.", "Bring it back"],
  ],
};

const Line = ({ text, children }) =>
  html`<li><span class="grow muted">${text}</span>${children}</li>`;

export function Retiring() {
  const { event, api, token, open } = useEvent();
  function toggle(flag) {
    const [text, verb] = FLAGS[flag][Number(event[flag])];
    const run = () => api.patch("", { [flag]: !event[flag] });
    return html`<${Line} key=${flag} text=${text}
      ><${Action} look="small" run=${run}>${verb}<//><//
    >`;
  }
  async function remove() {
    await request("DELETE", api.base, { token }).catch((problem) => {
      // Another organizer has deleted it first.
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
  return html`<ul class="list">
    ${!event.archived && toggle("unlisted")} ${toggle("archived")}
    ${
      !latestPublic(event) &&
      html`<${Line} text="Until a round is published, it can be deleted.">
        <${Button} look="small danger" onClick=${askToRemove}>Delete<//>
      <//>`
    }
  </ul>`;
}
