// The second tap of an impatient finger must not press whatever the first one has put there.

const CONTROLS = "a, button, input, label, select, summary, textarea, dialog";
/** A second press this soon was made without looking. */
const DOUBLE_TAP_MS = 600;
/** On a slow network the new control comes later. Nobody has read it this soon after. */
const READING_MS = 350;
const WATCHED_MS = 2500;

/** The control at a point, past any cover, and what pressing it would mean. */
function controlAt({ x, y }) {
  const top = document.elementsFromPoint(x, y).find((element) => !element.matches(".tap-cover"));
  const element = top?.closest(CONTROLS);
  if (!element || element.matches("dialog")) return { element };
  const name = element.getAttribute("aria-label") ?? element.textContent;
  return { element, meaning: `${name} ${element.getAttribute("aria-pressed")}` };
}

const isSame = (one, other) => one.element === other.element && one.meaning === other.meaning;

/** A fingertip's worth of nothing, above all else. Outside a modal dialog it would be inert. */
function show(cover) {
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (cover.parentNode !== parent) parent.append(cover);
  cover.togglePopover(true);
}

/**
 * Covers the place of a tap for a moment whenever what lies there changes. The rest of the page
 * stays live, and a script that checks its target, as Playwright does, waits and loses no tap.
 */
function watchTap(point) {
  const cover = Object.assign(document.createElement("div"), {
    className: "tap-cover",
    popover: "manual",
  });
  Object.assign(cover.style, { left: `${point.x}px`, top: `${point.y}px` });
  const tappedAt = performance.now();
  let seen = controlAt(point);
  let coveredUntil = 0;
  let frame;
  function look() {
    const [now, there] = [performance.now(), controlAt(point)];
    if (!isSame(there, seen) && now < tappedAt + WATCHED_MS)
      coveredUntil = Math.max(tappedAt + DOUBLE_TAP_MS, there.element ? now + READING_MS : 0);
    seen = there;
    if (now < coveredUntil) show(cover);
    else cover.remove();
  }
  // Scrolling and animation move controls too, and are no mutation.
  function lookEachFrame() {
    look();
    if (performance.now() > Math.max(coveredUntil, tappedAt + WATCHED_MS)) stop();
    else frame = requestAnimationFrame(lookEachFrame);
  }
  const changes = new MutationObserver(look);
  function stop() {
    cancelAnimationFrame(frame);
    changes.disconnect();
    cover.remove();
  }
  const all = { subtree: true, childList: true, characterData: true, attributes: true };
  changes.observe(document.getElementById("app"), all);
  frame = requestAnimationFrame(lookEachFrame);
  return stop;
}

export function guardTaps() {
  let isMouse = true;
  let lastClick, stopWatching;
  const pointOf = ({ clientX: x, clientY: y }) => ({ x, y });

  /** The system counts a mouse's quick clicks, so a single one is never held back. */
  function isStray(event) {
    if (event.target.matches(".tap-cover")) return true;
    const isQuick = isMouse && event.detail > 1 && event.timeStamp - lastClick?.at < DOUBLE_TAP_MS;
    return isQuick && !isSame(controlAt(pointOf(event)), lastClick);
  }
  function press(event) {
    if (isStray(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (event.type === "click" && event.detail > 0) {
      stopWatching?.();
      if (isMouse) lastClick = { ...controlAt(pointOf(event)), at: event.timeStamp };
      else stopWatching = watchTap(pointOf(event));
    }
  }
  addEventListener("pointerdown", ({ pointerType }) => (isMouse = pointerType === "mouse"), true);
  addEventListener("pointercancel", () => stopWatching?.(), true);
  addEventListener("mousedown", press, true);
  addEventListener("click", press, true);
}
