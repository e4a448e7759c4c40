import { BoardView, useBoardModule } from "../board/view.js";
import { html } from "../lib/html.js";

/** The board just after event `seq` of a `useFrames`, with what that event changed marked. */
export function Moment({ position, story: { viewer, frames, cards }, seq }) {
  const frame = frames[seq - 1];
  return html`<${BoardView}
    module=${useBoardModule(position.game)}
    match=${{ ...position, viewer }}
    table=${frame.table}
    previous=${frames[seq - 2]?.table}
    waitingOn=${frame.waiting_on}
    cards=${cards}
  />`;
}
