// Staff keys: all of a holder's on the home page, and one event's in its console.
import { create, get, getAll, request } from "../lib/api.js";
import { words } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { Dialog, FormDialog } from "./dialog.js";
import { Choice, Field, Select } from "./forms.js";
import { Icon } from "./icon.js";
import { SharedLink } from "./qr.js";
import { Loaded, Notice } from "./states.js";

const ORGANIZER = ["organizer", "Organizer", "Makes and runs their own events and matches."];
const EVENT_ROLES = [
  ["judge", "Judge", "Enters results, rules on calls, sees hidden cards and rewinds."],
  ["caster", "Caster", "Sees every hand after a delay, and changes nothing."],
];

async function loadKeys(token, event) {
  const query = { mine: true, limit: 200 };
  const [{ keys }, events] = await Promise.all([
    get("/keys", { token }),
    event ? [event] : getAll("/tournaments", "tournaments", { token, query }),
  ]);
  const isListed = ({ revoked, tournament }) => !revoked && (!event || tournament === event.id);
  return { keys: keys.filter(isListed), events };
}

/** With `event`, only that event's keys. `isAdmin` offers keys that hold everywhere too. */
export function Keys({ token, isAdmin, event }) {
  const load = useLoad(() => loadKeys(token, event), []);
  const [isMaking, setMaking] = useState(false);
  const [made, setMade] = useState(null);
  const [revoking, setRevoking] = useState(null);

  async function make(body) {
    const key = await create("/keys", body, { token });
    const home = body.role === "judge" ? "/judge" : "/";
    const page = body.tournament ? `/tournaments/${body.tournament}` : home;
    setMade({ name: body.name, link: `${page}#token=${key.token}` });
    load.reload();
  }
  async function revoke() {
    await request("DELETE", `/keys/${revoking.id}`, { token, repeatable: true });
    load.reload();
  }
  function row(key) {
    const place = !event && load.data.events.find(({ id }) => id === key.tournament)?.name;
    const delay = key.delay_s > 0 && `${key.delay_s} s behind`;
    return html`<li key=${key.id}>
      <span class="grow">
        <b>${key.name}</b> <span class="badge">${words(key.role)}</span>
        <small>${[place, delay].filter(Boolean).join(" · ")}</small>
      </span>
      <button
        class="button small"
        aria-label="Revoke ${key.name}"
        onClick=${() => setRevoking(key)}
      >
        Revoke
      </button>
    </li>`;
  }
  const draw = ({ keys }) =>
    keys.length > 0
      ? html`<ul class="list">
          ${keys.map(row)}
        </ul>`
      : html`<p class="muted">
          Give each judge and caster a key of their own, so that the record names them.
        </p>`;

  return html`<section class="panel stack" aria-label="Staff keys">
    <div class="row spread">
      <h2>Staff keys</h2>
      <button class="button small" disabled=${!load.data} onClick=${() => setMaking(true)}>
        <${Icon} name="plus" />New key
      </button>
    </div>
    <${Loaded} load=${load}>${draw}<//>
    ${
      isMaking &&
      html`<${NewKey}
        isAdmin=${isAdmin}
        events=${load.data.events}
        make=${make}
        onClose=${() => setMaking(false)}
      />`
    }
    ${made && !isMaking && html`<${MadeKey} ...${made} onClose=${() => setMade(null)} />`}
    ${
      revoking &&
      html`<${FormDialog}
        title="Revoke this key?"
        submit="Revoke"
        danger
        onSubmit=${revoke}
        onClose=${() => setRevoking(null)}
      >
        <p>${revoking.name} is signed out everywhere, at once.</p>
      <//>`
    }
  </section>`;
}

function NewKey({ isAdmin, events, make, onClose }) {
  const [role, setRole] = useState("judge");
  const places = events.map(({ id, name }) => [id, name]);
  if (isAdmin) places.unshift(["", "Everywhere"]);
  if (places.length === 0) {
    return html`<${Dialog} title="New key" onClose=${onClose}>
      <${Notice}>
        Your keys hold in one of your events. <a href="/tournaments/new">Make an event</a> first.
      <//>
    <//>`;
  }
  const submit = ({ name, tournament, delay }) =>
    make({ name, role, tournament: tournament || null, delay_s: delay ? Number(delay) : null });
  const roles = isAdmin ? [ORGANIZER, ...EVENT_ROLES] : EVENT_ROLES;
  return html`<${FormDialog}
    title="New key"
    submit="Make the key"
    onSubmit=${submit}
    onClose=${onClose}
  >
    <${Field} label="Who is it for?" name="name" required maxlength="100" />
    <${Choice} label="Role" options=${roles} value=${role} onValue=${setRole} />
    ${
      role !== "organizer" &&
      html`<${Select} label="Where it holds" name="tournament" options=${places} />`
    }
    ${
      role === "caster" &&
      html`<${Field}
        label="Delay in seconds"
        name="delay"
        type="number"
        min="0"
        max="86400"
        required
        defaultValue="120"
      />`
    }
  <//>`;
}

const MadeKey = ({ name, link, onClose }) =>
  html`<${Dialog} title="A key for ${name}" onClose=${onClose}>
    <p>Pass this on now: it is shown only once, and whoever opens it holds the key.</p>
    <${SharedLink} link=${link} label="Sign-in link" />
  <//>`;
