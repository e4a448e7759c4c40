// The decks that this browser keeps. One is `{id, name, game, mode, options, entries, roles}`.
// An entry is `{card, name, copies}`, and `roles` names the card in each role, such as a home.
import { words } from "./format.js";
import { useWindowEvent } from "./hooks.js";
import { useState } from "./html.js";

const PREFIX = "turnback.deck.";

export const savedDeck = (id) => JSON.parse(localStorage.getItem(PREFIX + id));

/** The latest first. */
export const savedDecks = () =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => JSON.parse(localStorage.getItem(key)))
    .sort((a, b) => b.savedAt - a.savedAt);

/** As `savedDecks`, and drawn again when another tab changes one. */
export function useSavedDecks() {
  const [, setRound] = useState(0);
  useWindowEvent("storage", () => setRound((round) => round + 1));
  return savedDecks();
}

export function saveDeck(deck) {
  localStorage.setItem(PREFIX + deck.id, JSON.stringify({ ...deck, savedAt: Date.now() }));
}

export function deleteDeck(deck) {
  localStorage.removeItem(PREFIX + deck.id);
}

/** The deck that the page's address names, or null. */
export const linkedDeck = () => savedDeck(new URLSearchParams(location.search).get("deck"));

export const deckName = ({ name }) => name.trim() || "Unnamed deck";

export const deckSize = ({ entries }) => entries.reduce((sum, { copies }) => sum + copies, 0);

/** The deck as a list that the server reads. The copy in a role has a line of its own. */
export function deckList({ entries, roles }) {
  const lines = entries.flatMap(({ card, name, copies }) => {
    const own = Object.keys(roles).filter((role) => roles[role] === card);
    const rest = copies - own.length;
    return [...own.map((role) => `${words(role)}: ${name}`), rest > 0 && `${rest} ${name}`];
  });
  return lines.filter(Boolean).join("\n");
}

/** The builder, for a new deck under these rules. */
export function builderLink(game, mode, { on, sets = [], banned = [] } = {}) {
  const query = new URLSearchParams({ game, mode, ...(on && { on }) });
  for (const code of sets) query.append("sets", code);
  for (const name of banned) query.append("banned", name);
  return `/decks?${query}`;
}
