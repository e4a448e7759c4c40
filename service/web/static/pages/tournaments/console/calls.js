// The open calls for a judge. One about a move in a game is ruled on at the judge's desk.
import { get } from "../../../lib/api.js";
import { ago } from "../../../lib/format.js";
import { useLoad, useNow } from "../../../lib/hooks.js";
import { html } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { Icon } from "../../../ui/icon.js";
import { useEvent } from "../shared/live.js";
import { Button, LinkButton } from "../shared/parts.js";

export function Calls() {
  const { event, token, version, mayRule, open } = useEvent();
  const query = { status: "open", tournament: event.id };
  const { data } = useLoad(() => (mayRule ? get("/disputes", { token, query }) : null), [version]);
  const now = useNow(30_000);
  const line = (call) =>
    html`<div class="notice bad judge-call" key=${call.id}>
      <${Icon} name="judge" />
      <div>
        <strong>Table ${call.tournament.table} calls a judge</strong>
        <small
          >Round ${call.tournament.round} · ${call.names[call.seat] ?? "Staff"} ·
          ${ago(call.opened_at, now)}</small
        >
        <p>${call.reason}</p>
      </div>
      ${
        call.match
          ? html`<${LinkButton} look="small" href="/judge?match=${call.match}&dispute=${call.id}"
              >Judge's desk<//
            >`
          : html`<${Button} look="small" onClick=${() => open(Ruling, { call })}>Rule<//>`
      }
    </div>`;
  return html`<div class="stack tight judge-calls" role="log" aria-label="Calls for a judge">
    ${data?.disputes.map(line)}
  </div>`;
}

function Ruling({ call, onClose }) {
  const { api } = useEvent();
  const rule = ({ reason }) =>
    api.post(`/disputes/${call.id}/ruling`, { outcome: "dismiss", reason });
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
      hint="Everyone can read it. The table gets back the time that it waited. Enter any result or penalty as usual."
    />
  <//>`;
}
