import { count } from "../../../lib/format.js";
import { useTask } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { FileButton } from "../../../ui/forms.js";
import { Notice, ProblemNotice, Waiting } from "../../../ui/states.js";
import { toast } from "../../../ui/toast.js";
import { useEvent } from "../shared/live.js";
import { usePages } from "../shared/parts.js";
import { keepLinks } from "./links.js";

const ERRORS_SHOWN = 50;
const COLUMNS = { row: "Row", name: "Name", deck: "Deck", seed: "Seed", bot: "Bot" };

export function ImportSheet({ onClose }) {
  const { event, api } = useEvent();
  const [sheet, setSheet] = useState(null);
  const reading = useTask(async (file) => {
    setSheet(null);
    // A copy, so that what is imported is what was previewed even if the file is saved again.
    const bytes = new Blob([await file.arrayBuffer()], { type: "application/octet-stream" });
    setSheet({ name: file.name, bytes, ...(await api.preview("POST", "/players/import", bytes)) });
  });
  async function save() {
    const { players } = await api.create("/players/import", sheet.bytes);
    keepLinks(event, players);
    toast(`${count(players.length, "player")} imported. Their sign-in cards are under Print.`);
  }
  const isReady = sheet?.errors.length === 0 && sheet.players.length > 0;
  return html`<${FormDialog}
    title="Import a sheet"
    submit=${isReady ? `Import ${count(sheet.players.length, "player")}` : "Import"}
    wide
    disabled=${!isReady}
    onSubmit=${save}
    onClose=${onClose}
  >
    <p class="muted">
      A CSV or Excel file with a column of names, and decks and seeds if you have them. A plain list
      of names works too. You see the rows before anything is imported.
    </p>
    <div class="row">
      <${FileButton} accept=".csv,.tsv,.txt,.xlsx" onFile=${reading.run}>Choose a file<//>
      ${sheet?.name}
    </div>
    ${reading.busy && html`<${Waiting}>Reading the sheet…<//>`}
    <${ProblemNotice} problem=${reading.problem} />
    ${sheet?.errors.length > 0 && html`<${RowErrors} errors=${sheet.errors} />`}
    ${sheet?.warnings.length > 0 && html`<${RowWarnings} warnings=${sheet.warnings} />`}
    ${sheet?.players.length > 0 && html`<${Rows} sheet=${sheet} />`}
  <//>`;
}

const RowErrors = ({ errors }) =>
  html`<${Notice} tone="bad" icon="alert">
    <strong>Mend ${count(errors.length, "problem")} in the file, then choose it again.</strong>
    <ul>
      ${errors
        .slice(0, ERRORS_SHOWN)
        .map(({ row, message }) => html`<li>${row > 0 && `Row ${row}: `}${message}</li>`)}
      ${errors.length > ERRORS_SHOWN && html`<li>And ${errors.length - ERRORS_SHOWN} more.</li>`}
    </ul>
  <//>`;

const RowWarnings = ({ warnings }) =>
  html`<details>
    <summary>${count(warnings.length, "thing")} could not be checked</summary>
    <ul>
      ${warnings.slice(0, ERRORS_SHOWN).map(({ row, message }) => html`<li>Row ${row}: ${message}</li>`)}
    </ul>
  </details>`;

function Rows({ sheet }) {
  const [rows, pager] = usePages(sheet.players, sheet);
  const columns = Object.keys(COLUMNS).filter((field) =>
    sheet.players.some((row) => row[field] != null),
  );
  return html`<section class="stack tight">
    <div class="sheet-rows" tabindex="0" role="group" aria-label="Rows of the sheet">
      <table class="table">
        <thead>
          <tr>
            ${columns.map((field) => html`<th>${COLUMNS[field]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            (row) =>
              html`<tr>
                ${columns.map((field) => html`<td>${row[field]}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${pager}
  </section>`;
}
