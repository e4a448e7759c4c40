// How each game opens, written from its rules. An opening works out what the randomness gives, and
// sets that beside what the log says: `{first, piles}`, each part with `due` and `logged`.

const LARGEST_DECK = 10_000;
const WARTIDE_FIELDS = 8;

function byCodePoint(a, b) {
  const [left, right] = [a, b].map((text) => Array.from(text, (char) => char.codePointAt(0)));
  const at = left.findIndex((point, index) => point !== right[index]);
  return at < 0 ? left.length - right.length : left[at] - (right[at] ?? -1);
}

function sortedCards({ cards }) {
  const copies = Object.values(cards).reduce((sum, each) => sum + Math.abs(each), 0);
  if (!(copies <= LARGEST_DECK)) throw new RangeError("a deck is too large");
  return Object.keys(cards)
    .sort(byCodePoint)
    .flatMap((card) => Array(cards[card]).fill(card));
}

const factOf = (facts, type) => facts.find((fact) => fact.type === type);

/** Each seat shuffles its own deck, lays `skipped` cards aside and draws `size`. */
const hands = ({ decks, facts, random }, size, { cardsOf = sortedCards, skipped = 0 } = {}) =>
  decks.map((deck, seat) => ({
    seat,
    due: random.shuffled(cardsOf(deck), `deck:${seat}`).slice(skipped, skipped + size),
    logged: facts
      .filter((fact) => fact.type === "drew" && fact.seat === seat)
      .slice(0, size)
      .map((fact) => fact.secret.card),
  }));

const firstByLot = ({ decks, facts, first, random }, type) => ({
  due: first ?? random.below(decks.length, "first"),
  logged: factOf(facts, type)?.seat,
});

function firstByDice({ facts, first, random }) {
  let due = first;
  while (due === null) {
    const [a, b] = [random.below(6, "dice"), random.below(6, "dice")];
    if (a !== b) due = a > b ? 0 : 1;
  }
  return { due, logged: factOf(facts, "goes_first")?.seat };
}

function withoutHome(deck) {
  const cards = sortedCards(deck);
  cards.splice(cards.indexOf(deck.extra.home), 1);
  return cards;
}

/** One deck for the table, shuffled as the first combat begins, and turned card by card. */
function expedition({ decks, laterFacts, random }) {
  const start = laterFacts.findIndex(({ type }) => type === "combat_began");
  if (start < 0) return { piles: [] };
  const { defs } = decks[0];
  const find = (wanted) => Object.values(defs).find(wanted).id;
  const base = decks.slice(1).flatMap((_, index) => {
    const own = find(({ kind, seat }) => kind === "significator" && seat === index + 1);
    return [own, own, find(({ kind }) => kind === "edge")];
  });
  const opposition = laterFacts[start].cards.flatMap((enemy) =>
    defs[enemy].cards.map(({ name }) => `${enemy}: ${name}`),
  );
  const logged = [];
  let shuffles = 0;
  for (const { type, card, title } of laterFacts.slice(start)) {
    if (type === "shuffled" && ++shuffles > 1) break;
    if (type === "card_turned") logged.push(title === undefined ? card : `${card}: ${title}`);
  }
  const due = random.shuffled([...base, ...opposition], "deck:None").slice(0, logged.length);
  return { piles: [{ seat: null, due, logged }] };
}

/** By game. The deal is the event with a fact of the type `dealtBy`. */
export const OPENINGS = new Map(
  Object.entries({
    dolven: {
      dealtBy: "drew",
      open: (deal) => ({ first: firstByDice(deal), piles: hands(deal, 5) }),
    },
    dreadgate: {
      dealtBy: "drew",
      open: (deal) => ({ first: firstByLot(deal, "turn_began"), piles: hands(deal, 7) }),
    },
    expedition: { dealtBy: "joined", open: expedition },
    lorcana: {
      dealtBy: "drew",
      // An introductory game has fixed hands.
      open: (deal) => ({
        first: firstByLot(deal, "first_player"),
        piles: deal.options?.intro ? [] : hands(deal, 7),
      }),
    },
    wartide: {
      dealtBy: "drew",
      open: (deal) => ({
        first: firstByLot(deal, "first_player"),
        piles: hands(deal, 7, { cardsOf: withoutHome, skipped: WARTIDE_FIELDS }),
      }),
    },
  }),
);
