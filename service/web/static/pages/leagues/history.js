// A member's finished events, each with its deck, tables and replays.
import { get } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { classes, html, useState } from "../../lib/html.js";
import { Dialog } from "../../ui/dialog.js";
import { Loaded } from "../../ui/states.js";
import { DeckList } from "../tournaments/shared/decks.js";
import { Button, Name } from "../tournaments/shared/parts.js";
import { ordinal, recordText, scoreText } from "../tournaments/shared/words.js";
import { dateText, useLeague, useLeagueRoute } from "./league.js";

/** One page of it, and on request the next. */
export function History({ member, token, isOwn, cursor }) {
  const load = useLeagueRoute(`/members/${member.id}/history`, { token, query: { cursor } });
  const [wantsMore, setWantsMore] = useState(false);
  const more = (next) =>
    wantsMore
      ? html`<${History} member=${member} token=${token} isOwn=${isOwn} cursor=${next} />`
      : html`<${Button} look="small" onClick=${() => setWantsMore(true)}>Earlier events<//>`;
  const draw = ({ events, next }) =>
    events.length === 0
      ? html`<p class="muted">Each event shows here once it is finished.</p>`
      : html`<div>
          ${events.map(
            (event) =>
              html`<${Played}
                key=${event.tournament}
                event=${event}
                token=${token}
                isOwn=${isOwn}
              />`,
          )}
          ${next !== null && more(next)}
        </div>`;
  return html`<${Loaded} load=${load}>${draw}<//>`;
}

function outcomeText(event) {
  if (event.disqualified) return "disqualified";
  if (!event.attended) return "did not play";
  return [event.place && ordinal(event.place), recordText(event), !event.counted && "not counted"]
    .filter(Boolean)
    .join(" · ");
}

function Played({ event, token, isOwn }) {
  const { open } = useLeague();
  function line(table) {
    const side = table.a === event.player ? "a" : "b";
    return html`<li key=${table.round}>
      <span class="table-number">R${table.round}</span>
      <div class="grow">
        <${Name}>${(side === "a" ? table.name_b : table.name_a) ?? "Bye"}<//>
        <p class="muted">${table.result && scoreText(table.result, table, isOwn && side)}</p>
      </div>
      ${table.games.map(
        ({ game, match }) => html`<a href="/matches/${match}/replay">Game ${game}</a>`,
      )}
    </li>`;
  }
  const details = html`<div class="row">
      <span class="grow name"
        >Deck: ${event.deck ?? (event.has_deck_list ? "a list" : "none registered")}</span
      >
      ${
        event.has_deck_list &&
        html`<${Button} look="small" onClick=${() => open(PlayedDeck, { event, token })}
          >The list<//
        >`
      }
      <a class="button small" href="/tournaments/${event.tournament}">The event</a>
    </div>
    <ul class="list">
      ${event.tables.map(line)}
    </ul>`;
  return html`<details class="history-event">
    <summary>
      <span class="grow name"
        >${event.name}<small>${dateText(event.finished_at)} · ${outcomeText(event)}</small></span
      >
      <strong class=${classes(!event.counted && "is-uncounted")}>${event.points}</strong>
    </summary>
    ${event.archived ? html`<p class="muted">This event is archived, with its decks and games.</p>` : details}
  </details>`;
}

function PlayedDeck({ event, token, onClose }) {
  const path = `/tournaments/${event.tournament}/players/${event.player}/deck`;
  const load = useLoad(() => get(path, { token }), []);
  return html`<${Dialog} title="${event.deck ?? "Deck"} · ${event.name}" onClose=${onClose}>
    <${Loaded} load=${load}>${(deck) => html`<${DeckList} ...${deck} />`}<//>
  <//>`;
}
