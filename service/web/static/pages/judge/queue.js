import { CaseRows } from "../../cases/list.js";
import { deskLink, waitingSince } from "../../cases/words.js";
import { get } from "../../lib/api.js";
import { ago } from "../../lib/format.js";
import { useLoad, useNow } from "../../lib/hooks.js";
import { classes, html, useState } from "../../lib/html.js";
import { Listing, MatchRows } from "../../match/list.js";
import { tableText } from "../../match/words.js";
import { Field } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Loaded, ProblemNotice, Waiting } from "../../ui/states.js";
import { NewCase } from "./new-case.js";

const RECENT_CASES = 30;

function openTyped(event) {
  event.preventDefault();
  const typed = new FormData(event.target).get("match").trim();
  location.assign(
    `/judge?match=${encodeURIComponent(typed.match(/\/matches\/([\w-]+)/)?.[1] ?? typed)}`,
  );
}

function Waiter({ call, holder, isCurrent, now }) {
  const { tournament, taken, appeal } = call;
  return html`<a
    class=${classes("call", taken && "is-taken")}
    href=${deskLink(call)}
    aria-current=${isCurrent ? "true" : null}
  >
    <b>${tournament && `Table ${tournament.table}: `}${call.names.join(" vs ")}</b>
    <span>${(appeal ?? call).reason}</span>
    <small
      >${[tournament && tableText(tournament), ago(waitingSince(call), now)]
        .filter(Boolean)
        .join(" · ")}</small
    >
    <div class="row">
      ${appeal && html`<span class="badge bad">Appeal</span>`}
      ${
        taken &&
        html`<span class="badge info"
          >Taken by ${taken.key === holder.id ? "you" : taken.name}</span
        >`
      }
    </div>
  </a>`;
}

function ClosedCases({ token, waiting }) {
  const query = { status: "ruled", limit: RECENT_CASES };
  const load = useLoad(() => get("/disputes", { token, query }), [waiting]);
  const draw = ({ disputes }) =>
    html`<${CaseRows} disputes=${disputes.slice(-RECENT_CASES)} empty="There are none yet." />`;
  return html`<${Loaded} load=${load}>${draw}<//>`;
}

export function Queue({ queue, holder, asked, goTo }) {
  const [isOpening, setOpening] = useState(false);
  const [showsClosed, setShowsClosed] = useState(false);
  const now = useNow(20_000);
  const calls = queue.data?.toSorted((a, b) => waitingSince(a).localeCompare(waitingSince(b)));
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
          html`<${Waiter}
            key=${call.id}
            ...${{ call, holder, now }}
            isCurrent=${call.id === asked.dispute}
          />`,
      )}
    </nav>
    <button class="button small" onClick=${() => setOpening(true)}>
      <${Icon} name="plus" />Open a case at a table
    </button>
    ${
      isOpening &&
      html`<${NewCase}
        holder=${holder}
        onOpened=${(call) => {
          queue.reload();
          goTo(deskLink(call));
        }}
        onClose=${() => setOpening(false)}
      />`
    }
    <details onToggle=${({ target }) => setShowsClosed(target.open)}>
      <summary>Closed cases</summary>
      ${showsClosed && html`<${ClosedCases} token=${holder.token} waiting=${calls?.length} />`}
    </details>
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
