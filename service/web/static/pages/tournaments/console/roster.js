import { count } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { Checkbox } from "../../../ui/forms.js";
import { Empty, Loaded } from "../../../ui/states.js";
import { toast, toastProblem } from "../../../ui/toast.js";
import { PlayerBadges, usePlayers } from "../public/players.js";
import { useEvent } from "../shared/live.js";
import { Action, Button, Name, Search, usePages } from "../shared/parts.js";
import { hasStarted, matcher } from "../shared/words.js";
import { AddPlayer, SignUpCode } from "./entries.js";
import { PlayerDialog } from "./player-dialog.js";
import { WaitingList } from "./waiting-list.js";

const FILTERS = {
  Everyone: () => true,
  "Not checked in": (player) => !player.checked_in,
  "No deck list": (player) => !player.handed_in,
  "Deck not checked": (player) => player.deck_check === "unchecked",
  "Deck failed": (player) => player.deck_check === "failed",
  Dropped: (player) => player.dropped,
  "Byes or a fixed table": (player) => player.byes > 0 || player.fixed_table,
};

export function Roster() {
  const { event, api, mayPair, open } = useEvent();
  const { load, players } = usePlayers();
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState("Everyone");
  const matches = matcher(search);
  const found = players.filter((player) => FILTERS[filter](player) && matches(player.name));
  const [rows, pager] = usePages(found, filter + search);
  const takesEntries =
    event.status !== "finished" && !event.cut_made && event.advances.length === 0;
  const takesCheckIn = event.check_in || !hasStarted(event);

  function checkIn({ id }, isIn) {
    const marked = (player) => (player.id === id ? { ...player, checked_in: isIn } : player);
    const write = api.patch(`/players/${id}`, { checked_in: isIn });
    load.amend((last) => ({ players: last.players.map(marked) }), write);
    return write;
  }
  function onSearchKey(press) {
    if (press.key !== "Enter" || found.length !== 1) return;
    press.preventDefault();
    const [player] = found;
    if (!takesCheckIn || player.checked_in) return open(PlayerDialog, { player });
    setSearch("");
    checkIn(player, true).then(() => toast(`${player.name} is checked in.`), toastProblem);
  }
  const line = (player) =>
    html`<li key=${player.id}>
      <div class="grow row">
        <${Name}>${player.name}<//>
        ${player.deck && html`<small>${player.deck}</small>`}
        <${PlayerBadges} player=${player} />
      </div>
      ${
        takesCheckIn &&
        html`<${Checkbox}
          label="Here"
          aria-label="${player.name} is here"
          checked=${player.checked_in}
          onValue=${(isIn) => checkIn(player, isIn).catch(toastProblem)}
        />`
      }
      <${Button}
        look="small"
        aria-label="Manage ${player.name}"
        onClick=${() => open(PlayerDialog, { player })}
        >Manage<//
      >
    </li>`;
  const draw = () =>
    found.length > 0
      ? html`<ul class="list roster">
          ${rows.map(line)}
        </ul>`
      : html`<${Empty} icon="people" title=${players.length > 0 ? "Nobody fits" : "No players yet"}>
          ${
            players.length > 0
              ? "Try part of a name, or show everyone."
              : "They appear here as they sign up with the code, or as you add them."
          }
        <//>`;
  const present = players.filter((player) => player.checked_in).length;
  return html`<div class="with-aside">
    <section class="panel stack" aria-label="Players">
      <div class="toolbar">
        <${Search}
          label="Find a name"
          value=${search}
          onValue=${setSearch}
          onKeyDown=${onSearchKey}
        />
        <select
          aria-label="Show"
          value=${filter}
          onChange=${({ target }) => setFilter(target.value)}
        >
          ${Object.keys(FILTERS).map((name) => html`<option value=${name}>${name}</option>`)}
        </select>
        <${Action}
          icon="download"
          run=${() => api.download("/players", "players.csv", { format: "csv" })}
          >CSV<//
        >
      </div>
      ${
        takesCheckIn &&
        players.length > 0 &&
        html`<small
          >${present} of ${count(players.length, "player")} checked in. When a search finds one
          name, <kbd>Enter</kbd> checks them in.</small
        >`
      }
      <${Loaded} load=${load}>${draw}<//>
      ${pager}
    </section>
    <div class="stack">
      ${mayPair && takesEntries && html`<${AddPlayer} />`}
      <${WaitingList} />
      ${!hasStarted(event) && html`<${SignUpCode} />`}
    </div>
  </div>`;
}
