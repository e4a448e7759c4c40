// Fair play for a player's results: the event's log against the receipts that this browser kept.
import { get, send } from "../../../lib/api.js";
import { useLoad } from "../../../lib/hooks.js";
import { html } from "../../../lib/html.js";
import { VerdictDialog } from "../../../proof/dialog.js";
import { readLogs } from "../../../proof/files.js";
import { evidenceFor, trustBeside } from "../../../proof/kept.js";
import { checkResultsSoFar } from "../../../proof/so-far.js";
import { checkLog } from "../../../proof/verdict.js";
import { Icon } from "../../../ui/icon.js";
import { toastProblem } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { Button } from "../shared/parts.js";

const isPublic = ({ revealed, status }) => revealed && status === "finished";

export function CheckResults() {
  const { event, open } = useEvent();
  return (
    evidenceFor({ id: event.id }).receipts.length > 0 &&
    html`<${Button} look="quiet" icon="check" onClick=${() => open(ResultsVerdict, {})}
      >Fair play: check my results<//
    >`
  );
}

function ResultsVerdict({ onClose }) {
  const { event, api } = useEvent();
  const { id } = event;
  const save = () => api.download("/export", `tournament-${id}.jsonl`).catch(toastProblem);
  return html`<${VerdictDialog}
    id=${id}
    load=${useLoad(() => check(id, api), [id, isPublic(event)])}
    evidence=${evidenceFor({ id })}
    exportButton=${
      isPublic(event) &&
      html`<button class="button small" onClick=${save}><${Icon} name="download" />Export</button>`
    }
    onClose=${onClose}
  />`;
}

async function check(id, api) {
  // Read first, so that the server has stored all that it holds.
  const kept = evidenceFor({ id });
  const [{ keys }, event] = await Promise.all([get("/signing-keys"), api.get("")]);
  const trust = trustBeside(keys);
  if (isPublic(event)) {
    const asked = { token: api.token, query: { format: "own_log" } };
    const [log] = readLogs(await (await send("GET", `${api.base}/export`, asked)).text());
    return checkLog(log, kept, trust, { position: event });
  }
  const pages = await Promise.all(
    kept.receipts.map(({ seq }) => api.get("/events", { after: seq - 1, limit: 1 })),
  );
  const hashes = new Map(pages.flatMap(({ events }) => events.map(({ seq, hash }) => [seq, hash])));
  return checkResultsSoFar(event, kept, trust, hashes);
}
