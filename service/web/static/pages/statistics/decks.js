import { count } from "../../lib/format.js";
import { html } from "../../lib/html.js";
import { intervalText, percent, Rate, toneOf } from "./rates.js";

const MOST_SIDES = 12;

export const GoingFirst = ({ rate }) =>
  html`<p class="muted">
      The seat that started won ${rate.wins.toLocaleString("en")} of
      ${count(rate.games, "game")}${
        rate.draws > 0 && `, and drew ${rate.draws.toLocaleString("en")}`
      }.
    </p>
    <${Rate} rate=${rate} />`;

export const Decks = ({ decks, searchFor }) =>
  html`<table class="table rates">
    <thead>
      <tr>
        <th>Deck</th>
        <th>Win rate</th>
      </tr>
    </thead>
    <tbody>
      ${decks.map(
        (rate) =>
          html`<tr key=${rate.deck}>
            <th scope="row"><a href=${searchFor({ deck: rate.deck })}>${rate.deck}</a></th>
            <td><${Rate} rate=${rate} /></td>
          </tr>`,
      )}
    </tbody>
  </table>`;

function Matchup({ rate }) {
  if (!rate) return html`<td class="muted">–</td>`;
  if (rate.deck === rate.against) {
    return html`<td class="muted">Mirror<small>${count(rate.games / 2, "game")}</small></td>`;
  }
  return html`<td class=${toneOf(rate)}>
    <b>${percent(rate.win_rate)}</b>
    <small>${intervalText(rate)}</small>
    <small>${count(rate.games, "game")}</small>
  </td>`;
}

export function Matchups({ matchups }) {
  const played = new Map();
  for (const { deck, games } of matchups) played.set(deck, (played.get(deck) ?? 0) + games);
  const sides = [...played.keys()].sort((a, b) => played.get(b) - played.get(a));
  const shown = sides.slice(0, MOST_SIDES);
  const between = (deck, against) =>
    matchups.find((rate) => rate.deck === deck && rate.against === against);
  return html`<p class="muted">
      How the row's deck did against the column's.
      ${sides.length > MOST_SIDES && `These are the ${MOST_SIDES} most played; the CSV has all ${sides.length}.`}
    </p>
    <div class="scroll-x" tabindex="0" role="group" aria-label="Deck against deck">
      <table class="matchups">
        <thead>
          <tr>
            <td></td>
            ${shown.map((against) => html`<th scope="col">${against}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${shown.map(
            (deck) =>
              html`<tr>
                <th scope="row">${deck}</th>
                ${shown.map((against) => html`<${Matchup} rate=${between(deck, against)} />`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
}
