// Following play at a readable pace: the table shows a run of moves one by one, behind the server.
import { serverNow } from "../lib/api.js";
import { isBehind as isOutage } from "../lib/behind.js";
import { seatColour } from "../lib/format.js";
import { useSetting, useWindowEvent } from "../lib/hooks.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { Select } from "../ui/forms.js";
import { nextStep, PACES, USUAL_PACE } from "./pace.js";

const PACE_OPTIONS = [
  ["slow", "Slow"],
  ["normal", "Normal"],
  ["fast", "Fast"],
  ["instant", "Instant, with no motion"],
];
const arrivals = new WeakMap();

function arrivedMs(position) {
  if (!arrivals.has(position)) arrivals.set(position, serverNow());
  return arrivals.get(position);
}

/**
 * `live` is a `useLivePosition`. Gives the `position` and `events` as far as they are shown.
 * While `isBehind` the position has no decision and no result, so nobody acts on a stale board.
 */
export function useFollowing(live, log) {
  const [pace, setPace] = useSetting("pace", USUAL_PACE);
  const [, redraw] = useState();
  const step = useRef({ shown: live.position, since: new Map() }).current;
  function show(position, isStep) {
    const nowMs = serverNow();
    if (!isStep) step.since.clear();
    else for (let seq = step.shown.seq + 1; seq <= position.seq; seq++) step.since.set(seq, nowMs);
    Object.assign(step, { previous: step.shown.table, shown: position });
  }
  function skip() {
    show(live.position, false);
    redraw({});
  }

  const pending = () => live.recent.filter(({ seq }) => seq > step.shown.seq);
  const isElsewhere =
    live.position.viewer !== step.shown.viewer || live.position.seq <= step.shown.seq;
  // In an outage the log is stale, and each step would have an earlier one's caption.
  if (PACES[pace] === 0 || document.hidden || isElsewhere || isOutage()) {
    if (live.position !== step.shown) show(live.position, false);
  }
  pending().forEach(arrivedMs);
  const ask = () =>
    nextStep({
      shown: step.shown,
      pending: pending(),
      events: log,
      pace: PACES[pace],
      nowMs: serverNow(),
      arrivedMs,
      shownMs: (seq) => step.since.get(seq) ?? -Infinity,
    });
  let next = ask();
  for (; next.show; next = ask()) show(next.show, !next.isJump);

  useLayoutEffect(() => {
    if (!next.waitMs) return undefined;
    const timer = setTimeout(() => redraw({}), next.waitMs);
    return () => clearTimeout(timer);
  });
  useWindowEvent("visibilitychange", skip);

  const { shown } = step;
  const isReading = next.waitMs > 0;
  const isBehind = shown !== live.position || (isReading && Boolean(shown.result));
  useWindowEvent("keydown", ({ key }) => key === "Escape" && isBehind && skip());
  const events = useMemo(() => log.slice(0, shown.seq), [log, shown.seq]);
  const held = useMemo(
    () => ({ ...shown, decision: null, result: null, status: "playing" }),
    [shown],
  );
  return {
    position: isBehind ? held : shown,
    previous: shown === live.position ? live.previous : step.previous,
    events,
    following: { isBehind, isReading, skip, pace, setPace },
  };
}

/** The latest thing that happened, in brief. A hint that the viewer took is no news to them. */
export function Caption({ events, viewer, hidden }) {
  const isOwnHint = ({ type, actor }) => type === "hint_taken" && actor === `seat:${viewer}`;
  const event = events.findLast((one) => one.summary.length > 0 && !isOwnHint(one));
  if (!event || hidden) return null;
  const seat = event.summary.find((line) => "seat" in line)?.seat;
  return html`<div
    key=${event.seq}
    class="step-caption"
    tabindex="0"
    style=${{ "--seat": seatColour(seat) }}
  >
    ${event.summary.map(({ text, roll }) => html`<span>${roll ? html`<b>${text}</b>` : text} </span>`)}
  </div>`;
}

export const PaceChoice = ({ following: { pace, setPace } }) =>
  html`<div class="pace-choice">
    <${Select} label="Pace of play" options=${PACE_OPTIONS} value=${pace} onValue=${setPace} />
  </div>`;
