// What the server has signed: a log's head, and the receipts that it gave.
import { isGenuine } from "./crypto.js";
import { doubtful, proved, unproved, wrong } from "./findings.js";

const NO_LONGER_SHOWN = "signed a history that it no longer shows";

/** Enough of a key for people to tell it from another. */
export const shortKey = (key) => `${key.slice(0, 16).replaceAll(/(.{4})(?=.)/g, "$1 ")}…`;

/** `{findings, key}`, with the key that signed this very head, if one did. */
export async function checkHead({ id, events, head, signed, origin }) {
  if (signed == null) {
    const why = origin
      ? "This is an imported copy, which no server signs."
      : "No server has signed this log.";
    return { findings: [doubtful(`${why} Whoever held the file could have written it anew.`)] };
  }
  if (!(await isGenuine({ id, seq: signed.seq, hash: signed.hash, signed })))
    return { findings: [wrong("The signature on this log is forged or damaged.")] };
  if (signed.seq === events && signed.hash === head) return { findings: [], key: signed.key };
  const change =
    signed.seq > events
      ? `Events were taken out: ${signed.seq} were signed, and the log has ${events}.`
      : "This log was rewritten after it was signed.";
  return { findings: [wrong(change)] };
}

/**
 * `{findings, keys, held, signedTo}`: the keys that signed them and, if all hold, their `seq`s in
 * order and the last that is signed.
 * `log.holds(receipt)` says if it is in the log, and `log.isServers` if the server gave that log.
 */
export async function checkReceipts(id, receipts, log) {
  const [genuine, forged] = [[], []];
  const signed = receipts.filter((receipt) => receipt.signed != null);
  for (const receipt of signed)
    ((await isGenuine({ ...receipt, id })) ? genuine : forged).push(receipt);
  const bare = receipts.filter((receipt) => receipt.signed == null);
  const [lost] = [genuine, bare].flatMap((some) =>
    some.filter((receipt) => !log.holds(receipt)).sort((a, b) => a.seq - b.seq),
  );
  const findings = forged
    .slice(0, 1)
    .map(({ seq }) => wrong(`The signature on your receipt for event ${seq} is not a true one.`));
  if (lost) findings.push(wrong(lostText(lost, log)));
  const seqs = new Set([...genuine, ...bare].map(({ seq }) => seq));
  const keys = genuine.map((receipt) => receipt.signed.key);
  if (findings.length > 0) return { findings, keys, held: [], signedTo: 0 };
  const held = [...seqs].sort((a, b) => a - b);
  const signedTo = genuine.reduce((last, { seq }) => Math.max(last, seq), 0);
  if (held.at(-1) > signedTo)
    findings.push(
      unproved(`To anyone else, your receipt for event ${held.at(-1)}. It has no signature.`),
    );
  return { findings, keys, held, signedTo };
}

function lostText({ seq, signed }, { length, isServers }) {
  const fault =
    seq > length ? `the log ends at event ${length}` : "the log has something else there";
  const fact = `You hold a ${signed ? "signed " : ""}receipt for event ${seq}, and ${fault}.`;
  if (!signed) return fact;
  if (isServers)
    return `This server ${NO_LONGER_SHOWN}. ${fact} Save your receipts: they are your proof.`;
  return `${fact} If this is the server's latest export, the server ${NO_LONGER_SHOWN}.`;
}

/**
 * Whose the keys are. `trust.keys` are those that the reader knows to be the server's, and
 * `trust.listed` those that the server lists now, if it can be asked.
 */
export function checkKeys(used, { keys: trusted, listed }) {
  const [known, unknown] = [true, false].map((isKnown) =>
    [...new Set(used)].filter((key) => trusted.includes(key) === isKnown),
  );
  const findings = unknown.map((key) =>
    trusted.length === 0
      ? unproved(
          `The signing key (${shortKey(key)}) is unconfirmed: anyone can make a key. Compare it ` +
            "with one that you had from the server before.",
        )
      : doubtful(
          `The signing key has changed, from the one that you had (${shortKey(trusted[0])}) to ` +
            `another (${shortKey(key)}). ${changeText(trusted[0], listed)}`,
        ),
  );
  if (known.length > 0 && unknown.length === 0)
    findings.push(
      proved(`The signing key (${shortKey(known[0])}) is the one that you had from before.`),
    );
  return findings;
}

function changeText(first, listed) {
  if (!listed) return "Ask the organizer whether they changed it.";
  return listed.includes(first)
    ? "The server still lists the old one, as it does after its admin has changed the key."
    : "The server no longer lists the old one. It may have lost its data, or be another server.";
}
