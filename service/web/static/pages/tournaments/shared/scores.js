// Choosing and typing a table's score.
import { html, useId, useState } from "../../../lib/html.js";
import { Field } from "../../../ui/forms.js";
import { scoreText } from "./words.js";

const played = (a, b, draws = 0) => ({ wins_a: a, wins_b: b, draws, kind: "played" });
const KINDS_BY_CODE = { d: "intentional_draw", n1: "no_show_a", n2: "no_show_b", x: "double_loss" };

/** "21", "2-1", "1 1 1" or a letter code, as a score; else null. */
export function typedScore(text) {
  const code = text.trim().toLowerCase();
  if (Object.hasOwn(KINDS_BY_CODE, code)) return { kind: KINDS_BY_CODE[code] };
  const digits = code.match(/^(\d)[-–\s.,:/]*(\d)(?:[-–\s.,:/]*(\d))?$/);
  return digits && played(Number(digits[1]), Number(digits[2]), Number(digits[3] ?? 0));
}

/** What the API takes, from a score or a result that it gave. */
export const scoreBody = ({ wins_a: a, wins_b: b, draws, kind }) =>
  Object.values(KINDS_BY_CODE).includes(kind) ? { kind } : played(a, b, draws);

const keyOf = (score) => score && JSON.stringify(scoreBody(score));

/** The usual scores in rows of two: one side's beside the other's, with `ownSide` first. */
function usualScores(bestOf, table, ownSide) {
  if (table.b === null) return table.node ? [] : [played(2, 0), played(0, 2)];
  const needed = Math.floor(bestOf / 2) + 1;
  const inOrder = (pair) => (ownSide === "b" ? pair.reverse() : pair);
  const wins = Array.from({ length: bestOf - needed + 1 }, (_, lost) =>
    inOrder([played(needed, lost), played(lost, needed)]),
  );
  const level = needed > 1 ? played(needed - 1, needed - 1) : played(0, 0, 1);
  const draws = table.node ? [] : [level, { kind: "intentional_draw" }];
  const absences = ["a", "b"].filter((side) => side !== ownSide);
  return [
    ...wins.flat(),
    ...draws,
    ...absences.map((side) => ({ kind: `no_show_${side}` })),
    ...(ownSide ? [] : [{ kind: "double_loss" }]),
  ];
}

/** With `ownSide` it speaks to that player, and offers what a player may report. */
export function ScorePicker({ table, bestOf, ownSide, value, onValue }) {
  const group = useId();
  const usual = usualScores(bestOf, table, ownSide);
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
