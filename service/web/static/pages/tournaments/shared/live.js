// One event, kept up to date. Its stream says when to read again; the API says what is true.
import { create, download, get, request } from "../../../lib/api.js";
import { useLoad, useStream } from "../../../lib/hooks.js";
import {
  createContext,
  html,
  useContext,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../../../lib/html.js";
import { judges, organizes, staff } from "../../../lib/tokens.js";
import { loadGames } from "../../../match/data.js";
import { Shell } from "../../../ui/shell.js";
import { Loaded } from "../../../ui/states.js";

const RETRY_MS = 5000;
const SHORTEST_GAP_MS = 200;
/** A larger event has longer lists and more readers, so each reads less often. */
const GAP_MS_A_PLAYER = { staff: 1, public: 4 };

const EventContext = createContext();

/** `{event, api, version, connection, isJudge, isOrganizer, open}` */
export const useEvent = () => useContext(EventContext);

/** The event's routes. Every write is followed by `onWrite`, even one that is refused. */
function eventApi(id, token, onWrite) {
  const base = `/tournaments/${id}`;
  const write = (method) => (path, body, query) =>
    request(method, base + path, { token, body, query }).finally(onWrite);
  return {
    base,
    token,
    get: (path, query) => get(base + path, { token, query }),
    preview: (method, path, body) =>
      request(method, base + path, { token, body, query: { preview: true }, repeatable: true }),
    create: (path, body) => create(base + path, body, { token }).finally(onWrite),
    download: (path, name, query) => download(base + path, name, { token, query }),
    post: write("POST"),
    put: write("PUT"),
    patch: write("PATCH"),
    remove: write("DELETE"),
  };
}

/**
 * Reads a route again whenever `version` changes, one request at a time, so that a busy event
 * neither floods the server nor starves the page. `amend(change, write)` shows a change at once,
 * and holds reads back until its `write` is done, since an earlier one would undo it.
 */
function useRead(api, version, path, query) {
  const key = path === null ? null : path + JSON.stringify(query ?? {});
  const [state, setState] = useState({});
  const reader = useMemo(() => ({ amendments: 0 }), [key]);

  async function read() {
    reader.isBehind = true;
    if (reader.isReading || key === null) return;
    reader.isReading = true;
    clearTimeout(reader.retry);
    while (reader.isBehind && !reader.isClosed) {
      reader.isBehind = false;
      const { amendments } = reader;
      await reader.writes;
      const outcome = await api.get(path, query).then(
        (data) => ({ data, problem: undefined }),
        (problem) => ({ problem }),
      );
      if (outcome.problem?.isPassing) reader.retry = setTimeout(read, RETRY_MS);
      if (amendments !== reader.amendments) reader.isBehind = true;
      else if (!reader.isClosed)
        setState((last) => ({ ...(last.key === key && last), key, ...outcome }));
    }
    reader.isReading = false;
  }
  function amend(change, write) {
    reader.amendments += 1;
    reader.writes = Promise.allSettled([reader.writes, write]).then(() => {});
    setState((last) => (last.key === key ? { ...last, data: change(last.data) } : last));
  }

  useLayoutEffect(() => void read(), [reader, version]);
  useLayoutEffect(() => () => (reader.isClosed = true), [reader]);
  return { ...(state.key === key && state), reload: read, amend };
}

/** A route of this event, as `useLoad` gives it, and live. A null path reads nothing. */
export function useLive(path, query) {
  const { api, version } = useEvent();
  return useRead(api, version, path, query);
}

/** A number that goes up on `bump(gapMs)`, but no sooner than that after the last time. */
function useVersion() {
  const [version, setVersion] = useState(0);
  const pace = useRef({ lastMs: 0, dueMs: Infinity }).current;
  function bump(gapMs = 0) {
    const dueMs = pace.lastMs + gapMs;
    if (dueMs >= pace.dueMs) return;
    clearTimeout(pace.timer);
    pace.dueMs = dueMs;
    pace.timer = setTimeout(
      () => {
        Object.assign(pace, { lastMs: Date.now(), dueMs: Infinity });
        setVersion((last) => last + 1);
      },
      Math.max(0, dueMs - Date.now()),
    );
  }
  return [version, bump];
}

/**
 * Gives `useEvent` to `Page`, with `data`: what `path` answers, which is or holds the event.
 * `gapFor(news, data)` may say how soon a piece of news is worth a new read.
 */
export function LiveEvent({ id, access, Page, path = "", gapFor, isStill, ...props }) {
  const [version, bump] = useVersion();
  const [dialog, setDialog] = useState(null);
  const api = useMemo(() => eventApi(id, access.token, () => bump()), [id, access.token]);
  const load = useRead(api, version, path);
  const event = load.data?.tournament ?? load.data;

  const connection = useStream(event && !isStill && `${api.base}/stream`, access, (news) => {
    const perPlayer = GAP_MS_A_PLAYER[access.isJudge ? "staff" : "public"];
    const usualMs = SHORTEST_GAP_MS + perPlayer * event.players;
    if (news.seq !== event.seq) bump(gapFor?.(news, load.data) ?? usualMs);
  });
  useLayoutEffect(() => void (connection.state === "refused" && bump()), [connection.state]);

  if (!event || load.problem?.status === 401) {
    return html`<${Shell}><${Loaded} load=${{ ...load, data: undefined }} /><//>`;
  }
  const open = (Dialog, given) => setDialog({ Dialog, given });
  // A dialog may have opened the next one by the time that it closes itself.
  const close = () => setDialog((shown) => (shown === dialog ? null : shown));
  const value = { ...access, event, api, version, connection, open };
  return html`<${EventContext.Provider} value=${value}>
    <${Page} data=${load.data} ...${props} />
    ${dialog && html`<${dialog.Dialog} key=${dialog} onClose=${close} ...${dialog.given} />`}
  <//>`;
}

/** What this browser's staff key may do here. Only the server knows whose event it is. */
async function staffAccess(id) {
  const holder = staff();
  if (!judges(holder)) return {};
  const { token } = holder;
  try {
    await get(`/tournaments/${id}/join-code`, { token });
    return { token, isJudge: true, isOrganizer: organizes(holder) };
  } catch (problem) {
    if (problem.status === 401 || problem.status === 403) return { isKeyRefused: true };
    throw problem;
  }
}

/** A `LiveEvent` that is read as staff where this browser's key allows it. */
export function StaffOrPublicEvent(props) {
  const access = useLoad(() => staffAccess(props.id), [props.id]);
  if (!access.data) return html`<${Shell}><${Loaded} load=${access} /><//>`;
  return html`<${LiveEvent} access=${access.data} ...${props} />`;
}

/** The server's games and bots, and this event's game and mode if it has them. */
export function useCatalog(event) {
  const { data = { games: [], bots: [] } } = useLoad(loadGames, []);
  const game = data.games.find(({ id }) => id === event?.game);
  return { ...data, game, mode: game?.modes.find(({ id }) => id === event.mode) };
}
