// One event, kept up to date. Players and the public are sent their pages. For staff, and for any
// other route, a stream says when to read again.
import { download, get, request, RETRY_MS } from "../../../lib/api.js";
import { retryIn, setBehind } from "../../../lib/behind.js";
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
import { judges, keepsScore, organizes, staff } from "../../../lib/tokens.js";
import { loadGames } from "../../../match/data.js";
import { Hosted, useDialogHost, useSubject } from "../../../ui/dialog.js";
import { Shell } from "../../../ui/shell.js";
import { Loaded } from "../../../ui/states.js";
import { pushedList, pushedName, usePushedPages } from "./pushed.js";
import { goneText, subjectPath } from "./subjects.js";

const SHORTEST_GAP_MS = 200;
/** A larger event has longer lists, so they are read less often. */
const GAP_MS_A_PLAYER = 1;
/** If no page has been sent this long after a write began, it is read. */
const PUSH_EXPECTED_MS = 2000;

const EventContext = createContext();

/**
 * `{event, api, version, connection, open}` and the key's rights: `isJudge` for any of the event's
 * staff, `mayRule` for all but scorekeepers, `mayPair` for all but judges, and `isOrganizer`.
 */
export const useEvent = () => useContext(EventContext);

/** The event's routes. `onWrite` is given the promise of each write, and returns it. */
function eventApi(id, token, onWrite) {
  const base = `/tournaments/${id}`;
  const write = (method) => (path, body, query) =>
    onWrite(request(method, base + path, { token, body, query }));
  return {
    base,
    token,
    get: (path, query) => get(base + path, { token, query }),
    preview: (method, path, body, query) =>
      request(method, base + path, {
        token,
        body,
        query: { ...query, preview: true },
      }),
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
 * `replace(data)` takes what a stream has sent, in place of any read that is under way.
 */
function useRead(api, version, path, query) {
  const key = path === null ? null : path + JSON.stringify(query ?? {});
  const [state, setState] = useState({});
  const reader = useMemo(() => ({ amendments: 0, replacements: 0 }), [key]);

  async function read() {
    reader.isBehind = true;
    if (reader.isReading || key === null) return;
    reader.isReading = true;
    while (reader.isBehind && !reader.isClosed) {
      reader.isBehind = false;
      const { amendments, replacements } = reader;
      await reader.writes;
      const outcome = await api.get(path, query).then(
        (data) => ({ data, problem: undefined }),
        (problem) => ({ problem }),
      );
      const isOutage = Boolean(outcome.problem?.isPassing) && !reader.isClosed;
      setBehind(reader, isOutage);
      reader.cancelRetry?.();
      if (isOutage) reader.cancelRetry = retryIn(RETRY_MS, read);
      if (amendments !== reader.amendments) reader.isBehind = true;
      else if (!reader.isClosed && replacements === reader.replacements)
        setState((last) => ({ ...(last.key === key && last), key, ...outcome }));
    }
    reader.isReading = false;
  }
  function amend(change, write) {
    reader.amendments += 1;
    reader.writes = Promise.allSettled([reader.writes, write]).then(() => {});
    setState((last) => (last.key === key ? { ...last, data: change(last.data) } : last));
  }
  function replace(data) {
    reader.replacements += 1;
    setState({ key, data });
  }
  function close() {
    reader.isClosed = true;
    setBehind(reader, false);
  }

  useLayoutEffect(() => void read(), [reader, version]);
  useLayoutEffect(() => close, [reader]);
  return { ...(state.key === key && state), reload: read, amend, replace };
}

/** A route of this event, as `useLoad` gives it, and live. A null path reads nothing. */
export function useLive(path, query) {
  const { event, api, version, pushed } = useEvent();
  const name = pushed.takesLists ? pushedName(event, path, query) : null;
  // The past does not change.
  const load = useRead(api, query?.at ? 0 : version, name ? null : path, query);
  useLayoutEffect(() => (name ? pushed.watch(name) : undefined), [name]);
  return name ? { ...load, data: pushedList(pushed.lists, name, path) } : load;
}

/** Closes a dialog whose subject, as `subjects.js` finds it in what was given, is gone. */
function EventDialog({ given = {}, ...hosted }) {
  const { event, isJudge } = useEvent();
  const [opened] = useState(event);
  const read = useLive(isJudge ? subjectPath(given) : null);
  useSubject(goneText(given, opened, event, read), hosted.onClose);
  return html`<${Hosted} given=${given} ...${hosted} />`;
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
 * `refused(problem)` may give what to draw if it answers with a problem.
 */
export function LiveEvent({ id, access, Page, path = "", isStill, refused, ...props }) {
  const isPushed = !isStill && !access.isJudge && ["", "/me"].includes(path);
  const [version, bump] = useVersion();
  const { open, dialog } = useDialogHost(EventDialog);
  const overdue = useRef();
  function onWrite(write) {
    clearTimeout(overdue.current);
    if (isPushed)
      overdue.current = setTimeout(() => write.then(load.reload, load.reload), PUSH_EXPECTED_MS);
    return write.finally(() => bump());
  }
  const api = useMemo(() => eventApi(id, access.token, onWrite), [id, access.token]);
  const load = useRead(api, isPushed ? 0 : version, path);
  const event = load.data?.tournament ?? load.data;

  const pushed = usePushedPages(api, isPushed && event ? path : null, (data) => {
    clearTimeout(overdue.current);
    load.replace(data);
    bump();
  });
  const told = useStream(event && !isStill && !isPushed && `${api.base}/stream`, access, (news) => {
    if (news.seq !== event.seq) bump(SHORTEST_GAP_MS + GAP_MS_A_PLAYER * event.players);
  });
  const connection = isPushed ? pushed.connection : told;
  useLayoutEffect(() => void (connection.state === "refused" && load.reload()), [connection.state]);

  if (!event || load.problem?.status === 401) {
    const instead = load.problem && refused?.(load.problem);
    return instead || html`<${Shell}><${Loaded} load=${{ ...load, data: undefined }} /><//>`;
  }
  const value = { ...access, event, api, version, connection, pushed, open };
  return html`<${EventContext.Provider} value=${value}>
    <${Page} data=${load.data} ...${props} />
    ${dialog}
  <//>`;
}

/** What this browser's staff key may do here. Only the server knows whose event it is. */
async function staffAccess(id) {
  const holder = staff();
  const [mayRule, mayPair] = [judges(holder), keepsScore(holder)];
  if (!mayRule && !mayPair) return {};
  const { token } = holder;
  try {
    await get(`/tournaments/${id}/join-code`, { token });
    return { token, isJudge: true, mayRule, mayPair, isOrganizer: organizes(holder) };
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
