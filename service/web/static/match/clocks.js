import { clockText } from "../lib/format.js";
import { useNow } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";

export const LOW_MS = 30_000;

/** What a seat's clock shows at `now`, given its position's `at`. */
export const clockLeftMs = ({ clock_ms: bank, clock_running: isRunning }, at, now) =>
  bank - (isRunning ? Math.max(0, now - Date.parse(at)) : 0);

/** Each seat's clock. A running one counts down from the position's `at`. */
export function Clocks({ seats, at }) {
  const now = useNow(seats.some((seat) => seat.clock_running) ? 250 : null);
  if (seats.every((seat) => seat.clock_ms === null)) return null;
  return html`<div class="clocks">
    ${seats.map((seat) => {
      const { name, clock_running: isRunning } = seat;
      const left = clockLeftMs(seat, at, now);
      return html`<div
        role="timer"
        class=${classes("clock", isRunning && "is-running", left < LOW_MS && "is-low")}
      >
        <span>${name}</span><b>${clockText(left)}</b>
      </div>`;
    })}
  </div>`;
}
