// The pages that the server sends as they change: a player's own, and the public ones.
import { noteEventTime } from "../../../lib/api.js";
import { useStream } from "../../../lib/hooks.js";
import { useRef, useState } from "../../../lib/html.js";
import { latestPublic } from "./words.js";

const LISTS = /^\/(standings|bracket|players|rounds\/\d+)$/;
/** Followed by this name, a new round comes with no request from a whole hall at once. */
const LATEST_ROUND = "rounds/latest";

/** The name under which a route's answer is sent, or null if it has to be read. */
export function pushedName(event, path, query = {}) {
  if (Object.values(query).some((value) => value != null)) return null;
  if (path === `/rounds/${latestPublic(event)?.number}`) return LATEST_ROUND;
  return path?.match(LISTS)?.[1] ?? null;
}

/** For a moment, the latest round that was sent may be another than the event names. */
export function pushedList(lists, name, path) {
  const list = lists[name];
  return name === LATEST_ROUND && path !== `/rounds/${list?.number}` ? undefined : list;
}

/** A copy of `data` with `value` at a path of keys and indexes. */
function changed(data, [[key, ...rest], value]) {
  if (key === undefined) return value;
  const copy = Array.isArray(data) ? [...data] : { ...data };
  copy[key] = changed(data[key], [rest, value]);
  return copy;
}

async function unpack([name, base64]) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const json = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return [name, await new Response(json).json()];
}

/**
 * Calls `onPage` with each new answer of `path`: "/me", "" for the event, or null for neither.
 * With the event come the `lists` that `watch(name)` has asked for, until what it returns is called.
 */
export function usePushedPages({ base, token }, path, onPage) {
  const [watched, setWatched] = useState([]);
  const [lists, setLists] = useState({});
  const latest = useRef({ own: null, unpacking: Promise.resolve() }).current;

  function takeOwn({ changes }) {
    latest.own = changes.reduce(changed, latest.own);
    noteEventTime(latest.own.tournament.at);
    onPage(latest.own);
  }

  async function takePublic({ gzipped }) {
    const pages = await Promise.all(Object.entries(gzipped).map(unpack));
    const { tournament, ...others } = Object.fromEntries(pages);
    setLists((last) => ({ ...last, ...others }));
    if (!tournament) return;
    noteEventTime(tournament.at);
    onPage(tournament);
  }

  function watch(name) {
    const entry = { name };
    setWatched((last) => [...last, entry]);
    return () => setWatched((last) => last.filter((other) => other !== entry));
  }

  const takesLists = path === "";
  const page = [...new Set(watched.map(({ name }) => name))].sort();
  const connection = useStream(
    path !== null && `${base}${takesLists ? "/pages" : path}/stream`,
    { token, query: { page } },
    (message) => {
      if (!takesLists) takeOwn(message);
      else latest.unpacking = latest.unpacking.then(() => takePublic(message)).catch(reportError);
    },
  );
  return { connection, takesLists, lists, watch };
}
