// What a seat can do besides moving.
import { create, post } from "../../lib/api.js";
import { html, useState } from "../../lib/html.js";
import { chooseForTab, held, judges } from "../../lib/tokens.js";
import { seatOf } from "../../match/data.js";
import { FairnessDialog } from "../../match/fairness.js";
import { eventText } from "../../match/words.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field, Select } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { hasPlayed, Takeback } from "./proposals.js";

const MOMENTS_OFFERED = 60;

function CallJudge({ position, holder, events, onClose }) {
  // Fixed when the dialog opens, so that the list holds still while the opponent plays on.
  const [moments] = useState(() =>
    events
      .slice(-MOMENTS_OFFERED)
      .reverse()
      .map((event) => [event.seq, `${event.seq}. ${eventText(event, position.seats)}`]),
  );
  const call = ({ seq, reason }) =>
    create(
      `/matches/${position.id}/disputes`,
      { seq: Number(seq ?? position.seq), reason },
      { token: holder.token },
    );
  return html`<${FormDialog}
    title="Call a judge"
    submit="Call the judge"
    onSubmit=${call}
    onClose=${onClose}
  >
    <p>Play and the clocks stop until a judge has ruled.</p>
    <${Field}
      as="textarea"
      label="What went wrong?"
      name="reason"
      rows="3"
      required
      maxlength="2000"
      hint="Only you and the judges can read this until the match is revealed."
    />
    <${Select} label="The moment" name="seq" options=${moments} />
  <//>`;
}

function Concede({ position, holder, isVote, accept, onClose }) {
  const concede = async () =>
    accept(await post(`/matches/${position.id}/concede`, undefined, { token: holder.token }));
  const title = isVote ? "Vote to abandon" : "Concede";
  return html`<${FormDialog}
    title="${title}?"
    submit=${title}
    danger
    onSubmit=${concede}
    onClose=${onClose}
  >
    <p>
      ${isVote ? "Your vote cannot be taken back." : "This ends the game, and your side loses it."}
    </p>
  <//>`;
}

export function Tools({ position, holder, game, events, accept, onEdit }) {
  const [Open, setOpen] = useState(null);
  const { id, status, seats, imported } = position;
  const seat = holder && ["seat", "player"].includes(holder.role) ? seatOf(position) : null;
  const isVote = game.modes.find((mode) => mode.id === position.mode).sides === "party";
  const mayConcede = seat !== null && status === "playing" && seats[seat].team !== null;
  const mayCall =
    seat !== null &&
    !position.practice &&
    !position.revealed &&
    !["waiting", "void"].includes(status);
  const mayPropose = seat !== null && status === "playing" && !position.proposal;
  const opens = (dialog, icon, text) =>
    html`<button class="button small" onClick=${() => setOpen(() => dialog)}>
      <${Icon} name=${icon} />${text}
    </button>`;
  return html`<div class="row">
    ${mayPropose && hasPlayed(events, seat) && opens(Takeback, "rewind", "Take back")}
    ${
      onEdit &&
      html`<button class="button small" onClick=${() => onEdit()}>
        <${Icon} name="edit" />Edit by hand
      </button>`
    }
    ${mayCall && opens(CallJudge, "judge", "Call a judge")}
    ${mayConcede && opens(Concede, "flag", isVote ? "Vote to abandon" : "Concede")}
    ${opens(FairnessDialog, "check", "Fair play")}
    <a class="button small" href="/matches/${id}/replay"><${Icon} name="rewind" />Replay</a>
    ${
      judges(holder) &&
      !imported &&
      html`<a class="button small" href="/judge?match=${id}"><${Icon} name="judge" />Judge</a>`
    }
    ${
      Open &&
      html`<${Open}
        ...${{ position, holder, events, accept, isVote }}
        onClose=${() => setOpen(null)}
      />`
    }
  </div>`;
}

/** For a browser that holds several seats of this match. */
export function SeatSwitch({ position, holder }) {
  const holders = held("seat", position.id);
  if (holders.length < 2) return null;
  function change(id) {
    chooseForTab(holders.find((other) => other.id === id));
    location.reload();
  }
  const options = holders.map(({ id }) => [id, position.seats[id].name]);
  return html`<${Select}
    label="This tab plays"
    options=${options}
    value=${holder.id}
    onValue=${change}
  />`;
}
