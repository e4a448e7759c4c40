import { get, getAll } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";
import { Checkbox, Field, Form, Select } from "../../ui/forms.js";

const loadCards = (game) =>
  game ? getAll(`/games/${game}/cards`, "cards", { query: { limit: 1000 } }) : Promise.resolve([]);

/** The starters, and the archetypes that have been played. */
async function loadDeckNames(game) {
  if (!game) return [];
  const played = await Promise.all(
    ["people", "bots"].map((players) => get(`/games/${game.id}/stats`, { query: { players } })),
  );
  const starters = game.modes.flatMap(({ decks }) => decks);
  return [...new Set([...starters, ...played.flatMap(({ decks }) => decks.map((d) => d.deck))])];
}

/** The id of the card with this name or id, or of the only one whose name holds the text. */
function cardMeant(text, cards) {
  const wanted = text.trim().toLowerCase();
  const nameOf = (card) => card.full_name.toLowerCase();
  const exact = cards.find((card) => nameOf(card) === wanted || card.id === text.trim());
  const near = exact ? [exact] : cards.filter((card) => nameOf(card).includes(wanted));
  if (near.length === 1) return near[0].id;
  throw new Error(
    near.length
      ? `${near.length} cards have “${text}” in their name. Choose one from the list.`
      : `This game has no card called “${text}”.`,
  );
}

const Suggestions = ({ id, names = [] }) =>
  html`<datalist id=${id}>${names.map((name) => html`<option value=${name}></option>`)}</datalist>`;

export function SearchForm({ games, filters, onSearch }) {
  const [draft, setDraft] = useState(filters);
  useLayoutEffect(() => setDraft(filters), [filters]);
  const change = (changes) => setDraft((last) => ({ ...last, ...changes }));
  const bound = (name) => ({
    value: draft[name] ?? "",
    onValue: (value) => change({ [name]: value }),
  });
  const game = games.find(({ id }) => id === draft.game);
  const loadingCards = useRef();
  const cards = useLoad(() => (loadingCards.current = loadCards(game?.id)), [game]).data ?? [];
  const deckNames = useLoad(() => loadDeckNames(game), [game]).data;
  const chosenCard = cards.find(({ id }) => id === draft.card)?.full_name ?? draft.card ?? "";

  async function search() {
    const { cardText, ...next } = draft;
    if (cardText !== undefined) {
      next.card = cardText.trim() && cardMeant(cardText, await loadingCards.current);
    }
    onSearch({ ...next, player: next.player?.trim(), deck: next.deck?.trim() });
  }

  return html`<section class="panel" role="search">
    <${Form} submit="Search" onSubmit=${search}>
      <div class="search-fields">
        <${Field} label="Player" placeholder="Whole name" maxlength="100" ...${bound("player")} />
        <${Select}
          label="Game"
          options=${[["", "Any game"], ...games.map(({ id, name }) => [id, name])]}
          value=${game?.id ?? ""}
          onValue=${(id) => change({ game: id, card: "", cardText: undefined, deck: "" })}
        />
        <${Field} label="Deck" list="deck-names" maxlength="200" ...${bound("deck")} />
        <${Field}
          label="Card"
          list="card-names"
          disabled=${!game}
          placeholder=${game ? "" : "Choose a game"}
          value=${draft.cardText ?? chosenCard}
          onValue=${(cardText) => change({ cardText })}
        />
        <${Field} label="From" type="date" max=${draft.until} ...${bound("since")} />
        <${Field} label="To" type="date" min=${draft.since} ...${bound("until")} />
      </div>
      <${Suggestions} id="deck-names" names=${deckNames} />
      <${Suggestions} id="card-names" names=${cards.map((card) => card.full_name)} />
      ${
        filters.tournament &&
        html`<${Checkbox}
          label="Only in the chosen event"
          checked=${Boolean(draft.tournament)}
          onValue=${(isOn) => change({ tournament: isOn ? filters.tournament : "" })}
        />`
      }
      <small class="muted"
        >Decks are secret until the reveal, so a deck or a card finds only revealed matches.</small
      >
    <//>
  </section>`;
}
