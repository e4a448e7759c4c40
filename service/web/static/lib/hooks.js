import { serverNow } from "./api.js";
import { useEffect, useLayoutEffect, useRef, useState } from "./html.js";
import { follow } from "./stream.js";

/**
 * Runs `load` whenever `inputs` change, and every `everyMs` if given: `{data, problem, reload}`.
 * The last data stays until new data comes, so nothing flickers.
 */
export function useLoad(load, inputs, everyMs) {
  const [state, setState] = useState({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((last) => last + 1);
  useEffect(() => {
    let isWanted = true;
    let timer;
    Promise.resolve()
      .then(load)
      .then(
        (data) => isWanted && setState({ data }),
        (problem) => isWanted && setState(({ data }) => ({ data, problem })),
      )
      .then(() => {
        if (isWanted && everyMs) timer = setTimeout(reload, everyMs);
      });
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, round]);
  return { ...state, reload };
}

/** Follows a stream while `path` is set: `{state, problem}`. `onMessage` may change freely. */
export function useStream(path, { token, query }, onMessage) {
  const [connection, setConnection] = useState({ state: "connecting" });
  const listener = useRef();
  listener.current = onMessage;
  useEffect(() => {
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

/** Work that a person starts: `{run, busy, problem}`. A second start while busy is ignored. */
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
  return { ...state, run };
}

/** The server's time, redrawn every `everyMs` unless that is null. */
export function useNow(everyMs = 1000) {
  const [, setTick] = useState(0);
  useEffect(() => {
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
  // Before paint: a key pressed as soon as the page shows must not be lost.
  useLayoutEffect(() => {
    const forward = (event) => listener.current(event);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}

export function useTitle(title) {
  useEffect(() => {
    if (title) document.title = `${title} · turnback`;
  }, [title]);
}
