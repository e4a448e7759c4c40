import { Emblem } from "../../board/art/emblem.js";
import { html } from "../../lib/html.js";

const TONES = ["#9c3a2c", "#4b3a78", "#8a6416", "#1f5c99", "#3d6b3a", "#7d3560"];

const rangeText = (least, most) => (least === most ? `${most}` : `${least}–${most}`);

function factsText({ modes, minutes }) {
  const fewest = Math.min(...modes.map(({ seats }) => seats[0]));
  const most = Math.max(...modes.map(({ seats }) => seats[1]));
  const players = `${rangeText(fewest, most)} players`;
  return minutes ? `${players} · ${rangeText(...minutes)} min` : players;
}

export const GameTiles = ({ games, value, onValue }) =>
  html`<fieldset class="tiles">
    <legend class="visually-hidden">Game</legend>
    ${games.map(
      (game, place) =>
        html`<div class="tile" style=${{ "--tone": TONES[place % TONES.length] }}>
          <input
            type="radio"
            name="game"
            aria-label=${game.name}
            aria-describedby="about-${game.id}"
            checked=${game === value}
            onChange=${() => onValue(game)}
          />
          <span class="face-art"><${Emblem} seed=${game.id} name=${game.name} /></span>
          <div class="tile-words">
            <b>${game.name}</b>
            <small>${factsText(game)}</small>
            <p id="about-${game.id}">${game.summary}</p>
            <a href="/learn/${game.id}"
              >How to play<span class="visually-hidden"> ${game.name}</span></a
            >
          </div>
        </div>`,
    )}
  </fieldset>`;
