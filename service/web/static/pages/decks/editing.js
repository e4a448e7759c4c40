// Changes to a deck. Each gives a new one.
import { randomHex } from "../../lib/browser.js";
import { inOrder } from "./catalog.js";

/** The most that a deck list can state. The game's own limits are the check's to tell. */
const MOST_COPIES = 999;

export const newDeck = (game, mode, options = {}) => ({
  id: randomHex(8),
  name: "",
  game,
  mode,
  options,
  entries: [],
  roles: {},
});

export const copiesOf = (deck, card) =>
  deck.entries.find((entry) => entry.card === card)?.copies ?? 0;

/** A card that leaves the deck leaves its role. */
export function withCopies(deck, card, name, copies) {
  const others = deck.entries.filter((entry) => entry.card !== card);
  if (copies > 0) {
    const entries = [...others, { card, name, copies: Math.min(copies, MOST_COPIES) }];
    return { ...deck, entries: entries.sort((a, b) => inOrder(a.name, b.name)) };
  }
  const roles = Object.entries(deck.roles).filter(([, holder]) => holder !== card);
  return { ...deck, entries: others, roles: Object.fromEntries(roles) };
}

/** `contents` are a starter's or a checked list's, as the API gives them. */
export function withContents(deck, { cards, roles }, catalog) {
  const add = (built, [card, copies]) =>
    withCopies(built, card, catalog.byId.get(card)?.listedAs ?? card, copies);
  return Object.entries(cards).reduce(add, { ...deck, entries: [], roles });
}
