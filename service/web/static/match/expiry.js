import { count } from "../lib/format.js";
import { html } from "../lib/html.js";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** Draws nothing for a match that is kept. */
export function Expiry({ position: { expires_after_s: seconds } }) {
  if (!seconds) return null;
  const [unit, length] = UNITS.find(([, each]) => seconds % each === 0);
  return html`<small class="muted">
    This practice match is deleted after ${count(seconds / length, unit)} without a move. A finished
    one is kept.
  </small>`;
}
