// Which of a page's readers are behind the server, and the moments at which they try again.
const behind = new Set();
const watchers = new Set();
const waiters = new Set();

export const isBehind = () => behind.size > 0;

/** `reader` is any object that stands for one. */
export function setBehind(reader, isSo) {
  const was = isBehind();
  if (isSo) behind.add(reader);
  else behind.delete(reader);
  if (isBehind() !== was) watchers.forEach((watcher) => watcher());
}

/** Calls `watcher` when `isBehind` changes, until the returned function is called. */
export function watchBehind(watcher) {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** Calls `retry` once: after `ms`, or sooner on `retryNow`. The returned function calls it off. */
export function retryIn(ms, retry) {
  const timer = setTimeout(run, ms);
  function cancel() {
    clearTimeout(timer);
    waiters.delete(run);
  }
  function run() {
    cancel();
    retry();
  }
  waiters.add(run);
  return cancel;
}

/** The phone has woken, or the network or the server is back. */
export const retryNow = () => [...waiters].forEach((run) => run());

addEventListener("online", retryNow);
document.addEventListener("resume", retryNow);
document.addEventListener("visibilitychange", () => document.hidden || retryNow());
