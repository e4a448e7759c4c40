// An admin's imports: card files, set legality and ban lists.
import { get, post } from "../../lib/api.js";
import { count, dayText } from "../../lib/format.js";
import { useLoad, useTask } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { FileButton, Select } from "../../ui/forms.js";
import { Notice, ProblemNotice, Waiting } from "../../ui/states.js";

const modeName = (game, id) => game.modes.find((mode) => mode.id === id).name;
const setsText = (number) => `Imported the legality of ${count(number, "set")}.`;
/** What each route's report comes to. */
const OUTCOMES = {
  cards: ({ imported, unsupported, sets }) =>
    imported || unsupported.length
      ? `Imported ${count(imported, "playable card")}.`
      : setsText(sets),
  sets: ({ sets }) => setsText(sets.length),
  bans: ({ bans }, game) =>
    Object.entries(bans)
      .map(([mode, number]) => `${modeName(game, mode)} now lists ${count(number, "ban")}.`)
      .join(" "),
};

export function CardImport({ games, token }) {
  const [gameId, setGameId] = useState("");
  const [reports, setReports] = useState([]);
  const game = games.find(({ id }) => id === gameId);
  const send = useTask(async (route, files) => {
    setReports([]);
    for (const file of files) {
      const report = await post(`/games/${game.id}/${route}`, file, { token }).then(
        (answer) => ({ ...answer, outcome: OUTCOMES[route](answer, game) }),
        (problem) => ({ problem }),
      );
      setReports((earlier) => [...earlier, { ...report, file: files.length > 1 && file.name }]);
    }
  });
  const one = (route) => (file) => send.run(route, [file]);
  const hasFormats = game?.constructed_modes.length > 0;
  function chooseGame(id) {
    setGameId(id);
    setReports([]);
  }
  return html`<section class="panel stack tight">
    <h2>Import cards</h2>
    <p class="muted">Add card files to a game. Matches that have begun keep the cards they had.</p>
    <${Select}
      label="Cards for"
      options=${[["", "Choose a game…"], ...games.map(({ id, name }) => [id, name])]}
      value=${gameId}
      onValue=${chooseGame}
    />
    ${
      game &&
      html`<div class="row">
        <${FileButton} multiple onFile=${(...files) => send.run("cards", files)}
          >Choose a card file<//
        >
        ${
          hasFormats &&
          html`<${FileButton} onFile=${one("sets")}>Set legality<//>
            <${FileButton} onFile=${one("bans")}>Ban list<//>`
        }
      </div>`
    }
    ${
      hasFormats &&
      html`<small class="muted">
        Several card files may be chosen at once. A ban list is text: a line such as
        “${modeName(game, game.constructed_modes[0])}”, then one card a line, with the day of its
        ban if you like (2026-03-26).
      </small>`
    }
    ${reports.map((report) => html`<${Report} ...${report} />`)}
    ${send.busy && html`<${Waiting}>Reading the file…<//>`}
    ${hasFormats && !send.busy && html`<${KnownLegality} key=${game.id} game=${game} />`}
  </section>`;
}

function Report({ file, problem, outcome, warnings, unsupported = [] }) {
  if (problem) return html`${file && html`<b>${file}</b>`}<${ProblemNotice} problem=${problem} />`;
  return html`<${Notice} tone="good" icon="check">${file && `${file}: `}${outcome}<//>
    ${warnings.map((warning) => html`<${Notice} tone="warn" icon="alert">${warning}<//>`)}
    ${
      unsupported.length > 0 &&
      html`<details>
        <summary>${count(unsupported.length, "card")} for paper events and play by hand</summary>
        <ul>
          ${unsupported.map(({ name, reason }) => html`<li><b>${name}:</b> ${reason}</li>`)}
        </ul>
      </details>`
    }`;
}

function standingText(standing, today) {
  if (!standing) return "Not known";
  const { allowed = true, since, until } = standing;
  if (!allowed) return "Not legal";
  if (until) return `${until <= today ? "Out since" : "Until"} ${dayText(until)}`;
  return since > today ? `From ${dayText(since)}` : "Legal";
}

const banText = ({ name, since, lifted }) =>
  `${name}${since ? `, from ${dayText(since)}` : ""}${lifted ? `, lifted ${dayText(lifted)}` : ""}`;

function KnownLegality({ game }) {
  const { data: known } = useLoad(() => get(`/games/${game.id}/legality`), [game.id]);
  if (!known) return null;
  const [mode] = game.constructed_modes;
  const sets = html`<details>
    <summary>${count(known.sets.length, "set")} known</summary>
    <table class="table">
      <thead>
        <tr>
          <th>Set</th>
          <th>${modeName(game, mode)}</th>
          <th>As of</th>
        </tr>
      </thead>
      <tbody>
        ${known.sets.map(
          ({ code, name, legality, dated }) =>
            html`<tr>
              <td>${code}${name && ` · ${name}`}</td>
              <td>${standingText(legality?.[mode], known.today)}</td>
              <td>${dated && dayText(dated)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </details>`;
  return html`${known.sets.length > 0 && sets}
  ${Object.entries(known.bans).map(
    ([id, { imported, bans }]) =>
      html`<details>
        <summary>
          ${modeName(game, id)}: ${count(bans.length, "ban")}, imported ${dayText(imported)}
        </summary>
        <ul>
          ${bans.map((ban) => html`<li>${banText(ban)}</li>`)}
        </ul>
      </details>`,
  )}`;
}
