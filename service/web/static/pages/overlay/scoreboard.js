import { clockText, seatColour, words } from "../../lib/format.js";
import { classes, html } from "../../lib/html.js";
import { clockLeftMs, LOW_MS } from "../../match/clocks.js";
import { resultText, tableText } from "../../match/words.js";
import { tableScore } from "./airing.js";

const STATUS_TEXTS = { waiting: "About to start", paused: "Paused", void: "This game is void" };

function Seat({ position, seat, counter, now }) {
  const { table, result, at, seats } = position;
  const shown = seats[seat];
  const score = table.counters[seat]?.[counter];
  const left = clockLeftMs(shown, at, now);
  const isActive = result ? result.winners.includes(seat) : table.active === seat;
  return html`<div
    class=${classes("overlay-seat", isActive && "is-active")}
    style=${{ "--seat": seatColour(seat) }}
  >
    <bdi class="overlay-name">${shown.taken ? shown.name : "…"}</bdi>
    ${
      shown.clock_ms !== null &&
      html`<span
        role="timer"
        class=${classes("overlay-clock", shown.clock_running && "is-running", left < LOW_MS && "is-low")}
        >${clockText(left)}</span
      >`
    }
    ${score != null && html`<span class="overlay-score"><b>${score}</b><small>${words(counter)}</small></span>`}
  </div>`;
}

function statusText(position) {
  const { result, status, table, last_turn: lastTurn } = position;
  if (result) return resultText(result, position);
  if (status !== "playing" || !table.turn) return STATUS_TEXTS[status];
  return `Turn ${table.turn}${lastTurn ? ` of ${lastTurn}` : ""}`;
}

/** `now` is the time in the match that is on the air, by which its clocks run. */
export function Scoreboard({ position, game, tableGames, now }) {
  const { seats, tournament, imported } = position;
  // A referee has no team, and no score.
  const [first, ...others] = [...seats.keys()]
    .filter((seat) => seats[seat].team !== null)
    .sort((a, b) => seats[a].team - seats[b].team)
    .map((seat) => html`<${Seat} ...${{ position, seat, now }} counter=${game.score_counter} />`);
  const facts = [imported && "Imported", tournament && tableText(tournament), statusText(position)];
  return html`<div class=${classes("overlay-seats", others.length === 1 && "is-duel")}>
      ${first}
      ${
        tournament &&
        html`<div class="overlay-score overlay-games">
          <b>${tableScore(position, tableGames).join("–")}</b><small>Games</small>
        </div>`
      }
      ${others}
    </div>
    <p class="overlay-line" role="status">${facts.filter(Boolean).join(" · ") || game.name}</p>`;
}
