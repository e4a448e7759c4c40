import { Reason } from "../learn/rules.js";
import { useBehind } from "../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";

const SHOWN_MS = { good: 3500, bad: 8000 };
/** A stream that is renewed, or one lost request, is not worth a word. */
const BEHIND_SAID_AFTER_MS = 1500;
let setShown = () => {};

/** A passing message; `tone` is "good" or "bad". */
export function toast(text, tone = "good") {
  const entry = { text, tone };
  setShown((shown) => [...shown.slice(-2), entry]);
  setTimeout(() => setShown((shown) => shown.filter((other) => other !== entry)), SHOWN_MS[tone]);
}

export const toastProblem = ({ message, rule }) =>
  toast(html`<${Reason} message=${message} rule=${rule} />`, "bad");

function useLongBehind() {
  const isBehind = useBehind();
  const [isLong, setLong] = useState(false);
  useLayoutEffect(() => {
    if (!isBehind) return setLong(false);
    const timer = setTimeout(() => setLong(true), BEHIND_SAID_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isBehind]);
  return isLong;
}

export function Toasts() {
  const [shown, set] = useState([]);
  setShown = set;
  const isBehind = useLongBehind();
  const element = useRef();
  // Only a popover that was shown after an open dialog is drawn above it.
  useLayoutEffect(() => {
    element.current.togglePopover(false);
    element.current.togglePopover(true);
  }, [shown.at(-1), isBehind]);
  return html`<div class="toasts" role="status" popover="manual" ref=${element}>
    ${isBehind && html`<div class="toast catching-up no-print"><span class="spinner"></span>Catching up. This page may be out of date.</div>`}
    ${shown.map((entry) => html`<div class="toast ${entry.tone}" key=${entry}>${entry.text}</div>`)}
  </div>`;
}
