// An open proposal in words, for the seats, a judge and spectators alike.
import { unreadText } from "../board/card.js";
import { listText } from "../lib/format.js";
import { html } from "../lib/html.js";

/** What a card's player must carry out, in a match that is played by hand. */
export const HandText = ({ lines }) =>
  lines?.length > 0 && html`<small class="hand-text">By hand: ${lines.join("\n")}</small>`;

/** `events` is the log, from which a takeback's moves are listed. */
export function ProposalText({ position: { proposal }, events, cards }) {
  const [heading, ...edits] = proposal.text;
  const undone = events.filter(
    ({ seq, type, abandoned, text }) =>
      seq > proposal.rewind_to &&
      ["action_taken", "edited"].includes(type) &&
      !abandoned &&
      text.length > 0,
  );
  const lines = proposal.kind === "edits" ? edits : undone.map(({ text }) => text.join(" "));
  return html`<div class="edit-scroll" role="status" tabindex="0">
    <b>${heading}</b>
    ${proposal.kind === "takeback" && lines.length > 0 && html`<p>This would undo:</p>`}
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
    <${HandText} lines=${unreadText(cards[proposal.facts[0].card])} />
  </div>`;
}

export function waitingText({ proposal, seats }) {
  if (proposal.dispute) return "A judge has been called to decide.";
  const names = listText(proposal.waiting_on.map((seat) => seats[seat].name));
  return `Waiting for ${names}${proposal.needs_judge ? ", and then a judge" : ""}.`;
}
