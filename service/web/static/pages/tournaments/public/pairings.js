import { clockText } from "../../../lib/format.js";
import { classes, html, useState } from "../../../lib/html.js";
import { playerIn } from "../../../lib/tokens.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { useEvent, useLive } from "../shared/live.js";
import { Name, Search, usePages } from "../shared/parts.js";
import {
  isPublic,
  leavesOutGameLoss,
  matcher,
  roundInPlay,
  scoreFigures,
} from "../shared/words.js";

const KIND_BADGES = {
  no_show_a: "No-show",
  no_show_b: "No-show",
  double_loss: "Double loss",
  forfeit: "Forfeit",
};

/** `{load, picker}` for one of `rounds`: the one in play or the last, until another is picked. */
export function useRound(rounds) {
  const inPlay = roundInPlay(useEvent().event);
  const latest = (rounds.includes(inPlay) ? inPlay : rounds.at(-1))?.number;
  const [picked, setPicked] = useState({});
  const number = picked.latest === latest ? picked.number : latest;
  const load = useLive(latest ? `/rounds/${number}` : null);
  const picker = html`<select
    aria-label="Round"
    value=${number}
    onChange=${({ target }) => setPicked({ latest, number: Number(target.value) })}
  >
    ${rounds.map((round) => html`<option value=${round.number}>Round ${round.number}</option>`)}
  </select>`;
  return { load, picker };
}

export function Pairings() {
  const { event } = useEvent();
  const rounds = event.round_list.filter(isPublic);
  const { load, picker } = useRound(rounds);
  if (rounds.length === 0) {
    return html`<${Empty} icon="clock" title="No pairings yet">
      Keep this page open. Round 1 appears here as soon as it is published.
    <//>`;
  }
  return html`<${TableList} load=${load} tools=${picker} />`;
}

/** A round's tables, searched and paged. `action(table)` may add a control to each. */
export function TableList({ load, tools, only = () => true, action }) {
  const { event } = useEvent();
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const found = (load.data?.tables ?? []).filter(
    (table) =>
      only(table) &&
      (String(table.table) === search.trim() || matches(table.name_a) || matches(table.name_b)),
  );
  const [rows, pager] = usePages(found, `${load.data?.number} ${search}`);
  const own = playerIn(event.id)?.id;
  const draw = () =>
    found.length === 0
      ? html`<${Empty} icon="people" title="No table to show">
          ${
            search
              ? "Try part of a name, or a table's number."
              : "Choose another round, or show every table."
          }
        <//>`
      : html`<ul class="pairings">
          ${rows.map(
            (table) =>
              html`<${Pairing} key=${table.table} table=${table} own=${own} action=${action} />`,
          )}
        </ul>`;
  return html`<section class="panel stack" aria-label="Tables">
    <div class="toolbar">
      <${Search} label="Find a name or table" value=${search} onValue=${setSearch} />${tools}
    </div>
    <${Loaded} load=${load}>${draw}<//>
    ${pager}
  </section>`;
}

function Pairing({ table, own, action }) {
  const result = table.status === "confirmed" ? table.result : null;
  const player = (side) =>
    html`<span class=${classes(`side-${side}`, result?.winner === table[side] && "is-winner")}>
      <${Name}>${table[`name_${side}`]}<//>
      ${table.game_losses.includes(table[side]) && html`<span class="badge warn">Game loss</span>`}
    </span>`;
  return html`<li class=${classes([table.a, table.b].includes(own) && "is-own")}>
    <span class="table-number"><span class="visually-hidden">Table </span>${table.table}</span>
    ${player("a")}
    <span class=${classes("pairing-score", result && "is-final")}
      >${result ? scoreFigures(result) : "v"}</span
    >
    ${table.b === null ? html`<span class="side-b muted">Bye</span>` : player("b")}
    <span class="pairing-notes"><${Notes} table=${table} /></span>
    ${action?.(table)}
  </li>`;
}

function Notes({ table }) {
  const kind = table.status === "confirmed" && KIND_BADGES[table.result.kind];
  return [
    table.disputed && html`<span class="badge bad">Judge called</span>`,
    table.status === "contested" &&
      html`<span class="badge bad"
        >${leavesOutGameLoss(table) ? "Game loss left out" : "Reports differ"}</span
      >`,
    table.status === "reported" && html`<span class="badge info">Reported</span>`,
    kind && html`<span class="badge">${kind}</span>`,
    table.extra_ms !== table.waited_ms &&
      table.extra_ms > 0 &&
      html`<span class="badge">+${clockText(table.extra_ms)}</span>`,
    table.games.map(({ game, match, status }) =>
      status === "finished"
        ? html`<a href="/matches/${match}/replay" aria-label="Replay game ${game} (G${game})"
            >G${game}</a
          >`
        : html`<a href="/matches/${match}">Watch</a>`,
    ),
  ];
}
