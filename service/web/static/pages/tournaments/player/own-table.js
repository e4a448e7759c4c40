import { clockText } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { keepReceipt } from "../../../proof/kept.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { Empty, Notice } from "../../../ui/states.js";
import { DeckDialog } from "../shared/decks.js";
import { useEvent } from "../shared/live.js";
import { Action, Button, Confirm, LinkButton, Name, RoundTimer } from "../shared/parts.js";
import { scoreBody, ScorePicker } from "../shared/scores.js";
import { doubtAbout, ScoreDoubt, seatedAt, useLiveTable } from "../shared/slips.js";
import { leavesOutGameLoss, roundName, scoreText, tablePath } from "../shared/words.js";

export function OwnTable({ own }) {
  const { event, open } = useEvent();
  const { table, side, opponent } = own;
  const round = event.round_list[table.round - 1];
  if (opponent === null) {
    return html`<div class="panel">
      <${Empty} icon="clock" title="You have a bye in round ${table.round}">
        ${scoreText(table.result, table)}. Your next table appears here.
      <//>
    </div>`;
  }
  const isDone = table.status === "confirmed";
  return html`<section class="panel stack own-table" aria-label="My table">
    <div class="own-seat">
      <div>
        <p class="eyebrow">${roundName(event, round)}</p>
        <h2>Table ${table.table}</h2>
      </div>
      ${
        !isDone &&
        html`<div aria-live="off"><${RoundTimer} round=${round} extraMs=${table.extra_ms} /></div>`
      }
    </div>
    <div>
      <p class="eyebrow">Your opponent</p>
      <p class="own-opponent"><${Name}>${opponent.name}<//></p>
      ${
        event.decks_public &&
        html`<${Button}
          look="small"
          icon="cards"
          onClick=${() => open(DeckDialog, { player: opponent })}
          >See their deck<//
        >`
      }
      ${
        !isDone &&
        table.extra_ms - table.waited_ms >= 1000 &&
        html`<small>Your time includes ${clockText(table.extra_ms)} extra.</small>`
      }
    </div>
    ${
      !isDone &&
      table.game_losses.map(
        (id) =>
          html`<${Notice} tone="warn" icon="flag"
            >${id === opponent.id ? `${opponent.name} has` : "You have"} a game loss, which counts
            in this table's score.<//
          >`,
      )
    }
    ${
      isDone
        ? html`<${Notice} tone="good" icon="check">
            <strong>${scoreText(table.result, table, side)}.</strong> This result is confirmed. What
            comes next appears here.
          <//>`
        : html`<${Reporting} own=${own} />`
    }
    ${
      table.disputed
        ? html`<${Notice} tone="warn" icon="judge"
            >A judge has been called. Stay at your table; you get the time back.<//
          >`
        : html`<${Button} icon="judge" onClick=${() => open(CallJudge, { table })}>Call a judge<//>`
    }
  </section>`;
}

function Reporting({ own }) {
  const { event, api, open } = useEvent();
  const { table, side, opponent, my_report: mine, opponent_report: theirs } = own;
  const isOnline = event.play === "online";
  const send = (score) =>
    api
      .put(`${tablePath(table)}/result`, { ...scoreBody(score), ...seatedAt(table) })
      .then(keepReceipt);
  const said = (score) => html`<strong>${scoreText(score, table, side)}.</strong>`;
  const report = (look, text) =>
    html`<${Button} look=${look} onClick=${() => open(Report, { own, send })}>${text}<//>`;
  const offerDraw = () =>
    open(Confirm, {
      round: event.round_list[table.round - 1],
      title: "Offer a draw?",
      text: `If ${opponent.name} agrees, the whole table ends as a draw.`,
      submit: "Offer a draw",
      onSubmit: () => send({ kind: "intentional_draw" }),
    });
  const game =
    own.match &&
    html`<${LinkButton} look="primary large" icon="play" href="/matches/${own.match}"
      >Open my game<//
    >`;
  if (mine && theirs) {
    return html`<${Notice} tone="bad" icon="alert">
        <p>
          ${leavesOutGameLoss(table) ? "This score leaves out the game loss." : "Your reports differ."}
          Change yours, or wait for staff, who can see both.
        </p>
        <p>Yours: ${said(mine)}</p>
        <p>Theirs: ${said(theirs)}</p>
      <//>
      ${report("primary large", "Change my report")}`;
  }
  if (theirs) {
    const doubt = doubtAbout(theirs, event.round_list[table.round - 1]);
    return html`${game}
      <${Notice} icon="flag"
        >${opponent.name} ${isOnline ? "offers" : "reports"}: ${said(theirs)}<//
      >
      ${doubt && html`<${Notice} tone="warn" icon="alert">${doubt}<//>`}
      <${Action} look=${isOnline ? "" : "primary large"} icon="check" run=${() => send(theirs)}
        >${isOnline ? "Agree to the draw" : "Confirm"}<//
      >
      ${!isOnline && report("", "That is not right")}`;
  }
  if (mine) {
    return html`${game}
      <${Notice} icon="clock">${said(mine)} Waiting for ${opponent.name} to confirm it.<//>
      ${!isOnline && report("", "Change my report")}`;
  }
  if (!isOnline) return report("primary large", "Report the result");
  return html`${game}${table.node === null && html`<${Button} onClick=${offerDraw}>Offer a draw<//>`}`;
}

function Report({ own, send, onClose }) {
  const { event } = useEvent();
  const [score, setScore] = useState(own.my_report && scoreBody(own.my_report));
  const table = useLiveTable(own.table, onClose);
  if (!table) return null;
  const round = event.round_list[own.table.round - 1];
  return html`<${FormDialog}
    title="Table ${own.table.table}"
    submit="Report"
    disabled=${!score}
    gone=${table.status === "confirmed" && `Table ${table.table}'s result has been confirmed.`}
    onSubmit=${() => send(score)}
    onClose=${onClose}
  >
    <${ScorePicker}
      table=${own.table}
      round=${round}
      ownSide=${own.side}
      value=${score}
      onValue=${setScore}
    />
    <${ScoreDoubt} score=${score} round=${round} />
    <small>It counts once ${own.opponent.name} confirms it.</small>
  <//>`;
}

function CallJudge({ table: given, onClose }) {
  const { api } = useEvent();
  const table = useLiveTable(given, onClose);
  if (!table) return null;
  const call = ({ reason }) =>
    api.post(`${tablePath(table)}/disputes`, { reason: reason.trim() || "No reason given." });
  return html`<${FormDialog}
    title="Call a judge to table ${table.table}"
    submit="Call a judge"
    gone=${table.disputed && "A judge has been called to this table already."}
    onSubmit=${call}
    onClose=${onClose}
  >
    <${Field}
      as="textarea"
      label="What happened? (optional)"
      name="reason"
      rows="3"
      maxlength="2000"
      hint="Only you and the judges read this. Once the event is revealed, anyone can."
    />
  <//>`;
}
