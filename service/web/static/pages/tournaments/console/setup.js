// The Settings tab: the event's rules, its staff's keys and its webhooks.
import { count } from "../../../lib/format.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { Dialog, FormDialog } from "../../../ui/dialog.js";
import { Checkbox, Choice, CopyField, Field, Form } from "../../../ui/forms.js";
import { Keys } from "../../../ui/keys.js";
import { Loaded } from "../../../ui/states.js";
import { toast } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { Button, Confirm } from "../shared/parts.js";
import { ExportButton, ExportsByName } from "./records.js";
import { Retiring } from "./retiring.js";
import { SettingsFields } from "./settings-form.js";
import { changesOf, valuesOf } from "./settings-values.js";

const WEBHOOK_POLL_MS = 10_000;

export function Setup() {
  const { event, token } = useEvent();
  return html`<div class="with-aside">
    <${Rules} />
    <div class="stack">
      <${Keys} token=${token} event=${event} /><${Webhooks} />
      <${Section} title="The record" tool=${html`<${ExportButton} look="small" />`}>
        <p class="muted">
          The whole event and its games in one file, which <code>turnback verify</code> checks
          offline. To take it elsewhere, or to a spreadsheet:
        </p>
        <${ExportsByName} />
      <//>
      <${Section} title="Unlist, archive or delete"><${Retiring} /><//>
    </div>
  </div>`;
}

const Section = ({ title, tool, children }) =>
  html`<section class="panel stack" aria-label=${title}>
    <div class="row spread">
      <h2>${title}</h2>
      ${tool}
    </div>
    ${children}
  </section>`;

function Rules() {
  const { event, api } = useEvent();
  const [saved, setSaved] = useState(() => valuesOf(event));
  const [values, setValues] = useState(saved);
  async function save() {
    const changes = changesOf(saved, values);
    const fresh = valuesOf(await api.patch("", changes));
    setSaved(fresh);
    setValues(fresh);
    const { players = [] } = changes.options ? await api.get("/players") : {};
    const failed = players.filter((player) => player.deck_check === "failed").length;
    if (failed === 0) toast("The settings are saved.");
    else toast(`Saved. ${count(failed, "deck")} now failed the check: see Players.`, "bad");
  }
  return html`<${Section} title="Rules of the event">
    <${Form} submit="Save the settings" onSubmit=${save}>
      <${SettingsFields} values=${values} onValues=${setValues} event=${event} />
    <//>
  <//>`;
}

/** The last part of a Discord webhook's URL lets anyone post to its channel. */
const shownUrl = ({ url, format }) => (format === "discord" ? url.replace(/[^/]*$/, "…") : url);

function Webhooks() {
  const { api, version, open } = useEvent();
  const load = useLoad(() => api.get("/webhooks"), [version], WEBHOOK_POLL_MS);
  const remove = (hook) =>
    open(Confirm, {
      title: "Remove this webhook?",
      text: `Nothing more is posted to ${shownUrl(hook)}.`,
      submit: "Remove",
      onSubmit: () => api.remove(`/webhooks/${hook.id}`),
    });
  const line = (hook) =>
    html`<li key=${hook.id}>
      <span class="grow">
        <span class="mono name">${shownUrl(hook)}</span>
        ${hook.format === "discord" && html`<span class="badge info">Discord</span>`}
        ${
          hook.failures > 0 &&
          html`<span class="badge bad">${count(hook.failures, "failure")}; retrying</span>`
        }
      </span>
      <${Button} look="small" aria-label="Remove ${shownUrl(hook)}" onClick=${() => remove(hook)}
        >Remove<//
      >
    </li>`;
  const draw = ({ webhooks }) =>
    webhooks.length > 0
      ? html`<ul class="list">
          ${webhooks.map(line)}
        </ul>`
      : html`<p class="muted">
          Have pairings, results and announcements posted to a Discord channel, or to your own site.
        </p>`;
  const tool = html`<${Button} look="small" icon="plus" onClick=${() => open(NewWebhook)}
    >New webhook<//
  >`;
  return html`<${Section} title="Webhooks" tool=${tool}><${Loaded} load=${load}>${draw}<//><//>`;
}

function NewWebhook({ onClose }) {
  const { api, open } = useEvent();
  const [format, setFormat] = useState("json");
  async function add({ url, results }) {
    const { secret } = await api.post("/webhooks", {
      url: url.trim(),
      format,
      results: Boolean(results),
    });
    if (format === "json") open(WebhookSecret, { secret });
    else toast("The event's news goes to that channel from now on.");
  }
  const hints = {
    json: "Each post is signed, and retried until it is accepted.",
    discord: "Copy it from the channel's settings, under Integrations. No post mentions anyone.",
  };
  return html`<${FormDialog}
    title="New webhook"
    submit="Add the webhook"
    onSubmit=${add}
    onClose=${onClose}
  >
    <${Field}
      label="URL"
      name="url"
      type="url"
      required
      hint=${hints[format]}
      onValue=${(url) => /discord(app)?\.com\//.test(url) && setFormat("discord")}
    />
    <${Choice}
      label="It goes to"
      options=${[
        ["json", "A site or bot"],
        ["discord", "A Discord channel"],
      ]}
      value=${format}
      onValue=${setFormat}
    />
    <${Checkbox} name="results" defaultChecked label="Post each table's result too" />
  <//>`;
}

const WebhookSecret = ({ secret, onClose }) =>
  html`<${Dialog} title="The webhook's secret" onClose=${onClose}>
    <p>Copy it now: it is shown only once.</p>
    <${CopyField} label="Signing secret" value=${secret} />
  <//>`;
