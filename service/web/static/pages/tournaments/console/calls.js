// The open calls for a judge. One about a move in a game is ruled on at the judge's desk.
import { mayRuleOn, TakeButton } from "../../../cases/call.js";
import { deskLink, waitingSince } from "../../../cases/words.js";
import { get } from "../../../lib/api.js";
import { ago } from "../../../lib/format.js";
import { useLoad, useNow } from "../../../lib/hooks.js";
import { html } from "../../../lib/html.js";
import { staff } from "../../../lib/tokens.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { Icon } from "../../../ui/icon.js";
import { useEvent } from "../shared/live.js";
import { Button, LinkButton } from "../shared/parts.js";

/** A judge's taking a call is no event, so it is asked for. */
const TAKEN_POLL_MS = 5000;

export function Calls() {
  const { event, token, version, mayRule, open } = useEvent();
  const query = { status: "open", tournament: event.id };
  const read = () => (mayRule ? get("/disputes", { token, query }) : null);
  const { data, reload } = useLoad(read, [version], mayRule && TAKEN_POLL_MS);
  const now = useNow(30_000);
  const holder = staff();
  const line = (call) =>
    html`<div class="notice bad judge-call" key=${call.id}>
      <${Icon} name="judge" />
      <div class="call-text">
        <div class="grow">
          <strong
            >Table ${call.tournament.table} ${call.appeal ? "appeals" : "calls a judge"}</strong
          >
          <small
            >Round ${call.tournament.round} ·
            ${call.appeal?.name ?? call.names[call.seat] ?? "Staff"} ·
            ${ago(waitingSince(call), now)}${call.taken && ` · taken by ${call.taken.name}`}</small
          >
          <p>${(call.appeal ?? call).reason}</p>
        </div>
        <div class="row">
          <${TakeButton} dispute=${call} holder=${holder} onChanged=${reload} />
          ${
            !call.match &&
            mayRuleOn(call, holder) &&
            html`<${Button} look="small" onClick=${() => open(Ruling, { call })}>Rule<//>`
          }
          <${LinkButton} look="small" href=${deskLink(call)}>Judge's desk<//>
        </div>
      </div>
    </div>`;
  return html`<div class="stack tight judge-calls" role="log" aria-label="Calls for a judge">
    ${data?.disputes.map(line)}
  </div>`;
}

function Ruling({ call, onClose }) {
  const { api } = useEvent();
  const rule = ({ reason }) =>
    api.post(`/disputes/${call.id}/ruling`, { outcome: "ruling", reason });
  return html`<${FormDialog}
    title="Table ${call.tournament.table}: ${call.names.join(" v ")}"
    submit="Close the call"
    onSubmit=${rule}
    onClose=${onClose}
  >
    <p class="muted">${call.reason}</p>
    <${Field}
      label="Ruling"
      name="reason"
      required
      maxlength="2000"
      hint="Everyone can read it. The table gets back the time that it waited. For a penalty or a result, use the judge's desk."
    />
  <//>`;
}
