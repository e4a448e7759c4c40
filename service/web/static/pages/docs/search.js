// Finding routes and types by the words that people use for them.

const FILLERS = new Set(
  "a all an api by can do does endpoint for from how i in into is it me of on or route the to v1 with".split(
    " ",
  ),
);

/** What people say for a method. */
const VERBS = {
  get: "get list show read fetch view see look watch download find",
  post: "post create add make new start send submit give",
  put: "put set replace update upload",
  patch: "patch change edit update rename set",
  delete: "delete remove erase cancel revoke",
};

/** Words for one thing. */
const SYNONYMS = [
  "action move play answer",
  "concede resign surrender forfeit",
  "rewind undo takeback rollback revert",
  "match game",
  "tournament event",
  "standings leaderboard ranking rank",
  "position state board",
  "frame replay timeline",
  "event log history",
  "stream sse live subscribe follow spectate watch",
  "key token auth authentication login credential",
  "whoami login auth",
  "player entrant participant",
  "join register signup enter",
  "round pair pairing",
  "result score report",
  "dispute judge call",
  "penalty warning disqualify dq",
  "deck decklist",
  "check validate legal",
  "webhook callback notification discord",
  "picture image art",
  "statistics stats winrate",
  "review analysis analyze analyse",
  "export download",
  "import upload",
  "timer clock time",
  "create new start make",
  "remove delete",
  "change update edit rename",
  "list search find",
];

/** What people set out to do, where a route's own words do not say it. */
const PURPOSES = {
  take_action: "play card",
  get_position: "hand legal actions turn",
  open_dispute: "call judge",
  rewind: "undo move",
};

const stem = (word) =>
  word
    .replace(/ies$/, "y")
    .replace(/(?<=\w{2}[^s])s$/, "")
    .replace(/(?<=\w{4})(ing|ed)$/, "")
    .replace(/(?<=\w{3})e$/, "");

const wordsOf = (text) =>
  (
    text
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  )
    .filter((word) => !FILLERS.has(word))
    .map(stem);

const GROUPS = SYNONYMS.map(wordsOf);

/** `texts` are `[weight, text]`. The answer has each word's highest weight. */
function weighed(texts) {
  const weights = new Map();
  for (const [weight, text = ""] of texts)
    for (const word of wordsOf(text)) weights.set(word, Math.max(weight, weights.get(word) ?? 0));
  return weights;
}

function scoreOf(term, weights) {
  const others = GROUPS.filter((group) => group.includes(term)).flat();
  let best = 0;
  for (const [word, weight] of weights) {
    // Half-typed words count too, though a stem has lost its ending.
    const isBegun = `${word}ings`.startsWith(term);
    const share = word === term ? 1 : others.includes(word) ? 0.7 : isBegun ? 0.5 : 0;
    best = Math.max(best, share * weight);
  }
  return best;
}

/** The items that fit the most of the query's words, the best first. */
function ranked(items, query, textsOf) {
  const terms = wordsOf(query);
  if (terms.length === 0) return items;
  const scored = items.map((item) => {
    const texts = textsOf(item);
    const weights = weighed(texts);
    const scores = terms.map((term) => scoreOf(term, weights));
    // Among equals, the one whose name says least besides comes first.
    const total = scores.reduce((sum, score) => sum + score) - wordsOf(texts[0][1]).length / 10;
    return { item, total, fits: scores.filter(Boolean).length };
  });
  const most = Math.max(1, ...scored.map(({ fits }) => fits));
  return scored
    .filter(({ fits }) => fits === most && 2 * fits >= terms.length)
    .sort((one, other) => other.total - one.total)
    .map(({ item }) => item);
}

/** Every operation of the document, with its path's parameters before its own. */
export const operationsOf = (spec) =>
  Object.entries(spec.paths).flatMap(([path, item]) =>
    Object.keys(VERBS)
      .filter((method) => item[method])
      .map((method) => ({
        ...item[method],
        method,
        path,
        parameters: [...(item.parameters ?? []), ...(item[method].parameters ?? [])],
      })),
  );

export const findOperations = (operations, query) =>
  ranked(operations, query, (one) => [
    [8, one.operationId],
    [6, one.path.replace(/\{\w+\}/g, "").replace(/.*\/(?=\w)/, "")],
    [7, PURPOSES[one.operationId]],
    [5, `${one.method} ${VERBS[one.method]}`],
    [4, one.path],
    [3, one.summary],
    [1, [one.description, ...one.tags, ...one.parameters.map(({ name }) => name)].join(" ")],
  ]);

/** Each of `types` has a `title` and its `keywords`. */
export const findTypes = (types, query) =>
  ranked(types, query, ({ title, keywords }) => [
    [8, title],
    [1, keywords],
  ]);
