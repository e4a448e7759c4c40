// What a seat can do besides moving.
import { post } from "../../lib/api.js";
import { html } from "../../lib/html.js";
import { chooseForTab, held, judges } from "../../lib/tokens.js";
import { seatOf } from "../../match/data.js";
import { FairnessDialog } from "../../match/fairness.js";
import { OverlayDialog } from "../../match/overlay-link.js";
import { isMoveOf } from "../../match/plays.js";
import { useReceipts } from "../../match/verdict.js";
import { keepReceipt } from "../../proof/kept.js";
import { FormDialog, useDialogButtons } from "../../ui/dialog.js";
import { Select } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { CallJudge, mayCall, Rulings } from "./calls.js";
import { Takeback } from "./takeback.js";

function Concede({ position, holder, isVote, accept, onClose }) {
  const concede = async () =>
    accept(
      keepReceipt(
        await post(`/matches/${position.id}/concede`, undefined, { token: holder.token }),
      ),
    );
  const title = isVote ? "Vote to abandon" : "Concede";
  return html`<${FormDialog}
    title="${title}?"
    submit=${title}
    danger
    onSubmit=${concede}
    onClose=${onClose}
  >
    <p>
      ${isVote ? "The party gives up, and loses, once every player has voted. Bots vote with the people. Your vote cannot be taken back." : "This ends the game, and your side loses it."}
    </p>
  <//>`;
}

const JudgeLink = ({ position: { id, imported }, holder }) =>
  judges(holder) &&
  !imported &&
  html`<a class="button small" href="/judge?match=${id}"><${Icon} name="judge" />Judge</a>`;

export function Tools({ position, holder, game, events, calls, accept, onEdit }) {
  const { opens, dialog } = useDialogButtons();
  useReceipts(position, holder);
  const { id, status, seats } = position;
  const seat = holder && ["seat", "player"].includes(holder.role) ? seatOf(position) : null;
  const isVote = game.modes.find((mode) => mode.id === position.mode).sides === "party";
  const mayConcede = seat !== null && status === "playing" && seats[seat].team !== null;
  const mayPropose = seat !== null && status === "playing" && !position.proposal;
  return html`<div class="row table-tools">
    ${mayPropose && events.some(isMoveOf(seat)) && opens(Takeback, "rewind", "Take back")}
    ${
      onEdit &&
      html`<button class="button small" onClick=${() => onEdit()}>
        <${Icon} name="edit" />Edit by hand
      </button>`
    }
    ${seat !== null && mayCall(position, calls) && opens(CallJudge, "judge", "Call a judge")}
    ${seat !== null && calls.some(({ ruling }) => ruling) && opens(Rulings, "judge", "Rulings and appeals")}
    ${mayConcede && opens(Concede, "flag", isVote ? "Vote to abandon" : "Concede")}
    ${opens(FairnessDialog, "check", "Fair play")}
    <a class="button small" href="/matches/${id}/replay"><${Icon} name="rewind" />Replay</a>
    ${seat === null && opens(OverlayDialog, "screen", "Overlay")}
    <${JudgeLink} position=${position} holder=${holder} />
    ${dialog({ position, holder, events, calls, accept, isVote })}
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
