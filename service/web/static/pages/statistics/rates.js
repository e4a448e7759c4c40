// Drawing a win rate: `{games, wins, win_rate, low, high}`.
import { count } from "../../lib/format.js";
import { html } from "../../lib/html.js";

export const percent = (share) => `${Math.round(100 * share)}%`;

export const intervalText = ({ low, high }) => `${Math.round(100 * low)}–${percent(high)}`;

/** "good" or "bad" only where chance is an unlikely cause. */
export const toneOf = ({ low, high }) => (low > 0.5 ? "good" : high < 0.5 ? "bad" : "");

export function Rate({ rate }) {
  if (!rate.games) return html`<span class="muted">No games</span>`;
  const place = (share) => `${100 * share}%`;
  return html`<div class="rate ${toneOf(rate)}">
    <b>${percent(rate.win_rate)}</b>
    <div class="rate-chart" aria-hidden="true">
      <span class="rate-bar" style=${{ left: place(rate.low), right: place(1 - rate.high) }}></span>
      <span class="rate-dot" style=${{ left: place(rate.win_rate) }}></span>
    </div>
    <small><span>${intervalText(rate)},</span> <span>${count(rate.games, "game")}</span></small>
  </div>`;
}
