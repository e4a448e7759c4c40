import { retryIn, setBehind } from "./behind.js";
import { randomHex, saveFile, sleep } from "./browser.js";
import { inPlainWords } from "./refusals.js";

const RETRY_WAITS_MS = [300, 1000, 2500, 5000];
const LONGEST_WAIT_MS = 10_000;
/** A refusal that will last this long is shown at once. */
const LASTING_MS = 30_000;
/** An answer takes a while to arrive, so a smaller difference is noise. */
const SMALLEST_SKEW_MS = 2000;
/** After this long, the same request is more likely meant anew. */
const SAME_PRESS_MS = 10 * 60_000;
/** A connection that died while a phone slept looks open, and would hold a read for minutes. */
export const READ_LIMIT_MS = 15_000;
const WRITE_LIMIT_MS = 30_000;
export const RETRY_MS = 5000;
let skewMs = 0;

/** A refusal: the API's `status`, `code`, `detail`, `errors`, and whatever else it sent. */
export class Problem extends Error {
  constructor(fields) {
    super(inPlainWords(fields));
    Object.assign(this, { errors: {} }, fields);
  }

  /** Whether the same request may succeed later. */
  get isPassing() {
    return [0, 408, 429, 500, 502, 503, 504].includes(this.status);
  }
}

const unreachable = () =>
  new Problem({
    status: 0,
    code: "unreachable",
    detail: "The server cannot be reached. Check the network, then try again.",
  });

/** The time by the server's clock, in milliseconds. */
export const serverNow = () => Date.now() + skewMs;

function noteServerTime(response) {
  const skew = Date.parse(response.headers.get("X-Server-Time")) - Date.now();
  if (!Number.isNaN(skew)) skewMs = Math.abs(skew) < SMALLEST_SKEW_MS ? 0 : skew;
}

/** An event from the future means that the server's clock has jumped since its last answer. */
export function noteEventTime(at) {
  if (Date.parse(at) - serverNow() >= SMALLEST_SKEW_MS) skewMs = Date.parse(at) - Date.now();
}

async function problemFrom(response) {
  const { status } = response;
  const detail = `The server answered with status ${status}. Try again shortly.`;
  const fields = await response.json().catch(() => ({ code: "bad_answer", detail }));
  const waitMs = 1000 * Number(response.headers.get("Retry-After"));
  return new Problem({ ...fields, status, waitMs });
}

/** One attempt, which gives the Response or throws a Problem. Text and files are sent raw. */
export async function send(method, path, { token, query = {}, body, headers, signal } = {}) {
  const search = new URLSearchParams(
    Object.entries(query).flatMap(([name, value]) =>
      [value ?? []].flat().map((each) => [name, each]),
    ),
  );
  const request = { method, signal, body, headers: { ...headers } };
  if (token) request.headers.Authorization = `Bearer ${token}`;
  if (body !== undefined && typeof body !== "string" && !(body instanceof Blob)) {
    request.headers["Content-Type"] = "application/json";
    request.body = JSON.stringify(body);
  }
  const url = `/api/v1${path}${String(search) && `?${search}`}`;
  const response = await fetch(url, request).catch(() => Promise.reject(unreachable()));
  noteServerTime(response);
  if (!response.ok) throw await problemFrom(response);
  return response;
}

/** One attempt, which gives the JSON. It gives up on a silent server, unless a file is going up. */
async function attempt(method, path, options, limitMs) {
  const silence = new AbortController();
  const isUpload = options.body instanceof Blob;
  const timer = isUpload ? undefined : setTimeout(() => silence.abort(), limitMs);
  const sending = send(method, path, { ...options, signal: silence.signal });
  const response = await sending.finally(() => clearTimeout(timer));
  if (response.status === 204) return null;
  return response.json().catch(() => Promise.reject(unreachable()));
}

/** Tries for about ten seconds. Each try is given longer, in case the server is only slow. */
async function withRetries(method, path, options, onRetry) {
  let limitMs = method === "GET" ? READ_LIMIT_MS : WRITE_LIMIT_MS;
  for (const waitMs of [...RETRY_WAITS_MS, null]) {
    try {
      return await attempt(method, path, options, limitMs);
    } catch (problem) {
      if (!problem.isPassing || waitMs === null || problem.waitMs > LASTING_MS) throw problem;
      // That is a fault in the server, which a person should hear of at once.
      if (problem.status === 500) throw problem;
      onRetry?.();
      limitMs += READ_LIMIT_MS;
      if (problem.waitMs) await sleep(Math.min(problem.waitMs, LONGEST_WAIT_MS));
      else await new Promise((retry) => retryIn(waitMs, retry));
    }
  }
}

export function get(path, options = {}) {
  const reader = {};
  return withRetries("GET", path, options, () => setBehind(reader, true)).finally(() =>
    setBehind(reader, false),
  );
}

/** The keys of writes that may have been stored, though no answer came. */
const unanswered = new Map();
const writesUnderWay = new Set();

/**
 * A write, or its preview. Its Idempotency-Key makes it safe to send again, and is kept for a person
 * who gets no answer and presses the same button again. A caller that keeps its own gives `key`.
 */
export async function request(method, path, options = {}) {
  if (options.query?.preview) return withRetries(method, path, options);
  const same =
    options.body instanceof Blob ? options.body : JSON.stringify([method, path, options]);
  const earlier = unanswered.get(same);
  const isSamePress = earlier && Date.now() - earlier.at < SAME_PRESS_MS;
  const key = options.key ?? (isSamePress ? earlier.key : randomHex());
  const overtaken = [...unanswered.keys()];
  unanswered.delete(same);
  const write = withRetries(method, path, { ...options, headers: { "Idempotency-Key": key } });
  writesUnderWay.add(write);
  try {
    const answer = await write;
    // After "pause" with no answer and then "start", another "pause" is meant anew.
    overtaken.forEach((other) => unanswered.delete(other));
    return answer;
  } catch (problem) {
    if (problem.isPassing) unanswered.set(same, { key, at: Date.now() });
    throw problem;
  } finally {
    writesUnderWay.delete(write);
  }
}

export const post = (path, body, options) => request("POST", path, { body, ...options });

/** Resolves once no write is under way, and the page has acted on their answers. */
export async function writesSettled() {
  do {
    await Promise.allSettled(writesUnderWay);
    await sleep(0);
  } while (writesUnderWay.size > 0);
}

/** For a read that may find nothing: null for a refusal, while an outage is still thrown. */
export const nullIfRefused = (problem) => (problem.isPassing ? Promise.reject(problem) : null);

/** Every item under `name`, following `next` through the query parameter `cursor`. */
export async function getAll(path, name, { cursor = "cursor", query, ...options } = {}) {
  const items = [];
  let next = query?.[cursor];
  do {
    const page = await get(path, { ...options, query: { ...query, [cursor]: next } });
    items.push(...page[name]);
    next = page.next;
  } while (next != null);
  return items;
}

/** A link cannot carry a token, so a protected file is fetched first. */
export async function download(path, fileName, options) {
  saveFile(await (await send("GET", path, options)).blob(), fileName);
}
