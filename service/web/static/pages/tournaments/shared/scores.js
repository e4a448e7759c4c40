// Choosing and typing a table's score.
import { html, useId, useState } from "../../../lib/html.js";
import { Field } from "../../../ui/forms.js";
import { scoreText } from "./words.js";

const played = (a, b, draws = 0) => ({ wins_a: a, wins_b: b, draws, kind: "played" });
const KINDS_BY_CODE = { d: "intentional_draw", n1: "no_show_a", n2: "no_show_b", x: "double_loss" };

/** One game each, of which `side` won the second. */
const split = (side) => ({ ...played(1, 1), games: side === "a" ? ["b", "a"] : ["a", "b"] });
const SPLITS_BY_CODE = { 111: split("a"), 112: split("b") };

/** "21", "2-1", "1 1 1" or a letter code, as a score; else null. */
export function typedScore(text, { scoring }) {
  const code = text.trim().toLowerCase();
  if (Object.hasOwn(KINDS_BY_CODE, code)) return { kind: KINDS_BY_CODE[code] };
  const digits = code.match(/^(\d)[-–\s.,:/]*(\d)(?:[-–\s.,:/]*(\d))?$/);
  if (!digits) return null;
  const inOrder = scoring === "two_game" && SPLITS_BY_CODE[digits.slice(1).join("")];
  return inOrder || played(Number(digits[1]), Number(digits[2]), Number(digits[3] ?? 0));
}

/** What `typedScore` takes, for the line under the fields. */
export const ScoreCodes = ({ round }) =>
  html`${
      round.scoring === "two_game"
        ? html`<kbd>20</kbd> the first player won 2–0 · <kbd>111</kbd> <kbd>112</kbd> 1–1, and the
            first or second player won game 2`
        : html`<kbd>21</kbd> the first player won 2–1 · <kbd>111</kbd> with a drawn game`
    }${" · "}<kbd>d</kbd> agreed draw · <kbd>n1</kbd> <kbd>n2</kbd> first or second player absent
    ·${" "}<kbd>x</kbd> double loss`;

/** What the API takes, from a score or a result that it gave. */
export function scoreBody({ wins_a: a, wins_b: b, draws, kind, games }) {
  if (Object.values(KINDS_BY_CODE).includes(kind)) return { kind };
  // Without a winner of game 2 who did not win both, the numbers tell the games.
  const tellsMore = games?.[1] && games[0] !== games[1];
  return { ...played(a, b, draws), ...(tellsMore && { games }) };
}

const keyOf = (score) => score && JSON.stringify(scoreBody(score));

/** The usual scores in rows of two: one side's beside the other's, with `ownSide` first. */
function usualScores({ best_of: bestOf, scoring }, table, ownSide) {
  if (table.b === null) return table.node ? [] : [played(2, 0), played(0, 2)];
  const needed = Math.floor(bestOf / 2) + 1;
  const inOrder = (pair) => (ownSide === "b" ? pair.reverse() : pair);
  const wins = Array.from({ length: bestOf - needed + 1 }, (_, lost) =>
    inOrder([played(needed, lost), played(lost, needed)]),
  );
  const level = needed > 1 ? played(needed - 1, needed - 1) : played(0, 0, 1);
  const draws = table.node ? [] : [level, { kind: "intentional_draw" }];
  const absences = ["a", "b"].filter((side) => side !== ownSide);
  const ofTwoGames = [
    ...inOrder([played(2, 0), played(0, 2)]),
    ...inOrder([split("a"), split("b")]),
    ...inOrder([played(1, 0), played(0, 1)]),
    played(0, 0),
    { kind: "intentional_draw" },
  ];
  return [
    ...(scoring === "two_game" ? ofTwoGames : [...wins.flat(), ...draws]),
    ...absences.map((side) => ({ kind: `no_show_${side}` })),
    ...(ownSide ? [] : [{ kind: "double_loss" }]),
  ];
}

/** With `ownSide` it speaks to that player, and offers what a player may report. */
export function ScorePicker({ table, round, ownSide, value, onValue }) {
  const group = useId();
  const usual = usualScores(round, table, ownSide);
  const [isOther, setOther] = useState(
    () => Boolean(value) && !usual.map(keyOf).includes(keyOf(value)),
  );
  function choose(score, other) {
    setOther(other);
    onValue(score);
  }
  const option = (text, checked, onChange) =>
    html`<label>
      <input type="radio" name=${group} required checked=${checked} onChange=${onChange} />
      <span>${text}</span>
    </label>`;
  const games = (field, label) =>
    html`<${Field}
      label=${label}
      type="number"
      min="0"
      max="99"
      required
      defaultValue=${value[field]}
      onValue=${(text) => onValue({ ...value, [field]: Number(text) })}
    />`;
  const winsOf = (side) =>
    side === ownSide ? "Your wins" : `Wins for ${table[`name_${side}`] ?? "the bye"}`;
  return html`<fieldset class="field">
      <legend>Result</legend>
      <div class="option-rows score-options">
        ${usual.map((score) =>
          option(scoreText(score, table, ownSide), !isOther && keyOf(score) === keyOf(value), () =>
            choose(score, false),
          ),
        )}
        ${option("Another score", isOther, () => choose(played(0, 0), true))}
      </div>
    </fieldset>
    ${
      isOther &&
      html`<div class="score-fields">
        ${games("wins_a", winsOf("a"))} ${games("wins_b", winsOf("b"))}
        ${games("draws", "Drawn games")}
      </div>`
    }`;
}
