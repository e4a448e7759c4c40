// Checking files, with no server to ask.
import {
  holdsExport,
  isExport,
  LARGEST_FILE,
  readKey,
  readLogs,
  readReceipts,
  REFORMATTED,
  textOf,
  Unreadable,
} from "./files.js";
import { checkLog, originOf } from "./verdict.js";

/** `{name, logs}` for an export, and `{name, keys, kept}` for receipts. Throws `Unreadable`. */
export async function readFile(file) {
  const { name, size } = file;
  try {
    if (size > LARGEST_FILE)
      throw new Unreadable(`It is over ${LARGEST_FILE >> 20} MiB. Use turnback verify.`);
    const text = textOf(await file.arrayBuffer());
    if (text.trim() === "") throw new Unreadable("It is empty.");
    if (isExport(text)) return { name, logs: readLogs(text) };
    if (holdsExport(text)) throw new Unreadable(REFORMATTED);
    return { name, ...readReceipts(text) };
  } catch (error) {
    throw new Unreadable(`${name} cannot be checked. ${error.message}`, { cause: error });
  }
}

/** `{verdicts, refusals}`, with a verdict on each log; neither until there is an export. */
export async function checkFiles(files, typedKey = "", onProgress = () => {}) {
  const logs = files.flatMap((file) => file.logs ?? []);
  const kept = files.flatMap((file) => file.kept ?? []);
  const keys = files.flatMap((file) => file.keys ?? []);
  if (typedKey.trim()) keys.unshift(readKey(typedKey));
  if (keys.includes(null)) throw new Unreadable("A key is 64 digits and letters from a to f.");
  if (logs.length === 0) return {};
  const verdicts = [];
  for (const log of logs) {
    onProgress(verdicts.length, logs.length);
    const own = kept.filter(({ id }) => id === originOf(log));
    const together = {
      receipts: own.flatMap(({ receipts }) => receipts),
      entropy: own.flatMap(({ entropy }) => entropy),
      otherDeals: own.flatMap(({ otherDeals }) => otherDeals),
      commitment: own.find(({ commitment }) => commitment)?.commitment,
    };
    verdicts.push({ title: titleOf(log), ...(await checkLog(log, together, { keys })) });
  }
  const ids = new Set(kept.map(({ id }) => id));
  const refusals = [...ids]
    .filter((id) => !logs.some((log) => originOf(log) === id))
    .map((id) => `Your receipts for ${id} were not checked: that log is not in this export.`);
  return { verdicts, refusals };
}

function titleOf({ header: { id, name, names } }) {
  const people = Array.isArray(names) ? names.filter((each) => typeof each === "string") : [];
  return (typeof name === "string" && name) || people.join(", ") || id;
}
