import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";

const SHOWN_MS = { good: 3500, bad: 8000 };
let setShown = () => {};

/** A passing message; `tone` is "good" or "bad". */
export function toast(text, tone = "good") {
  const entry = { text, tone };
  setShown((shown) => [...shown.slice(-2), entry]);
  setTimeout(() => setShown((shown) => shown.filter((other) => other !== entry)), SHOWN_MS[tone]);
}

export const toastProblem = (problem) => toast(problem.message, "bad");

export function Toasts() {
  const [shown, set] = useState([]);
  setShown = set;
  const element = useRef();
  // Only a popover that was shown after an open dialog is drawn above it.
  useLayoutEffect(() => {
    element.current.togglePopover(false);
    element.current.togglePopover(true);
  }, [shown.at(-1)]);
  return html`<div class="toasts" role="status" popover="manual" ref=${element}>
    ${shown.map((entry) => html`<div class="toast ${entry.tone}" key=${entry}>${entry.text}</div>`)}
  </div>`;
}
