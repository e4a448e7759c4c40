// The strip under the board: what is asked of the viewer, or why nothing is.
import { listText, words } from "../../lib/format.js";
import { classes, html, useState } from "../../lib/html.js";
import { seatOf } from "../../match/data.js";
import { resultText } from "../../match/words.js";
import { Dialog, FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";

const MOST_UNFOLDED = 3;

const Bar = ({ icon, title, note, isAsking, above, children }) =>
  html`<section class=${classes("dock action-bar", isAsking && "is-asking")} aria-label="Your move">
    ${above} ${icon && html`<${Icon} name=${icon} />`}
    <div class="action-prompt" role="status">${title}${note && html`<small>${note}</small>`}</div>
    ${children && html`<div class="row action-buttons">${children}</div>`}
  </section>`;

/** `above` goes on top of the bar while play goes on. */
export function ActionBar({ position, deciding, above }) {
  if (deciding.decision)
    return html`<${Question} key=${deciding.decision.id} ...${deciding} above=${above} />`;
  if (position.status === "finished" && position.open_disputes > 0) {
    const note = `${resultText(position.result, position.seats)}, unless the judge rules otherwise.`;
    return html`<${Bar} icon="judge" title="A judge has been called" note=${note} />`;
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
    const names = position.waiting_on.map((seat) => position.seats[seat].name);
    return html`<${Bar} icon="clock" title="Waiting for ${listText(names)}" above=${above} />`;
  }
  return html`<${Ending} position=${position} />`;
}

function Ending({ position }) {
  const { id, result, seats, status, tournament } = position;
  const hasWon = result?.winners.includes(seatOf(position));
  const outcome = status === "void" ? "This match is void" : resultText(result, seats);
  return html`<${Bar}
    icon=${hasWon ? "trophy" : "flag"}
    title=${hasWon ? "You win" : outcome}
    note=${hasWon && outcome}
  >
    <a class="button primary" href="/matches/${id}/replay">Watch the replay</a>
    ${
      status === "finished" &&
      (position.revealed || seatOf(position) !== null) &&
      html`<a class="button" href="/matches/${id}/replay?review">Review the game</a>`
    }
    ${
      tournament
        ? html`<a class="button" href="/tournaments/${tournament.id}">Back to the event</a>`
        : html`<a class="button" href="/">New game</a>`
    }
  <//>`;
}

/** A few buttons stay as they are. Among many of several types, each type folds into one. */
function grouped(entries) {
  const types = [...new Set(entries.map(({ action }) => action.type))];
  if (entries.length <= MOST_UNFOLDED || types.length === 1) return entries.map((entry) => [entry]);
  return types.map((type) => entries.filter(({ action }) => action.type === type));
}

function Question({ decision, choices, isSending, asking, stopAsking, submit, above }) {
  const [menu, setMenu] = useState(null);
  const { selection, buttons, listed } = choices;
  const groups = grouped(buttons);
  const isOnBoard = buttons.length < listed.length;
  const look =
    groups.length > MOST_UNFOLDED
      ? "small"
      : (selection.length > 0 || listed.length === 1) && "primary";
  function choose(entries) {
    setMenu(entries.length > 1 ? entries : null);
    if (entries.length === 1) choices.send(entries[0]);
  }
  const button = (entries, extra) =>
    html`<button
      key=${JSON.stringify(entries[0].action)}
      class=${classes("button choice", extra)}
      onClick=${() => choose(entries)}
    >
      ${entries.length > 1 ? `${words(entries[0].action.type)}…` : entries[0].label}
    </button>`;
  const title = selection.length ? listText(selection.map(({ label }) => label)) : decision.prompt;
  const hint = selection.length
    ? selection.at(-1).text
    : isOnBoard && "Choose something that is lit on the board.";
  return html`<${Bar} isAsking above=${above} title=${title} note=${isSending ? "Sending…" : hint}>
      ${groups.map((entries) => button(entries, look))}
      ${
        selection.length > 0 &&
        html`<button class="button quiet" onClick=${() => choices.setSelection([])}>Cancel</button>`
      }
      ${
        isOnBoard &&
        selection.length === 0 &&
        html`<button class="button quiet" onClick=${() => setMenu(listed)}>All moves</button>`
      }
    <//>
    ${
      menu &&
      html`<${Dialog} title=${decision.prompt} onClose=${() => setMenu(null)}>
        <div class="stack tight">${menu.map((entry) => button([entry]))}</div>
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
