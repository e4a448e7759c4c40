// Server-sent events over fetch, since EventSource cannot send a token.
import { noteEventTime, send } from "./api.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;
/** The server sends a comment far more often, so this much silence is a dead connection. */
const SILENCE_MS = 45_000;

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
 * Follows a stream until the returned function is called, and resumes it unaided.
 * `onState` gets "live", "reconnecting", or "refused" with the Problem that ended it.
 */
export function follow(path, { token, query, onMessage, onState = () => {} }) {
  let lastId, attempt, timer;
  let waitMs = FIRST_WAIT_MS;
  let isStopped = false;

  function expectBytes() {
    clearTimeout(timer);
    timer = setTimeout(() => attempt.abort(), SILENCE_MS);
  }

  function deliver({ id, event, data }) {
    lastId = id ?? lastId;
    waitMs = FIRST_WAIT_MS;
    const message = JSON.parse(data.join("\n"));
    noteEventTime(message?.at);
    if (!isStopped) onMessage(message, event);
  }

  async function connect() {
    attempt = new AbortController();
    expectBytes();
    try {
      const headers = lastId ? { "Last-Event-ID": lastId } : {};
      const response = await send("GET", path, { token, query, headers, signal: attempt.signal });
      onState("live");
      await readMessages(response, expectBytes, deliver);
    } catch (problem) {
      // After a restore from backup, the log may be shorter than what this page has seen.
      if (problem.code === "ahead_of_log") lastId = undefined;
      else if (!problem.isPassing && problem.status !== 500) {
        stop();
        onState("refused", problem);
      }
    }
    if (isStopped) return;
    onState("reconnecting");
    clearTimeout(timer);
    timer = setTimeout(connect, waitMs * (0.5 + Math.random()));
    waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS);
  }

  /** A phone that slept or changed network holds a connection that only looks open. */
  function refresh() {
    if (document.hidden) return;
    waitMs = FIRST_WAIT_MS;
    attempt.abort();
  }

  function stop() {
    isStopped = true;
    clearTimeout(timer);
    attempt.abort();
    for (const type of WAKING) removeEventListener(type, refresh);
  }

  for (const type of WAKING) addEventListener(type, refresh);
  connect();
  return stop;
}

const WAKING = ["online", "offline", "visibilitychange"];
