// Fair play: the verdict on a match, and what a player needs to check it elsewhere.
import { download, get } from "../lib/api.js";
import { timeOfDay } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { judges } from "../lib/tokens.js";
import { SaveReceipts, VerdictDialog } from "../proof/dialog.js";
import { evidenceFor, receiptsFileName, seenKeys } from "../proof/kept.js";
import { CopyField } from "../ui/forms.js";
import { Icon } from "../ui/icon.js";
import { ProblemNotice } from "../ui/states.js";
import { toastProblem } from "../ui/toast.js";
import { useVerdict } from "./verdict.js";

export function Audit({ position: { id, seq }, token, everyMs }) {
  const { data, problem } = useLoad(
    () => get(`/matches/${id}/audit`, { token }),
    [id, seq],
    everyMs,
  );
  if (!data) return html`<${ProblemNotice} problem=${problem} />`;
  if (data.looks.length === 0)
    return html`<p class="muted">Nobody has looked at the hidden cards.</p>`;
  return html`<ul>
    ${data.looks.map(
      (look) =>
        html`<li>
          ${timeOfDay(look.at)}, at event ${look.seq}:
          <bdi>${look.name}</bdi> (${look.role.replace("_", " ")}), ${look.text}
        </li>`,
    )}
  </ul>`;
}

export function ExportButton({ position: { id, revealed }, holder }) {
  if (!revealed && !judges(holder)) return null;
  const save = () =>
    download(`/matches/${id}/export`, `match-${id}.jsonl`, { token: holder?.token }).catch(
      toastProblem,
    );
  return html`<button class="button small" onClick=${save}>
    <${Icon} name="download" />Export
  </button>`;
}

/** For a match that the server says it does not have. */
export function ReceiptsLeft({ id }) {
  const evidence = evidenceFor({ id });
  if (evidence.receipts.length === 0) return null;
  return html`<div class="state">
    <p>This browser still has the receipts that the server gave it for this match.</p>
    <${SaveReceipts} id=${id} evidence=${evidence} />
  </div>`;
}

/** The verdict's headline alone, once the match is revealed. */
export function Verdict({ position, holder }) {
  const { data: verdict } = useVerdict(position.revealed ? position : null, holder);
  return verdict && html`<span class="badge dot ${verdict.tone}">${verdict.headline}</span>`;
}

export function FairnessDialog({ position, holder, onClose }) {
  const evidence = evidenceFor(position);
  return html`<${VerdictDialog}
    id=${position.id}
    load=${useVerdict(position, holder)}
    evidence=${evidence}
    exportButton=${html`<${ExportButton} position=${position} holder=${holder} />`}
    onClose=${onClose}
  >
    <${Particulars} position=${position} receipts=${evidence.receipts} />
  <//>`;
}

function Particulars({ position: { id, commitment, seed }, receipts }) {
  const [latest, [firstKey]] = [receipts.at(-1), seenKeys()];
  const file = receiptsFileName(id);
  const flags = latest ? ` --receipt ${file}${latest.signed ? ` --key ${file}` : ""}` : "";
  const field = (label, value) =>
    value !== undefined && html`<${CopyField} label=${label} value=${value} />`;
  return html`<details>
    <summary>Hashes, the key and the command</summary>
    <div class="stack tight">
      ${field("Commitment: the SHA-256 of the seed", commitment)} ${field("Seed", seed)}
      ${field(`Your latest receipt, for event ${latest?.seq}`, latest?.hash)}
      ${field("The signing key that this browser first saw", firstKey?.public_key)}
      ${field("Check an export, and replay every move", `turnback verify match-${id}.jsonl${flags}`)}
    </div>
  </details>`;
}
