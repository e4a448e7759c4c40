import { html, useState } from "../../../lib/html.js";
import { staff } from "../../../lib/tokens.js";
import { OverlayButton } from "../../../match/overlay-link.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { useEvent, useLive } from "../shared/live.js";
import { LinkButton, Name, Search, usePages } from "../shared/parts.js";
import { latestPublic, matcher } from "../shared/words.js";

const gameOn = (table) => table.games.find(({ status }) => status !== "finished");

export function LiveGames() {
  const round = latestPublic(useEvent().event);
  const load = useLive(round ? `/rounds/${round.number}` : null);
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const playing = (load.data?.tables ?? []).filter(gameOn);
  const found = playing.filter((table) => matches(table.name_a) || matches(table.name_b));
  const [rows, pager] = usePages(found, search);
  if (round && !load.data) return html`<${Loaded} load=${load} />`;
  if (playing.length === 0) {
    return html`<${Empty} icon="eye" title="No game is being played">
      Games appear here when a round starts. Finished ones have replays under Pairings.
    <//>`;
  }
  return html`<section class="stack" aria-label="Live games">
    <div class="toolbar">
      <${Search} label="Find a name" value=${search} onValue=${setSearch} />
    </div>
    ${found.length === 0 && html`<p class="muted">Nobody by that name is playing. Try part of it.</p>`}
    <div class="live-games">
      ${rows.map((table) => html`<${LiveGame} key=${table.table} table=${table} />`)}
    </div>
    ${pager}
  </section>`;
}

function LiveGame({ table }) {
  const { game, match, status } = gameOn(table);
  const line = (side) =>
    html`<p class="game-side">
      <${Name}>${table[`name_${side}`]}<//>
      <strong>${table.games.filter(({ winner }) => winner === table[side]).length}</strong>
    </p>`;
  return html`<div class="panel stack tight">
    <div class="row spread">
      <span class="eyebrow">Table ${table.table} · Game ${game}</span>
      ${status === "paused" && html`<span class="badge warn">Paused</span>`}
    </div>
    ${line("a")} ${line("b")}
    <${LinkButton} icon="eye" href="/matches/${match}">Watch table ${table.table}<//>
    ${staff() && html`<${OverlayButton} matchId=${match} />`}
  </div>`;
}
