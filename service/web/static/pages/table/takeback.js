// Asking the other seats to take a play back.
import { ProposalText } from "../../editor/proposal.js";
import { get, post } from "../../lib/api.js";
import { useLoad, usePreview } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { seatOf } from "../../match/data.js";
import { isMoveOf, playsOf } from "../../match/plays.js";
import { FormDialog } from "../../ui/dialog.js";
import { Select } from "../../ui/forms.js";
import { Notice, ProblemNotice } from "../../ui/states.js";

const PLAYS_OFFERED = 15;
/** How many events before the seat's last move are read. Each frame holds a whole table. */
const EVENTS_READ = 150;

export function Takeback({ position, holder: { token }, events, onClose }) {
  const seat = seatOf(position);
  // Read once, so that the list holds still while the opponent plays on.
  const load = useLoad(async () => {
    const after = Math.max(0, events.findLast(isMoveOf(seat)).seq - EVENTS_READ);
    const query = { after, limit: EVENTS_READ };
    const { frames } = await get(`/matches/${position.id}/frames`, { token, query });
    return playsOf(frames, seat).slice(-PLAYS_OFFERED).reverse();
  }, []);
  const plays = load.data ?? [];
  const [chosen, setChosen] = useState(null);
  const to = chosen ?? plays[0]?.to;
  const path = `/matches/${position.id}/proposals`;
  const { preview, problem } = usePreview(
    to && (() => post(path, { rewind_to: to }, { token, query: { preview: true } })),
    to,
    position.seq,
  );
  return html`<${FormDialog}
    title="Ask for a takeback"
    submit="Ask"
    disabled=${!preview}
    onSubmit=${() => post(path, { rewind_to: to }, { token })}
    onClose=${onClose}
  >
    <${Select}
      label="Go back to just before"
      options=${plays.map((play) => [play.to, play.text])}
      value=${to}
      onValue=${(value) => setChosen(Number(value))}
    />
    <${ProblemNotice} problem=${load.problem ?? problem} />
    ${
      preview &&
      html`<${Notice} icon="eye">
        <${ProposalText} position=${{ proposal: preview }} events=${events} cards=${{}} />
        ${preview.needs_judge && "In an event, a judge must allow it too."}
      <//>`
    }
  <//>`;
}
