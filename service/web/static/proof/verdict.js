// The verdict on a log: `{tone, headline, summary, findings}`. Nothing in this folder shares
// code with the server.
import { count } from "../lib/format.js";
import { readChain } from "./chain.js";
import {
  checkCommitment,
  checkEntropy,
  checkRemakes,
  missingEntropy,
  NOT_FAIR_DEAL,
  SEEDED,
} from "./entropy.js";
import {
  doubtful,
  has,
  namer,
  proved,
  replayed,
  seatOfActor,
  unproved,
  wrong,
} from "./findings.js";
import { historyOf, historySummary, looksOf } from "./history.js";
import { checkShuffle, dealsOf } from "./shuffle.js";
import { checkHead, checkKeys, checkReceipts } from "./signatures.js";

const MATCH_FORMAT = "turnback-match";
const REPLAYED_IN_A_MATCH = [
  replayed("That every move was legal, and that the result follows from the moves."),
  replayed("That each later draw, shuffle and roll came from the seed."),
];
const REPLAYED_IN_AN_EVENT = [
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
    findings.push(wrong("The server's export is not of the match that this page shows."));
  const keys = checkKeys([...own.keys, head.key].filter(Boolean), trust);
  if (chain.fault) return failed([...findings, ...keys]);

  if (!has(findings, "wrong")) findings.push(...recordFindings(chain.hashes.length, head, own));
  findings.push(...keys);
  // The header is outside the chain, so it alone must not spare a match its checks.
  const isMatch = header.format === MATCH_FORMAT || chain.events[0].type === "match_created";
  if (!isMatch) return concluded([...findings, ...REPLAYED_IN_AN_EVENT], "");
  try {
    return checkMatch(chain, kept, page, findings);
  } catch (error) {
    // A forged file can hold anything in place of an event's fields.
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    return failed([...findings, wrong("The log holds an event that no server writes.")]);
  }
}

function recordFindings(length, head, { held }) {
  const signed = head.key ? ", and its end is signed" : "";
  const whole = proved(`The log is one unbroken chain of ${count(length, "event")}${signed}.`);
  if (held.length === 0)
    return [whole, unproved("That this is what the players saw. You hold no receipt for it.")];
  const receipts =
    held.length === 1
      ? `Your receipt, for event ${held[0]}, is`
      : `Your ${held.length} receipts, from event ${held[0]} to ${held.at(-1)}, are all`;
  return [whole, proved(`${receipts} in it. Nothing was rewritten once you had a receipt for it.`)];
}

function checkMatch(chain, kept, page, earlier) {
  const { header, events } = chain;
  const [{ type, data: created }] = events;
  if (type !== "match_created" || created.match !== originOf(chain))
    return failed([...earlier, wrong("The header names another match than the log is of.")]);
  const nameOf = namer(header.names);
  const entropy = checkEntropy(chain, kept.entropy, { nameOf, ownSeat: page?.ownSeat });
  const shuffle = checkShuffle(events, nameOf);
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
  ];
  const history = historySummary(findings, audit !== null);
  if (!has(shuffle, "proved")) return concluded(findings, history);
  const isDoubted = has([...shuffle, ...entropy, ...remakes, ...looks], "doubtful");
  return concluded(findings, `${dealSummary(has(entropy, "proved"), isDoubted)} ${history}`, true);
}

function dealSummary(hasOwnEntropy, isDoubted) {
  if (!hasOwnEntropy)
    return "The deal came from the seed, but nothing here proves that the seed was not picked.";
  const own = "The deal came from your own device's randomness too";
  return isDoubted
    ? `${own}, but there is a doubt about how it was made.`
    : `${own}, so the server could not pick it alone.`;
}

const failed = (findings) => ({
  tone: "bad",
  headline: "This does not check out",
  summary: findings.find(({ kind }) => kind === "wrong").text,
  // Little can be said to be proved of a log that is not what it claims to be.
  findings: findings.filter(({ kind }) => kind !== "proved" && kind !== "replayed"),
});

function concluded(findings, summary, hasDeal = false) {
  if (has(findings, "wrong")) return failed(findings);
  const what = hasDeal ? "The deal and the record check out" : "The record checks out";
  const doubts = findings.filter(({ kind }) => kind === "doubtful").length;
  return doubts
    ? { tone: "warn", headline: `${what}, with ${count(doubts, "doubt")}`, summary, findings }
    : { tone: "good", headline: what, summary, findings };
}

/**
 * What can be said before the reveal, with no export. `head` is the server's receipt for the match
 * as it stands, and `page.told` the events as the API tells them, with their hashes.
 */
export async function checkSoFar(head, kept, trust, { position, looks, told }) {
  const nameOf = namer(position.seats.map(({ name }) => name));
  const hashes = told.map(({ hash }) => hash);
  hashes[head.seq - 1] = head.hash;
  const own = await checkReceipts(position.id, kept.receipts, {
    // The story may be a few events behind the head.
    holds: ({ seq, hash }) => seq <= head.seq && (hashes[seq - 1] ?? hash) === hash,
    length: head.seq,
    isServers: true,
  });
  const findings = [...own.findings];
  if (position.imported)
    findings.push(doubtful("This is an imported copy, which no server signs."));
  if (own.keys.length > 0 && own.held.length > 0) {
    const text = `The server has signed the match up to event ${own.held.at(-1)}, and you hold ${count(own.held.length, "receipt")}.`;
    findings.push(
      proved(`${text} It cannot change those events or the seed without being caught.`),
    );
  }
  if (kept.commitment && kept.commitment !== head.commitment)
    findings.push(wrong("The commitment is not the one that this device first saw."));
  const gaveAt = told.findLast(({ type }) => ["entropy_given", "grace_ended"].includes(type))?.seq;
  findings.push(
    ...checkKeys([...own.keys, head.signed?.key].filter(Boolean), trust),
    unproved(
      "The shuffle, the seed and the chain. They can be checked once the match is revealed.",
    ),
    ...entropySoFar(position, told, kept.entropy, nameOf),
    ...checkRemakes(told, kept.otherDeals),
    ...historyOf(told, nameOf, told),
    ...looksOf(looks, position.deal ? Infinity : gaveAt),
  );
  if (has(findings, "wrong")) return failed(findings);
  const when = position.practice
    ? "when the match ends"
    : "once a judge or the organizer reveals it";
  return {
    tone: has(findings, "doubtful") ? "warn" : "info",
    headline: "Nothing is wrong so far",
    summary: `${historySummary(findings, looks !== null)} The deal can be checked ${when}.`,
    findings,
  };
}

function entropySoFar(position, told, sent, nameOf) {
  if (position.seeded) return [doubtful(SEEDED)];
  if (!position.fair_deal) return [unproved(NOT_FAIR_DEAL)];
  const missing = told.find(({ type }) => type === "grace_ended")?.data.missing ?? [];
  const findings = missingEntropy(missing, nameOf);
  for (const { seat, receipt } of sent.filter(({ committed }) => committed)) {
    const isTaken = told.some(
      (each) => each.type === "entropy_given" && seatOfActor(each) === seat,
    );
    if (receipt && missing.includes(seat))
      findings.push(wrong("The server took your entropy, and then dealt without it."));
    else if (receipt && isTaken)
      findings.push(
        proved(
          "The server had signed the seed and the decks before it took your entropy (this device's randomness).",
        ),
      );
    else if (isTaken || missing.includes(seat))
      findings.push(doubtful("This device sent entropy, and holds no receipt for it."));
  }
  return findings;
}
