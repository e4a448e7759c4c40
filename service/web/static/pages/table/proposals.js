// Answering what another seat proposes.
import { ProposalText, waitingText } from "../../editor/proposal.js";
import { post } from "../../lib/api.js";
import { useTask } from "../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../lib/html.js";
import { seatOf } from "../../match/data.js";
import { FormDialog } from "../../ui/dialog.js";
import { Field } from "../../ui/forms.js";
import { Notice, ProblemNotice } from "../../ui/states.js";

/** The bar takes the place of the seat's moves, and a click meant for those must not accept. */
const ACCEPT_AFTER_MS = 700;

export const isAsked = (position) => position.proposal?.waiting_on.includes(seatOf(position));

/** Whether this seat must answer the open proposal, or made it and can still withdraw it. */
export function isConcerned(position) {
  const { proposal } = position;
  return isAsked(position) || (proposal?.seat === seatOf(position) && !proposal.dispute);
}

export function ProposalBar({ position, token, accept, events, cards }) {
  const { id, proposal, practice, status } = position;
  const [isCalling, setCalling] = useState(false);
  const [readId, setReadId] = useState(null);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setReadId(proposal.id), ACCEPT_AFTER_MS);
    return () => clearTimeout(timer);
  }, [proposal.id]);
  const send = async (verb, body) =>
    accept(
      await post(`/matches/${id}/proposals/${proposal.id}/${verb}`, body, {
        token,
      }),
    );
  const task = useTask(send);
  const button = (look, text, ...request) =>
    html`<button class="button ${look}" onClick=${() => task.run(...request)}>${text}</button>`;
  const isOwn = proposal.seat === seatOf(position);
  const note = isOwn
    ? waitingText(position)
    : proposal.needs_judge && "If you accept, a judge is called to decide.";
  return html`<section class="dock proposal" aria-label="Proposal" aria-busy=${task.busy}>
    <${ProposalText} ...${{ position, events, cards }} />
    <${ProblemNotice} problem=${task.problem} />
    <div class="row end">
      ${note && html`<small class="grow">${note}</small>`}
      ${
        !practice &&
        html`<button class="button quiet" onClick=${() => setCalling(true)}>Ask a judge</button>`
      }
      ${isOwn ? button("", "Withdraw", "withdraw") : button("", "Refuse", "answer", { accept: false })}
      ${
        !isOwn &&
        html`<button
          class="button primary"
          disabled=${status !== "playing" || readId !== proposal.id}
          onClick=${() => task.run("answer", { accept: true })}
        >
          Accept
        </button>`
      }
    </div>
    ${
      isCalling &&
      html`<${FormDialog}
        title="Leave it to a judge"
        submit="Call the judge"
        onSubmit=${(body) => send("call-judge", body)}
        onClose=${() => setCalling(false)}
      >
        <p>Play and the clocks stop until a judge has decided on this proposal.</p>
        <${Field}
          as="textarea"
          label="What should the judge know?"
          name="reason"
          rows="3"
          required
          maxlength="2000"
          hint="Only you and the judges can read this until the match is revealed."
        />
      <//>`
    }
  </section>`;
}

/** For whoever has nothing to answer; or what has just become of a proposal that failed. */
export function ProposalNotice({ position, events, cards }) {
  if (isConcerned(position)) return null;
  if (position.proposal) {
    return html`<${Notice} icon="alert">
      <${ProposalText} ...${{ position, events, cards }} />${waitingText(position)}
    <//>`;
  }
  const { type, data, text, facts } = events.at(-1) ?? {};
  const lapsed = facts?.find((fact) => fact.type === "proposal_lapsed");
  if (lapsed?.seat === seatOf(position))
    return html`<${Notice} icon="alert">Play went on, so your proposal has lapsed.<//>`;
  const hasFailed = type === "proposal_withdrawn" || data?.accept === false;
  return hasFailed && html`<${Notice} icon="alert">${text.join(" ")}<//>`;
}
