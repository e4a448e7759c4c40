// The verdict on a log: `{tone, headline, summary, findings}`. Nothing in this folder shares
// code with the server.
import { count } from "../lib/format.js";
import { readChain } from "./chain.js";
import { checkCommitment, checkEntropy, checkRemakes } from "./entropy.js";
import { failed, has, namer, proved, replayed, unproved, verdictOf, wrong } from "./findings.js";
import { hasReshuffle, historyOf, historySummary, looksOf } from "./history.js";
import { checkShuffle, dealsOf, entrantsOf } from "./shuffle.js";
import { checkHead, checkKeys, checkReceipts } from "./signatures.js";

const MATCH_FORMAT = "turnback-match";
const REPLAYED_IN_A_MATCH = [
  replayed("That every move was legal, and that the result follows from the moves."),
  replayed("That each later draw, shuffle and roll came from the seed."),
];
const WHO_MOVED = unproved("That each move was made by its player. Players sign nothing.");
const NOT_THIS_LOG = "The server's export is not of what this page shows.";
export const REPLAYED_IN_AN_EVENT = [
  replayed("That no match is left out, and that the standings follow from the results."),
  replayed("That each pairing was the best one."),
];

/** The id under which a log was written, which an imported copy names as its `origin`. */
export const originOf = ({ header }) => header.origin ?? header.id;

/**
 * `kept` is what the reader has from the time of play: `{receipts, commitment, entropy, otherDeals}`.
 * `trust` is as `checkKeys` takes it.
 * `page` is set if the log has just come from its server: `{position, ownSeat, looks, told}`.
 */
export async function checkLog(log, kept, trust, page = null) {
  const { header } = log;
  const chain = { header, ...readChain(log) };
  const head = await checkHead(header);
  const holds = ({ seq, hash }) => chain.hashes[seq - 1] === hash;
  const own = await checkReceipts(originOf(log), kept.receipts, {
    holds,
    length: chain.hashes.length,
    isServers: page !== null && !header.origin,
  });
  const findings = [
    ...own.findings,
    ...(chain.fault ? [wrong(chain.fault)] : []),
    ...head.findings,
  ];
  if (page && !(header.id === page.position.id && holds(page.position)))
    findings.push(wrong(NOT_THIS_LOG));
  const keys = checkKeys([...own.keys, head.key].filter(Boolean), trust);
  if (chain.fault) return failed([...findings, ...keys]);

  if (!has(findings, "wrong")) findings.push(...recordFindings(chain.events, head, own));
  findings.push(...keys);
  // The header is outside the chain, so it alone must not spare a match its checks.
  const isMatch = header.format === MATCH_FORMAT || chain.events[0].type === "match_created";
  try {
    const verdict = isMatch
      ? checkMatch(chain, kept, page, findings)
      : concluded([...findings, ...REPLAYED_IN_AN_EVENT], receiptsSummary(own));
    // Whoever wrote a file could have signed it too, with a key of their own.
    const isUnconfirmed = !page && head.key && trust.keys.length === 0 && verdict.tone !== "bad";
    return isUnconfirmed
      ? { ...verdict, summary: `${verdict.summary} The key that signed it is unconfirmed.` }
      : verdict;
  } catch (error) {
    // A forged file can hold anything in place of an event's fields.
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    return failed([...findings, wrong("The log holds an event that no server writes.")]);
  }
}

const receiptsSummary = ({ held }) =>
  held.length > 0 ? "It holds all that you have a receipt for." : "You hold no receipt for it.";

function recordFindings(events, head, { held }) {
  const signed = head.key ? ", and its end is signed" : "";
  const whole = proved(
    `The log is one unbroken chain of ${count(events.length, "event")}${signed}.`,
  );
  if (held.length === 0)
    return [whole, unproved("That this is what the players saw. You hold no receipt for it.")];
  const receipts =
    held.length === 1
      ? `Your receipt, for event ${held[0]}, is`
      : `Your ${held.length} receipts, from event ${held[0]} to ${held.at(-1)}, are all`;
  const rest = `What came after event ${held.at(-1)}, your last receipt. The server could have rewritten that.`;
  return [
    whole,
    proved(`${receipts} in it. Nothing was rewritten once you had a receipt for it.`),
    ...(events.slice(held.at(-1)).some(({ type }) => type !== "revealed") ? [unproved(rest)] : []),
  ];
}

function checkMatch(chain, kept, page, earlier) {
  const { header, events } = chain;
  const [{ type, data: created }] = events;
  if (type !== "match_created" || created.match !== originOf(chain))
    return failed([...earlier, wrong("The header names another match than the log is of.")]);
  if (page && !isSetUpAsShown(events, page.position))
    return failed([...earlier, wrong(NOT_THIS_LOG)]);
  const nameOf = namer(header.names);
  const shuffle = checkShuffle(events, nameOf);
  const [ownSeat, isDealChecked] = [page?.ownSeat, has(shuffle, "proved")];
  const entropy = checkEntropy(chain, kept.entropy, { nameOf, ownSeat, isDealChecked });
  const remakes = checkRemakes(events, kept.otherDeals);
  const audit = page?.looks ?? null;
  const looks = looksOf(audit, created.fair_deal ? dealsOf(events)[0]?.event.seq : undefined);
  const findings = [
    ...shuffle,
    ...entropy,
    ...checkCommitment(chain, kept),
    ...earlier,
    ...remakes,
    ...historyOf(events, nameOf, page?.told),
    ...looks,
    ...REPLAYED_IN_A_MATCH,
    WHO_MOVED,
  ];
  const history = historySummary(findings, audit !== null);
  if (!isDealChecked) return concluded(findings, `No deal was checked. ${history}`);
  const isDoubted = has([...shuffle, ...entropy, ...remakes, ...looks], "doubtful");
  return concluded(findings, `${dealSummary(events, entropy, isDoubted)} ${history}`, true);
}

/** Another game's deal might go unchecked, and a bot that was logged as a person gives entropy. */
function isSetUpAsShown(events, { game, seats }) {
  const bots = (some) => JSON.stringify(some.map((seat) => Boolean(seat?.bot)));
  return events[0].data.game === game && bots(entrantsOf(events)) === bots(seats);
}

function dealSummary(events, entropy, isDoubted) {
  if (!has(entropy, "proved"))
    return "The deal came from the seed, but nothing here proves that the seed was not picked.";
  const own = "The deal came from your own device's randomness too";
  if (isDoubted) return `${own}, but there is a doubt about how it was made.`;
  const other = entropy.find(({ reliesOn }) => reliesOn)?.reliesOn;
  const unless = other ? `, unless it posed as ${other}, whose own check would show that` : "";
  const reshuffle = hasReshuffle(events) ? " That does not hold for a reshuffle." : "";
  return `${own}, so the server could not pick it alone${unless}.${reshuffle}`;
}

function concluded(findings, summary, hasDeal = false) {
  const headline = hasDeal ? "The deal and the record check out" : "The record checks out";
  return verdictOf(findings, { tone: "good", headline, summary });
}
