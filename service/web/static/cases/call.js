// One call for a judge, with what its reader can do about it.
import { Cited } from "../learn/rules.js";
import { post, request } from "../lib/api.js";
import { timeOfDay } from "../lib/format.js";
import { useTask } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { hearsAppeals } from "../lib/tokens.js";
import { FormDialog } from "../ui/dialog.js";
import { Field, Select } from "../ui/forms.js";
import { Notice } from "../ui/states.js";
import { toastProblem } from "../ui/toast.js";
import { callPath, rulingText } from "./words.js";

const Said = ({ reason }) => (reason ? html`: <q>${reason}</q>` : ".");
const Ruled = ({ ruling }) =>
  html`<p><b>${rulingText(ruling)}:</b> <${Cited} text=${ruling.reason} /></p>`;

/** The call, its ruling and any appeal. Children are buttons. */
export function Call({ dispute, children }) {
  const { names, seat, seq, reason, ruling, appeal, taken, opened_at: openedAt } = dispute;
  const when = `${timeOfDay(openedAt)}${seq ? `, about event ${seq}` : ""}`;
  return html`<${Notice} tone=${ruling ? "good" : "warn"} icon=${ruling ? "check" : "judge"}>
    <div class="call-text">
      <div class="grow">
        <p><b>${names[seat] ?? "A judge"}</b> called at ${when}<${Said} reason=${reason} /></p>
        ${
          appeal &&
          html`<${Ruled} ruling=${appeal.against} />
            <p>
              <b>${appeal.name}</b> appealed at ${timeOfDay(appeal.at)}<${Said}
                reason=${appeal.reason}
              />
            </p>`
        }
        ${ruling && html`<${Ruled} ruling=${ruling} />`}
        ${ruling && appeal && html`<p>This ruling is final.</p>`}
        ${!ruling && taken && html`<p><b>${taken.name}</b> has taken it.</p>`}
      </div>
      <div class="row">${children}</div>
    </div>
  <//>`;
}

export const mayRuleOn = (dispute, holder) => !dispute.appeal || hearsAppeals(holder);

/** Takes an open call, takes it over, or gives it up. */
export function TakeButton({ dispute, holder, onChanged }) {
  const { taken } = dispute;
  const [path, options] = [`${callPath(dispute)}/take`, { token: holder.token }];
  const isMine = taken?.key === holder.id;
  const send = () =>
    isMine ? request("DELETE", path, options) : post(path, { take_over: Boolean(taken) }, options);
  const task = useTask(() => send().catch(toastProblem).finally(onChanged));
  if (dispute.ruling || !mayRuleOn(dispute, holder)) return null;
  return html`<button
    type="button"
    class="button small ${taken ? "" : "primary"}"
    aria-busy=${task.busy}
    onClick=${() => task.run()}
  >
    ${isMine ? "Give it up" : taken ? "Take over" : "Take the call"}
  </button>`;
}

export const mayAppeal = ({ ruling, appeal }) => Boolean(ruling) && !appeal;

/** With `players`, staff enter the appeal of one of them. */
export function AppealDialog({ dispute, token, players, onAppealed, onClose }) {
  async function appeal(body) {
    await post(`${callPath(dispute)}/appeal`, body, { token });
    onAppealed?.();
  }
  return html`<${FormDialog}
    title="Appeal to the head judge"
    submit="Send the appeal"
    gone=${dispute.appeal && "This ruling has been appealed already."}
    onSubmit=${appeal}
    onClose=${onClose}
  >
    <${Ruled} ruling=${dispute.ruling} />
    <p>The table waits again, and gets the time back. The head judge's ruling is final.</p>
    ${
      players &&
      html`<${Select}
        label="Who appeals?"
        name="player"
        options=${players.map(({ id, name }) => [id, name])}
      />`
    }
    <${Field}
      as="textarea"
      label="Why is the ruling wrong?"
      name="reason"
      rows="3"
      required
      maxlength="2000"
      hint="Only the player who appeals and the judges can read this, until the reveal."
    />
  <//>`;
}
