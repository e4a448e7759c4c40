import { getAll } from "../../lib/api.js";
import { useLoad, useWindowEvent } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { judges, staff } from "../../lib/tokens.js";
import { Shell, SignInButton, startPage } from "../../ui/shell.js";
import { Icon } from "../../ui/icon.js";
import { Empty } from "../../ui/states.js";
import { CaseFile } from "./case-file.js";
import { MatchCase } from "./match-case.js";
import { Queue } from "./queue.js";
import { TableCase } from "./table-case.js";

const QUEUE_REFRESH_MS = 3000;

const askedFor = () => Object.fromEntries(new URLSearchParams(location.search));

function Desk({ holder }) {
  const { token } = holder;
  const [asked, setAsked] = useState(askedFor);
  const queue = useLoad(
    () => getAll("/disputes", "disputes", { token, query: { status: "open" } }),
    [],
    QUEUE_REFRESH_MS,
  );
  useWindowEvent("popstate", () => setAsked(askedFor()));
  /** The desk's own links change the case without loading the page again. */
  function followLink(event) {
    const link = event.target.closest("a[href^='/judge?']");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(link.href);
  }
  function goTo(link) {
    history.pushState(null, "", link);
    setAsked(askedFor());
    scrollTo(0, 0);
  }
  if (asked.view === "file") return html`<${CaseFile} asked=${asked} holder=${holder} />`;
  const Case = asked.match ? MatchCase : asked.tournament && TableCase;
  const waiting = queue.data?.length;
  return html`<${Shell} wide title="${waiting ? `(${waiting}) ` : ""}Judge's desk">
    <div class="desk" onClick=${followLink}>
      ${
        Case &&
        html`<a class="button to-queue" href="/judge?"
          ><${Icon} name="back" />Queue${waiting > 0 && `: ${waiting} waiting`}</a
        >`
      }
      <${Queue} ...${{ queue, holder, asked, goTo }} />
      ${
        Case
          ? html`<${Case}
              key=${JSON.stringify(asked)}
              asked=${asked}
              holder=${holder}
              onRuled=${queue.reload}
            />`
          : html`<div class="panel desk-idle">
              <${Empty} icon="judge" title=${waiting ? "Choose a call" : "Nobody is waiting"}>
                ${
                  waiting
                    ? "The longest wait is at the top of the queue."
                    : "Calls appear here by themselves. You can also open any match to pause or rewind it."
                }
              <//>
            </div>`
      }
    </div>
  <//>`;
}

function Page() {
  const holder = staff();
  if (judges(holder)) return html`<${Desk} holder=${holder} />`;
  return html`<${Shell}>
    <h1>Judge's desk</h1>
    <div class="panel">
      <${Empty} icon="judge" title="This desk needs a judge's key">
        Open the link that your organizer sent you, or paste it here.
        <div class="row"><${SignInButton} /></div>
      <//>
    </div>
  <//>`;
}

startPage(Page);
