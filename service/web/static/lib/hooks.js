import { RETRY_MS, serverNow } from "./api.js";
import { isBehind, retryIn, setBehind, watchBehind } from "./behind.js";
import { useLayoutEffect, useRef, useState } from "./html.js";
import { follow } from "./stream.js";

/**
 * Runs `load` whenever `inputs` change, and every `everyMs` if given: `{data, problem, reload}`.
 * The last data stays until new data comes, so nothing flickers. A load that fails in an outage
 * is tried again until it works, and meanwhile the page says that it is catching up.
 */
export function useLoad(load, inputs, everyMs) {
  const [state, setState] = useState({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((last) => last + 1);
  const reader = useRef();
  useLayoutEffect(() => () => setBehind(reader, false), []);
  useLayoutEffect(() => {
    let isWanted = true;
    let cancel;
    function settle(outcome) {
      if (!isWanted) return;
      const isOutage = Boolean(outcome.problem?.isPassing);
      setBehind(reader, isOutage);
      setState(({ data }) => ({ data, ...outcome }));
      const waitMs = isOutage ? Math.min(everyMs || RETRY_MS, RETRY_MS) : everyMs;
      if (waitMs) cancel = retryIn(waitMs, reload);
    }
    Promise.resolve()
      .then(load)
      .then(
        (data) => settle({ data }),
        (problem) => settle({ problem }),
      );
    return () => {
      isWanted = false;
      cancel?.();
    };
  }, [...inputs, round]);
  return { ...state, reload };
}

/**
 * What `ask` (falsy for nothing) says a change would do: `{preview, problem, isPending}`. The answer
 * about another `subject` is never shown. While only `details` are new, the last one stays.
 */
export function usePreview(ask, subject, details = null) {
  const asked = { subject: JSON.stringify(subject), details: JSON.stringify(details) };
  const { data, problem: outage } = useLoad(async () => {
    if (!ask) return null;
    return ask().then(
      (preview) => ({ ...asked, preview }),
      (problem) => (problem.isPassing ? Promise.reject(problem) : { ...asked, problem }),
    );
  }, [Boolean(ask), asked.subject, asked.details]);
  if (ask && outage) return { problem: outage, isPending: true };
  if (!ask || data?.subject !== asked.subject) return { isPending: Boolean(ask) };
  return { ...data, isPending: data.details !== asked.details };
}

/** Follows a stream while `path` is set: `{state, problem}`. `onMessage` may change freely. */
export function useStream(path, { token, query }, onMessage) {
  const [connection, setConnection] = useState({ state: "connecting" });
  const listener = useRef();
  listener.current = onMessage;
  useLayoutEffect(() => {
    if (!path) return undefined;
    return follow(path, {
      token,
      query,
      onMessage: (...message) => listener.current(...message),
      onState: (state, problem) => setConnection({ state, problem }),
    });
  }, [path, token, JSON.stringify(query)]);
  return connection;
}

/** Whether some reader of this page is waiting out an outage. */
export function useBehind() {
  const [is, set] = useState(isBehind);
  useLayoutEffect(() => {
    set(isBehind());
    return watchBehind(() => set(isBehind()));
  }, []);
  return is;
}

/** Work that a person starts: `{run, busy, problem, forgetProblem}`. It runs once at a time. */
export function useTask(work) {
  const [state, setState] = useState({ busy: false });
  const isRunning = useRef(false);
  async function run(...values) {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    try {
      await work(...values);
      setState({ busy: false });
    } catch (problem) {
      setState({ busy: false, problem });
    }
    isRunning.current = false;
  }
  const forgetProblem = () => setState((last) => (last.problem ? { busy: last.busy } : last));
  return { ...state, run, forgetProblem };
}

/** The server's time, redrawn every `everyMs` unless that is null. */
export function useNow(everyMs = 1000) {
  const [, setTick] = useState(0);
  useLayoutEffect(() => {
    if (everyMs === null) return undefined;
    const timer = setInterval(() => setTick((tick) => tick + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return serverNow();
}

/** Like useState, but kept in this browser. */
export function useSetting(name, initial) {
  const key = `turnback.setting.${name}`;
  const [value, setValue] = useState(() => JSON.parse(localStorage.getItem(key)) ?? initial);
  function save(next) {
    localStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  }
  return [value, save];
}

export function useWindowEvent(type, handle) {
  const listener = useRef();
  listener.current = handle;
  useLayoutEffect(() => {
    const forward = (event) => listener.current(event);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}

export function useTitle(title) {
  useLayoutEffect(() => {
    if (title) document.title = `${title} · turnback`;
  }, [title]);
}
