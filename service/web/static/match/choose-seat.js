import { html } from "../lib/html.js";
import { chooseForTab, held } from "../lib/tokens.js";
import { matchTitle } from "./words.js";

/** `{holder, name}` for each seat of the match that someone in this browser plays. */
export function seatsHeld({ id, seats, tournament }) {
  const players = tournament ? held("player", tournament.id) : [];
  return seats.flatMap(({ name, player }, seat) => {
    const holder =
      held("seat", id).find((each) => Number(each.id) === seat) ??
      players.find((each) => each.id === player);
    return holder ? [{ holder, name }] : [];
  });
}

/** For a new tab in a browser that several people play in. */
export function ChooseSeat({ position, onWatch }) {
  function choose(holder) {
    chooseForTab(holder);
    location.reload();
  }
  return html`<section class="panel stack narrow">
    <div>
      <p class="eyebrow">${matchTitle(position)}</p>
      <h1>Who is playing in this tab?</h1>
      <p class="muted">More than one player uses this browser. Only your own hand is opened.</p>
    </div>
    ${seatsHeld(position).map(
      ({ holder, name }) =>
        html`<button class="button primary" onClick=${() => choose(holder)}>
          Play as ${name}
        </button>`,
    )}
    <button class="button" onClick=${onWatch}>Just watch</button>
  </section>`;
}
