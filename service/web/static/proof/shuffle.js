// The opening shuffle: dealt again from the seed and the entropy, and set beside the log's deal.
import { count } from "../lib/format.js";
import { Randomness } from "./crypto.js";
import { doubtful, proved, seatOfActor, unproved, wrong } from "./findings.js";
import { OPENINGS } from "./openings.js";

export const FORKED = "This match plays on from a revealed one, so its cards were no secret.";

/** What each seat was taken with: its deck, its bot and any entropy. */
export function entrantsOf(events) {
  const entrants = [...events[0].data.seats];
  for (const { type, data } of events)
    if (type === "seat_taken") entrants[data.seat] ??= data.entrant;
  return entrants;
}

/** Each event that dealt, since a rewind can go to before the deal: `{event, reshuffledAt}`. */
export function dealsOf(events) {
  const dealtBy = OPENINGS.get(events[0].data.game)?.dealtBy ?? "drew";
  const [deals, after] = [[], [{ isDealt: false, reshuffledAt: null }]];
  for (const event of events) {
    const { type, data, seq } = event;
    let line = after[type === "rewound" ? data.to : seq - 1];
    if (!line.isDealt && type === "rewound" && data.remedy === "reshuffle")
      line = { ...line, reshuffledAt: seq };
    if (!line.isDealt && data.facts?.some((fact) => fact.type === dealtBy)) {
      deals.push({ event, reshuffledAt: line.reshuffledAt });
      line = { ...line, isDealt: true };
    }
    after.push(line);
  }
  return deals;
}

export function checkShuffle(events, nameOf) {
  const { game, fork } = events[0].data;
  if (fork) return [doubtful(FORKED)];
  if (!OPENINGS.has(game))
    return [unproved(`This checker does not know how ${game} deals, so the shuffle is unchecked.`)];
  const deals = dealsOf(events);
  const findings = deals.flatMap((deal) => checkDeal(events, deal, nameOf, deals));
  if (deals.some(({ reshuffledAt }) => reshuffledAt !== null))
    findings.push(
      doubtful(
        "A rewind with a reshuffle changed the deal, in a way that the server could foresee.",
      ),
    );
  if (deals.length > 0) return findings;
  const isMove = ({ type, data }) => type === "action_taken" && data.action.type !== "choose_first";
  return events.some(isMove)
    ? [wrong("Moves were made, but the log holds no deal.")]
    : [unproved("Nothing was dealt, so there is no shuffle to check.")];
}

function checkDeal(events, deal, nameOf, deals) {
  const entrants = entrantsOf(events);
  const { first, piles } = openingOf(events, entrants, deal);
  const whose = (seat) => (seat === null ? "The order of the deck" : `${nameOf(seat)}'s hand`);
  const faults = piles
    .filter(({ due, logged }) => JSON.stringify(due) !== JSON.stringify(logged))
    .map(({ seat }) => wrong(`${whose(seat)} is not what a shuffle with this seed gives.`));
  if (first && first.due !== first.logged)
    faults.push(wrong(`${nameOf(first.due)} should have started, and did not.`));
  if (faults.length > 0) return faults;
  if (piles.every(({ due }) => due.length === 0))
    return [unproved("The opening shows no shuffled card to check.")];
  const named = ({ seat, due }) =>
    due.map((card) => entrants[seat ?? 0].deck.defs[card]?.name ?? card.split(": ").at(-1));
  const which = deals.length > 1 ? `The deal at event ${deal.event.seq}` : "The opening shuffle";
  const chooser = events[0].data.first_chosen_by ?? null;
  const how = chooser === null ? "" : `, as ${nameOf(chooser)} chose`;
  const what =
    piles[0].seat === null
      ? `the first ${count(piles[0].due.length, "card")} turned`
      : `the same hands, and ${nameOf(first.due)} to start${how}`;
  return [
    proved(
      `${which} was honest. Dealing again here, from the seed, gives ${what}.`,
      piles.map((pile) => `${whose(pile.seat)}: ${named(pile).join(", ")}`),
    ),
  ];
}

/** Null if it is drawn. Only a person may choose it once the server can foresee the hands. */
function starterOf(created, entrants, dealing) {
  const chooser = created.first_chosen_by ?? null;
  if (chooser === null) return created.first ?? null;
  return created.fair_deal && entrants[chooser].bot ? chooser : dealing.data.action.seat;
}

function openingOf(events, entrants, { event, reshuffledAt }) {
  const created = events[0].data;
  const entropy = entrants.map((entrant) => entrant.entropy ?? "");
  for (const given of events.slice(0, event.seq))
    if (given.type === "entropy_given") entropy[seatOfActor(given)] = given.data.entropy;
  const later = events.slice(event.seq - 1);
  // After either, the deck may rightly be in another order.
  const changed = later.findIndex(({ type }) => type === "rewound" || type === "edited");
  return OPENINGS.get(created.game).open({
    random: new Randomness(created.seed, entropy, reshuffledAt),
    decks: entrants.map(({ deck }) => deck),
    options: created.options,
    first: starterOf(created, entrants, event),
    facts: event.data.facts,
    laterFacts: later.slice(0, changed < 0 ? undefined : changed).flatMap(({ data }) => data.facts),
  });
}
