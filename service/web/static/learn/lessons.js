// "How to play", as its own page and the table's dialog both show it.
import { CardContext } from "../board/designs.js";
import { useBoardModule } from "../board/view.js";
import { html } from "../lib/html.js";
import { Loaded } from "../ui/states.js";
import { useGuide } from "./guide.js";
import { applies } from "./matching.js";
import { LessonPicture } from "./pictures.js";
import { Cited } from "./rules.js";
import { TermList } from "./terms.js";

const AT_THE_TABLE = {
  title: "At the table",
  text: [
    "Whatever you can use now is lit. Tap it, or one of the buttons beside the board.",
    "Tap a card that is not lit to read it and learn why. Tap a number or a mark to learn what it means.",
  ],
};

const Lesson = ({ title, text, picture, heading }) =>
  html`<section class="lesson">
    <div>
      <${heading}>${title}<//>
      ${text.map((paragraph) => html`<p><${Cited} text=${paragraph} /></p>`)}
    </div>
    ${picture && html`<${LessonPicture} ...${picture} />`}
  </section>`;

/** `heading` is the tag of the lessons' titles, and `target` that of the link to the rules. */
export function Lessons({ game, mode, heading, target }) {
  const module = useBoardModule(game.id);
  const { goal } = game.modes.find(({ id }) => id === mode);
  const draw = (guide, board) => {
    const designs = Object.fromEntries(guide.cards.map((card) => [card.id, card]));
    const lessons = [...guide.lessons.filter((one) => applies(one, { mode })), AT_THE_TABLE];
    return html`<${CardContext} game=${game.id} module=${board} catalog=${{ designs }}>
      <div class="lessons">
        ${goal && html`<p class="lesson-goal"><b>Goal</b> ${goal}</p>`}
        ${lessons.map((one) => html`<${Lesson} key=${one.title} ...${one} heading=${heading} />`)}
        ${
          guide.terms.length > 0 &&
          html`<details>
            <summary>Every term and mark</summary>
            <${TermList} terms=${guide.terms.toSorted((a, b) => a.name.localeCompare(b.name))} />
          </details>`
        }
        ${
          guide.has_rules
            ? html`<p>
                <a class="button" href="/learn/${game.id}/rules" target=${target}>The full rules</a>
              </p>`
            : html`<p class="muted">This game came without written rules.</p>`
        }
      </div>
    <//>`;
  };
  return html`<${Loaded} load=${useGuide(game.id)}
    >${(guide) => html`<${Loaded} load=${module}>${(board) => draw(guide, board)}<//>`}<//
  >`;
}
