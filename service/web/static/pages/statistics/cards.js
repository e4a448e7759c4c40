import { html, useState } from "../../lib/html.js";
import { Field, Select } from "../../ui/forms.js";
import { Rate } from "./rates.js";

const FIRST_ROWS = 25;
/** Going by an end of the interval keeps a card with three lucky games off the top. */
const ORDERS = {
  played: ["Most played", (a, b) => b.games - a.games],
  deck: ["Surely best in the deck", (a, b) => b.low - a.low],
  seen: ["Surely best when seen", (a, b) => (b.seen_low ?? -1) - (a.seen_low ?? -1)],
  worst: ["Surely worst when seen", (a, b) => (a.seen_high ?? 2) - (b.seen_high ?? 2)],
  name: ["Name", (a, b) => a.name.localeCompare(b.name)],
};

const whenSeen = (card) => ({
  games: card.seen,
  win_rate: card.seen_win_rate,
  low: card.seen_low,
  high: card.seen_high,
});

export function Cards({ cards, searchFor }) {
  const [text, setText] = useState("");
  const [order, setOrder] = useState("played");
  const [rows, setRows] = useState(FIRST_ROWS);
  const wanted = text.trim().toLowerCase();
  const found = cards.filter(({ name }) => name.toLowerCase().includes(wanted));
  found.sort(ORDERS[order][1]);
  return html`<p class="muted">
      A card is seen once it has been in its player's hand. Good decks and long games lift a card's
      rates, so they do not show that it caused the wins.
    </p>
    <div class="statistics-filters">
      <${Field} label="Find a card" type="search" value=${text} onValue=${setText} />
      <${Select}
        label="Order"
        options=${Object.entries(ORDERS).map(([id, [name]]) => [id, name])}
        value=${order}
        onValue=${setOrder}
      />
    </div>
    <table class="table rates">
      <thead>
        <tr>
          <th>Card</th>
          <th>In the deck</th>
          <th>When seen</th>
        </tr>
      </thead>
      <tbody>
        ${found.slice(0, rows).map(
          (card) =>
            html`<tr key=${card.card}>
              <th scope="row"><a href=${searchFor({ card: card.card })}>${card.name}</a></th>
              <td><${Rate} rate=${card} /></td>
              <td><${Rate} rate=${whenSeen(card)} /></td>
            </tr>`,
        )}
      </tbody>
    </table>
    ${found.length === 0 && html`<p class="muted">No card with that name was in these games.</p>`}
    ${
      found.length > rows &&
      html`<div>
        <button class="button small" onClick=${() => setRows(rows * 4)}>Show more</button>
      </div>`
    }`;
}
