// A call about a whole table, as from a paper event: there are no moves to look at.
import { get, post, request } from "../../lib/api.js";
import { count, listText } from "../../lib/format.js";
import { useLoad, usePreview } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { tableText } from "../../match/words.js";
import { Choice, Field, Form } from "../../ui/forms.js";
import { Empty, Loaded, Notice, ProblemNotice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { Call, DownstreamChoice, ReasonField } from "./call.js";

const scoreText = ({ wins_a: a, wins_b: b, draws }) => `${a}–${b}${draws ? `–${draws}` : ""}`;

export function TableCase({ asked, holder: { token }, onRuled }) {
  const path = `/tournaments/${encodeURIComponent(asked.tournament)}`;
  const load = useLoad(async () => {
    const [event, { disputes }] = await Promise.all([
      get(path, { token }),
      get(`${path}/disputes`, { token, query: { status: "all" } }),
    ]);
    const dispute = disputes.find(({ id }) => id === asked.dispute);
    if (!dispute) return null;
    const tablePath = `${path}/rounds/${dispute.tournament.round}/tables/${dispute.tournament.table}`;
    return { event, dispute, tablePath, table: await get(tablePath, { token }) };
  }, []);
  async function rule(body) {
    await post(`${path}/disputes/${asked.dispute}/ruling`, body, { token });
    toast("The ruling is on record.");
    load.reload();
    onRuled();
  }
  const draw = (found) =>
    found
      ? html`<${Case} ...${found} token=${token} rule=${rule} />`
      : html`<${Empty} icon="judge" title="Choose a call"
          >This link names none. Take one from the queue.<//
        >`;
  return html`<div class="stack tight table-case"><${Loaded} load=${load}>${draw}<//></div>`;
}

function Case({ event, dispute, table, ...rest }) {
  const reports = Object.entries(table.reports);
  const nameOf = (side) => (side === "a" ? table.name_a : table.name_b);
  return html`<div class="match-heading">
      <h2>${dispute.names.join(" vs ")}</h2>
      <span class="muted"
        ><a href="/tournaments/${event.id}">${event.name}</a> · ${tableText(dispute.tournament)} ·
        best of ${event.best_of}</span
      >
    </div>
    <${Call} dispute=${dispute} />
    <section class="panel stack tight">
      <h3>The result so far</h3>
      <p>
        ${
          table.status === "confirmed"
            ? `${table.name_a} ${scoreText(table.result)} ${table.name_b}.`
            : "None has been confirmed."
        }
      </p>
      ${reports.map(
        ([who, report]) => html`<p class="muted">${nameOf(who)} reported ${scoreText(report)}.</p>`,
      )}
      <div class="row">
        ${table.matches.map(
          (id, at) => html`<a class="button small" href="/judge?match=${id}">Game ${at + 1}</a>`,
        )}
      </div>
    </section>
    ${!dispute.ruling && html`<${Ruling} table=${table} ...${rest} />`}`;
}

function Ruling({ table, tablePath, token, rule }) {
  const [outcome, setOutcome] = useState("dismiss");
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
      submit=${isAward ? "Award this result" : "Dismiss and play on"}
      disabled=${!isReady}
      onSubmit=${submit}
    >
      <${Choice}
        label="Your ruling"
        options=${[
          ["dismiss", "Dismiss"],
          ["award", "Award a result"],
        ]}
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
