import { count } from "../../../lib/format.js";
import { usePreview } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Checkbox, FileButton } from "../../../ui/forms.js";
import { Notice, ProblemNotice, Waiting } from "../../../ui/states.js";
import { toast } from "../../../ui/toast.js";
import { useLeagueOf } from "../shared/league.js";
import { useEvent } from "../shared/live.js";
import { Button, usePages } from "../shared/parts.js";
import { keepLinks } from "./links.js";
import {
  answersQuery,
  MemberMatches,
  memberText,
  NO_ANSWERS,
  unconfirmedIn,
} from "./member-matches.js";
import { SheetColumns } from "./sheet-columns.js";

const ERRORS_SHOWN = 50;
const COLUMNS = {
  row: "Row",
  name: "Name",
  deck: "Deck",
  seed: "Seed",
  bot: "Bot",
  waiting: "Waiting list",
  member: "League member",
};
const NO_CHOICES = { columns: null, skip: [], keep: [], answers: NO_ANSWERS };

/** `[3, 4, 5, 9]` as "3-5,9", which keeps the address short. */
function ranges(rows) {
  const runs = [];
  for (const row of rows.toSorted((one, other) => one - other)) {
    if (runs.at(-1)?.[1] >= row - 1) runs.at(-1)[1] = row;
    else runs.push([row, row]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(",");
}

function queryOf({ columns, skip, keep, answers }) {
  const roles = Object.entries(columns ?? {}).map(([letter, role]) => `${letter}:${role}`);
  return {
    columns: roles.join(","),
    skip: ranges(skip),
    keep: ranges(keep),
    ...answersQuery(answers),
  };
}

export function ImportSheet({ onClose }) {
  const { event, api } = useEvent();
  const league = useLeagueOf(event.league, api.token);
  const [addsMembers, setAddsMembers] = useState(true);
  async function save(bytes, query) {
    const { players } = await api.post("/players/import", bytes, query);
    keepLinks(event, players);
    const added = league ? keepCards(league, players) : 0;
    const cards =
      added > 0 ? ` Print the cards of ${count(added, "new member")} from the league.` : "";
    toast(
      `${count(players.length, "player")} imported. Their sign-in cards are under Print.${cards}`,
    );
  }
  return html`<${SheetDialog}
    about="A CSV or Excel file with a column of names, such as a shop's orders. It may have decks and seeds too."
    what="player"
    more=${league?.is_staff && { add_members: addsMembers }}
    preview=${(bytes, query) => api.preview("POST", "/players/import", bytes, query)}
    save=${save}
    onClose=${onClose}
  >
    ${
      league?.is_staff &&
      html`<${Checkbox}
        label="Make league members of those who are not yet"
        checked=${addsMembers}
        onValue=${setAddsMembers}
      />`
    }
  <//>`;
}

/** Keeps the links of the members that an import has added, and says how many they are. */
export function keepCards(league, rows) {
  const added = rows.map(({ member }) => member).filter((member) => member?.link);
  keepLinks(league, added);
  return added.length;
}

/** `preview` and `save` take the file and a query, to which `more` adds. */
export function SheetDialog({ about, what, more, preview, save, onClose, children }) {
  const [file, setFile] = useState(null);
  const [choices, setChoices] = useState(NO_CHOICES);
  const query = { ...queryOf(choices), ...more };
  const {
    preview: sheet,
    problem,
    isPending,
  } = usePreview(file && (() => preview(file.bytes, query)), file?.chosenAt, query);
  async function choose(chosen) {
    // A copy, so that what is imported is what was previewed even if the file is saved again.
    const bytes = new Blob([await chosen.arrayBuffer()], { type: "application/octet-stream" });
    setFile({ name: chosen.name, bytes, chosenAt: performance.now() });
    setChoices(NO_CHOICES);
  }
  const mark = (list, rows, isIn = true) =>
    setChoices((last) => ({
      ...last,
      [list]: isIn ? [...last[list], ...rows] : last[list].filter((row) => !rows.includes(row)),
    }));
  const isReady =
    !isPending &&
    sheet?.errors.length === 0 &&
    sheet.players.length > 0 &&
    unconfirmedIn(sheet).length === 0;
  return html`<${FormDialog}
    title="Import a sheet"
    submit=${isReady ? `Import ${count(sheet.players.length, what)}` : "Import"}
    wide
    disabled=${!isReady}
    onSubmit=${() => save(file.bytes, query)}
    onClose=${onClose}
  >
    ${!file && html`<p class="muted">${about} You see the rows before anything is imported.</p>`}
    <div class="row">
      <${FileButton} accept=".csv,.tsv,.txt,.xlsx" onFile=${choose}>Choose a file<//>
      ${file?.name}
    </div>
    ${children} ${isPending && !sheet && html`<${Waiting}>Reading the sheet…<//>`}
    <${ProblemNotice} problem=${problem} />
    ${
      sheet &&
      html`<${SheetColumns}
          key=${file.chosenAt}
          sheet=${sheet}
          chosen=${choices.columns}
          onChoose=${(columns) => setChoices((last) => ({ ...last, columns }))}
        />
        ${sheet.errors.length > 0 && html`<${RowErrors} sheet=${sheet} mark=${mark} />`}
        <${MemberMatches}
          sheet=${sheet}
          answers=${choices.answers}
          onAnswers=${(answers) => setChoices((last) => ({ ...last, answers }))}
        />
        ${sheet.warnings.length > 0 && html`<${RowWarnings} warnings=${sheet.warnings} />`}
        <${Rows} key="rows ${file.chosenAt}" sheet=${sheet} skip=${choices.skip} mark=${mark} />`
    }
  <//>`;
}

function RowErrors({ sheet: { errors, keepable, header_row: header }, mark }) {
  const skippable = errors.map(({ row }) => row).filter((row) => row !== header);
  const button = (list, row, text) =>
    html`<${Button} look="small" aria-label="${text}: row ${row}" onClick=${() => mark(list, [row])}
      >${text}<//
    >`;
  const line = ({ row, message }) =>
    html`<li class="row" key=${row + message}>
      <span class="row-doubt">${row > 0 && `Row ${row}: `}${message}</span>
      ${keepable.includes(row) && button("keep", row, "Enter anyway")}
      ${row !== header && button("skip", row, "Skip")}
    </li>`;
  return html`<${Notice} tone="bad" icon="alert">
    <div class="row spread">
      <strong>Settle ${count(errors.length, "doubt")} here, or mend the file.</strong>
      ${
        skippable.length > 1 &&
        html`<${Button} look="small" onClick=${() => mark("skip", skippable)}
          >Skip all ${skippable.length}<//
        >`
      }
    </div>
    <ul class="list roster short-list">
      ${errors.slice(0, ERRORS_SHOWN).map(line)}
      ${errors.length > ERRORS_SHOWN && html`<li>And ${errors.length - ERRORS_SHOWN} more.</li>`}
    </ul>
  <//>`;
}

const RowWarnings = ({ warnings }) =>
  html`<details open=${warnings.length <= 3}>
    <summary>${count(warnings.length, "note")} on rows that will be entered</summary>
    <ul>
      ${warnings.slice(0, ERRORS_SHOWN).map(({ row, message }) => html`<li>Row ${row}: ${message}</li>`)}
    </ul>
  </details>`;

function Rows({ sheet, skip, mark }) {
  const doubted = new Set(sheet.errors.map(({ row }) => row));
  const all = [...sheet.players.filter(({ row }) => !doubted.has(row)), ...sheet.skipped].sort(
    (one, other) => one.row - other.row,
  );
  const [rows, pager] = usePages(all);
  if (all.length === 0) return null;
  const cell = (row, field) =>
    field === "member" && row.member ? memberText(row.member) : row[field];
  const columns = Object.keys(COLUMNS).filter((field) => all.some((row) => row[field] != null));
  const line = (row) =>
    html`<tr key=${row.row} class=${skip.includes(row.row) ? "is-skipped" : ""}>
      <td>
        <input
          type="checkbox"
          aria-label="Enter row ${row.row}"
          checked=${!skip.includes(row.row)}
          onChange=${({ target }) => mark("skip", [row.row], !target.checked)}
        />
      </td>
      ${columns.map((field) => html`<td>${cell(row, field)}</td>`)}
    </tr>`;
  return html`<section class="stack tight">
    <div class="sheet-rows" tabindex="0" role="group" aria-label="Rows of the sheet">
      <table class="table">
        <thead>
          <tr>
            <th>Enter</th>
            ${columns.map((field) => html`<th>${COLUMNS[field]}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(line)}
        </tbody>
      </table>
    </div>
    ${pager}
  </section>`;
}
