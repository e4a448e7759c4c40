import { get, post } from "../../lib/api.js";
import { seatColour, words } from "../../lib/format.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useLayoutEffect } from "../../lib/html.js";
import { Icon } from "../../ui/icon.js";
import { Notice, ProblemNotice, Waiting } from "../../ui/states.js";
import { ReviewChart } from "./review-chart.js";
import { MoveVerdict, percent } from "./review-move.js";

const WORKING_POLL_MS = 1000;
/** A tournament table that is still being played ends without any news of this match. */
const REFUSED_POLL_MS = 15_000;
const GRADES = ["inaccuracy", "mistake", "blunder"];

async function fetchReview(id, token) {
  const path = `/matches/${id}/review`;
  try {
    return { review: await get(path, { token }) };
  } catch (problem) {
    if (problem.code === "no_review") return { review: await post(path, undefined, { token }) };
    if (![403, 409].includes(problem.status)) throw problem;
    return { refusal: problem };
  }
}

/** Asks for the review if nobody has, and follows it until it is done. */
function useReview({ id, seq, revealed }, token) {
  const load = useLoad(() => fetchReview(id, token), [id, seq, revealed, token]);
  useLayoutEffect(() => {
    const { review, refusal } = load.data ?? {};
    if (review?.status !== "working" && refusal?.status !== 409) return undefined;
    const timer = setTimeout(load.reload, review ? WORKING_POLL_MS : REFUSED_POLL_MS);
    return () => clearTimeout(timer);
  }, [load.data]);
  return load;
}

function luckText(luck) {
  const points = Math.round(100 * luck);
  return points < 0 ? `−${-points}` : `${points ? "+" : ""}${points}`;
}

function Seats({ review, seats }) {
  const rows = review.seats.map(({ accuracy, luck }, seat) => {
    if (luck === null) return null;
    const counts = GRADES.map((grade) => {
      const count = review.moves.filter(
        (move) => move.seat === seat && move.grade === grade,
      ).length;
      return html`<span class="badge ${grade}" title=${words(grade)}
        >${count}<span class="visually-hidden"> ${grade}</span></span
      >`;
    });
    return html`<tr>
      <th scope="row">
        <span class="legend-seat" style=${{ "--seat": seatColour(seat) }}
          ><bdi>${seats[seat].name}</bdi></span
        >
      </th>
      <td>${accuracy === null ? "–" : percent(accuracy)}</td>
      <td>${luckText(luck)}</td>
      <td>${counts}</td>
    </tr>`;
  });
  return html`<table class="review-seats">
    <thead>
      <tr>
        <th scope="col">Seat</th>
        <th scope="col">Accuracy</th>
        <th scope="col">Luck</th>
        <th scope="col">Errors</th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function Steps({ moves, seq, onSeq }) {
  const graded = moves.filter(({ grade }) => grade);
  if (graded.length === 0) return null;
  const previous = graded.findLast((move) => move.seq < seq) ?? graded.at(-1);
  const next = graded.find((move) => move.seq > seq) ?? graded[0];
  return html`<div class="review-steps">
    <button class="button small" onClick=${() => onSeq(previous.seq)}>
      <${Icon} name="back" />Previous mistake
    </button>
    <button class="button small" onClick=${() => onSeq(next.seq)}>
      Next mistake<${Icon} name="forward" />
    </button>
  </div>`;
}

const Caveats = ({ position }) =>
  html`<p class="muted">
    A review is only as good as the bot that makes it. Each chance rests on what that seat knew
    then. Errors are inaccuracies, mistakes and blunders. Luck is the points of chance that draws
    and dice gave or took.
    ${position.by_hand && " The bot knows nothing of the text that is carried out by hand."}
    ${!position.revealed && " Until the reveal, you see only your own moves."}
  </p>`;

function Findings({ review, position, game, mayPractise, total, seq, onSeq }) {
  const { moves, status, progress } = review;
  const move = moves.find((each) => each.seq === seq);
  return html`<${ReviewChart} ...${{ moves, total, seq, onSeq }} />
    ${
      status === "working" &&
      html`<label class="review-progress"
        >Reviewing… <progress value=${progress}></progress
      ></label>`
    }
    <${Steps} ...${{ moves, seq, onSeq }} />
    <div class="review-verdict"><${MoveVerdict} ...${{ position, game, move, mayPractise }} /></div>
    ${status === "done" && html`<${Seats} review=${review} seats=${position.seats} />`}
    ${status === "done" && !moves.some(({ grade }) => grade) && html`<p>No move got a grade.</p>`}
    <${Caveats} position=${position} />`;
}

export function Review({ holder, ...shown }) {
  const { data, problem } = useReview(shown.position, holder?.token);
  return html`<section class="review" aria-label="Review" tabindex="0">
    <${ProblemNotice} problem=${problem} />
    ${!data && !problem && html`<${Waiting} />`}
    ${data?.refusal && html`<${Notice}>${data.refusal.message}<//>`}
    ${data?.review && html`<${Findings} review=${data.review} ...${shown} />`}
  </section>`;
}
