import { html } from "../../../lib/html.js";

const ROLES = {
  name: "Name",
  first_name: "First name",
  last_name: "Last name",
  deck: "Deck's name",
  deck_list: "Deck list",
  seed: "Seed",
  bot: "Bot",
  email: "Email",
  external_id: "Outside id",
  status: "Order status",
};
/** What a role takes the place of, besides itself. A sheet may have several status columns. */
const RIVALS = { name: ["first_name", "last_name"], first_name: ["name"], last_name: ["name"] };

const titleOf = ({ letter, header }) => (header ? `“${header}”` : `column ${letter}`);

/** Which column is taken for what. `chosen` and `onChoose` have every role, by column letter. */
export function SheetColumns({ sheet: { columns, errors, players }, chosen, onChoose }) {
  const found = columns.filter(({ role }) => role).map(({ letter, role }) => [letter, role]);
  const roles = chosen ?? Object.fromEntries(found);
  function choose(letter, role) {
    const replaced = role === "status" ? [] : [role, ...(RIVALS[role] ?? [])];
    const kept = Object.entries(roles).filter(
      ([at, its]) => at !== letter && !replaced.includes(its),
    );
    const next = role ? [...kept, [letter, role]] : kept;
    onChoose(next.length > 0 ? Object.fromEntries(next) : null);
  }
  const taken = Object.entries(ROLES).flatMap(([role, text]) => {
    const titles = columns.filter(({ letter }) => roles[letter] === role).map(titleOf);
    return titles.length > 0 ? [`${text}: ${titles.join(", ")}`] : [];
  });
  const line = (column) =>
    html`<tr key=${column.letter}>
      <th scope="row">
        ${column.header || `Column ${column.letter}`}<small>${column.example}</small>
      </th>
      <td>
        <select
          aria-label="Read ${titleOf(column)} as"
          value=${roles[column.letter] ?? ""}
          onChange=${({ target }) => choose(column.letter, target.value)}
        >
          <option value="">Not read</option>
          ${Object.entries(ROLES).map(([role, text]) => html`<option value=${role}>${text}</option>`)}
        </select>
      </td>
    </tr>`;
  return html`<div class="stack tight">
    ${taken.length > 0 && html`<p class="name">${taken.join(" · ")}</p>`}
    <details open=${Boolean(chosen) || (players.length === 0 && errors.length > 0)}>
      <summary>Choose other columns</summary>
      <div class="sheet-rows">
        <table class="table sheet-columns">
          <tbody>
            ${columns.map(line)}
          </tbody>
        </table>
      </div>
    </details>
  </div>`;
}
