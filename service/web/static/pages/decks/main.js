import { CardContext } from "../../board/designs.js";
import { useBoardModule } from "../../board/view.js";
import { get } from "../../lib/api.js";
import { sleep } from "../../lib/browser.js";
import { builderLink, deleteDeck, linkedDeck, savedDeck, saveDeck } from "../../lib/decks.js";
import { useLoad, useWindowEvent } from "../../lib/hooks.js";
import { html, useRef, useState } from "../../lib/html.js";
import { loadGames } from "../../match/data.js";
import { formatQuery } from "../../ui/deck.js";
import { FormatFields, formatOptions, formatRules } from "../../ui/format-options.js";
import { Select } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Shell, startPage } from "../../ui/shell.js";
import { Loaded, Notice, ProblemNotice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import { Builder } from "./builder.js";
import { loadCatalog } from "./catalog.js";
import { NewDeck, SavedDecks } from "./dialogs.js";
import { newDeck } from "./editing.js";
import { Pool } from "./pool.js";

const TYPING_PAUSE_MS = 400;
const NO_RULES = { starters: [], roles: {}, excluded: new Map() };

/** The saved deck that the address names, or a new one under the rules that it gives. */
function firstDeck(games) {
  const saved = linkedDeck();
  if (games.some(({ id }) => id === saved?.game)) return saved;
  const query = new URLSearchParams(location.search);
  const game = games.find(({ id }) => id === query.get("game")) ?? games[0];
  const mode = game.modes.find(({ id }) => id === query.get("mode")) ?? game.modes[0];
  const options = {
    on: query.get("on"),
    sets: query.getAll("sets"),
    banned: query.getAll("banned"),
  };
  const deck = newDeck(
    game.id,
    mode.id,
    game.constructed_modes.length ? formatOptions(options) : {},
  );
  return { ...deck, isLost: query.has("deck") };
}

/** The deck being built. It is saved at every change, once it has a card or a name. */
function useDeck(games) {
  const [deck, setDeck] = useState(() => firstDeck(games));
  function change(changed) {
    const next = { ...changed, isLost: undefined };
    setDeck(next);
    try {
      if (next.entries.length > 0 || next.name || savedDeck(next.id)) saveDeck(next);
    } catch {
      toast("This browser has no room to save the deck. Copy its list out.", "bad");
    }
    const address = savedDeck(next.id)
      ? `/decks?deck=${next.id}`
      : builderLink(next.game, next.mode, formatOptions(next.options));
    // Browsers limit how often the address may be replaced.
    if (address !== location.pathname + location.search) history.replaceState(null, "", address);
  }
  // Otherwise the next change here would undo what another tab did to the same deck.
  const catchUp = () => setDeck((shown) => savedDeck(shown.id) ?? shown);
  useWindowEvent("storage", (event) => event.key?.endsWith(deck.id) && catchUp());
  return [deck, change];
}

/** A `useLoad` of the mode's starters, its roles, and the cards that it excludes. */
function useRules({ game, mode, options }) {
  const query = formatQuery(mode, options);
  const asked = JSON.stringify(query);
  const latest = useRef();
  latest.current = asked;
  return useLoad(async () => {
    if (query.banned || query.on) await sleep(TYPING_PAUSE_MS);
    if (latest.current !== asked) return undefined;
    const rules = await get(`/games/${game}/decks`, { query });
    return { ...rules, excluded: new Map(Object.entries(rules.excluded)) };
  }, [asked]);
}

function Workshop({ games, game, deck, change }) {
  const [dialog, setDialog] = useState(null);
  const module = useBoardModule(game.id);
  const catalog = useLoad(() => loadCatalog(game.id), []);
  const asked = useRules(deck);
  const rules = asked.data ?? NO_RULES;
  const close = () => setDialog(null);
  function remove() {
    deleteDeck(deck);
    change(newDeck(game.id, deck.mode, deck.options));
  }
  const isReady = Boolean(catalog.data && (asked.data || asked.problem));
  const body = (board) =>
    html`<${CardContext} game=${game.id} module=${board} catalog=${catalog.data}>
      ${
        game.deck_lists
          ? html`<${Builder}
              key=${deck.id}
              ...${{ game, rules, deck }}
              catalog=${catalog.data}
              onChange=${change}
              onNew=${() => setDialog("new")}
              onDelete=${savedDeck(deck.id) && remove}
            />`
          : html`<${Pool} catalog=${catalog.data} excluded=${rules.excluded} deck=${deck} />`
      }
    <//>`;
  return html`<div class="builder-tools row">
      <button class="button" onClick=${() => setDialog("saved")}>
        <${Icon} name="cards" />My decks
      </button>
      ${
        game.deck_lists &&
        html`<button class="button" disabled=${!isReady} onClick=${() => setDialog("new")}>
          <${Icon} name="plus" />New deck
        </button>`
      }
    </div>
    <div class="builder-body stack tight">
      <${FormatFields}
        game=${game}
        mode=${deck.mode}
        value=${deck.options}
        onValue=${(options) => change({ ...deck, options })}
      />
      ${formatRules(deck.options) && html`<small>${formatRules(deck.options)}</small>`}
      ${deck.isLost && html`<${Notice} tone="warn" icon="alert">That deck is not in this browser. A deck moves to another by its copied list.<//>`}
      ${rules.note && html`<${Notice}>${rules.note}<//>`}
      <${ProblemNotice} problem=${asked.problem} />
      <${Loaded} load=${isReady ? module : { ...catalog, data: undefined }}>${body}<//>
    </div>
    ${dialog === "saved" && html`<${SavedDecks} games=${games} onClose=${close} />`}
    ${
      dialog === "new" &&
      html`<${NewDeck}
        deck=${deck}
        catalog=${catalog.data}
        starters=${rules.starters}
        onDeck=${change}
        onClose=${close}
      />`
    }`;
}

function Decks({ games }) {
  const [deck, change] = useDeck(games);
  const gameOf = (id) => games.find((known) => known.id === id);
  const game = gameOf(deck.game);
  const named = (things) => things.map(({ id, name }) => [id, name]);
  return html`<div class="builder-page">
    <h1>Deck builder</h1>
    <div class="builder-format">
      <${Select}
        label="Game"
        options=${named(games)}
        value=${game.id}
        onValue=${(id) => change(newDeck(id, gameOf(id).modes[0].id))}
      />
      ${
        game.modes.length > 1 &&
        html`<${Select}
          label="Mode"
          options=${named(game.modes)}
          value=${deck.mode}
          onValue=${(mode) => change({ ...deck, mode })}
        />`
      }
    </div>
    <${Workshop} key=${game.id} ...${{ games, game, deck, change }} />
  </div>`;
}

function Page() {
  const load = useLoad(loadGames, []);
  return html`<${Shell} wide>
    <${Loaded} load=${load}>${({ games }) => html`<${Decks} games=${games} />`}<//>
  <//>`;
}

startPage(Page);
