// The table that suggests penalties. An organizer can replace it with their own.
import { PENALTIES } from "../../../cases/words.js";
import { get, getAll } from "../../../lib/api.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field, Select } from "../../../ui/forms.js";
import { IconButton } from "../../../ui/icon.js";
import { Loaded } from "../../../ui/states.js";
import { toastProblem } from "../../../ui/toast.js";
import { useEvent, useLive } from "../shared/live.js";
import { Button, Confirm } from "../shared/parts.js";
import { ordinal } from "../shared/words.js";

const LONGEST_STEM = 36;

export function Policy() {
  const { api, isOrganizer, open } = useEvent();
  const load = useLive("/policy");
  const restore = () =>
    open(Confirm, {
      title: "Go back to the usual table?",
      text: "Your own table is discarded. Penalties that have been given stay as they are.",
      submit: "Discard my table",
      onSubmit: () => api.remove("/policy"),
    });
  const draw = (policy) =>
    html`<p class="muted">
        ${
          policy.own
            ? "The organizer's own table."
            : `The usual table for ${policy.policy ?? "casual"} events. It is a default, and not official.`
        }
        ${
          policy.upgrade_at &&
          `The ${ordinal(policy.upgrade_at)} warning for one infraction is a game loss.`
        }
      </p>
      ${
        isOrganizer &&
        html`<div class="row">
          <${Button} look="small" onClick=${() => open(EditPolicy, { policy })}>Edit the table<//>
          ${policy.own && html`<${Button} look="small" onClick=${restore}>Use the usual table<//>`}
        </div>`
      }
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Infraction</th>
            <th scope="col">Penalty</th>
          </tr>
        </thead>
        <tbody>
          ${policy.infractions.map(
            ({ id, name, penalty }) =>
              html`<tr key=${id}>
                <td>${name}</td>
                <td>${PENALTIES[penalty]}</td>
              </tr>`,
          )}
        </tbody>
      </table>`;
  return html`<section class="panel stack tight" aria-label="Penalty policy">
    <h2>Penalty policy</h2>
    <${Loaded} load=${load}>${draw}<//>
  </section>`;
}

/** A row keeps its id, by which earlier warnings are counted. A new one gets one from its name. */
function withIds(rows) {
  const used = new Set(rows.map(({ id }) => id));
  return rows.map(({ id, name, penalty }) => {
    if (id) return { id, name, penalty };
    const letters = name.toLowerCase().match(/[a-z0-9]+/g) ?? ["infraction"];
    const stem = letters.join("_").slice(0, LONGEST_STEM);
    let fresh = stem;
    for (let number = 2; used.has(fresh); number += 1) fresh = `${stem}_${number}`;
    used.add(fresh);
    return { id: fresh, name, penalty };
  });
}

function EditPolicy({ policy, onClose }) {
  const { event, api } = useEvent();
  const { token } = api;
  const [rows, setRows] = useState(policy.infractions);
  const [upgradeAt, setUpgradeAt] = useState(policy.upgrade_at ?? "");
  const query = { mine: true, limit: 200 };
  const events = useLoad(() => getAll("/tournaments", "tournaments", { token, query }), []);
  const others = events.data?.filter(({ id }) => id !== event.id) ?? [];

  const save = () =>
    api.put("/policy", { infractions: withIds(rows), upgrade_at: Number(upgradeAt) || null });
  async function copyFrom(id) {
    const copied = await get(`/tournaments/${id}/policy`, { token });
    setRows(copied.infractions);
    setUpgradeAt(copied.upgrade_at ?? "");
  }
  function row({ name, penalty }, at) {
    const change = (field) => (input) =>
      setRows(rows.with(at, { ...rows[at], [field]: input.target.value }));
    return html`<div class="policy-row field">
      <input
        aria-label="Infraction ${at + 1}"
        required
        maxlength="100"
        value=${name}
        onInput=${change("name")}
      />
      <select aria-label="Penalty ${at + 1}" value=${penalty} onChange=${change("penalty")}>
        ${Object.entries(PENALTIES).map(([kind, text]) => html`<option value=${kind}>${text}</option>`)}
      </select>
      <${IconButton}
        icon="close"
        label="Remove ${name || "this row"}"
        disabled=${rows.length === 1}
        onClick=${() => setRows(rows.toSpliced(at, 1))}
      />
    </div>`;
  }
  return html`<${FormDialog}
    title="Your own table of penalties"
    submit="Save the table"
    wide
    onSubmit=${save}
    onClose=${onClose}
  >
    ${
      others.length > 0 &&
      html`<${Select}
        label="Start from"
        options=${[[event.id, "This event's table"], ...others.map(({ id, name }) => [id, name])]}
        onValue=${(id) => copyFrom(id).catch(toastProblem)}
      />`
    }
    <div class="stack tight">${rows.map(row)}</div>
    <div>
      <${Button}
        look="small"
        icon="plus"
        onClick=${() => setRows([...rows, { name: "", penalty: "warning" }])}
        >Add an infraction<//
      >
    </div>
    <${Field}
      label="Which warning for one infraction is a game loss?"
      type="number"
      min="2"
      max="20"
      placeholder="None"
      value=${upgradeAt}
      onValue=${setUpgradeAt}
    />
  <//>`;
}
