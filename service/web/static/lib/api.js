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
let skewMs = 0;

/** A refusal: the API's `status`, `code`, `detail`, `errors`, and whatever else it sent. */
export class Problem extends Error {
  constructor(fields) {
    super(inPlainWords(fields));
    Object.assign(this, { errors: {} }, fields);
  }

  /** Whether the same request may succeed later. */
  get isPassing() {
    return [0, 429, 502, 503, 504].includes(this.status);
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

/** With `repeatable`, a request whose answer was lost is sent again. */
export async function request(method, path, { repeatable = method === "GET", ...options } = {}) {
  for (const waitMs of [...RETRY_WAITS_MS, null]) {
    try {
      const response = await send(method, path, options);
      if (response.status === 204) return null;
      return await response.json().catch(() => Promise.reject(unreachable()));
    } catch (problem) {
      const mayRetry = repeatable ? problem.isPassing : problem.status === 429;
      if (!mayRetry || waitMs === null || options.signal?.aborted) throw problem;
      if (problem.waitMs > LASTING_MS) throw problem;
      await sleep(Math.min(problem.waitMs || waitMs, LONGEST_WAIT_MS));
    }
  }
}

export const get = (path, options) => request("GET", path, options);

export const post = (path, body, options) => request("POST", path, { body, ...options });

/** The keys of requests that may have been stored, though no answer came. */
const unanswered = new Map();

/**
 * A POST that must not happen twice. Its Idempotency-Key makes it safe to send again, and is kept
 * for a person who gets no answer and presses the same button again.
 */
export async function create(path, body, options) {
  const same = body instanceof Blob ? body : JSON.stringify([path, body, options]);
  const key = unanswered.get(same) ?? randomHex();
  unanswered.delete(same);
  try {
    return await post(path, body, {
      repeatable: true,
      headers: { "Idempotency-Key": key },
      ...options,
    });
  } catch (problem) {
    if (problem.isPassing) {
      unanswered.set(same, key);
      setTimeout(() => unanswered.get(same) === key && unanswered.delete(same), SAME_PRESS_MS);
    }
    throw problem;
  }
}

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
