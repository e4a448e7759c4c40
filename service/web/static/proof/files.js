// Reading exports and saved receipts, however an editor or a shell has saved them again.

export const RECEIPTS_FORMAT = "turnback-receipts";
export const LARGEST_FILE = 256 * 2 ** 20;
const HEADER_START = '{"format":';
const KEY = /^[0-9a-f]{64}$/;

/** A file that cannot be checked at all. Its message is for the reader. */
export class Unreadable extends Error {}

export function textOf(buffer) {
  const bytes = new Uint8Array(buffer);
  const start = bytes[0] * 256 + bytes[1];
  if (start === 0x1f8b || start === 0x504b) throw new Unreadable("It is compressed. Unpack it.");
  return new TextDecoder({ 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[start]).decode(bytes);
}

/** Undefined for what is not JSON. */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const linesOf = (text) =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

export const isExport = (text) =>
  /^\s*\{\s*"format":\s*"turnback-(?!receipts)/.test(text.slice(0, 1000));

export const REFORMATTED =
  "The file looks reformatted, as by a JSON tool or a paste. Hashes are of an export's exact text, so get it again.";

/** An export that has been wrapped in other text, or had its fields sorted. */
export const holdsExport = (text) =>
  /"format":\s*"turnback-(match|tournament|league)"/.test(text.slice(0, 1_000_000));

/** Each log of an export, not yet checked: `{header, lines}`. */
export function readLogs(text) {
  const logs = [];
  for (const line of linesOf(text)) {
    if (logs.length > 0 && !line.startsWith(HEADER_START)) logs.at(-1).lines.push(line);
    else logs.push({ header: readHeader(line), lines: [] });
  }
  if (logs.length === 0) throw new Unreadable("It is empty.");
  return logs;
}

function readHeader(line) {
  const header = parsed(line);
  const hasTexts = ["format", "id", "head"].every((name) => typeof header?.[name] === "string");
  if (!hasTexts || !Number.isInteger(header.events) || header.events < 1)
    throw new Unreadable("It is not a turnback export: a header line is damaged or missing.");
  if (header.version !== 1)
    throw new Unreadable(`It has format version ${header.version}, and this checker reads 1.`);
  return header;
}

/** A public key as people copy it, or null if it is none. */
export function readKey(text) {
  const key = String(text).replaceAll(/\s/g, "").toLowerCase();
  return KEY.test(key) ? key : null;
}

/**
 * Saved receipts, a server's list of keys, or answers that hold a receipt: `{keys, kept}`.
 * Each of `kept` is `{id, receipts, commitment, entropy, otherDeals}`.
 */
export function readReceipts(text) {
  const whole = parsed(text);
  const documents = whole === undefined ? linesOf(text).map(parsed) : [whole].flat();
  if (documents.includes(undefined))
    throw new Unreadable("It is not JSON, so it is neither an export nor a file of receipts.");
  const list = (value) => (Array.isArray(value) ? value : []);
  const keys = documents.flatMap((each) => list(each?.keys).map((key) => readKey(key?.public_key)));
  const kept = documents
    .filter((each) => each?.format === RECEIPTS_FORMAT || !each?.keys)
    .map((each) => ({
      id: each?.id ?? each?.tournament,
      commitment: each?.commitment,
      entropy: list(each?.entropy),
      otherDeals: list(each?.other_deals).filter(Boolean),
      receipts: each?.format === RECEIPTS_FORMAT ? list(each.receipts) : [each],
    }));
  const isReceipt = (each) => Number.isInteger(each?.seq) && typeof each.hash === "string";
  const isWhole = ({ id, receipts, entropy }) =>
    typeof id === "string" &&
    receipts.every(isReceipt) &&
    entropy.every((each) => Number.isInteger(each?.seat));
  if (keys.length + kept.length === 0 || keys.includes(null) || !kept.every(isWhole))
    throw new Unreadable("It is no export, and a receipt or a key in it is damaged or missing.");
  return { keys, kept };
}
