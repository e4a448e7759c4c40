// Server-sent events over fetch, since EventSource cannot send a token.
import { noteEventTime, READ_LIMIT_MS, send } from "./api.js";
import { retryNow, setBehind } from "./behind.js";
import { streamPlace } from "./places.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;
/** The server sends a comment far more often, so this much silence is a dead connection. */
const SILENCE_MS = 45_000;
const SLOW_MS = 1000;
const POLL_MS = { visible: 1000, hidden: 3000 };
/** How long to poll a server that was full of streams, before asking it for one again. */
const SERVER_FULL_MS = 30_000;

function parse(block) {
  const message = { data: [] };
  for (const line of block.split("\n")) {
    const [, field, value] = line.match(/^([^:]*):? ?(.*)$/s);
    if (field === "data") message.data.push(value);
    else if (field === "id" || field === "event") message[field] = value;
  }
  return message;
}

async function readMessages(response, onBytes, onMessage) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { done, value } = await reader.read().catch(() => ({ done: true }));
    if (done) return;
    onBytes();
    const blocks = (unread + value).split("\n\n");
    unread = blocks.pop();
    for (const message of blocks.map(parse)) {
      if (message.data.length) onMessage(message);
    }
  }
}

/**
 * Follows a stream until the returned function is called, and resumes it unaided. While the browser
 * or the server cannot spare it a connection, it polls for the same messages.
 * `onState` gets "live", "reconnecting", or "refused" with the Problem that ended it.
 */
export function follow(path, { token, query, onMessage, onState = () => {} }) {
  let lastId, attempt, answered, timer;
  let waitMs = FIRST_WAIT_MS;
  let fullUntil = 0;
  let state;
  const place = streamPlace(() => connectIn(0));

  function report(next, problem) {
    if (state === "reconnecting" && next === "live") retryNow();
    state = next;
    setBehind(place, state === "reconnecting");
    onState(state, problem);
  }

  /** Ends the present attempt, whose messages then no longer count. */
  function disconnect() {
    clearTimeout(timer);
    attempt?.abort();
    attempt = undefined;
  }

  /** Never at once: a page that is still drawing itself may change what it follows. */
  function connectIn(ms) {
    disconnect();
    const own = (attempt = new AbortController());
    const begin = () => attempt === own && connect(own);
    if (ms > 0) timer = setTimeout(begin, ms);
    else queueMicrotask(begin);
  }

  function retry(leastMs = 0) {
    report("reconnecting");
    connectIn(Math.max(leastMs, waitMs * (0.5 + Math.random())));
    waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS);
  }

  function expectBytes(withinMs = SILENCE_MS) {
    clearTimeout(timer);
    timer = setTimeout(retry, withinMs);
  }

  function deliver({ id, event, data }) {
    lastId = id ?? lastId;
    waitMs = FIRST_WAIT_MS;
    const message = JSON.parse(data.join("\n"));
    noteEventTime(message?.at);
    onMessage(message, event);
  }

  async function connect(own) {
    place.takeIfFree();
    // Winning a place has begun another attempt.
    if (attempt !== own) return;
    const isPoll = !place.isHeld || Date.now() < fullUntil;
    const whileOwn = (act) => (given) => attempt === own && act(given);
    const headers = {
      ...(lastId && { "Last-Event-ID": lastId }),
      ...(isPoll && { Prefer: "wait=0" }),
    };
    expectBytes(READ_LIMIT_MS);
    try {
      const response = await send("GET", path, { token, query, headers, signal: own.signal });
      answered = own;
      whileOwn(expectBytes)();
      whileOwn(report)("live");
      await readMessages(response, whileOwn(expectBytes), whileOwn(deliver));
    } catch (problem) {
      whileOwn(fail)(problem);
    }
    if (attempt !== own) return;
    if (isPoll) connectIn(POLL_MS[document.visibilityState]);
    else retry();
  }

  function fail(problem) {
    if (problem.code === "too_many_streams") {
      fullUntil = Date.now() + SERVER_FULL_MS;
      connectIn(0);
    } else if (problem.code === "ahead_of_log") {
      // After a restore from backup, the log may be shorter than what this page has seen.
      lastId = undefined;
      retry();
    } else if (problem.isPassing) {
      retry(Math.min(problem.waitMs || 0, LONGEST_WAIT_MS));
    } else {
      stop();
      report("refused", problem);
    }
  }

  /** A phone that slept or changed network holds a connection that only looks open. */
  function refresh() {
    waitMs = FIRST_WAIT_MS;
    connectIn(0);
    // If the new one is slow to come, the page must not go on calling itself live.
    const own = attempt;
    setTimeout(() => attempt === own && answered !== own && report("reconnecting"), SLOW_MS);
  }

  /** A frozen page could not give its connection up when asked. Its timer runs once it wakes. */
  function sleep() {
    place.leave();
    connectIn(POLL_MS.visible);
  }

  const listeners = Object.entries({
    online: refresh,
    offline: refresh,
    visibilitychange() {
      if (document.hidden) return place.offer();
      place.take();
      return refresh();
    },
    focus: place.take,
    pointerdown: place.take,
    pagehide: sleep,
    freeze: sleep,
    resume: refresh,
  });

  function stop() {
    disconnect();
    place.close();
    setBehind(place, false);
    for (const [type, listener] of listeners) removeEventListener(type, listener, true);
  }

  for (const [type, listener] of listeners) addEventListener(type, listener, true);
  if (!document.hidden) place.take();
  connectIn(0);
  return stop;
}
