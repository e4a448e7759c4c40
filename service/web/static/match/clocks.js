import { clockText } from "../lib/format.js";
import { useNow } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";

const LOW_MS = 30_000;

/** Each seat's clock. A running one counts down from the position's `at`. */
export function Clocks({ seats, at }) {
  const now = useNow(seats.some((seat) => seat.clock_running) ? 250 : null);
  if (seats.every((seat) => seat.clock_ms === null)) return null;
  return html`<div class="clocks">
    ${seats.map(({ name, clock_ms: bank, clock_running: isRunning }) => {
      const left = bank - (isRunning ? Math.max(0, now - Date.parse(at)) : 0);
      return html`<div
        role="timer"
        class=${classes("clock", isRunning && "is-running", left < LOW_MS && "is-low")}
      >
        <span>${name}</span><b>${clockText(left)}</b>
      </div>`;
    })}
  </div>`;
}
