// The verdict on a log that is not revealed yet.
import { count } from "../lib/format.js";
import { isGenuine } from "./crypto.js";
import { checkRemakes, missingEntropy, NOT_FAIR_DEAL, SEEDED } from "./entropy.js";
import { doubtful, namer, proved, seatOfActor, unproved, verdictOf, wrong } from "./findings.js";
import { historyOf, historySummary, looksOf } from "./history.js";
import { FORKED } from "./shuffle.js";
import { checkKeys, checkReceipts } from "./signatures.js";
import { REPLAYED_IN_AN_EVENT } from "./verdict.js";

/**
 * `head` is the server's receipt for the match as it stands, and
 * `page.told` the events as the API tells them, with their hashes.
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
  else if (!head.signed) findings.push(doubtful("The server does not sign this match."));
  else if (!(await isGenuine({ ...head, id: position.id })))
    findings.push(wrong("The server's signature on this match is not a true one."));
  findings.push(...signedSoFar(own, "the match", "those events or the seed"));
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
  const when = position.practice
    ? "when the match ends"
    : "once a judge or the organizer reveals it";
  const history = historySummary(findings, looks !== null);
  return soFar(findings, `${history} The deal can be checked ${when}.`);
}

/**
 * The same for a tournament, in which a player has receipts for their results. `hashes` are those
 * that the server lists now at the receipts' events, by `seq`.
 */
export async function checkResultsSoFar(event, kept, trust, hashes) {
  const own = await checkReceipts(event.id, kept.receipts, {
    holds: ({ seq, hash }) => hashes.get(seq) === hash,
    length: event.seq,
    isServers: true,
  });
  const findings = [
    ...own.findings,
    ...signedSoFar(own, "the event's log", "those events"),
    ...checkKeys(own.keys, trust),
    unproved("The chain. It can be checked once the event is over and revealed."),
    ...REPLAYED_IN_AN_EVENT,
  ];
  if (event.imported) findings.push(doubtful("This event was imported, so no server signs it."));
  const summary =
    "The log still lists all that you have a receipt for. Staff can correct a result only by adding to it.";
  return soFar(findings, summary);
}

function signedSoFar({ held, signedTo }, what, pinned) {
  if (signedTo === 0) return [];
  const text = `The server has signed ${what} up to event ${signedTo}, and you hold ${count(held.length, "receipt")}.`;
  return [proved(`${text} It cannot change ${pinned} without being caught.`)];
}

const soFar = (findings, summary) =>
  verdictOf(findings, { tone: "info", headline: "Nothing is wrong so far", summary });

function entropySoFar(position, told, sent, nameOf) {
  if (position.seeded) return [doubtful(position.forked_from ? FORKED : SEEDED)];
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
