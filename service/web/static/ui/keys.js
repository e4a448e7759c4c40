// Staff keys: all of a holder's on the home page, and one event's in its console.
import { get, getAll, post, request } from "../lib/api.js";
import { words } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { Dialog, FormDialog, SUBJECT_POLL_MS } from "./dialog.js";
import { Choice, Field, Select } from "./forms.js";
import { Icon } from "./icon.js";
import { SharedLink } from "./qr.js";
import { Loaded } from "./states.js";

const ROLES = [
  ["judge", "Judge", "Enters results, rules on calls, sees hidden cards and rewinds."],
  ["head_judge", "Head judge", "A judge who also rules on appeals."],
  ["scorekeeper", "Scorekeeper", "Enters players and results, and pairs. Sees no hidden cards."],
  ["organizer", "Organizer", "Does all of that, changes settings and makes keys."],
  ["caster", "Caster", "Sees every hand after a delay, and changes nothing."],
];
/** As a place, it is no event's id. */
const ALL_EVENTS = "*";

async function loadKeys(token, event) {
  const query = { mine: true, limit: 200 };
  const [{ keys }, me, events] = await Promise.all([
    get("/keys", { token }),
    get("/whoami", { token }),
    event ? [event] : getAll("/tournaments", "tournaments", { token, query }),
  ]);
  const owner = me.organizer ?? me.id;
  const holdsHere = (key) => !event || key.tournament === event.id || key.organizer === owner;
  return { keys: keys.filter((key) => !key.revoked && holdsHere(key)), events, me, owner };
}

function placeText({ tournament, organizer, role }, { keys, events, owner }) {
  if (tournament) return events.find(({ id }) => id === tournament)?.name;
  if (!organizer) return role === "organizer" ? "Their own events" : "Everywhere";
  if (organizer === owner) return "All my events";
  return `All events of ${keys.find(({ id }) => id === organizer)?.name ?? "a former organizer"}`;
}

/** With `event`, only that event's keys. `isAdmin` offers keys that hold everywhere too. */
export function Keys({ token, isAdmin, event }) {
  const [isMaking, setMaking] = useState(false);
  const [made, setMade] = useState(null);
  const [revoking, setRevoking] = useState(null);
  const load = useLoad(() => loadKeys(token, event), [revoking], revoking && SUBJECT_POLL_MS);

  async function make(body) {
    const key = await post("/keys", body, { token });
    const home = body.tournament ? `/tournaments/${body.tournament}` : "/";
    const page = body.role.endsWith("judge") && !body.tournament ? "/judge" : home;
    setMade({ name: body.name, link: `${page}#token=${key.token}` });
    load.reload();
  }
  async function revoke() {
    await request("DELETE", `/keys/${revoking.id}`, { token });
    load.reload();
  }
  function row(key) {
    const place = !(event && key.tournament) && placeText(key, load.data);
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
          Give each of your staff a key of their own, so that the record names them.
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
        ...${load.data}
        make=${make}
        onClose=${() => setMaking(false)}
      />`
    }
    ${made && !isMaking && html`<${MadeKey} ...${made} onClose=${() => setMade(null)} />`}
    ${
      revoking &&
      html`<${FormDialog}
        title="Revoke this key?"
        gone=${!load.data.keys.some(({ id }) => id === revoking.id) && "That key is revoked already."}
        submit="Revoke"
        danger
        onSubmit=${revoke}
        onClose=${() => setRevoking(null)}
      >
        <p>
          ${revoking.name} is signed out everywhere, at once.
          ${revoking.role === "organizer" && "So is any organizer whose key they made."}
        </p>
      <//>`
    }
  </section>`;
}

function NewKey({ isAdmin, events, me, owner, make, onClose }) {
  const [role, setRole] = useState("judge");
  const places = events.map(({ id, name }) => [id, name]);
  if (!me.scope) places.push([ALL_EVENTS, "All my events, now and later"]);
  if (isAdmin) places.unshift(["", role === "organizer" ? "Events of their own" : "Everywhere"]);
  const submit = ({ name, place, delay }) =>
    make({
      name,
      role,
      ...(place === ALL_EVENTS ? { organizer: owner } : { tournament: place || null }),
      delay_s: delay ? Number(delay) : null,
    });
  return html`<${FormDialog}
    title="New key"
    submit="Make the key"
    onSubmit=${submit}
    onClose=${onClose}
  >
    <${Field} label="Who is it for?" name="name" required maxlength="100" />
    <${Choice} label="Role" options=${ROLES} value=${role} onValue=${setRole} />
    <${Select} label="Where it holds" name="place" options=${places} />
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
