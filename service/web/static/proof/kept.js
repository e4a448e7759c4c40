// What this browser keeps to hold the server to: its receipts, the keys that signed them, and
// the entropy that it sent.
import { saveFile } from "../lib/browser.js";
import { toast } from "../ui/toast.js";
import { parsed, RECEIPTS_FORMAT } from "./files.js";

const KEYS = "turnback.signing-keys";
const RECEIPTS = "turnback.receipts.";
/** Beside a match's receipts and not among them, or another tab's receipt could overwrite it. */
const ENTROPY = "turnback.entropy.";
/** Browsers give a site about 5 MB, which its tokens need too. These come to 2 MB at most. */
const [MOST_RECEIPTS, LOGS_KEPT_WHOLE, MOST_LOGS] = [400, 10, 500];

const read = (name) => parsed(localStorage.getItem(name)) ?? null;

const idsUnder = (prefix) =>
  Object.keys(localStorage)
    .filter((name) => name.startsWith(prefix))
    .map((name) => name.slice(prefix.length));

function write(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    toast("This browser has no room left to keep your receipts.", "bad");
  }
}

/** `{public_key, first_seen, trusted}`, oldest first. The first is trusted, having no rival. */
export const seenKeys = () => read(KEYS) ?? [];

const trustedKeys = () => seenKeys().filter(({ trusted }) => trusted);

export function noteKey(key) {
  const seen = seenKeys();
  if (seen.some((each) => each.public_key === key)) return;
  const firstSeen = new Date().toISOString();
  write(KEYS, [...seen, { public_key: key, first_seen: firstSeen, trusted: seen.length === 0 }]);
  if (seen.length > 0) toast("The server's signing key has changed. Fair play says more.", "bad");
}

/** As `checkKeys` takes it. `listed` are the keys of `GET /signing-keys`. */
export function trustBeside(listed) {
  const publicKeys = (some) => some.map((key) => key.public_key);
  return { keys: publicKeys(trustedKeys()), listed: publicKeys(listed) };
}

export function trustKey(key) {
  const trusting = (each) => (each.public_key === key ? { ...each, trusted: true } : each);
  write(KEYS, seenKeys().map(trusting));
}

/** Takes a move's answer, a table's result, or a receipt. Unsigned, it still tells its holder. */
export function keepReceipt(answer) {
  const { seq, hash, signed, commitment } = answer;
  if (signed) noteKey(signed.key);
  const name = RECEIPTS + (answer.id ?? answer.tournament);
  const before = read(name);
  if (before === null) makeRoom();
  let receipts = before?.receipts ?? [];
  const isAsGood = (each) => each.seq === seq && each.hash === hash && (each.signed || !signed);
  if (receipts.some(isAsGood)) return answer;
  if (receipts.length >= MOST_RECEIPTS) receipts = receipts.filter((_, index) => index % 2 === 0);
  write(name, {
    commitment: before?.commitment ?? commitment,
    receipts: [...receipts, { seq, hash, signed }],
    savedAt: Date.now(),
  });
  return answer;
}

/** An old log keeps only its first receipt and its last, whose hash covers all before it. */
function makeRoom() {
  const logs = idsUnder(RECEIPTS)
    .map((id) => ({ id, kept: read(RECEIPTS + id) }))
    .sort((a, b) => b.kept?.savedAt - a.kept?.savedAt);
  for (const [age, { id, kept }] of logs.entries()) {
    if (age >= MOST_LOGS - 1 || !kept)
      for (const prefix of [RECEIPTS, ENTROPY]) localStorage.removeItem(prefix + id);
    else if (age >= LOGS_KEPT_WHOLE - 1 && kept.receipts.length > 2)
      write(RECEIPTS + id, { ...kept, receipts: [kept.receipts[0], kept.receipts.at(-1)] });
  }
}

/**
 * What this device sent to a match, oldest first: `{seat, entropy, commitment}` and, for a fair
 * deal, `{table, committed, head, receipt, refused}`. `head` is the last event seen before sending.
 */
export const entropyKept = (id) => read(ENTROPY + id) ?? [];

export const entropyKeptFor = (id, seat, committed) => entropyKept(id).find(isFor(seat, committed));

const isFor = (seat, committed) => (record) =>
  record.seat === seat && record.committed?.hash === committed?.hash;

/** Two tabs may send for one seat. The record that got a receipt is the one to keep. */
export function keepEntropy(id, record) {
  const kept = entropyKept(id);
  const rival = kept.find(isFor(record.seat, record.committed));
  if (!rival?.receipt) write(ENTROPY + id, [...kept.filter((each) => each !== rival), record]);
}

/** The other matches that this device sent entropy to, for the same player, round and game. */
function otherDealsKept({ id, tournament, seats }) {
  if (!tournament) return [];
  const isSameGame = ({ table }) =>
    table &&
    ["id", "round", "game"].every((name) => table[name] === tournament[name]) &&
    seats.some(({ player }) => player === table.player);
  return idsUnder(ENTROPY)
    .filter((other) => other !== id && entropyKept(other).some(isSameGame))
    .map((other) => ({ id: other, was_taken: entropyKept(other).some(({ receipt }) => receipt) }));
}

/** All that is kept of a match, given its position, or of any log, given `{id}`. */
export function evidenceFor(log) {
  const { receipts = [], commitment } = read(RECEIPTS + log.id) ?? {};
  const entropy = entropyKept(log.id);
  // The pages of release 1.0 kept one unsigned receipt for each seat.
  const released = `turnback.receipt.${log.id}.`;
  const all = [
    ...idsUnder(released).map((seat) => read(released + seat)),
    ...entropy.flatMap(({ head, receipt }) => [head, receipt]),
    ...receipts,
  ].filter(Boolean);
  const signedLast = all.sort((a, b) => a.seq - b.seq || Boolean(a.signed) - Boolean(b.signed));
  const once = new Map(signedLast.map((receipt) => [`${receipt.seq} ${receipt.hash}`, receipt]));
  return { receipts: [...once.values()], commitment, entropy, otherDeals: otherDealsKept(log) };
}

export const receiptsFileName = (id) => `receipts-${id}.json`;

/** As `turnback verify` and the one-file checker read them. */
export function saveReceipts(id, { receipts, commitment, entropy, otherDeals }) {
  const saved = {
    format: RECEIPTS_FORMAT,
    version: 1,
    id,
    keys: trustedKeys().map(({ public_key, first_seen }) => ({ public_key, first_seen })),
    commitment,
    entropy,
    other_deals: otherDeals,
    receipts: receipts.map((receipt) => ({ id, ...receipt })),
  };
  const file = new Blob([JSON.stringify(saved, null, 1)], { type: "application/json" });
  saveFile(file, receiptsFileName(id));
}
