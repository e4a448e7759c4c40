// Cases as rows that lead to their files.
import { timeOfDay } from "../lib/format.js";
import { html } from "../lib/html.js";
import { ListLink } from "../match/list.js";
import { tableText } from "../match/words.js";
import { deskLink, rulingText } from "./words.js";

/** The latest first. */
export function CaseRows({ disputes, empty }) {
  if (disputes.length === 0) return html`<p class="muted">${empty}</p>`;
  const row = (call) =>
    html`<${ListLink}
      key=${call.id}
      href=${deskLink(call)}
      title=${call.names.join(" vs ")}
      facts=${[
        call.tournament && tableText(call.tournament),
        timeOfDay(call.opened_at),
        call.appeal && "Appealed",
        call.ruling ? rulingText(call.ruling) : "Open",
      ]}
    />`;
  return html`<ul class="list">
    ${disputes.toSorted((a, b) => b.opened_at.localeCompare(a.opened_at)).map(row)}
  </ul>`;
}
