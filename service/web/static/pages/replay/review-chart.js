import { seatColour } from "../../lib/format.js";
import { html, useMemo } from "../../lib/html.js";

const WIDTH = 1000;
const HEIGHT = 100;

/** Each seat's chance of winning at its own decisions, with a dot on each graded move. */
export function ReviewChart({ moves, total, seq, onSeq }) {
  const x = (at) => (((at - 1) / Math.max(1, total - 1)) * WIDTH).toFixed(1);
  const point = (move) => `${x(move.seq)} ${((1 - move.win_chance) * HEIGHT).toFixed(1)}`;
  const drawing = useMemo(() => {
    const lines = [...new Set(moves.map(({ seat }) => seat))].map((seat) => {
      const points = moves.filter((move) => move.seat === seat).map(point);
      return html`<path
        class="chance"
        d="M${points.join("L")}"
        style=${{ stroke: seatColour(seat) }}
      />`;
    });
    const dots = moves
      .filter(({ grade }) => grade)
      .map((move) => html`<path class="graded ${move.grade}" d="M${point(move)}h0" />`);
    return [lines, dots];
  }, [moves, total]);
  function goToNearestMove({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    const wanted = 1 + ((clientX - left) / width) * (total - 1);
    // A dot is a small target, so it draws the clicks around it.
    const distance = (move) => Math.abs(move.seq - wanted) - (move.grade ? total / 50 : 0);
    onSeq(moves.reduce((best, move) => (distance(move) < distance(best) ? move : best)).seq);
  }
  return html`<div class="review-chart">
    <div class="scale" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></div>
    <svg
      viewBox="0 0 ${WIDTH} ${HEIGHT}"
      preserveAspectRatio="none"
      role="img"
      aria-label="Each seat's chance of winning over the match"
      onClick=${moves.length ? goToNearestMove : null}
    >
      <path class="even" d="M0 ${HEIGHT / 2}H${WIDTH}" />
      <path class="now" d="M${x(seq)} 0V${HEIGHT}" />
      ${drawing}
    </svg>
  </div>`;
}
