// How long the table shows each move of a run that arrived at once. Nothing here touches the page.

/** What each pace multiplies a step's time by. */
export const PACES = { slow: 1.6, normal: 1, fast: 0.5, instant: 0 };
export const USUAL_PACE = "normal";

const READING = { leastMs: 900, mostMs: 4000, baseMs: 400, letterMs: 28 };
const ROLL_MS = 2600;
/** Enough for the viewer's own card to arrive. */
const OWN_MOVE_MS = 450;
/** A long run is hurried to fit in this time, but for its rolls, and no step below `leastMs`. */
const RUN = { mostMs: 30_000, leastMs: 700 };
/** The log, which has a step's words, comes a moment after its position. */
const WAIT_FOR_LOG_MS = 1000;
/** A position that arrives later than this was missed, as in a sleep or an outage. */
const MISSED_AFTER_MS = 5000;
/** No step lasts this long, so the device has slept. */
const SLEPT_AFTER_MS = 10_000;
/** Following may cost a running clock this much, and nothing once it is low. */
const CLOCK = { share: 0.01, mostMs: 3000, lowMs: 30_000, leastStepMs: 300 };

const hasRoll = (summary) => summary.some(({ roll }) => roll);
const isSilent = (event) => event?.summary.length === 0;

function readingMs({ type, actor, summary }, viewer) {
  const letters = summary.reduce((sum, { text }) => sum + text.length, 0);
  const { leastMs, mostMs, baseMs, letterMs } = READING;
  const ms = Math.min(mostMs, Math.max(leastMs, baseMs + letters * letterMs));
  if (hasRoll(summary)) return Math.max(ms, ROLL_MS);
  const isAboutViewer = ({ kind, seat }) => kind === type || `${seat}` === viewer;
  const isKnown = actor === `seat:${viewer}` && summary.length <= 1 && summary.every(isAboutViewer);
  return isKnown ? OWN_MOVE_MS : ms;
}

/** When the board must be up to date: soon after the viewer's own clock has begun to run. */
function deadlineMs(latest) {
  const own = latest.seats[latest.viewer];
  if (!own?.clock_running) return Infinity;
  const allowedMs = Math.min(CLOCK.mostMs, own.clock_ms * CLOCK.share);
  return Date.parse(latest.at) + (own.clock_ms < CLOCK.lowMs ? 0 : allowedMs);
}

function mustCatchUp({ shown, pending, arrivedMs, shownMs, nowMs }) {
  const latest = pending.at(-1);
  return (
    shown.status !== "playing" ||
    pending[0].seq !== shown.seq + 1 ||
    pending.some((position) => arrivedMs(position) - Date.parse(position.at) > MISSED_AFTER_MS) ||
    nowMs - Math.max(arrivedMs(pending[0]), shownMs(shown.seq)) > SLEPT_AFTER_MS ||
    nowMs >= deadlineMs(latest) ||
    Boolean(latest.proposal) ||
    !["playing", "finished"].includes(latest.status)
  );
}

/** When the step on the board has been there for long enough. */
function readByMs({ shown, pending, events, shownMs, pace }) {
  if (events.length < shown.seq) return shownMs(shown.seq) + WAIT_FOR_LOG_MS;
  const ownActor = `seat:${shown.viewer}`;
  const step = events.findLast(
    (event) => event.seq <= shown.seq && (!isSilent(event) || event.actor === ownActor),
  );
  const sinceMs = shownMs(step?.seq);
  if (!Number.isFinite(sinceMs)) return sinceMs;
  const wantedMs = readingMs(step, shown.viewer) * pace;
  const stepsLeft = pending.filter(({ seq }) => !isSilent(events[seq - 1])).length || 1;
  const shareOf = (endMs, leastMs) => Math.max(leastMs, (endMs - sinceMs) / stepsLeft);
  const dueMs = deadlineMs(pending.at(-1) ?? shown);
  const runEndMs = hasRoll(step.summary) ? Infinity : Date.parse(shown.at) + RUN.mostMs * pace;
  const shares = [shareOf(dueMs, CLOCK.leastStepMs), shareOf(runEndMs, RUN.leastMs * pace)];
  return Math.min(dueMs, sinceMs + Math.min(wantedMs, ...shares));
}

/**
 * `{show}` is the position to draw now, and `{waitMs}` how long the one that is `shown` stays.
 * `pending` are the later ones. `arrivedMs(position)` and `shownMs(seq)` are in the server's time;
 * the latter is -Infinity for an event that was never a step.
 */
export function nextStep(table) {
  const { shown, pending, events, nowMs } = table;
  if (pending.length > 0 && mustCatchUp(table)) return { show: pending.at(-1), isJump: true };
  // A board on which the viewer could act is never kept once it is out of date.
  const waitMs = pending.length > 0 && shown.decision ? 0 : readByMs(table) - nowMs;
  if (waitMs > 0 || pending.length === 0) return { waitMs: Math.max(0, waitMs) };
  return { show: pending.find(({ seq }) => !isSilent(events[seq - 1])) ?? pending.at(-1) };
}
