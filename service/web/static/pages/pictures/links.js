import { get, request } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { Checkbox, Choice, Form } from "../../ui/forms.js";
import { Loaded } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";

const SCOPES = [
  ["off", "No links", "Nothing leaves the venue."],
  ["public", "For cards that everyone has seen", "The hosts learn no more than a spectator."],
  ["all", "For hands too", "The hosts can work out a player's hand. For casual play only."],
];

function LinkForm({ policy, path, token, onChange }) {
  const offered = Object.entries(policy.offered);
  const [scope, setScope] = useState(policy.scope);
  const [hosts, setHosts] = useState(
    Object.keys(policy.offered).filter((host) => scope === "off" || policy.hosts.includes(host)),
  );
  const toggle = (host, isOn) =>
    setHosts(isOn ? [...hosts, host] : hosts.filter((h) => h !== host));
  async function save() {
    const body = scope === "off" ? { scope } : { scope, hosts };
    await request("PUT", `${path}/picture-links`, { token, body });
    toast("Saved. An open table follows once it is reloaded.");
    onChange();
  }
  if (offered.length === 0 && policy.scope === "off")
    return html`<p class="muted">None of this game's cards has an https picture link.</p>`;
  return html`<${Form} onSubmit=${save}>
    <${Choice}
      label="Let browsers load them"
      options=${SCOPES}
      value=${scope}
      onValue=${setScope}
    />
    ${
      scope !== "off" &&
      html`<fieldset class="field">
        <legend>From these hosts</legend>
        ${offered.map(
          ([host, cards]) =>
            html`<${Checkbox}
              label="${host} (${count(cards, "card")})"
              checked=${hosts.includes(host)}
              onValue=${(isOn) => toggle(host, isOn)}
            />`,
        )}
      </fieldset>`
    }
  <//>`;
}

export function Links(game) {
  const load = useLoad(() => get(`${game.path}/picture-links`, { token: game.token }), []);
  return html`<section class="panel stack tight">
    <h2>The card file's own links</h2>
    <${Loaded} load=${load}>${(policy) => html`<${LinkForm} policy=${policy} ...${game} />`}<//>
  </section>`;
}
