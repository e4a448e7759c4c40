// Bringing in an event that was played, or begun, elsewhere.
import { post, request } from "../../../lib/api.js";
import { count, words } from "../../../lib/format.js";
import { usePreview } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { staff } from "../../../lib/tokens.js";
import { Field, FileButton, Form, Select } from "../../../ui/forms.js";
import { Notice, ProblemNotice, Waiting } from "../../../ui/states.js";
import { StandingsRows } from "../public/standings.js";
import { FORMATS, formatText, SCORINGS } from "../shared/words.js";
import { OrganizerPage } from "./new.js";

const PATH = "/tournaments/import";
const NOTES_SHOWN = 20;
const LEADERS_SHOWN = 16;
const UNSET = { format: "swiss", scoring: "", rounds: "", top_cut: "" };

export const ImportEvent = () =>
  html`<${OrganizerPage}
    title="Import an event"
    advice="Finished or under way, from an event file or a sheet of results. It goes on here, on paper."
    ><${ImportForm}
  /><//>`;

function ImportForm() {
  const { token } = staff();
  const [file, setFile] = useState(null);
  const [name, setName] = useState(null);
  const [query, setQuery] = useState(UNSET);
  const ask = () =>
    request("POST", PATH, {
      token,
      body: file.bytes,
      query: { ...query, preview: true },
    });
  const { preview, problem, isPending } = usePreview(file && ask, file?.chosenAt, query);
  async function choose(chosen) {
    // A copy, so that what is imported is what was previewed even if the file is saved again.
    const bytes = new Blob([await chosen.arrayBuffer()], { type: "application/octet-stream" });
    setFile({ name: chosen.name, bytes, chosenAt: performance.now() });
  }
  const event = preview?.tournament;
  const isSheet = file && !/\.jsonl?$/i.test(file.name);
  const fileName = file?.name.replace(/\.\w+$/, "").slice(0, 100);
  const shownName =
    name ?? (event && !isSheet && event.name !== "Imported event" ? event.name : fileName);
  async function save() {
    const { id } = await post(PATH, file.bytes, { token, query: { ...query, name: shownName } });
    location.assign(`/tournaments/${id}`);
  }
  return html`<${Form} submit="Import the event" disabled=${!event || isPending} onSubmit=${save}>
    <p class="muted">
      A sheet is CSV or Excel, with one table a row: <b>Round</b>, <b>Player</b>,
      <b>Opponent</b> and a <b>Result</b> such as 2–1. Leave the opponent empty for a bye, and the
      result for a table that is still playing. You see the standings before anything is imported.
    </p>
    <div class="row">
      <${FileButton} accept=".json,.csv,.tsv,.txt,.xlsx" onFile=${choose}>Choose a file<//>
      ${file?.name}
    </div>
    ${
      file &&
      html`<${Field}
          label="Event name"
          required
          maxlength="100"
          value=${shownName}
          onValue=${setName}
        />
        <${PlanFields}
          isSheet=${isSheet}
          scoring=${event?.scoring}
          query=${query}
          onQuery=${setQuery}
        />`
    }
    ${isPending && !preview && html`<${Waiting}>Reading the file…<//>`}
    <${ProblemNotice} problem=${problem} />
    ${preview && html`<${Preview} ...${preview} />`}
  <//>`;
}

/** What the file may not say. */
function PlanFields({ isSheet, scoring = "match", query, onQuery }) {
  const bind = (field) => ({
    value: query[field],
    onValue: (value) => onQuery({ ...query, [field]: value }),
  });
  const planned = (field, label, min) =>
    html`<${Field}
      label=${label}
      type="number"
      min=${min}
      placeholder="As in the file"
      ...${bind(field)}
    />`;
  return html`<div class="columns settings-columns">
    ${
      isSheet &&
      html`<${Select} label="Format" options=${Object.entries(FORMATS)} ...${bind("format")} />`
    }
    ${
      isSheet &&
      query.format === "swiss" &&
      html`<${Select}
        label="Scoring"
        options=${SCORINGS}
        ...${bind("scoring")}
        value=${query.scoring || scoring}
      />`
    }
    ${query.format === "swiss" && planned("rounds", "Swiss rounds in all", 1)}
    ${!query.format.endsWith("elimination") && planned("top_cut", "Top cut", 0)}
  </div>`;
}

function Preview({ tournament: event, standings, columns, errors, warnings }) {
  const taken = Object.entries(columns).map(([role, heading]) => `${words(role)}: “${heading}”`);
  return html`${taken.length > 0 && html`<small>Columns read. ${taken.join(" · ")}</small>`}
    <${Notes} tone="bad" title="Mend these in the file, then choose it again." notes=${errors} />
    <${Notes} tone="warn" title="Check these before you import." notes=${warnings} />
    ${
      event &&
      html`<${Notice} tone="good" icon="check">
          <strong
            >${count(event.players, "player")} and
            ${count(event.round_list.length, "round")}.</strong
          >${" "} ${formatText(event)}. ${outlookText(event)}
        <//>
        <${StandingsRows} event=${event} rows=${standings.slice(0, LEADERS_SHOWN)} />`
    }`;
}

function outlookText(event) {
  if (event.status === "finished") {
    const more = event.format === "swiss" && !event.cut_made;
    return `It is over, and ${event.winner_name ?? "nobody"} won.${more ? " If it is to go on, give its rounds in all." : ""}`;
  }
  const open = event.round_list.reduce((sum, round) => sum + round.open_tables, 0);
  if (open > 0) return `It goes on with ${count(open, "result")} to come.`;
  return `It goes on with ${event.next === "round" ? `round ${event.round + 1}` : "the cut"}.`;
}

const Notes = ({ tone, title, notes }) =>
  notes.length > 0 &&
  html`<${Notice} tone=${tone} icon="alert">
    <strong>${title}</strong>
    <ul>
      ${notes
        .slice(0, NOTES_SHOWN)
        .map(({ row, message }) => html`<li>${row > 0 && `Row ${row}: `}${message}</li>`)}
      ${notes.length > NOTES_SHOWN && html`<li>And more.</li>`}
    </ul>
  <//>`;
