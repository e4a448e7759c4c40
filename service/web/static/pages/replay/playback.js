import { isTyping } from "../../lib/browser.js";
import { useSetting, useWindowEvent } from "../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../lib/html.js";
import { IconButton } from "../../ui/icon.js";

const STEP_MS = 1200;
const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * The buttons and keys that move `seq`. `stops` and `turns` are the frames it may land on.
 * Autoplay stays `lingerMs` longer on this one, and stops once `isHeld`.
 */
export function Playback({ seq, setSeq, stops, turns, lingerMs, isHeld }) {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useSetting("replay-speed", 1);
  const [first, last] = [stops[0].seq, stops.at(-1).seq];
  // As functions of the latest `seq`, since a held key repeats faster than the page redraws.
  const forward = (frames) => () =>
    setSeq((at) => frames.find((frame) => frame.seq > at)?.seq ?? last);
  const back = (frames) => () =>
    setSeq((at) => frames.findLast((frame) => frame.seq < at)?.seq ?? first);
  function playOrPause() {
    if (!isPlaying && seq === last) setSeq(first);
    setPlaying(!isPlaying);
  }

  useLayoutEffect(() => {
    if (!isPlaying) return undefined;
    if (seq === last || isHeld) return setPlaying(false);
    const timer = setTimeout(forward(stops), (STEP_MS + lingerMs) / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, isHeld, seq, speed]);

  useWindowEvent("keydown", (event) => {
    const { key, shiftKey, target } = event;
    const isOnSlider = target.type === "range" && !event.altKey && !event.metaKey;
    if ((isTyping(event) && !isOnSlider) || (key === " " && target.matches("button, summary")))
      return;
    const act = {
      ArrowRight: forward(shiftKey ? turns : stops),
      ArrowLeft: back(shiftKey ? turns : stops),
      Home: back([]),
      End: forward([]),
      " ": playOrPause,
    }[key];
    if (!act) return;
    event.preventDefault();
    act();
  });

  const turn = turns.findLast((frame) => frame.seq <= seq);
  return html`<div class="playback">
    <${IconButton} icon="previous" label="Previous turn (Shift+←)" onClick=${back(turns)} />
    <${IconButton} icon="back" label="Step back (←)" onClick=${back(stops)} />
    <${IconButton}
      class="button primary square"
      icon=${isPlaying ? "pause" : "play"}
      label="${isPlaying ? "Pause" : "Autoplay"} (Space)"
      onClick=${playOrPause}
    />
    <${IconButton} icon="forward" label="Step forward (→)" onClick=${forward(stops)} />
    <${IconButton} icon="next" label="Next turn (Shift+→)" onClick=${forward(turns)} />
    <select
      aria-label="Jump to a turn"
      value=${turn?.seq}
      onChange=${(event) => setSeq(Number(event.target.value))}
    >
      ${turns.map(
        (frame) =>
          html`<option value=${frame.seq}>
            Turn ${frame.table.turn}${frame.abandoned ? " (undone)" : ""}
          </option>`,
      )}
    </select>
    <select
      aria-label="Speed"
      value=${speed}
      onChange=${(event) => setSpeed(Number(event.target.value))}
    >
      ${SPEEDS.map((value) => html`<option value=${value}>${value}×</option>`)}
    </select>
  </div>`;
}
