// A game's cards, ready to search. Filters come from the cards' own fields, so any game has them.
import { getAll } from "../../lib/api.js";
import { words } from "../../lib/format.js";

const NOT_FILTERS = [
  "id",
  "name",
  "full_name",
  "version",
  "text",
  "aliases",
  "unsupported",
  "by_hand",
];
const MOST_VALUES = 120;
const MOST_MAIN_VALUES = 10;
/** The share of the cards that must have a field for it to be a main filter. */
const COMMON = 0.7;
/** The curve's last column takes this cost and all above it. */
const TOP_OF_CURVE = 9;

export const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** Without case, accents or punctuation, which nobody types into a search. */
const fold = (text) =>
  text
    .normalize("NFKD")
    .replaceAll(/[\p{M}'’.]/gu, "")
    .replaceAll(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase()
    .trim();

/** A card's plain fields, each as a list of values. "Shift 4" is filed under "Shift". */
function fieldsOf(design) {
  const { stats, printed, keywords } = design;
  const fields = {
    ...design,
    ...stats,
    keywords: keywords?.map?.((keyword) => String(keyword).replace(/ \+?\d+$/, "")),
    set: printed?.printings?.map(({ set }) => set).filter(Boolean),
  };
  const isPlain = (value) => ["string", "number", "boolean"].includes(typeof value);
  return Object.fromEntries(
    Object.entries(fields)
      .map(([name, value]) => [name, [value].flat().filter(isPlain)])
      .filter(([name, values]) => values.length > 0 && !NOT_FILTERS.includes(name)),
  );
}

/** `{name, label, type, values, share, isMain, valuesOf}`, or null if it tells no cards apart. */
function facetOf(name, cards) {
  const carriers = cards.filter(({ fields }) => name in fields);
  const type = typeof carriers[0].fields[name][0];
  // A definition leaves out what is false.
  const valuesOf = ({ fields }) => fields[name] ?? (type === "boolean" ? [false] : []);
  const values = [...new Set(cards.flatMap(valuesOf))].sort(inOrder);
  const isOwnToEach = type === "string" && values.length >= carriers.length;
  if (values.length < 2 || values.length > MOST_VALUES || isOwnToEach) return null;
  if (type === "boolean") values.reverse();
  const share = carriers.length / cards.length;
  const isMain = type !== "number" && share >= COMMON && values.length <= MOST_MAIN_VALUES;
  return { name, label: words(name), type, values, share, isMain, valuesOf };
}

/** The cost or, in a game without one, the first number that most cards have. */
function curveOf(facets) {
  const numbers = facets.filter(({ type }) => type === "number");
  const facet =
    numbers.find(({ name }) => name === "cost") ?? numbers.find(({ share }) => share >= COMMON);
  if (!facet) return null;
  const top = Math.max(facet.values[0], 1) + TOP_OF_CURVE - 1;
  const column = (value) => (value >= top && facet.values.at(-1) > top ? `${top}+` : value);
  return {
    ...facet,
    isMain: true,
    values: [...new Set(facet.values.map(column))],
    valuesOf: (card) => facet.valuesOf(card).map(column),
    numberOf: (card) => facet.valuesOf(card)[0],
  };
}

function searchable(design, isNameShared) {
  const fields = fieldsOf(design);
  const printed = design.printed?.text?.map(({ name = "", text }) => `${name} ${text}`) ?? [];
  const traits = Object.values(fields).flatMap((values) => values.filter((value) => value.length));
  return {
    id: design.id,
    design,
    fields,
    listedAs: isNameShared ? design.id : design.full_name,
    name: fold(design.full_name),
    text: fold([design.full_name, design.text, ...printed, ...traits].join(" ")),
  };
}

/** `{cards, byId, designs, facets, curve}`. The curve is one of the facets, or null. */
export async function loadCatalog(game) {
  const designs = await getAll(`/games/${game}/cards`, "cards", { query: { limit: 1000 } });
  const uses = new Map();
  for (const { full_name: name } of designs) uses.set(name, (uses.get(name) ?? 0) + 1);
  const cards = designs.map((design) => searchable(design, uses.get(design.full_name) > 1));
  cards.sort((a, b) => inOrder(a.design.full_name, b.design.full_name));
  const names = new Set(cards.flatMap(({ fields }) => Object.keys(fields)));
  const facets = [...names].map((name) => facetOf(name, cards)).filter(Boolean);
  const curve = curveOf(facets);
  return {
    cards,
    byId: new Map(cards.map((card) => [card.id, card])),
    designs: Object.fromEntries(designs.map((design) => [design.id, design])),
    facets: [...facets.filter(({ name }) => name !== curve?.name), curve].filter(Boolean),
    curve,
  };
}

/**
 * The cards that hold every word of `text`, and one of the `chosen` values of each facet. Those
 * whose name fits come first. Otherwise they are by the number `order`, and then by name.
 */
export function findCards({ cards, facets }, { text, chosen, order }) {
  const phrase = fold(text);
  const wanted = phrase.split(" ");
  const holdsAll = (within) => wanted.every((word) => within.includes(word));
  const filters = facets.filter(({ name }) => chosen[name]?.length > 0);
  const passes = (card) =>
    filters.every(({ name, valuesOf }) => valuesOf(card).some((one) => chosen[name].includes(one)));
  const fit = ({ name }) => (name === phrase) + name.startsWith(phrase) + holdsAll(name);
  const number = ({ fields }) => fields[order]?.[0] ?? 0;
  return cards
    .filter((card) => holdsAll(card.text) && passes(card))
    .sort((a, b) => fit(b) - fit(a) || number(a) - number(b));
}

export const valueText = (value) => ({ true: "Yes", false: "No" })[value] ?? words(value);
