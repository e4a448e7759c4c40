import { get, post, request } from "../../lib/api.js";
import { words } from "../../lib/format.js";
import { useSetting, useTask } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { loadGames } from "../../match/data.js";
import { seatRequests, usualBot } from "../../match/seats.js";
import { enterMatch } from "../../match/starting.js";
import { Icon } from "../../ui/icon.js";
import { ProblemNotice } from "../../ui/states.js";

export const percent = (share) => `${Math.round(100 * share)}%`;

/** Forks just before the move, with bots in the other seats, and makes the better move there. */
async function tryBetterMove(position, game, move, name) {
  const { bots } = await loadGames();
  const mode = game.modes.find(({ id }) => id === position.mode);
  const whos = position.seats.map((_, seat) =>
    seat === move.seat ? "me" : usualBot(bots, mode, seat),
  );
  const body = { at: move.seq - 1, seats: seatRequests(whos, mode, name) };
  const fork = await post(`/matches/${position.id}/fork`, body, { token: staff()?.token });
  const { token } = fork.seats[move.seat];
  const { decision } = await get(`/matches/${fork.id}`, { token });
  await request("POST", `/matches/${fork.id}/actions`, {
    token,
    body: { decision: decision.id, action: move.better.action },
  });
  await enterMatch(fork, move.seat);
}

function TryBetterMove({ position, game, move }) {
  const [name] = useSetting("name", "");
  const task = useTask(() => tryBetterMove(position, game, move, name));
  return html`${
      position.revealed
        ? html`<button class="button small" disabled=${task.busy} onClick=${() => task.run()}>
            <${Icon} name="branch" />Try the better move
          </button>`
        : html`<small>You can try it in a practice match once this one is revealed.</small>`
    } <${ProblemNotice} problem=${task.problem} />`;
}

/** What the review says of the event that is shown. */
export function MoveVerdict({ position, game, move, mayPractise }) {
  if (!move) return html`<p class="muted">This event is not a reviewed decision.</p>`;
  const { better } = move;
  const chance = percent(move.win_chance);
  const cost = move.missed_win
    ? "It gave up a certain win."
    : `It lost ${Math.round(100 * move.loss)} points, from a chance of ${chance}.`;
  return html`<p>
      ${move.grade && html`<span class="badge ${move.grade}">${words(move.grade)}</span>`}
      ${" "}<bdi>${position.seats[move.seat].name}</bdi>: <b>${move.label}</b>.
      ${" "}${move.grade ? cost : `The chance of winning was ${chance}.`}
    </p>
    ${
      better &&
      html`<p>
        Better: <b>${better.label}</b>${better.forgoes_move && ", and not that move this turn"}.
      </p>`
    }
    ${better && mayPractise && html`<${TryBetterMove} key=${move.seq} ...${{ position, game, move }} />`}`;
}
