import { create, get, getAll, request } from "../../lib/api.js";
import { absoluteUrl } from "../../lib/browser.js";
import { words } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { Dialog, FormDialog } from "../../ui/dialog.js";
import { Choice, CopyField, Field, Select } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Empty, Loaded, Notice } from "../../ui/states.js";

const ROLES = [
  ["organizer", "Organizer", "Makes and runs their own events and matches."],
  ["judge", "Judge", "Sees hidden cards, rules on disputes and rewinds."],
  ["caster", "Caster", "Sees hidden cards after a delay, and changes nothing."],
];

function NewKey({ holder: { token, role: ownRole }, events, onMade, onClose }) {
  const isAdmin = ownRole === "admin";
  const [role, setRole] = useState("judge");
  const places = [
    ...(isAdmin ? [["", "Everywhere"]] : []),
    ...events.map(({ id, name }) => [id, name]),
  ];
  async function make({ name, tournament, delay }) {
    const body = {
      name,
      role,
      tournament: tournament || null,
      delay_s: delay ? Number(delay) : null,
    };
    const key = await create("/keys", body, { token });
    onMade({ name, link: absoluteUrl(`${role === "judge" ? "/judge" : "/"}#token=${key.token}`) });
  }
  return html`<${FormDialog}
    title="New key"
    submit="Make the key"
    disabled=${places.length === 0}
    onSubmit=${make}
    onClose=${onClose}
  >
    <${Field} label="Who is it for?" name="name" required maxlength="100" />
    <${Choice}
      label="Role"
      options=${isAdmin ? ROLES : ROLES.slice(1)}
      value=${role}
      onValue=${setRole}
    />
    ${
      places.length === 0
        ? html`<${Notice}
            >Your keys hold in one of your events.
            <a href="/tournaments/new">Make an event</a> first.<//
          >`
        : role !== "organizer" &&
          html`<${Select} label="Where it holds" name="tournament" options=${places} />`
    }
    ${role === "caster" && html`<${Field} label="Delay in seconds" name="delay" type="number" min="0" max="86400" defaultValue="120" />`}
  <//>`;
}

export function Keys({ holder }) {
  const { token } = holder;
  const [isMaking, setMaking] = useState(false);
  const [made, setMade] = useState(null);
  const [revoking, setRevoking] = useState(null);
  const load = useLoad(async () => {
    const mine = getAll("/tournaments", "tournaments", {
      token,
      query: { mine: true, limit: 200 },
    });
    const [{ keys }, events] = await Promise.all([get("/keys", { token }), mine]);
    return { keys: keys.filter(({ revoked }) => !revoked), events };
  }, [made, revoking]);
  const row = (key, events) =>
    html`<li key=${key.id}>
      <span class="grow">
        <b>${key.name}</b> <span class="badge">${words(key.role)}</span>
        <small>
          ${events.find(({ id }) => id === key.tournament)?.name}${key.delay_s > 0 && ` ${key.delay_s} s behind`}</small
        >
      </span>
      <button
        class="button small"
        aria-label="Revoke ${key.name}"
        onClick=${() => setRevoking(key)}
      >
        Revoke
      </button>
    </li>`;
  const draw = ({ keys, events }) =>
    keys.length
      ? html`<ul class="list">
          ${keys.map((key) => row(key, events))}
        </ul>`
      : html`<${Empty} icon="key" title="No keys yet"
          >Give each judge and caster a key of their own, so that the record names them.<//
        >`;
  return html`<section class="panel stack tight">
    <div class="row spread">
      <h2>Staff keys</h2>
      <button class="button" disabled=${!load.data} onClick=${() => setMaking(true)}>
        <${Icon} name="plus" />New key
      </button>
    </div>
    <${Loaded} load=${load}>${draw}<//>
    ${isMaking && html`<${NewKey} holder=${holder} events=${load.data.events} onMade=${setMade} onClose=${() => setMaking(false)} />`}
    ${
      made &&
      !isMaking &&
      html`<${Dialog} title="A key for ${made.name}" onClose=${() => setMade(null)}>
        <p>Send them this link. It is shown only now, and whoever opens it holds the key.</p>
        <${CopyField} label="Sign-in link" value=${made.link} />
      <//>`
    }
    ${
      revoking &&
      html`<${FormDialog}
        title="Revoke this key?"
        submit="Revoke"
        danger
        onClose=${() => setRevoking(null)}
        onSubmit=${() => request("DELETE", `/keys/${revoking.id}`, { token, repeatable: true })}
      >
        <p>${revoking.name} is signed out everywhere, at once.</p>
      <//>`
    }
  </section>`;
}
