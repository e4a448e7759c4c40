// Over HTTP/1.1 a browser opens six connections to a server, for all its tabs together. So only a
// few streams may stay open: those of the tabs used last. Web Locks need https, and a shared worker
// is missing on many phones, so the list is in localStorage. A tab that dies without leaving its
// place is pushed out like any other.
import { randomHex } from "./browser.js";

const KEY = "turnback.streams";
/** The other two connections are for requests. */
const PLACES = 4;
const IS_UNLIMITED = /^h[23]/.test(performance.getEntriesByType("navigation")[0]?.nextHopProtocol);

const listeners = new Set();
const holders = () => JSON.parse(localStorage.getItem(KEY)) ?? [];
const notify = () => listeners.forEach((listener) => listener());

function save(ids) {
  const text = JSON.stringify(ids.slice(0, PLACES));
  if (IS_UNLIMITED || text === localStorage.getItem(KEY)) return;
  localStorage.setItem(KEY, text);
  // The `storage` event reaches only the other tabs.
  notify();
}

addEventListener("storage", ({ key }) => (key === KEY || key === null) && notify());

/** One stream's claim to a connection. `onChange` is called when it wins or loses a place. */
export function streamPlace(onChange) {
  const id = randomHex();
  const others = () => holders().filter((holder) => holder !== id);
  function check() {
    const was = place.isHeld;
    place.isHeld = IS_UNLIMITED || holders().includes(id);
    if (place.isHeld !== was) onChange();
  }
  const place = {
    isHeld: IS_UNLIMITED,
    take: () => save([id, ...others()]),
    takeIfFree: () => place.isHeld || save([...others(), id]),
    /** Keeps it, as the first to be pushed out. */
    offer: () => place.isHeld && save([...others(), id]),
    leave: () => save(others()),
    close() {
      listeners.delete(check);
      place.leave();
    },
  };
  listeners.add(check);
  return place;
}
