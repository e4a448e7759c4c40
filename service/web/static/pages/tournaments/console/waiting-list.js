import { html, useState } from "../../../lib/html.js";
import { IconButton } from "../../../ui/icon.js";
import { useEvent, useLive } from "../shared/live.js";
import { Action, Confirm, Name, usePages } from "../shared/parts.js";
import { askForNewLink } from "./links.js";

/** Draws nothing while nobody waits. Staff get its buttons. */
export function WaitingList() {
  const context = useEvent();
  const { event, api, isJudge, mayRule, mayPair } = context;
  const waiting = useLive(event.waiting > 0 ? "/waiting" : null).data?.waiting ?? [];
  const [rows, pager] = usePages(waiting);
  const [leaving, setLeaving] = useState(null);
  const dialog =
    leaving &&
    html`<${Confirm}
      title="Take ${leaving.name} off the waiting list?"
      text="Their name and their sign-in link are erased."
      submit="Remove"
      gone=${!waiting.some(({ id }) => id === leaving.id) && `${leaving.name} is no longer waiting.`}
      onSubmit=${() => api.remove(`/waiting/${leaving.id}`)}
      onClose=${() => setLeaving(null)}
    />`;
  const line = (player) =>
    html`<li key=${player.id} class="row">
      <span class="table-number">${player.waiting}</span>
      <span class="waiting-name"><${Name}>${player.name}<//></span>
      ${
        mayPair &&
        html`<${Action}
          look="small"
          aria-label="Let in ${player.name}"
          run=${() => api.post(`/waiting/${player.id}/admit`)}
          >Let in<//
        >`
      }
      ${
        mayRule &&
        !player.bot &&
        html`<${IconButton}
          icon="link"
          label="New sign-in link for ${player.name}"
          onClick=${() => askForNewLink(context, player)}
        />`
      }
      ${isJudge && html`<${IconButton} icon="close" label="Remove ${player.name}" onClick=${() => setLeaving(player)} />`}
    </li>`;
  const list = html`<section class="panel stack tight" aria-label="Waiting list">
    <h2>Waiting list</h2>
    <small>
      ${
        event.round_list.length === 0
          ? "Until round 1 is paired, the first in line takes any place that comes free."
          : "Round 1 is paired, so only staff let anyone in now."
      }
    </small>
    <ul class="list roster waiting-list">
      ${rows.map(line)}
    </ul>
    ${pager}
  </section>`;
  return [waiting.length > 0 && list, dialog];
}
