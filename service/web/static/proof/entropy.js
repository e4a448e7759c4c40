// Who could have chosen the deal: the commitment, and each person's entropy.
import { count, listText } from "../lib/format.js";
import { sha256Hex } from "./crypto.js";
import { doubtful, happened, proved, seatOfActor, unproved, wrong } from "./findings.js";
import { dealsOf, entrantsOf } from "./shuffle.js";

const SHORTEST_GRACE_MS = 20_000;
export const SEEDED = "Whoever made this match chose its seed, so the seed was no secret.";
export const NOT_FAIR_DEAL =
  "That the seed was not picked for its deal. This match was made without a fair deal, which mixes in randomness from each player's device.";

export function checkCommitment({ header, events }, kept) {
  const actual = sha256Hex(events[0].data.seed);
  const seen = [kept.commitment, ...kept.entropy.map(({ commitment }) => commitment)].filter(
    Boolean,
  );
  if ([header.commitment ?? actual, ...seen].some((promised) => promised !== actual))
    return [wrong("The seed was changed: it is not the one that the commitment promised.")];
  return seen.length > 0
    ? [proved("The seed is the one that the server committed to when you first saw the match.")]
    : [unproved("When the seed was fixed. It fits the commitment, but you kept none from before.")];
}

/** For the seats that the grace ended without. */
export function missingEntropy(seats, nameOf) {
  if (seats.length === 0) return [];
  const who = listText(seats.map(nameOf));
  return [
    doubtful(
      `The entropy of ${who} is missing: the deal went ahead without it. It may have come late or never, or the server dropped it to get another deal.`,
    ),
  ];
}

/**
 * `sent` is what the reader's device noted as it sent entropy, and `ownSeat` their seat.
 * `isDealChecked` says that the deal is known to follow from the entropy in the log.
 */
export function checkEntropy({ events, hashes }, sent, { nameOf, ownSeat = null, isDealChecked }) {
  const { seeded, fair_deal: fairDeal, fork } = events[0].data;
  const entrants = entrantsOf(events);
  const findings = sent
    .filter(({ committed, seat, entropy }) => !committed && entrants[seat]?.entropy !== entropy)
    .map(() => wrong("The entropy that you gave as you took your seat is not in the log."));
  if (seeded && !fork) findings.push(doubtful(SEEDED));
  const own = sent.filter(({ committed }) => committed);
  if ((!fairDeal || fork) && own.length > 0)
    return [...findings, wrong("The server asked for your entropy, but made no fair deal.")];
  if (!fairDeal) return seeded ? findings : [...findings, unproved(NOT_FAIR_DEAL)];

  const deal = fairDealOf(events, entrants);
  const holds = (head) => hashes[head?.seq - 1] === head?.hash && head?.hash !== undefined;
  findings.push(
    ...checkOrder(events, deal),
    ...own.flatMap((record) => checkOwn(record, deal, { holds, nameOf, isDealChecked })),
    ...missingEntropy(deal.isOver ? deal.missing : [], nameOf),
  );
  if (own.length === 0 && deal.isOver) findings.push(withoutOwn(deal, ownSeat, nameOf));
  return findings;
}

function fairDealOf(events, entrants) {
  const given = events.filter(({ type }) => type === "entropy_given");
  const people = [...entrants.keys()].filter((seat) => !entrants[seat]?.bot);
  const missing = people.filter((seat) => !given.some((event) => seatOfActor(event) === seat));
  const grace = events.find(({ type }) => type === "grace_ended");
  const dealtAt = dealsOf(events)[0]?.event.seq;
  return {
    given,
    people,
    missing,
    grace,
    dealtAt,
    committed: events.findLast(({ type }) => type === "seat_taken") ?? events[0],
    isOver: Boolean(grace ?? dealtAt) || missing.length === 0,
  };
}

/** All is fixed first, then each person gives entropy once, and only then is anything dealt. */
function checkOrder(events, { given, people, missing, grace, dealtAt, committed }) {
  const closedAt = Math.min(grace?.seq ?? Infinity, dealtAt ?? Infinity);
  const stray = given.find(
    (event, index) =>
      event.seq < committed.seq ||
      event.seq > closedAt ||
      !people.includes(seatOfActor(event)) ||
      given.findIndex((other) => seatOfActor(other) === seatOfActor(event)) < index,
  );
  if (stray) return [wrong(`The entropy at event ${stray.seq} was not taken in its turn.`)];
  if (missing.length === 0 || closedAt === Infinity) return [];
  const waitedMs = Date.parse(events[closedAt - 1].at) - Date.parse(committed.at);
  return grace?.seq === closedAt && waitedMs >= SHORTEST_GRACE_MS
    ? []
    : [wrong("The server dealt without waiting for everyone's entropy.")];
}

function checkOwn({ seat, entropy, committed, head, receipt }, deal, context) {
  const { holds, nameOf, isDealChecked } = context;
  if (!holds(committed) || !holds(head) || head.seq < deal.committed.seq)
    return [wrong("The set-up that you were shown before you sent entropy is not in this log.")];
  const event = deal.given.find((each) => seatOfActor(each) === seat);
  if (event?.data.entropy === entropy && event.seq > head.seq) {
    const later = deal.given.filter((each) => each !== event && each.seq > head.seq);
    return isDealChecked
      ? ownEntropy(later.map(seatOfActor), nameOf)
      : [proved("Your entropy (your device's randomness) is in the log.")];
  }
  if (receipt) return [wrong("The server took your entropy, and it is not in the log.")];
  if (event) return [doubtful(anotherDevice(nameOf(seat)))];
  const text = "Your entropy is not in the log. It came too late, or the server dropped it.";
  return deal.isOver ? [doubtful(text)] : [];
}

/** `later` are the seats whose entropy the reader's device had not seen pinned as it sent. */
function ownEntropy(later, nameOf) {
  const findings = [
    proved(
      "Your entropy (your device's randomness) is in the deal, and the seed and the decks were " +
        "fixed before you sent it. So the server could not know the deal when it fixed them.",
    ),
  ];
  if (later.length === 0) return findings;
  const who = listText(later.map(nameOf));
  const text =
    `That the server did not work with ${who}, whose entropy was not yet in the log that ` +
    "your device had seen. If the server made that entropy up, their own check will say so.";
  return [...findings, { ...unproved(text), reliesOn: who }];
}

const anotherDevice = (name) =>
  `The entropy for ${name} came from another device. If that was not yours, the server made it up.`;

function withoutOwn({ given }, ownSeat, nameOf) {
  const givers = given.map(seatOfActor);
  if (givers.length === 0)
    return doubtful("No person's entropy is in the deal, so the server could have chosen it.");
  if (givers.includes(ownSeat)) return doubtful(anotherDevice(nameOf(ownSeat)));
  return unproved(
    `That the entropy of ${listText(givers.map(nameOf))} is really theirs. It came after the seed ` +
      "and the decks were fixed, but only their own devices and receipts can vouch for it.",
  );
}

/**
 * Making a game again is a way to get another deal, so its log must name each void one before it.
 * `otherDeals` are the matches for the same game to which the reader's device sent entropy.
 */
export function checkRemakes(events, otherDeals) {
  const replaced = events[0].data.fair_deal?.replaces ?? [];
  // A void game cannot name those that came after it.
  const hidden = events.some(({ type }) => type === "voided")
    ? []
    : otherDeals.filter(
        ({ id, was_taken: wasTaken }) =>
          !replaced.some((game) => game.match === id && (game.had_entropy || !wasTaken)),
      );
  const findings = hidden.map(({ id, was_taken: wasTaken }) =>
    (wasTaken ? wrong : doubtful)(
      `You sent entropy to another match for this game, ${id}, and this log does not own up to it.`,
    ),
  );
  if (replaced.length === 0) return findings;
  const ids = listText(replaced.map(({ match }) => match));
  const text = `This game was made again, after ${count(replaced.length, "void one")}: ${ids}.`;
  // A server that saw the entropy and then refused it could say that the game had none.
  const wasSent = ({ match }) => otherDeals.some(({ id }) => id === match);
  return [
    ...findings,
    replaced.some((game) => game.had_entropy || game.was_dealt || wasSent(game))
      ? doubtful(`${text} The server could already know that deal, so ask why it was made void.`)
      : happened("ruling", text),
  ];
}
