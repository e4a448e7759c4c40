import { create } from "../../lib/api.js";
import { count } from "../../lib/format.js";
import { useTask } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { FileButton, Select } from "../../ui/forms.js";
import { Notice, ProblemNotice, Waiting } from "../../ui/states.js";

export function OpenExport({ holder }) {
  const open = useTask(async (file) => {
    const { id } = await create("/matches/import", file, { token: holder?.token });
    location.assign(`/matches/${id}/replay`);
  });
  return html`<section class="panel stack tight">
    <h2>Open an exported match</h2>
    <p class="muted">The file is verified move by move, and then opens as a replay.</p>
    <div><${FileButton} onFile=${open.run}>Choose an export<//></div>
    ${open.busy && html`<${Waiting}>Verifying…<//>`}
    <${ProblemNotice} problem=${open.problem} />
  </section>`;
}

export function CardImport({ games, token }) {
  const [game, setGame] = useState("");
  const [report, setReport] = useState(null);
  const send = useTask(async (file) => {
    setReport(null);
    setReport(await create(`/games/${game}/cards`, file, { token }));
  });
  return html`<section class="panel stack tight">
    <h2>Import cards</h2>
    <p class="muted">Add a card file to a game. Matches that have begun keep the cards they had.</p>
    <${Select}
      label="Cards for"
      options=${[["", "Choose a game…"], ...games.map(({ id, name }) => [id, name])]}
      value=${game}
      onValue=${setGame}
    />
    ${game && html`<div><${FileButton} onFile=${send.run}>Choose a card file<//></div>`}
    ${send.busy && html`<${Waiting}>Reading the cards…<//>`}
    <${ProblemNotice} problem=${send.problem} />
    ${
      report &&
      html`<${Notice} tone="good" icon="check"
        >Imported ${count(report.imported, "playable card")}.<//
      >`
    }
    ${
      report?.unsupported.length > 0 &&
      html`<details>
        <summary>${count(report.unsupported.length, "card")} for paper events only</summary>
        <ul>
          ${report.unsupported.map(({ name, reason }) => html`<li><b>${name}:</b> ${reason}</li>`)}
        </ul>
      </details>`
    }
  </section>`;
}
