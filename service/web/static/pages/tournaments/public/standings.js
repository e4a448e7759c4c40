import { classes, html, useState } from "../../../lib/html.js";
import { playerIn } from "../../../lib/tokens.js";
import { Icon } from "../../../ui/icon.js";
import { Empty, Loaded, Notice } from "../../../ui/states.js";
import { cutLine, tiebreaksOf } from "../shared/cuts.js";
import { useEvent, useLive } from "../shared/live.js";
import { Action, Name, Search, usePages } from "../shared/parts.js";
import { hasStarted, matcher, ordinal, recordText } from "../shared/words.js";

export function Champion() {
  const { event } = useEvent();
  if (event.status !== "finished" || event.winner === null) return null;
  return html`<section class="champion" aria-label="Champion">
    <${Icon} name="trophy" />
    <div>
      <p class="eyebrow">Champion</p>
      <h2><${Name}>${event.winner_name}<//></h2>
    </div>
  </section>`;
}

/** Says that a view is of an earlier moment, and leads back. */
export const Earlier = ({ at, follow }) =>
  at &&
  html`<${Notice} icon="rewind">
    This is how it stood just after entry ${at} of the log.
    <a href=${location.pathname} onClick=${follow}>Back to the present</a>
  <//>`;

export function Standings({ at, follow }) {
  const { event, api } = useEvent();
  const load = useLive("/standings", { at });
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const found = (load.data?.standings ?? []).filter(({ name }) => matches(name));
  const [rows, pager] = usePages(found, search);
  if (!hasStarted(event)) {
    return html`<${Empty} icon="trophy" title="No standings yet">
      They appear here with round 1, and follow every result.
    <//>`;
  }
  const draw = () =>
    found.length === 0
      ? html`<${Empty} icon="people" title="Nobody by that name">Try part of it.<//>`
      : html`<${StandingsTable}
          rows=${rows}
          own=${playerIn(event.id)?.id}
          hasCutLine=${!search && !at}
        />`;
  const save = () => api.download("/standings", "standings.csv", { format: "csv", at });
  return html`<section class="panel stack" aria-label="Standings">
    <${Earlier} at=${at} follow=${follow} />
    <div class="toolbar">
      <${Search} label="Find a name" value=${search} onValue=${setSearch} />
      <${Action} icon="download" run=${save}>CSV<//>
    </div>
    <${Loaded} load=${load}>${draw}<//>
    ${pager}
  </section>`;
}

export const StandingsTable = (props) =>
  html`<${StandingsRows} event=${useEvent().event} ...${props} />`;

function Marks({ event, row }) {
  const badge = (text, tone = "") => html`<span class="badge ${tone}">${text}</span>`;
  return [
    row.cut_seed && badge(`Top ${event.top_cut}, seed ${row.cut_seed}`, "info"),
    row.dropped && badge(row.disqualified ? "Disqualified" : "Dropped"),
    row.eliminated && !row.dropped && badge("Missed the cut"),
  ];
}

export function StandingsRows({ event, rows, own, hasCutLine }) {
  const tiebreaks = tiebreaksOf(event);
  const hasPlaces = rows.some(({ place }) => place !== null);
  const lastIn = hasCutLine && cutLine(event, rows);
  const figures = (row) => tiebreaks.map(([field, , , write]) => write(row[field]));
  const line = (row) =>
    html`<tr
      key=${row.player}
      class=${classes(row === lastIn && "is-last-in")}
      aria-current=${row.player === own || null}
    >
      <td class="rank">${row.place === null ? row.rank : ordinal(row.place)}</td>
      <th scope="row">
        <${Name}>${row.name}<//> <${Marks} event=${event} row=${row} />
        <small class="only-narrow">${figures(row).join(" · ")}</small>
      </th>
      <td class="numeric"><strong>${row.points}</strong></td>
      <td class="numeric">${recordText(row)}</td>
      ${figures(row).map((figure) => html`<td class="numeric only-wide">${figure}</td>`)}
    </tr>`;
  return html`<table class="table standings">
      <thead>
        <tr>
          <th class="rank">${hasPlaces ? "Place" : "Rank"}</th>
          <th>Player</th>
          <th class="numeric">Points</th>
          <th class="numeric">W–L–D</th>
          ${tiebreaks.map(([, short]) => html`<th class="numeric only-wide">${short}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(line)}
      </tbody>
    </table>
    <small>
      ${lastIn && `Those above the line would make the top ${event.top_cut}. `}
      ${rows.some(({ eliminated }) => eliminated) && "Those who missed the cut rank below all who made it. "}
      ${
        tiebreaks.length > 0 &&
        `Ties are broken by ${tiebreaks
          .map(([, short, long]) => `${long.toLowerCase()} (${short})`)
          .join(", then ")}.`
      }
    </small>`;
}
