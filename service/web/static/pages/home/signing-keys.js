// The admin's list of the keys that sign receipts.
import { get, post } from "../../lib/api.js";
import { momentText } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { shortKey } from "../../proof/signatures.js";
import { FormDialog, SUBJECT_POLL_MS } from "../../ui/dialog.js";
import { CopyField } from "../../ui/forms.js";
import { Loaded } from "../../ui/states.js";

export function SigningKeys({ token }) {
  const [retiring, setRetiring] = useState(null);
  const load = useLoad(() => get("/signing-keys"), [retiring], retiring && SUBJECT_POLL_MS);
  const signing = load.data && (load.data.keys[0]?.public_key ?? "none");
  async function rotate() {
    await post("/signing-keys", undefined, { token });
    load.reload();
  }
  const row = ({ public_key: key, created_at: at, current }) =>
    html`<li key=${key}>
      <div class="grow">
        <p class="mono">${shortKey(key)}</p>
        <small>Made ${momentText(at)}</small>
      </div>
      <span class="badge ${current ? "good" : ""}">${current ? "Signs now" : "Retired"}</span>
    </li>`;
  const draw = ({ keys }) =>
    html`<ul class="list">
        ${keys.map(row)}
      </ul>
      ${keys.length > 0 && html`<${CopyField} label="The public key" value=${keys[0].public_key} />`}`;
  return html`<section class="panel stack tight" aria-label="Signing key">
    <div class="row spread">
      <h2>Signing key</h2>
      <button class="button small" disabled=${!signing} onClick=${() => setRetiring(signing)}>
        Rotate
      </button>
    </div>
    <p class="muted">It signs receipts and exports. Publish it, so that players can compare.</p>
    <${Loaded} load=${load}>${draw}<//>
    ${
      retiring &&
      html`<${FormDialog}
        title="Rotate the signing key?"
        gone=${signing !== retiring && "The signing key has just been rotated."}
        submit="Make a new key"
        danger
        onSubmit=${rotate}
        onClose=${() => setRetiring(null)}
      >
        <p>
          Do this if a backup has been lost or copied, since it holds the private key. Old receipts
          still hold. Every player's browser will warn that the key has changed.
        </p>
      <//>`
    }
  </section>`;
}
