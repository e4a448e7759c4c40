// The Settings tab: the event's rules, its staff's keys and its webhooks.
import { create, get, request } from "../../../lib/api.js";
import { count, words } from "../../../lib/format.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { Dialog, FormDialog } from "../../../ui/dialog.js";
import { Choice, CopyField, Field, Form } from "../../../ui/forms.js";
import { Loaded } from "../../../ui/states.js";
import { toast } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { Button, Confirm } from "../shared/parts.js";
import { SharedLink } from "../shared/qr.js";
import { ExportButton } from "./records.js";
import { SettingsFields } from "./settings-form.js";
import { changesOf, valuesOf } from "./settings-values.js";

const WEBHOOK_POLL_MS = 10_000;
const ROLES = [
  ["judge", "Judge", "Enters results, rules on calls, gives penalties and runs the timer."],
  ["caster", "Caster", "Sees every hand and deck, after a delay."],
];

export const Setup = () =>
  html`<div class="with-aside">
    <${Rules} />
    <div class="stack">
      <${Keys} /><${Webhooks} />
      <${Section} title="The record" tool=${html`<${ExportButton} look="small" />`}>
        <p class="muted">
          The whole event and its games in one file, which <code>turnback verify</code> checks
          offline.
        </p>
      <//>
    </div>
  </div>`;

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
    const fresh = valuesOf(await api.patch("", changesOf(saved, values)));
    setSaved(fresh);
    setValues(fresh);
    toast("The settings are saved.");
  }
  return html`<${Section} title="Rules of the event">
    <${Form} submit="Save the settings" onSubmit=${save}>
      <${SettingsFields} values=${values} onValues=${setValues} event=${event} />
    <//>
  <//>`;
}

function Keys() {
  const { event, token, open } = useEvent();
  const load = useLoad(() => get("/keys", { token }), []);
  const revoke = (key) =>
    open(Confirm, {
      title: `Revoke the key of ${key.name}?`,
      text: "It stops working at once, on every device.",
      submit: "Revoke",
      onSubmit: () => request("DELETE", `/keys/${key.id}`, { token }).then(load.reload),
    });
  const line = (key) =>
    html`<li key=${key.id}>
      <span class="grow"
        >${key.name}
        <span class="badge"
          >${words(key.role)}${key.delay_s > 0 && `, ${key.delay_s} s behind`}</span
        ></span
      >
      <${Button} look="small" aria-label="Revoke ${key.name}" onClick=${() => revoke(key)}
        >Revoke<//
      >
    </li>`;
  function draw({ keys }) {
    const here = keys.filter((key) => key.tournament === event.id && !key.revoked);
    if (here.length > 0)
      return html`<ul class="list">
        ${here.map(line)}
      </ul>`;
    return html`<p class="muted">
      Give each judge or caster a key of their own, good for this event only.
    </p>`;
  }
  const tool = html`<${Button}
    look="small"
    icon="plus"
    onClick=${() => open(NewKey, { onMade: load.reload })}
    >New key<//
  >`;
  return html`<${Section} title="Judges and casters" tool=${tool}
    ><${Loaded} load=${load}>${draw}<//><//
  >`;
}

function NewKey({ onMade, onClose }) {
  const { event, api, token, open } = useEvent();
  const [role, setRole] = useState("judge");
  async function make({ name, delay }) {
    const body = { name, role, tournament: event.id, delay_s: Number(delay ?? 0) };
    const link = `${api.base}#token=${(await create("/keys", body, { token })).token}`;
    onMade();
    open(ShownOnce, {
      title: `Key for ${name}`,
      children: html`<${SharedLink} link=${link} label="Sign-in link" />`,
    });
  }
  return html`<${FormDialog}
    title="New key"
    submit="Make the key"
    onSubmit=${make}
    onClose=${onClose}
  >
    <${Field} label="Whose is it?" name="name" required maxlength="100" />
    <${Choice} label="Role" options=${ROLES} value=${role} onValue=${setRole} />
    ${role === "caster" && html`<${Field} label="Delay, seconds" name="delay" type="number" min="0" max="86400" required defaultValue="120" />`}
  <//>`;
}

const ShownOnce = ({ children, ...dialog }) =>
  html`<${Dialog} ...${dialog}>
    <p class="muted">This is shown only now. Pass it on before you close it.</p>
    ${children}
  <//>`;

function Webhooks() {
  const { api, version, open } = useEvent();
  const load = useLoad(() => api.get("/webhooks"), [version], WEBHOOK_POLL_MS);
  const remove = (hook) =>
    open(Confirm, {
      title: "Remove this webhook?",
      text: `Nothing more is posted to ${hook.url}.`,
      submit: "Remove",
      onSubmit: () => api.remove(`/webhooks/${hook.id}`),
    });
  const line = (hook) =>
    html`<li key=${hook.id}>
      <span class="grow">
        <span class="mono name">${hook.url}</span>
        ${hook.failures > 0 && html`<span class="badge bad">${count(hook.failures, "failure")}; retrying</span>`}
      </span>
      <${Button} look="small" aria-label="Remove ${hook.url}" onClick=${() => remove(hook)}
        >Remove<//
      >
    </li>`;
  const draw = ({ webhooks }) =>
    webhooks.length > 0
      ? html`<ul class="list">
          ${webhooks.map(line)}
        </ul>`
      : html`<p class="muted">
          Have pairings, results and the finish posted to your site or bot.
        </p>`;
  const tool = html`<${Button} look="small" icon="plus" onClick=${() => open(NewWebhook)}
    >New webhook<//
  >`;
  return html`<${Section} title="Webhooks" tool=${tool}><${Loaded} load=${load}>${draw}<//><//>`;
}

function NewWebhook({ onClose }) {
  const { api, open } = useEvent();
  async function add(body) {
    const { secret } = await api.create("/webhooks", body);
    open(ShownOnce, {
      title: "The webhook's secret",
      children: html`<${CopyField} label="Signing secret" value=${secret} />`,
    });
  }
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
      hint="Each post is signed, and retried until it is accepted."
    />
  <//>`;
}
