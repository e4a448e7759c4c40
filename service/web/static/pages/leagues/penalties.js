import { PENALTIES } from "../../cases/words.js";
import { listText, words } from "../../lib/format.js";
import { html, useState } from "../../lib/html.js";
import { Empty, Loaded, Notice } from "../../ui/states.js";
import { Name, Search, usePages } from "../tournaments/shared/parts.js";
import { matcher } from "../tournaments/shared/words.js";
import { useLeagueRoute } from "./league.js";

/** Every member's penalties, or with `member` that one's. */
export function Penalties({ member }) {
  const load = useLeagueRoute("/penalties", { query: { member } });
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const { penalties = [], archived = [] } = load.data ?? {};
  const found = penalties.filter(({ name }) => matches(name));
  const [rows, pager] = usePages(found, search);
  if (member && penalties.length + archived.length === 0) return null;
  const row = (penalty) =>
    html`<li key="${penalty.tournament} ${penalty.seq}">
      <div class="grow">
        ${!member && html`<b><${Name}>${penalty.name}<//></b>`}
        <span class="badge ${penalty.rescinded ? "" : "warn"}"
          >${PENALTIES[penalty.kind] ?? words(penalty.kind)}${penalty.rescinded && ", rescinded"}</span
        >
        <p>${[penalty.infraction_name, penalty.reason].filter(Boolean).join(": ")}</p>
        ${penalty.note && html`<p class="muted">Note: ${penalty.note}</p>`}
        <small
          ><a href="/tournaments/${penalty.tournament}">${penalty.tournament_name}</a
          >${penalty.round > 0 && `, round ${penalty.round}`}</small
        >
      </div>
    </li>`;
  const draw = () =>
    found.length > 0
      ? html`<ul class="list">
          ${rows.map(row)}
        </ul>`
      : html`<${Empty} icon="flag" title="No penalties">
          Those that members get in any of the league's events show here.
        <//>`;
  return html`<section class="panel stack" aria-label="Penalties">
    ${
      member
        ? html`<h2>Penalties</h2>`
        : html`<${Search} label="Find a name" value=${search} onValue=${setSearch} />`
    }
    <${Loaded} load=${load}>${draw}<//>
    ${pager}
    ${archived.length > 0 && html`<${Notice}>There are more in the archived ${listText(archived)}.<//>`}
  </section>`;
}
