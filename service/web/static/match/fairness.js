// Fair play: the verdict on a match, and what a player needs to check it elsewhere.
import { download, get } from "../lib/api.js";
import { timeOfDay } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { judges } from "../lib/tokens.js";
import { receiptsFileName, saveReceipts, seenKeys, trustKey } from "../proof/kept.js";
import { Findings, Headline } from "../proof/report.js";
import { shortKey } from "../proof/signatures.js";
import { Dialog } from "../ui/dialog.js";
import { CopyField } from "../ui/forms.js";
import { Icon } from "../ui/icon.js";
import { ProblemNotice, Waiting } from "../ui/states.js";
import { toastProblem } from "../ui/toast.js";
import { evidenceFor, useVerdict } from "./verdict.js";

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

const SaveReceipts = ({ id, evidence }) =>
  evidence.receipts.length > 0 &&
  html`<button class="button small" onClick=${() => saveReceipts(id, evidence)}>
    <${Icon} name="download" />Save my receipts
  </button>`;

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
  const { data: verdict, problem, reload } = useVerdict(position, holder);
  const evidence = evidenceFor(position);
  return html`<${Dialog} title="Fair play" onClose=${onClose}>
    <${ProblemNotice} problem=${problem} />
    ${!verdict && !problem && html`<${Waiting}>Checking on this device…<//>`}
    ${verdict && html`<${Headline} verdict=${verdict} /><${Findings} verdict=${verdict} />`}
    ${verdict && html`<${NewKeys} onTrusted=${reload} />`}
    <section class="stack tight">
      <h3>Check it elsewhere</h3>
      <p class="muted">
        This page comes from the server that it checks. To be sure, open the export and your
        receipts in a copy of the checker that you trust. It needs no server.
      </p>
      <div class="row">
        <${ExportButton} position=${position} holder=${holder} />
        <${SaveReceipts} id=${position.id} evidence=${evidence} />
        <a class="button small" href="/checker.html" download>
          <${Icon} name="download" />Get the checker
        </a>
      </div>
      <${Particulars} position=${position} receipts=${evidence.receipts} />
    </section>
  <//>`;
}

function NewKeys({ onTrusted }) {
  function trust(key) {
    trustKey(key);
    onTrusted();
  }
  return seenKeys()
    .filter(({ trusted }) => !trusted)
    .map(
      ({ public_key: key }) =>
        html`<div class="stack tight">
          <p>If the organizer confirms that the new key is ${shortKey(key)}</p>
          <div>
            <button class="button small" onClick=${() => trust(key)}>Trust the new key</button>
          </div>
        </div>`,
    );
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
