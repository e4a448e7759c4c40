// Where a deck comes from, and where it goes.
import { nullIfRefused, get, getAll } from "../../lib/api.js";
import { copyFrom, saveFile } from "../../lib/browser.js";
import { deckList, deckName, deckSize, useSavedDecks } from "../../lib/decks.js";
import { ago, count } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { held } from "../../lib/tokens.js";
import { ListLink } from "../../match/list.js";
import { checkList, DeckPicker } from "../../ui/deck.js";
import { Dialog, FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Empty, Loaded } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { newDeck, withContents } from "./editing.js";

const modeName = (game, id) => game?.modes.find((mode) => mode.id === id)?.name ?? id;

/** Always a new deck, so that the one being built is never lost. */
export function NewDeck({ deck: { game, mode, options }, catalog, starters, onDeck, onClose }) {
  const [source, setSource] = useState({});
  async function start() {
    const deck = newDeck(game, mode, options);
    const starter = starters.find(({ name }) => name === source.deck);
    if (starter) return onDeck(withContents({ ...deck, name: starter.name }, starter, catalog));
    if (source.deck_list === undefined) return onDeck(deck);
    const { contents, unread } = await checkList({ game, mode, options, list: source.deck_list });
    if (Object.keys(contents.cards).length === 0) throw new Error("That list names no known card.");
    return onDeck({ ...withContents(deck, contents, catalog), unread });
  }
  return html`<${FormDialog} title="New deck" submit="Start" onSubmit=${start} onClose=${onClose}>
    <${DeckPicker}
      ...${{ game, mode, options }}
      label="Start from"
      none="An empty deck"
      starters=${starters.map(({ name }) => name)}
      linksBuilder=${false}
      value=${source}
      onValue=${setSource}
    />
  <//>`;
}

export function SavedDecks({ games, onClose }) {
  const decks = useSavedDecks();
  function row(deck) {
    const game = games.find(({ id }) => id === deck.game);
    const facts = [
      game?.name ?? deck.game,
      modeName(game, deck.mode),
      count(deckSize(deck), "card"),
      ago(new Date(deck.savedAt).toISOString(), Date.now()),
    ];
    return html`<${ListLink}
      href="/decks?deck=${deck.id}"
      title=${deckName(deck)}
      facts=${facts}
    />`;
  }
  return html`<${Dialog} title="My decks" onClose=${onClose}>
    ${
      decks.length === 0
        ? html`<${Empty} title="No decks yet">A deck is saved as soon as you add a card.<//>`
        : html`<ul class="list">
            ${decks.map(row)}
          </ul>`
    }
    <small>They are kept in this browser only. Copy a list out to keep it elsewhere.</small>
  <//>`;
}

export function CopyList({ deck, onClose }) {
  const list = deckList(deck);
  async function copy({ target }) {
    if (await copyFrom(target.closest("dialog").querySelector("textarea"))) toast("Copied.");
    else toast("It is selected: copy it by hand.", "bad");
  }
  const save = () => saveFile(new Blob([`${list}\n`]), `${deckName(deck)}.txt`);
  return html`<${Dialog} title=${deckName(deck)} onClose=${onClose}>
    <${Field} as="textarea" label="Deck list" rows="12" readonly value=${list} />
    <div class="row end">
      <button class="button" onClick=${save}><${Icon} name="download" />Save a file</button>
      <button class="button primary" onClick=${copy}><${Icon} name="copy" />Copy</button>
    </div>
  <//>`;
}

/** The listed events that take sign-ups, and those that this browser has a player in. */
async function openEvents(game) {
  const listed = await getAll("/tournaments", "tournaments", { query: { status: "registration" } });
  const own = await Promise.all(
    held("player")
      .filter(({ scope }) => !listed.some(({ id }) => id === scope))
      .map(({ scope, token }) => get(`/tournaments/${scope}`, { token }).catch(nullIfRefused)),
  );
  return [...own, ...listed].filter(
    (event) => event?.status === "registration" && [game, null].includes(event.game),
  );
}

export function Register({ deck, game, onClose }) {
  const load = useLoad(() => openEvents(game.id), []);
  function row(event) {
    const isIn = held("player", event.id).length > 0;
    return html`<${ListLink}
      href="/tournaments/${event.id}/${isIn ? "me" : "join"}?deck=${deck.id}"
      title=${event.name}
      facts=${[event.game && modeName(game, event.mode), count(event.players, "player")]}
    >
      ${isIn && html`<span class="badge good">Signed up</span>`}
    <//>`;
  }
  const none = html`<${Empty} icon="trophy" title="No ${game.name} event is taking sign-ups">
    When you have an event's sign-up link, this deck is among its choices.
  <//>`;
  return html`<${Dialog} title="Register for an event" onClose=${onClose}>
    <${Loaded} load=${load}>
      ${(events) =>
        events.length === 0
          ? none
          : html`<ul class="list">
              ${events.map(row)}
            </ul>`}
    <//>
  <//>`;
}
