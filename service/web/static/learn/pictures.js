// The picture of a lesson: the game's own cards, dice, a row of steps or a small board.
import { DesignCard } from "../board/designs.js";
import { useBoard } from "../board/context.js";
import { Glyph } from "../board/glyphs.js";
import { html } from "../lib/html.js";

function Space({ space }) {
  const [side, sign] = space.split(":");
  const drawn = /^[a-z]+$/.test(sign ?? "") ? html`<${Glyph} name=${sign} />` : sign;
  return html`<span class=${side === "." ? null : `is-${side}`}>${drawn}</span>`;
}

function Spaces({ rows }) {
  const spaces = rows.map((row) => row.split(" "));
  return html`<div
    class="lesson-grid"
    style=${{ "--columns": spaces[0].length }}
    aria-hidden="true"
  >
    ${spaces.flat().map((space) => html`<${Space} space=${space} />`)}
  </div>`;
}

export function LessonPicture({ caption, cards = [], steps, dice = [], grid }) {
  const designs = useBoard().cards;
  return html`<figure class="lesson-picture">
    <div>
      ${cards.map((id) => html`<${DesignCard} key=${id} design=${designs[id]} />`)}
      ${dice.map((value) => html`<b class="lesson-die">${value}</b>`)}
      ${grid && html`<${Spaces} rows=${grid} />`}
      ${
        steps &&
        html`<ol class="lesson-steps">
          ${steps.map((step) => html`<li><span>${step}</span></li>`)}
        </ol>`
      }
    </div>
    <figcaption>${caption}</figcaption>
  </figure>`;
}
