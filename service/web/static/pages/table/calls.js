// A seat's calls for a judge: making one, waiting for it, and appealing its ruling.
import { AppealDialog, Call, mayAppeal } from "../../cases/call.js";
import { get, post } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { seatOf } from "../../match/data.js";
import { eventText } from "../../match/words.js";
import { Dialog, FormDialog } from "../../ui/dialog.js";
import { Field, Select } from "../../ui/forms.js";

/** A judge's taking a call is no event, so it is asked for. */
const TAKEN_POLL_MS = 5000;
const MOMENTS_OFFERED = 60;

export function CallJudge({ position, holder, events, onClose }) {
  // Fixed when the dialog opens, so that the list holds still while the opponent plays on.
  const [moments] = useState(() =>
    events
      .slice(-MOMENTS_OFFERED)
      .reverse()
      .map((event) => [
        event.seq,
        `${event.seq}. ${event.abandoned ? "Undone: " : ""}${eventText(event, position.seats)}`,
      ]),
  );
  const call = ({ seq, reason }) =>
    post(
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

/** The match's disputes, for one of its seats. A match that has had none costs no request. */
export function useCalls(position, events, token) {
  const news = events.filter(({ type }) => type.startsWith("dispute_")).length;
  const isWanted = news > 0 && seatOf(position) !== null;
  const load = useLoad(
    () => isWanted && get(`/matches/${position.id}/disputes`, { token }),
    [isWanted, news, position.open_disputes],
    position.open_disputes > 0 && TAKEN_POLL_MS,
  );
  return load.data?.disputes ?? [];
}

/** A seat has one call open at a time. */
export const mayCall = (position, calls) =>
  !position.practice &&
  !position.revealed &&
  !["waiting", "void"].includes(position.status) &&
  !calls.some(({ ruling, seat }) => !ruling && seat === seatOf(position));

export const OpenCalls = ({ position, calls }) =>
  position.open_disputes > 0 &&
  calls.filter(({ ruling }) => !ruling).map((call) => html`<${Call} dispute=${call} />`);

export function Rulings({ position, holder, calls, onClose }) {
  const [appealed, setAppealed] = useState(null);
  if (appealed) {
    return html`<${AppealDialog} dispute=${appealed} token=${holder.token} onClose=${onClose} />`;
  }
  const isOpenToAppeal = !position.revealed && position.status !== "void";
  return html`<${Dialog} title="Calls and rulings" onClose=${onClose}>
    ${calls
      .toReversed()
      .map(
        (call) =>
          html`<${Call} dispute=${call}>
            ${
              isOpenToAppeal &&
              mayAppeal(call) &&
              html`<button class="button small" onClick=${() => setAppealed(call)}>Appeal</button>`
            }
          <//>`,
      )}
  <//>`;
}
