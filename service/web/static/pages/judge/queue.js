import { ago } from "../../lib/format.js";
import { useNow } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { Listing, MatchRows } from "../../match/list.js";
import { tableText } from "../../match/words.js";
import { Field } from "../../ui/forms.js";
import { ProblemNotice, Waiting } from "../../ui/states.js";

const caseLink = ({ id, match, tournament }) =>
  `/judge?${match ? `match=${match}` : `tournament=${tournament.id}`}&dispute=${id}`;

function openTyped(event) {
  event.preventDefault();
  const typed = new FormData(event.target).get("match").trim();
  location.assign(
    `/judge?match=${encodeURIComponent(typed.match(/\/matches\/([\w-]+)/)?.[1] ?? typed)}`,
  );
}

export function Queue({ queue, holder, asked }) {
  const now = useNow(20_000);
  const calls = queue.data?.toSorted((a, b) => a.opened_at.localeCompare(b.opened_at));
  return html`<section class="panel stack tight queue">
    <div class="row spread">
      <h1>Judge's desk</h1>
      ${
        calls &&
        html`<span class="badge ${calls.length ? "warn" : "good"}" role="status"
          >${calls.length} waiting</span
        >`
      }
    </div>
    <${ProblemNotice} problem=${queue.problem} />
    ${!calls && !queue.problem && html`<${Waiting} />`}
    <nav class="calls" aria-label="Queue">
      ${calls?.map(
        (call) =>
          html`<a
            key=${call.id}
            class="call"
            href=${caseLink(call)}
            aria-current=${call.id === asked.dispute ? "true" : null}
          >
            <b>${call.names.join(" vs ")}</b>
            <span>${call.reason}</span>
            <small
              >${[call.tournament && tableText(call.tournament), ago(call.opened_at, now)]
                .filter(Boolean)
                .join(" · ")}</small
            >
          </a>`,
      )}
    </nav>
    <details open=${!asked.match && !asked.tournament}>
      <summary>Open a match</summary>
      <form class="find" onSubmit=${openTyped}>
        <${Field} label="Its link or id" name="match" required /><button class="button">
          Open
        </button>
      </form>
      <${Listing}
        name="matches"
        query=${{ tournament: holder.scope }}
        token=${holder.token}
        empty=${html`<p class="muted">There are no matches yet.</p>`}
      >
        ${(matches) =>
          html`<${MatchRows} matches=${matches} link=${({ id }) => `/judge?match=${id}`} />`}
      <//>
    </details>
  </section>`;
}
