// What lets a player check a match afterwards: the commitment, their receipt and the audit.
import { download, get } from "../lib/api.js";
import { timeOfDay } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { judges } from "../lib/tokens.js";
import { Dialog } from "../ui/dialog.js";
import { CopyField } from "../ui/forms.js";
import { Icon } from "../ui/icon.js";
import { Notice, ProblemNotice } from "../ui/states.js";
import { toastProblem } from "../ui/toast.js";
import { useLog } from "./data.js";

const receiptKey = ({ id, viewer }) => `turnback.receipt.${id}.${viewer}`;

/** The latest is enough: its hash covers every event before it. */
export function keepReceipt(position) {
  localStorage.setItem(
    receiptKey(position),
    JSON.stringify({ seq: position.seq, hash: position.hash }),
  );
}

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

/** The log's edits, which no rule of the game has checked. */
function Edits({ position, token }) {
  const events = useLog(position, token);
  const edited = events.filter(({ type }) => type === "edited");
  if (events.length === 0) return null;
  if (edited.length === 0) return html`<p class="muted">Nothing has been changed by hand.</p>`;
  return html`<ul>
    ${edited.map(
      ({ seq, at, text, abandoned }) =>
        html`<li>
          ${timeOfDay(at)}, event ${seq}${abandoned && " (undone since)"}: ${text.join(" ")}
        </li>`,
    )}
  </ul>`;
}

export function FairnessDialog({ position, holder, onClose }) {
  const receipt = JSON.parse(localStorage.getItem(receiptKey(position)));
  const isParty = judges(holder) || ["seat", "player"].includes(holder?.role);
  const flag = receipt ? ` --receipt ${receipt.hash}` : "";
  const check = `turnback verify match-${position.id}.jsonl${flag}`;
  return html`<${Dialog} title="Fair play" onClose=${onClose}>
    <p>
      The seed behind every shuffle and roll was fixed before the deal. Once the match is revealed,
      anyone can export it and check that neither the deal nor a move was changed.
    </p>
    ${position.seeded && html`<${Notice} tone="warn">Whoever made this match knew its seed.<//>`}
    <${CopyField} label="Commitment: the SHA-256 of the seed" value=${position.commitment} />
    ${position.seed !== undefined && html`<${CopyField} label="Seed" value=${position.seed} />`}
    ${
      receipt &&
      html`<${CopyField}
        label="Your latest receipt, for event ${receipt.seq}"
        value=${receipt.hash}
      />`
    }
    <${CopyField} label="Check an export, offline" value=${check} />
    ${
      !position.revealed &&
      html`<p class="muted">
        The export is public
        ${
          position.practice
            ? "when the match ends"
            : "once a judge or the organizer reveals the finished match"
        }.
      </p>`
    }
    <div><${ExportButton} position=${position} holder=${holder} /></div>
    <div class="stack tight">
      <h3>Edits made by hand</h3>
      <${Edits} position=${position} token=${holder?.token} />
    </div>
    ${
      isParty &&
      html`<div class="stack tight">
        <h3>Who has looked at hidden cards</h3>
        <${Audit} position=${position} token=${holder.token} />
      </div>`
    }
  <//>`;
}
