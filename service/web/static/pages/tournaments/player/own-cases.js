// A player's own calls of this round, with the way to appeal, and their penalties.
import { AppealDialog, Call, mayAppeal } from "../../../cases/call.js";
import { penaltyText } from "../../../cases/words.js";
import { html } from "../../../lib/html.js";
import { Notice } from "../../../ui/states.js";
import { useEvent } from "../shared/live.js";
import { Button } from "../shared/parts.js";

export function OwnCases({ own }) {
  const { event, api, open } = useEvent();
  const isRecent = ({ ruling, tournament }) => !ruling || tournament.round >= own.table?.round;
  const call = (dispute) =>
    html`<${Call} key=${dispute.id} dispute=${dispute}>
      ${
        mayAppeal(dispute) &&
        !event.revealed &&
        html`<${Button}
          look="small"
          onClick=${() => open(AppealDialog, { dispute, token: api.token })}
          >Appeal<//
        >`
      }
    <//>`;
  function penalty(given) {
    const lifted = given.rescinded
      ? "It has been rescinded."
      : given.cancelled && "Your opponent's game loss cancels it.";
    return html`<${Notice} key=${given.id} tone=${lifted ? "info" : "warn"} icon="flag"
      ><strong>${penaltyText(given)}${given.reason ? ":" : "."}</strong> ${given.reason}
      ${lifted && html`<p>${lifted}</p>`}<//
    >`;
  }
  return html`${own.disputes.filter(isRecent).map(call)} ${own.penalties.map(penalty)}`;
}
