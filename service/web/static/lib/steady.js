import { options } from "../vendor/preact.js";

/** A press that turns into a drag has no mouseup. */
const LONGEST_PRESS_MS = 1500;

/** News that moved a button between press and release would lose the click, so it waits. */
export function holdStillDuringClicks() {
  let released = Promise.resolve();
  function hold({ button, target }) {
    if (button !== 0 || !target.closest("a, button, label, summary")) return;
    released = new Promise((release) => {
      addEventListener("mouseup", release, { capture: true, once: true });
      setTimeout(release, LONGEST_PRESS_MS);
    });
  }
  addEventListener("mousedown", hold, { capture: true });
  options.debounceRendering = (draw) => released.then(draw);
}
