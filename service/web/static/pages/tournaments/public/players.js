import { count } from "../../../lib/format.js";
import { html, useMemo, useState } from "../../../lib/html.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { WaitingList } from "../console/waiting-list.js";
import { useLive } from "../shared/live.js";
import { Name, Search, usePages } from "../shared/parts.js";
import { byName, DROP_CAUSES, matcher, missedText } from "../shared/words.js";

/** `{load, players}`, in order of name. */
export function usePlayers() {
  const load = useLive("/players");
  const players = useMemo(() => load.data?.players.toSorted(byName) ?? [], [load.data]);
  return { load, players };
}

export const PlayerBadges = ({ player }) => [
  player.bot && html`<span class="badge info">Bot: ${player.bot}</span>`,
  player.member === null && !player.bot && html`<span class="badge">Guest</span>`,
  player.seed !== null && html`<span class="badge">Seed ${player.seed}</span>`,
  player.dropped && html`<span class="badge warn">${DROP_CAUSES[player.drop_cause]}</span>`,
  player.eliminated && !player.dropped && html`<span class="badge warn">Missed the cut</span>`,
  player.byes > 0 && html`<span class="badge">${count(player.byes, "earned bye")}</span>`,
  player.fixed_table && html`<span class="badge">Fixed table ${player.fixed_table}</span>`,
  player.missed_rounds > 0 && html`<span class="badge">${missedText(player)}</span>`,
  player.has_namesake && html`<span class="badge warn">Same name as another</span>`,
  player.deck_check === "passed" && html`<span class="badge good">Deck passed</span>`,
  player.deck_check === "failed" && html`<span class="badge bad">Deck failed</span>`,
];

export function Players() {
  const { load, players } = usePlayers();
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const [rows, pager] = usePages(
    players.filter(({ name }) => matches(name)),
    search,
  );
  if (!load.data) return html`<${Loaded} load=${load} />`;
  if (players.length === 0) {
    return html`<${Empty} icon="people" title="Nobody has signed up yet">
      Ask the organizer for the sign-up code, and be the first.
    <//>`;
  }
  return html`<section class="panel stack" aria-label="Players">
      <div class="toolbar">
        <${Search} label="Find a name" value=${search} onValue=${setSearch} />
      </div>
      ${rows.length === 0 && html`<p class="muted">Nobody by that name. Try part of it.</p>`}
      <ul class="name-columns">
        ${rows.map(
          (player) =>
            html`<li key=${player.id} class="row">
              <${Name}>${player.name}<//><${PlayerBadges} player=${player} />
            </li>`,
        )}
      </ul>
      ${pager}
    </section>
    <${WaitingList} />`;
}
