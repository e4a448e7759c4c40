import { get, send } from "../../lib/api.js";
import { saveFile } from "../../lib/browser.js";
import { count } from "../../lib/format.js";
import { useLoad, useTask } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { withoutBlanks } from "../../match/finding.js";
import { linkTo, MatchRows } from "../../match/list.js";
import { Icon } from "../../ui/icon.js";
import { Empty, Loaded, ProblemNotice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";

const PAGE = 20;
const MOST_REQUESTS_A_PAGE = 10;

/** A day of the form is the reader's own, wherever the server is. */
function momentOf(day, time) {
  const moment = new Date(`${day}T${time}`);
  return Number.isNaN(moment.getTime()) ? day : moment.toISOString();
}

const queryOf = ({ player, game, deck, card, tournament, since, until }) =>
  withoutBlanks({
    ...{ player, game, deck, card, tournament },
    imported: "false",
    since: momentOf(since, "00:00:00.000"),
    until: momentOf(until, "23:59:59.999"),
  });

/** With several filters the server's pages may be short, so this reads on. */
async function findPage(query, cursor) {
  const found = { matches: [], next: cursor };
  for (let request = 0; request < MOST_REQUESTS_A_PAGE; request++) {
    const page = await get("/matches", {
      token: staff()?.token,
      query: { ...query, cursor: found.next, limit: PAGE - found.matches.length },
    });
    found.matches.push(...page.matches);
    found.next = page.next;
    if (!page.next || found.matches.length === PAGE) break;
  }
  return found;
}

function useExport(query) {
  const [next, setNext] = useState({ cursor: null, part: 1 });
  const task = useTask(async () => {
    const options = { token: staff()?.token, query: { ...query, cursor: next.cursor } };
    const response = await send("GET", "/matches/export", options);
    const [file, cursor] = [await response.blob(), response.headers.get("X-Next-Cursor")];
    if (file.size) saveFile(file, `matches${next.part > 1 ? `-${next.part}` : ""}.jsonl`);
    else if (!cursor) toast("No revealed match is left to export.", "bad");
    if (cursor) toast("More matches remain. Export the next part for those.");
    setNext({ cursor, part: cursor ? next.part + 1 : 1 });
  });
  return { ...task, label: next.cursor ? `Export part ${next.part}` : "Export the revealed ones" };
}

function Found({ query, first }) {
  const [later, setLater] = useState([]);
  const pages = [first, ...later];
  const [matches, { next }] = [pages.flatMap((page) => page.matches), pages.at(-1)];
  const more = useTask(async () => setLater([...later, await findPage(query, next)]));
  const exporting = useExport(query);
  if (!matches.length && !next) {
    return html`<${Empty} title="No match was found">Check the spelling, or use fewer filters.<//>`;
  }
  return html`<div class="row spread">
      <h2 aria-live="polite">${count(matches.length, "match", "matches")}${next && " so far"}</h2>
      <button class="button small" onClick=${exporting.run} aria-busy=${exporting.busy}>
        <${Icon} name="download" />${exporting.label}
      </button>
    </div>
    <${ProblemNotice} problem=${exporting.problem} />
    <ul class="list">
      <${MatchRows} matches=${matches} link=${linkTo} dated />
    </ul>
    <${ProblemNotice} problem=${more.problem} />
    ${next && html`<div><button class="button small" onClick=${more.run}>Show more</button></div>`}`;
}

export function Results({ filters }) {
  const query = queryOf(filters);
  const load = useLoad(() => findPage(query), [filters]);
  const draw = (first) => html`<${Found} key=${first} query=${query} first=${first} />`;
  return html`<section class="panel stack tight"><${Loaded} load=${load}>${draw}<//></section>`;
}
