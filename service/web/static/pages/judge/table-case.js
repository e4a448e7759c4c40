// A call about a whole table, as from a paper event: there are no moves to look at.
import { mayRuleOn } from "../../cases/call.js";
import { callPath } from "../../cases/words.js";
import { get, post, request } from "../../lib/api.js";
import { count, listText } from "../../lib/format.js";
import { useLoad, usePreview } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { tableText } from "../../match/words.js";
import { Choice, Field, Form } from "../../ui/forms.js";
import { Empty, Loaded, Notice, ProblemNotice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { loadCase } from "./case-file.js";
import { CASE_REFRESH_MS, CaseSoFar, DeskCall, Penalties } from "./case-panel.js";
import {
  DownstreamChoice,
  ForHeadJudge,
  PLAIN_SUBMITS,
  plainOutcomes,
  ReasonField,
} from "./fields.js";

const scoreText = ({ wins_a: a, wins_b: b, draws }) => `${a}–${b}${draws ? `–${draws}` : ""}`;

export function TableCase({ asked, holder, onRuled }) {
  const { token } = holder;
  async function read() {
    if (!asked.dispute) return null;
    const file = await loadCase(asked, token);
    const { id, round, table: number } = file.tournament;
    const tablePath = `/tournaments/${id}/rounds/${round}/tables/${number}`;
    const table = await get(tablePath, { token }).catch((problem) => {
      if (problem.status !== 404) throw problem;
    });
    // Once a table is void, its number may be another's.
    const isSame = file.players.every(({ id: player }) => [table?.a, table?.b].includes(player));
    return { file, tablePath, table: isSame ? table : null };
  }
  const load = useLoad(read, [], CASE_REFRESH_MS);
  function onChanged() {
    load.reload();
    onRuled();
  }
  const draw = (found) =>
    found
      ? html`<${Case} ...${found} holder=${holder} onChanged=${onChanged} />`
      : html`<${Empty} icon="judge" title="Choose a call"
          >This link names none. Take one from the queue.<//
        >`;
  return html`<div class="stack tight table-case"><${Loaded} load=${load}>${draw}<//></div>`;
}

function Case({ file, table, tablePath, holder, onChanged }) {
  const { token } = holder;
  const { tournament, players } = file;
  async function rule(body) {
    await post(`${callPath(file)}/ruling`, body, { token }).finally(onChanged);
    toast("The ruling is on record.");
  }
  return html`<div class="match-heading">
      <h2>${file.names.join(" vs ")}</h2>
      <span class="muted"
        ><a href="/tournaments/${tournament.id}">${file.event_name}</a> ·
        ${tableText(tournament)}</span
      >
    </div>
    <${DeskCall} dispute=${file} players=${table && players} ...${{ holder, onChanged }} />
    <${ResultSoFar} table=${table} />
    <${Penalties} tournament=${tournament.id} call=${file} ...${{ players, token, onChanged }} />
    ${
      !file.ruling &&
      table &&
      (mayRuleOn(file, holder)
        ? html`<${Ruling} dispute=${file} ...${{ table, tablePath, token, rule }} />`
        : html`<${ForHeadJudge} />`)
    }
    <${CaseSoFar} ...${{ file, token, onChanged }} />`;
}

function ResultSoFar({ table }) {
  if (!table) return html`<${Notice}>This table has been voided.<//>`;
  const nameOf = (side) => (side === "a" ? table.name_a : table.name_b);
  return html`<section class="panel stack tight">
    <h3>The result so far</h3>
    <p>
      ${
        table.status === "confirmed"
          ? `${table.name_a} ${scoreText(table.result)} ${table.name_b ?? "(bye)"}.`
          : "None has been confirmed."
      }
      ${
        table.status !== "confirmed" &&
        table.game_losses.map((id) => `${nameOf(id === table.a ? "a" : "b")} has a game loss. `)
      }
    </p>
    ${Object.entries(table.reports).map(
      ([who, report]) => html`<p class="muted">${nameOf(who)} reported ${scoreText(report)}.</p>`,
    )}
    ${
      table.matches.length > 0 &&
      html`<div class="row">
        ${table.matches.map(
          (id, at) => html`<a class="button small" href="/judge?match=${id}">Game ${at + 1}</a>`,
        )}
      </div>`
    }
  </section>`;
}

function Ruling({ dispute, table, tablePath, token, rule }) {
  const [outcome, setOutcome] = useState("ruling");
  const [score, setScore] = useState({ wins_a: 0, wins_b: 0, draws: 0 });
  const [downstream, setDownstream] = useState(null);
  const isAward = outcome === "award";
  const options = { token, body: { ...score, reason: "Preview" }, query: { preview: true } };
  const hasScore = isAward && Object.values(score).some(Boolean);
  const { preview, problem } = usePreview(
    hasScore && (() => request("PUT", `${tablePath}/result`, options)),
    score,
  );
  const isReady = !isAward || (preview && (downstream || !preview.downstream_tables.length));
  const games = (name, label) =>
    html`<${Field}
      label=${label}
      type="number"
      min="0"
      required
      defaultValue=${score[name]}
      onValue=${(value) => setScore({ ...score, [name]: Number(value) })}
    />`;
  const submit = ({ reason }) =>
    rule({ outcome, reason, ...(isAward && { result: score, downstream }) });
  return html`<section class="panel ruling" aria-label="Ruling">
    <${Form}
      submit=${PLAIN_SUBMITS[outcome] ?? "Award this result"}
      disabled=${!isReady}
      onSubmit=${submit}
    >
      <${Choice}
        label="Your ruling"
        options=${[...plainOutcomes(dispute), ["award", "Award a result"]]}
        value=${outcome}
        onValue=${setOutcome}
      />
      ${
        isAward &&
        html`<div class="columns">
            ${games("wins_a", `Games won by ${table.name_a}`)}
            ${games("wins_b", `Games won by ${table.name_b}`)} ${games("draws", "Drawn games")}
          </div>
          <${ProblemNotice} problem=${problem} />
          ${
            preview &&
            html`<${Notice} icon="eye">
                This changes the rank of ${count(preview.rank_changes.length, "player")}.
                ${
                  preview.cut_changes.length > 0 &&
                  `It changes the cut for ${listText(preview.cut_changes.map(({ name }) => name))}.`
                }
              <//>
              <${DownstreamChoice}
                tables=${preview.downstream_tables}
                value=${downstream}
                onValue=${setDownstream}
              />`
          }`
      }
      <${ReasonField} />
    <//>
  </section>`;
}
