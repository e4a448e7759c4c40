// A whole case on one page, for printing.
import { PenaltyList } from "../../cases/penalties.js";
import { callPath, deskLink, rulingText } from "../../cases/words.js";
import { get } from "../../lib/api.js";
import { words } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { tableText } from "../../match/words.js";
import { Checkbox } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Shell } from "../../ui/shell.js";
import { Loaded } from "../../ui/states.js";

const dayOf = (at) => new Date(at).toLocaleDateString([], { dateStyle: "medium" });
const secondOf = (at) => new Date(at).toLocaleTimeString([], { timeStyle: "medium" });

/** The case that the desk's address names. */
export function loadCase({ match, tournament, dispute }, token) {
  const [id, matchId, eventId] = [dispute, match ?? "", tournament].map(encodeURIComponent);
  return get(callPath({ id, match: matchId, tournament: { id: eventId } }), { token });
}

export function Entries({ entries, onErase }) {
  function row(entry) {
    const { kind, at, name, role, text, reason } = entry;
    const isLaterDay = dayOf(at) !== dayOf(entries[0].at);
    return html`<li class="case-entry is-${kind}">
      <time datetime=${at}>${isLaterDay && `${dayOf(at)}, `}${secondOf(at)}</time>
      <span
        ><bdi><b>${name}</b></bdi> ${role !== "system" && html`<small>${words(role)}</small>`}</span
      >
      <div>
        ${text} ${reason && html`<q>${reason}</q>`}
        ${
          onErase &&
          kind === "note" &&
          html`<button class="button small quiet" onClick=${() => onErase(entry)}>Erase</button>`
        }
      </div>
    </li>`;
  }
  return html`<ol class="case-entries">
    ${entries.map(row)}
  </ol>`;
}

export function CaseFile({ asked, holder }) {
  const load = useLoad(() => loadCase(asked, holder.token), []);
  return html`<${Shell} title="Case file">
    <${Loaded} load=${load}>${(file) => html`<${Sheet} file=${file} />`}<//>
  <//>`;
}

function Sheet({ file }) {
  // A printed page gets passed around, so notes are on it only when asked for.
  const [showsNotes, setShowsNotes] = useState(false);
  const { names, tournament, ruling, appeal, players } = file;
  const entries = file.entries.filter(({ kind }) => showsNotes || kind !== "note");
  const status = ruling ? `${rulingText(ruling)}${appeal ? ", on appeal" : ""}` : "Open";
  const others = players
    .flatMap(({ penalties }) => penalties)
    .map((penalty) => (showsNotes ? penalty : { ...penalty, note: null }));
  const fact = (term, value) =>
    value &&
    html`<div>
      <dt class="eyebrow">${term}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<article class="stack case-file">
    <div class="row spread no-print">
      <a class="button" href=${deskLink(file)}><${Icon} name="back" />Desk</a>
      <${Checkbox} label="With private notes" checked=${showsNotes} onValue=${setShowsNotes} />
      <button class="button primary" onClick=${() => print()}><${Icon} name="print" />Print</button>
    </div>
    <div class="panel stack">
      <header>
        <p class="eyebrow">Case file</p>
        <h1>${names.join(" vs ")}</h1>
      </header>
      <dl class="columns">
        ${fact("Event", file.event_name)} ${fact("Table", tournament && tableText(tournament))}
        ${fact("Day", dayOf(file.opened_at))} ${fact("Status", status)} ${fact("Match", file.match)}
        ${fact("Case", file.id)}
      </dl>
      <${Entries} entries=${entries} />
      ${
        players.length > 0 &&
        html`<section class="stack tight">
          <h2>Other penalties in this event</h2>
          <${PenaltyList} penalties=${others} empty="None for either player." showsName />
        </section>`
      }
    </div>
  </article>`;
}
