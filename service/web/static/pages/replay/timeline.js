import { seatColour, words } from "../../lib/format.js";
import { html, useMemo } from "../../lib/html.js";

const WIDTH = 1000;
const CHART = { top: 4, bottom: 46 };
const TRUNK_Y = 54;
const BRANCH_Y = 66;
const HEIGHT = 72;

const scoreOf = (frame, seat, counter) => frame.table.counters[seat]?.[counter];

function scorePaths(frames, seats, counter, x) {
  const series = seats.map((_, seat) => frames.map((frame) => scoreOf(frame, seat, counter)));
  const highest = series.flat().reduce((most, score) => Math.max(most, score ?? 0), 1);
  // Equal scores would hide one another, so each seat's line is nudged a little.
  const y = (score, seat) =>
    CHART.bottom - (score / highest) * (CHART.bottom - CHART.top) + seat * 1.2 - 1;
  return series.map((scores, seat) => {
    const steps = scores.flatMap((score, place) => {
      if (score == null || score === scores[place - 1]) return [];
      return scores[place - 1] == null
        ? `M${x(place + 1)} ${y(score, seat)}`
        : `H${x(place + 1)}V${y(score, seat)}`;
    });
    return steps.length ? `${steps.join("")}H${WIDTH}` : "";
  });
}

function Drawing({ frames, seats, counter, branches, turns, notes }) {
  const x = (seq) => Math.round(((seq - 1) / Math.max(1, frames.length - 1)) * WIDTH * 10) / 10;
  const fork = ({ from, first, last }) => {
    const bend = Math.max(x(first), Math.min(x(from) + 12, x(last)));
    return `M${x(from)} ${TRUNK_Y}Q${x(from)} ${BRANCH_Y} ${bend} ${BRANCH_Y}H${x(last)}m0 -4v8`;
  };
  const subject = counter ? `${words(counter)} over the match` : "The match";
  return html`<svg
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    preserveAspectRatio="none"
    role="img"
    aria-label="${subject}; abandoned lines: ${branches.length}; notes: ${notes.length}"
  >
    ${branches.map(
      ({ first, last }) =>
        html`<rect
          class="abandoned"
          x=${x(first)}
          width=${x(last + 1) - x(first)}
          height=${TRUNK_Y}
        />`,
    )}
    <path class="turns" d=${turns.map(({ seq }) => `M${x(seq)} 0V${TRUNK_Y}`).join("")} />
    ${scorePaths(frames, seats, counter, x).map(
      (d, seat) => html`<path class="score" d=${d} style=${{ stroke: seatColour(seat) }} />`,
    )}
    <path class="trunk" d="M0 ${TRUNK_Y}H${WIDTH}" />
    ${branches.map(
      (branch) =>
        html`<path class="branch" d=${fork(branch)}><title>${branch.ruling.text[0]}</title></path>`,
    )}
    ${[...new Set(notes.map(({ seq }) => seq))].map(
      (seq) => html`<path class="note-mark" d="M${x(seq)} ${TRUNK_Y}h0.01" />`,
    )}
  </svg>`;
}

/** The score's chart and the lines of play, under a slider. Children end the legend. */
export function Timeline({ seq, onSeq, children, ...drawn }) {
  const { frames, seats, counter } = drawn;
  const drawing = useMemo(
    () => html`<${Drawing} ...${drawn} />`,
    [frames, drawn.turns, drawn.notes],
  );
  const frame = frames[seq - 1];
  const legend = seats
    .map(({ name }, seat) => [name, seat, scoreOf(frame, seat, counter)])
    .filter(([, , score]) => score != null);
  return html`<div class="timeline">
      ${drawing}
      <input
        type="range"
        min="1"
        max=${frames.length}
        value=${seq}
        aria-label="Timeline"
        aria-valuetext="Event ${seq} of ${frames.length}, turn ${frame.table.turn}"
        onInput=${(event) => onSeq(Number(event.target.value))}
      />
    </div>
    <div class="legend">
      ${legend.length > 0 && html`<span class="eyebrow">${words(counter)}</span>`}
      ${legend.map(
        ([name, seat, score]) =>
          html`<span class="legend-seat" style=${{ "--seat": seatColour(seat) }}
            ><bdi>${name}</bdi> <b>${score}</b></span
          >`,
      )}
      ${children}
    </div>`;
}
