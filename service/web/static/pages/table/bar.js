// The strip under the board: what is asked of the viewer, or why nothing is.
import { listText, words } from "../../lib/format.js";
import { classes, html, useState } from "../../lib/html.js";
import { seatOf } from "../../match/data.js";
import { winnersText } from "../../match/result.js";
import { resultText } from "../../match/words.js";
import { Dialog, FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { Icon, IconButton } from "../../ui/icon.js";
import { MoveButton, MoveButtons } from "./moves.js";
import { ShufflingNote, shufflingTitle } from "./shuffling.js";

const Bar = ({ icon, title, note, isAsking, helpers, moves, children }) =>
  html`<section class=${classes("dock action-bar", isAsking && "is-asking")} aria-label="Your move">
    <div class="action-prompt" role="status" tabindex="0">
      ${icon && html`<${Icon} name=${icon} />`}${title}${note && html`<small>${note}</small>`}
    </div>
    ${helpers && html`<div class="action-helpers">${helpers}</div>`} ${moves}
    ${children && html`<div class="action-buttons">${children}</div>`}
  </section>`;

/** While the table is behind the server, the bar tells the step that the board shows. */
export const FollowingBar = ({ caption, skip }) =>
  html`<${Bar}
    title=${caption}
    helpers=${html`<button class="button small" onClick=${skip}>Skip</button>`}
  />`;

/**
 * `helpers` are small buttons that stay beside the prompt while a decision is open. `actorName` is
 * a board's own word for a seat.
 */
export function ActionBar({ position, deciding, helpers, actorName }) {
  if (deciding.decision)
    return html`<${Question} key=${deciding.decision.id} ...${deciding} helpers=${helpers} />`;
  if (position.status === "finished" && position.open_disputes > 0) {
    const note = `${resultText(position.result, position, seatOf(position))}, unless the judge rules otherwise.`;
    return html`<${Bar} icon="judge" title="A judge has been called" note=${note} />`;
  }
  if (position.deal) {
    const note = html`<${ShufflingNote} deal=${position.deal} />`;
    return html`<${Bar} icon="cards" title=${shufflingTitle(position)} note=${note} />`;
  }
  if (position.status === "paused") {
    const title = position.open_disputes ? "A judge has been called" : "Play is paused";
    return html`<${Bar}
      icon="judge"
      title=${title}
      note="The clocks are stopped. This page carries on by itself."
    />`;
  }
  if (position.status === "playing") {
    const names = position.waiting_on.map(
      (seat) => actorName?.(position.table, seat) ?? position.seats[seat].name,
    );
    return html`<${Bar} icon="clock" title="Waiting for ${listText(names)}" />`;
  }
  return html`<${Ending} position=${position} />`;
}

function Ending({ position }) {
  const { id, result, seats, status, tournament } = position;
  const seat = seatOf(position);
  const hasWon = result?.winners.includes(seat);
  const isBeaten =
    seat !== null && seats[seat].team !== null && !hasWon && result?.winners.length > 0;
  const [title, note] = result
    ? [resultText(result, position, seat), isBeaten && `${winnersText(result, position)}.`]
    : ["This match is void", "It was called off, so nobody wins or loses."];
  return html`<${Bar} icon=${hasWon ? "trophy" : "flag"} title=${title} note=${note}>
    <a class="button primary" href="/matches/${id}/replay">Watch the replay</a>
    ${
      status === "finished" &&
      (position.revealed || seat !== null) &&
      html`<a class="button" href="/matches/${id}/replay?review">Review the game</a>`
    }
    ${
      tournament
        ? html`<a class="button" href="/tournaments/${tournament.id}">Back to the event</a>`
        : html`<a class="button" href="/">New game</a>`
    }
  <//>`;
}

function Question({ decision, choices, isSending, asking, stopAsking, submit, cancel, helpers }) {
  const [menu, setMenu] = useState(null);
  const { selection, buttons, listed } = choices;
  const selected = selection.at(-1);
  function choose(entries) {
    setMenu(entries.length > 1 ? entries : null);
    if (entries.length === 1) choices.send(entries[0]);
  }
  const title = selected ? listText(selection.map(({ label }) => label)) : decision.prompt;
  const hint = selected
    ? selected.text
    : choices.isOnBoard && html`<span class="action-hint">Choose something that is lit.</span>`;
  const forSelection = html`${
      selected?.onLook &&
      html`<${IconButton} icon="eye" label="Read ${selected.label}" onClick=${selected.onLook} />`
    } <button class="button small quiet" onClick=${() => choices.setSelection([])}>Cancel</button>`;
  const cancelPlay =
    cancel &&
    html`<button class="button small cancel-play" onClick=${cancel}>Cancel the play</button>`;
  const allMoves =
    buttons.length < listed.length &&
    html`<${IconButton}
      icon="list"
      label="All moves"
      onClick=${() => setMenu(choices.spelledOut)}
    />`;
  return html`<${Bar}
      isAsking
      title=${title}
      note=${isSending ? "Sending…" : hint}
      helpers=${selected ? forSelection : [cancelPlay, helpers, allMoves]}
      moves=${html`<${MoveButtons}
        entries=${buttons}
        isPrimary=${Boolean(selected) || listed.length === 1}
        onChoose=${choose}
        onMore=${setMenu}
      />`}
    />
    ${
      menu &&
      html`<${Dialog} title=${decision.prompt} onClose=${() => setMenu(null)}>
        <div class="stack tight">
          ${menu.map((entry) => html`<${MoveButton} entries=${[entry]} onChoose=${choose} />`)}
          ${
            !selected &&
            choices.spelledOut.length < listed.length &&
            html`<p class="muted">To choose several cards, select each on the board.</p>`
          }
        </div>
      <//>`
    }
    ${asking && html`<${FreeText} entry=${asking} submit=${submit} onClose=${stopAsking} />`}`;
}

function FreeText({ entry, submit, onClose }) {
  const send = (values) =>
    submit({
      ...entry.action,
      ...Object.fromEntries(Object.entries(values).filter(([, text]) => text)),
    });
  return html`<${FormDialog} title=${entry.label} submit="Send" onSubmit=${send} onClose=${onClose}>
    ${entry.inputs.map(
      ({ name, max_length: most }) =>
        html`<${Field}
          as="textarea"
          rows="3"
          label=${words(name)}
          name=${name}
          maxlength=${most}
          hint="Optional, up to ${most} characters."
        />`,
    )}
  <//>`;
}
