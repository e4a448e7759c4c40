// Fair play's dialog, for a match or for a player's results in an event.
import { html } from "../lib/html.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { ProblemNotice, Waiting } from "../ui/states.js";
import { saveReceipts, seenKeys, trustKey } from "./kept.js";
import { Findings, Headline } from "./report.js";
import { shortKey } from "./signatures.js";

export const SaveReceipts = ({ id, evidence }) =>
  evidence.receipts.length > 0 &&
  html`<button class="button small" onClick=${() => saveReceipts(id, evidence)}>
    <${Icon} name="download" />Save my receipts
  </button>`;

/** `load` is a `useLoad` of the verdict on the log `id`. */
export function VerdictDialog({ id, load, evidence, exportButton, onClose, children }) {
  const { data: verdict, problem, reload } = load;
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
        ${exportButton}
        <${SaveReceipts} id=${id} evidence=${evidence} />
        <a class="button small" href="/checker.html" download>
          <${Icon} name="download" />Get the checker
        </a>
      </div>
      ${children}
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
