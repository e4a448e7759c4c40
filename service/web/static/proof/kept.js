// What this browser keeps to hold the server to: its receipts, and the keys that signed them.
import { saveFile } from "../lib/browser.js";
import { toast } from "../ui/toast.js";
import { parsed, RECEIPTS_FORMAT } from "./files.js";

const KEYS = "turnback.signing-keys";
const RECEIPTS = "turnback.receipts.";
/** Browsers give a site about 5 MB, which its tokens need too. These come to 1.5 MB at most. */
const [MOST_RECEIPTS, LOGS_KEPT_WHOLE, MOST_LOGS] = [400, 10, 500];

const read = (name) => parsed(localStorage.getItem(name)) ?? null;

function write(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    toast("This browser has no room left to keep your receipts.", "bad");
  }
}

/** `{public_key, first_seen, trusted}`, oldest first. The first is trusted, having no rival. */
export const seenKeys = () => read(KEYS) ?? [];

export const trustedKeys = () => seenKeys().filter(({ trusted }) => trusted);

export function noteKey(key) {
  const seen = seenKeys();
  if (seen.some((each) => each.public_key === key)) return;
  const firstSeen = new Date().toISOString();
  write(KEYS, [...seen, { public_key: key, first_seen: firstSeen, trusted: seen.length === 0 }]);
  if (seen.length > 0) toast("The server's signing key has changed. Fair play says more.", "bad");
}

export function trustKey(key) {
  const trusting = (each) => (each.public_key === key ? { ...each, trusted: true } : each);
  write(KEYS, seenKeys().map(trusting));
}

/** Takes any answer with `signed`: a move's, a table's result, or a receipt. */
export function keepReceipt(answer) {
  const { seq, hash, signed, commitment } = answer;
  if (!signed) return answer;
  noteKey(signed.key);
  const name = RECEIPTS + (answer.id ?? answer.tournament);
  const before = read(name);
  if (before === null) makeRoom();
  let receipts = before?.receipts ?? [];
  if (receipts.some((each) => each.seq === seq && each.hash === hash)) return answer;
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
  const logs = Object.keys(localStorage)
    .filter((name) => name.startsWith(RECEIPTS))
    .map((name) => ({ name, kept: read(name) }))
    .sort((a, b) => b.kept?.savedAt - a.kept?.savedAt);
  for (const [age, { name, kept }] of logs.entries()) {
    if (age >= MOST_LOGS - 1 || !kept) localStorage.removeItem(name);
    else if (age >= LOGS_KEPT_WHOLE - 1 && kept.receipts.length > 2)
      write(name, { ...kept, receipts: [kept.receipts[0], kept.receipts.at(-1)] });
  }
}

/** `{receipts, commitment}` for a match or a tournament. */
export function receiptsKept(id) {
  const { receipts = [], commitment } = read(RECEIPTS + id) ?? {};
  // The pages of release 1.0 kept one unsigned receipt for each seat.
  const unsigned = Object.keys(localStorage)
    .filter((name) => name.startsWith(`turnback.receipt.${id}.`))
    .map(read);
  return { receipts: [...unsigned, ...receipts], commitment };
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
