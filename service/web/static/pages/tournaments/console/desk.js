// The pairings as staff see them: results by keyboard, and the tables that are still out.
import { count } from "../../../lib/format.js";
import { classes, html, useRef, useState } from "../../../lib/html.js";
import { Checkbox } from "../../../ui/forms.js";
import { Empty, Notice, Waiting } from "../../../ui/states.js";
import { TableList, useRound } from "../public/pairings.js";
import { useEvent } from "../shared/live.js";
import { Button } from "../shared/parts.js";
import { HeldSlips } from "./held-slips.js";
import { leavesOutGameLoss } from "../shared/words.js";
import { ResultEntry } from "./result-entry.js";
import { Reseat } from "./round-dialogs.js";
import { TableDialog } from "./table-dialog.js";

const MOST_CHIPS = 96;
const MOST_NAMED = 8;
const isOut = (table) => table.status !== "confirmed" || table.disputed;
const needsStaff = (table) => table.status === "contested" || table.disputed;

export function Desk() {
  const { event, mayPair, open } = useEvent();
  const { load, picker } = useRound(event.round_list);
  const [isOnlyOut, setOnlyOut] = useState(false);
  const entry = useRef();
  const round = load.data;
  if (event.round_list.length === 0) {
    return html`<${HeldSlips} /><${Empty} icon="people" title="No round is paired">
        Once the players are in, pair round 1 above.
      <//>`;
  }
  if (round?.status === "pairing") return html`<${Waiting}>Finding the best pairing…<//>`;

  const isPlaying = round?.status === "published";
  function action(table) {
    const isDraft = round.status === "draft";
    if (isDraft && !mayPair) return null;
    const text = isDraft ? "Move" : table.status === "confirmed" ? "Correct" : "Result";
    const act = () =>
      isDraft ? open(Reseat, { round, player: table.a }) : open(TableDialog, { table });
    return html`<${Button} look="small" aria-label="${text}, table ${table.table}" onClick=${act}
      >${text}<//
    >`;
  }
  const tools = html`${picker}
  ${
    isPlaying &&
    html`<${Checkbox} label="Outstanding only" checked=${isOnlyOut} onValue=${setOnlyOut} />`
  }`;
  const onSaved = (saved) =>
    load.amend((last) => ({
      ...last,
      tables: last.tables.map((table) => (table.table === saved.table ? saved : table)),
    }));
  return html`<${HeldSlips} />${round && html`<${Exceptions} round=${round} />`}
    ${
      isPlaying &&
      html`<div class="desk" key=${round.number}>
        <${ResultEntry} round=${round} control=${entry} onSaved=${onSaved} />
        <${Outstanding}
          tables=${round.tables.filter(isOut)}
          onPick=${(table) =>
            needsStaff(table) || !entry.current
              ? open(TableDialog, { table })
              : entry.current.pick(table)}
        />
      </div>`
    }
    <${TableList}
      load=${load}
      tools=${tools}
      action=${action}
      only=${isPlaying && isOnlyOut ? isOut : undefined}
    />`;
}

function Exceptions({ round }) {
  const line = ({ kind, table: number }) => {
    const table = round.tables.find((each) => each.table === number);
    if (kind === "across_pods")
      return `Table ${number}: ${table.name_a} and ${table.name_b} are in different pods.`;
    return kind === "rematch"
      ? `Table ${number}: ${table.name_a} and ${table.name_b} have met before.`
      : `${table.name_a} has had a bye before.`;
  };
  const voided = round.voided_tables.length;
  return html`${
    round.exceptions.length > 0 &&
    html`<${Notice} tone="warn" icon="alert">
      <strong>This round has ${count(round.exceptions.length, "pairing exception")}.</strong>
      Automatic pairing makes one only when no pairing avoids it.
      <ul>
        ${round.exceptions.map((exception) => html`<li>${line(exception)}</li>`)}
      </ul>
    <//>`
  }
  ${
    voided > 0 &&
    html`<p class="muted">
      ${count(voided, "earlier table")} of this round ${voided === 1 ? "was" : "were"} voided. The
      log says which.
    </p>`
  }`;
}

function Outstanding({ tables, onPick }) {
  const isNamed = tables.length <= MOST_NAMED;
  const shown = tables
    .toSorted((one, other) => needsStaff(other) - needsStaff(one))
    .slice(0, MOST_CHIPS);
  function chip(table) {
    const note =
      (table.disputed && "judge called") ||
      (leavesOutGameLoss(table) && "reports leave out a game loss") ||
      { contested: "reports differ", reported: "reported" }[table.status];
    const label = `Table ${table.table}: ${table.name_a} v ${table.name_b}${note ? `, ${note}` : ""}`;
    const tone = needsStaff(table) ? "bad" : note && "info";
    return html`<button
      type="button"
      key=${table.table}
      class=${classes("table-chip", tone)}
      title=${label}
      aria-label=${label}
      onClick=${() => onPick(table)}
    >
      <b>${table.table}</b>${needsStaff(table) ? "!" : note && "✓"}
      ${isNamed && html`<span>${table.name_a} v ${table.name_b}</span>`}
    </button>`;
  }
  return html`<section class="panel stack tight" aria-label="Outstanding tables">
    <h2>${count(tables.length, "table")} outstanding</h2>
    <div class=${classes("table-chips", isNamed && "is-named")}>${shown.map(chip)}</div>
    <small>
      ${tables.length > MOST_CHIPS && `These are the first ${MOST_CHIPS}. `}
      <span class="badge info">✓ One player reported</span>
      <span class="badge bad">! Needs staff</span>
    </small>
  </section>`;
}
