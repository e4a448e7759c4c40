// The Decks tab: how each archetype has done, and every list.
import { count } from "../../../lib/format.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { DeckList } from "../shared/decks.js";
import { useEvent } from "../shared/live.js";
import { Button, Name, Search, usePages } from "../shared/parts.js";
import { byName, matcher, recordText } from "../shared/words.js";

const ARCHETYPES_SHOWN = 12;
const whole = (share) => `${Math.round(100 * share)}%`;

export function Decks() {
  const { event, api, version, isJudge } = useEvent();
  const [chosen, setChosen] = useState(null);
  // These go through every deck, so a room full of phones reads them once a round.
  const finished = event.round_list.filter(({ status }) => status === "finished").length;
  const isChanging = isJudge && event.round_list.length === 0;
  const metagame = useLoad(
    () => api.get("/metagame"),
    [event.players, finished, isJudge && version],
  );
  const decks = useLoad(() => api.get("/decks"), [event.players, finished, isChanging && version]);
  if (event.players === 0)
    return html`<${Empty} title="No decks yet">They come with the players.<//>`;
  return html`<section class="panel stack" aria-label="Metagame">
      <h2>Metagame</h2>
      <${Loaded} load=${metagame}>
        ${(data) => html`<${Metagame} ...${data} chosen=${chosen} onChoose=${setChosen} />`}
      <//>
    </section>
    <section class="panel stack" aria-label="Deck lists">
      <${Loaded} load=${decks}>
        ${(data) => html`<${Lists} decks=${data.decks} chosen=${chosen} onChoose=${setChosen} />`}
      <//>
    </section>`;
}

function Metagame({ archetypes, chosen, onChoose }) {
  const [showsAll, setShowsAll] = useState(false);
  const field = archetypes.reduce((sum, { players }) => sum + players, 0);
  const bar = (kind, length, text) =>
    html`<div class="meta-bar is-${kind}">
      <span>${text}</span><i><b style=${{ width: `${100 * length}%` }}></b></i>
    </div>`;
  const line = (row) =>
    html`<tr key=${row.name} aria-current=${row.name === chosen?.name || null}>
      <th scope="row">
        <button type="button" class="meta-name" onClick=${() => onChoose(row)}>
          <${Name}>${row.name.split(/(?<=\/)/).map((part) => html`${part}<wbr />`)}<//>
        </button>
        <small class="only-narrow">${recordText(row)}</small>
      </th>
      <td>
        ${bar("players", row.players / archetypes[0].players, `${row.players} · ${whole(row.players / field)}`)}
      </td>
      <td>${row.win_rate === null ? "–" : bar("wins", row.win_rate, whole(row.win_rate))}</td>
      <td class="numeric only-wide">${recordText(row)}</td>
    </tr>`;
  const hidden = showsAll ? 0 : archetypes.length - ARCHETYPES_SHOWN;
  return html`<table class="table metagame">
      <thead>
        <tr>
          <th>Archetype</th>
          <th>Players</th>
          <th>Win rate</th>
          <th class="numeric only-wide">W–L–D</th>
        </tr>
      </thead>
      <tbody>
        ${(showsAll ? archetypes : archetypes.slice(0, ARCHETYPES_SHOWN)).map(line)}
      </tbody>
    </table>
    ${
      hidden > 0 &&
      html`<${Button} look="small" onClick=${() => setShowsAll(true)}
        >Show ${count(hidden, "more archetype")}<//
      >`
    }
    <small>
      Choose an archetype to see its lists. The mark is at 50%. Byes, no-shows and forfeits are left
      out, and a mirror match counts for both sides.
    </small>`;
}

function Lists({ decks, chosen, onChoose }) {
  const [search, setSearch] = useState("");
  const matches = matcher(search);
  const found = decks
    .filter((deck) => !chosen || chosen.spellings.includes(deck.archetype))
    .filter((deck) => [deck.name, deck.archetype, ...Object.keys(deck.cards ?? {})].some(matches))
    .sort(byName);
  const [rows, pager] = usePages(found, `${chosen?.name} ${search}`);
  const line = (deck) =>
    html`<li key=${deck.player}>
      <details class="grow">
        <summary><${Name}>${deck.name}<//> <small class="name">${deck.archetype}</small></summary>
        <${DeckList} ...${deck} />
      </details>
    </li>`;
  return html`<div class="toolbar">
      <h2>Lists</h2>
      <${Search} label="Find a player, deck or card" value=${search} onValue=${setSearch} />
      ${
        chosen &&
        html`<${Button} look="small" icon="close" onClick=${() => onChoose(null)}
          ><${Name}>Only ${chosen.name}<//><//
        >`
      }
    </div>
    ${rows.length === 0 && html`<p class="muted">No deck fits. Try part of a name.</p>`}
    <ul class="list roster">
      ${rows.map(line)}
    </ul>
    ${pager}`;
}
