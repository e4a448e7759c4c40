import { count, timeOfDay } from "../../../lib/format.js";
import { useLoad } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { Loaded } from "../../../ui/states.js";
import { ExportButton } from "../console/records.js";
import { useEvent } from "../shared/live.js";
import { Button } from "../shared/parts.js";

const ENTRIES_A_PAGE = 50;
const LINES_AN_ENTRY = 4;

/** What happened, the latest first. An entry that moved the standings leads to them. */
export function Log({ follow }) {
  const { event, api, isJudge } = useEvent();
  const [pinned, setPinned] = useState(null);
  const last = pinned ?? event.seq;
  const after = Math.max(0, last - ENTRIES_A_PAGE);
  const load = useLoad(() => api.get("/events", { after, limit: last - after }), [last]);
  const firstCut = event.round_list.find(({ stage }) => stage === "bracket")?.number;
  function entry({ seq, at, text, facts }) {
    const result = facts.find(
      ({ type }) => type.startsWith("result") && type !== "result_reported",
    );
    const view = result?.round >= firstCut ? "Bracket" : "Standings";
    return html`<li key=${seq}>
      <time class="muted" datetime=${at}>${timeOfDay(at)}</time>
      <div class="grow">
        ${text.slice(0, LINES_AN_ENTRY).map((line) => html`<p>${line}</p>`)}
        ${
          text.length > LINES_AN_ENTRY &&
          html`<small>And ${count(text.length - LINES_AN_ENTRY, "more line")}.</small>`
        }
      </div>
      ${
        result &&
        html`<a href="${api.base}/${view.toLowerCase()}?at=${seq}" onClick=${follow}
          >${view} then</a
        >`
      }
    </li>`;
  }
  const draw = ({ events }) =>
    html`<ul class="list event-log">
      ${events
        .filter(({ text }) => text.length > 0)
        .reverse()
        .map(entry)}
    </ul>`;
  const later = last + ENTRIES_A_PAGE;
  return html`<section class="panel stack" aria-label="Log">
    <div class="row spread">
      <p class="muted">
        Entries ${after + 1} to ${last} of ${event.seq}. Unpublished pairings and decks are left
        out.
      </p>
      <div class="row">
        <${Button} look="small" disabled=${after === 0} onClick=${() => setPinned(after)}
          >Earlier<//
        >
        <${Button}
          look="small"
          disabled=${pinned === null}
          onClick=${() => setPinned(later < event.seq ? later : null)}
          >Later<//
        >
        ${(isJudge || event.revealed) && html`<${ExportButton} look="small" />`}
      </div>
    </div>
    <${Loaded} load=${load}>${draw}<//>
  </section>`;
}
