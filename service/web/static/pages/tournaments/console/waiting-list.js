import { html } from "../../../lib/html.js";
import { IconButton } from "../../../ui/icon.js";
import { useEvent, useLive } from "../shared/live.js";
import { Action, Confirm, Name, usePages } from "../shared/parts.js";
import { askForNewLink } from "./links.js";

/** Draws nothing while nobody waits. Staff get its buttons. */
export function WaitingList() {
  const context = useEvent();
  const { event, api, isJudge, mayRule, mayPair, open } = context;
  const waiting = useLive(event.waiting > 0 ? "/waiting" : null).data?.waiting ?? [];
  const [rows, pager] = usePages(waiting);
  if (waiting.length === 0) return null;
  const remove = ({ id, name }) =>
    open(Confirm, {
      title: `Take ${name} off the waiting list?`,
      text: "Their name and their sign-in link are erased.",
      submit: "Remove",
      onSubmit: () => api.remove(`/waiting/${id}`),
    });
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
      ${isJudge && html`<${IconButton} icon="close" label="Remove ${player.name}" onClick=${() => remove(player)} />`}
    </li>`;
  return html`<section class="panel stack tight" aria-label="Waiting list">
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
}
