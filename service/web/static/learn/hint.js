// Asking for a hint, and showing it until its decision is over.
import { post } from "../lib/api.js";
import { useTask } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { IconButton } from "../ui/icon.js";
import { toastProblem } from "../ui/toast.js";
import { facesOnlyBots } from "./coach.js";

/** As the server decides it, which has the last word. */
const givesHints = (position) =>
  (position.practice || facesOnlyBots(position)) &&
  !(position.tournament || position.forked_from || position.by_hand) &&
  position.table.phase !== "undealt";

/** `{button, advice, action}`: the button that asks, the hint to draw, and the move that it names. */
export function useHint(position, { decision, choices, isSending }, token) {
  const [hint, setHint] = useState(null);
  const ask = useTask(() =>
    post(`/matches/${position.id}/hint`, { decision: decision.id }, { token }).then(
      setHint,
      toastProblem,
    ),
  );
  const shown = decision && hint?.decision === decision.id && !isSending ? hint : null;
  const play = () =>
    choices.send(
      decision.actions.find(
        ({ action }) => JSON.stringify(action) === JSON.stringify(shown.action),
      ),
    );
  return {
    action: shown?.action,
    button:
      // If it came only with a choice, the log would tell a person that this seat had one.
      decision?.actions.length > (facesOnlyBots(position) ? 1 : 0) &&
      givesHints(position) &&
      html`<button
        class="button small quiet"
        title=${facesOnlyBots(position) ? null : "The other players are told that you took one"}
        aria-busy=${ask.busy}
        onClick=${ask.run}
      >
        Hint
      </button>`,
    advice:
      shown &&
      html`<div class="advice hint" role="status" aria-label="Hint">
        <p><b>Hint:</b> ${shown.label}</p>
        <button class="button small" onClick=${play}>Do it</button>
        <${IconButton} icon="close" label="Hide the hint" onClick=${() => setHint(null)} />
      </div>`,
  };
}
