// In a league, which member each row of a sheet is. Staff confirm those that match by name alone.
import { count } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { Notice } from "../../../ui/states.js";
import { Button, Name } from "../shared/parts.js";

const DOUBTS_SHOWN = 50;
const FOUND_BY = { email: "by email", external_id: "by outside id" };

/** `rows` has a member's id, or "" for none, by row. */
export const NO_ANSWERS = { names: "ask", rows: {} };

export const answersQuery = ({ names, rows }) => ({
  names,
  member: Object.entries(rows).map(([row, member]) => `${row}:${member}`),
});

export const unconfirmedIn = (sheet) =>
  sheet.players.filter((row) => row.member?.candidates.length);

export function memberText({ by, name, candidates }) {
  if (by === null) return candidates.length > 0 ? "To confirm" : "Guest";
  return by === "new" ? "New" : `${name}, ${FOUND_BY[by] ?? "confirmed"}`;
}

export function MemberMatches({ sheet, answers, onAnswers }) {
  const doubts = unconfirmedIn(sheet);
  if (doubts.length === 0) {
    return (
      answers !== NO_ANSWERS &&
      html`<div>
        <${Button} look="small" onClick=${() => onAnswers(NO_ANSWERS)}>Ask about the names again<//>
      </div>`
    );
  }
  const answer = (row, member) => () =>
    onAnswers({ ...answers, rows: { ...answers.rows, [row]: member } });
  const line = ({ row, name, member }) =>
    html`<li class="row" key=${row}>
      <span class="row-doubt">Row ${row}: <${Name}>${name}<//></span>
      ${member.candidates.map(
        (each) =>
          html`<${Button} look="small name" onClick=${answer(row, each.id)}
            >Is ${each.name}${each.email && ` (${each.email})`}<//
          >`,
      )}
      <${Button} look="small" aria-label="Someone else: row ${row}" onClick=${answer(row, "")}
        >Someone else<//
      >
    </li>`;
  const clear = doubts.filter(({ member }) => member.candidates.length === 1);
  return html`<${Notice} tone="warn" icon="people">
    <div class="row spread">
      <strong>Confirm ${count(doubts.length, "row")} that only a name ties to a member.</strong>
      ${
        clear.length > 1 &&
        html`<${Button} look="small" onClick=${() => onAnswers({ ...answers, names: "same" })}
          >Confirm all ${clear.length}<//
        >`
      }
    </div>
    <ul class="list roster short-list">
      ${doubts.slice(0, DOUBTS_SHOWN).map(line)}
    </ul>
  <//>`;
}
