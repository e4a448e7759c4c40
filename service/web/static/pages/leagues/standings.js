import { html, useState } from "../../lib/html.js";
import { memberOf } from "../../lib/tokens.js";
import { Empty, Loaded } from "../../ui/states.js";
import { Action, Name, Search, usePages } from "../tournaments/shared/parts.js";
import { matcher } from "../tournaments/shared/words.js";
import { signed, useLeague, useLeagueRoute } from "./league.js";

export function Standings() {
  const { league, api } = useLeague();
  const load = useLeagueRoute("/standings");
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const found = (load.data?.standings ?? []).filter(({ name }) => matches(name));
  const [rows, pager] = usePages(found, search);
  const own = memberOf(league.id)?.id;
  if (load.data?.standings.length === 0) {
    return html`<${Empty} icon="people" title="No members yet">
      ${league.is_staff ? "Add them under Members." : "The organizer adds them."} Their points show
      here as each event finishes.
    <//>`;
  }
  function line(row) {
    const name = html`<${Name}>${row.name}<//>`;
    return html`<tr key=${row.member} aria-current=${row.member === own || null}>
      <td class="rank">${row.rank}</td>
      <th scope="row">
        ${league.is_staff ? html`<a href="${api.base}/members/${row.member}">${name}</a>` : name}
        ${row.adjustment !== 0 && html`<span class="badge">${signed(row.adjustment)} by staff</span>`}
      </th>
      <td class="numeric"><strong>${row.points}</strong></td>
      <td class="numeric">
        ${row.counted < row.events ? `best ${row.counted} of ${row.events}` : row.events}
      </td>
    </tr>`;
  }
  const draw = () =>
    found.length === 0
      ? html`<${Empty} icon="people" title="Nobody by that name">Try part of it.<//>`
      : html`<table class="table standings">
          <thead>
            <tr>
              <th class="rank">Rank</th>
              <th>Member</th>
              <th class="numeric">Points</th>
              <th class="numeric">Events</th>
            </tr>
          </thead>
          <tbody>
            ${rows.map(line)}
          </tbody>
        </table>`;
  const save = () => api.download("/standings", "league-standings.csv", { format: "csv" });
  return html`<section class="panel stack" aria-label="Standings">
    <div class="toolbar">
      <${Search} label="Find a name" value=${search} onValue=${setSearch} />
      <${Action} icon="download" run=${save}>CSV<//>
    </div>
    <${Loaded} load=${load}>${draw}<//>
    ${pager}
    <small>An event counts once it is finished. Equal points share a rank.</small>
  </section>`;
}
