import { html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Choice, Field } from "../../../ui/forms.js";
import { Notice } from "../../../ui/states.js";
import { podsText } from "../shared/cuts.js";
import { useEvent } from "../shared/live.js";
import { Action } from "../shared/parts.js";

const DRAWS = [
  ["standings", "By the standings", "The leaders draft together in pod 1."],
  ["random", "At random", "Anyone may sit in any pod."],
];
const USUAL_ROUNDS = 3;

export function PodsDialog({ show, onClose }) {
  const { event, api } = useEvent();
  const next = event.round_list.length + 1;
  const left = event.rounds - next + 1;
  const [by, setBy] = useState(next > 1 ? "standings" : "random");
  async function seat({ rounds }) {
    await api.post("/pods", { by, rounds: rounds ? Number(rounds) : null });
    show("pods");
  }
  const end = () => api.remove("/pods").then(onClose);
  return html`<${FormDialog}
    title="Draft pods from round ${next}"
    submit=${event.pods ? "Seat them anew" : "Seat the pods"}
    onSubmit=${seat}
    onClose=${onClose}
  >
    <p>
      Players sit in pods of about eight, and meet only their own pod.
      ${next === 1 && event.check_in && "Those who check in later join a pod then."}
    </p>
    ${next > 1 && html`<${Choice} label="Fill the pods" options=${DRAWS} value=${by} onValue=${setBy} />`}
    <${Field}
      label="Rounds in these pods"
      name="rounds"
      type="number"
      min="1"
      max="30"
      defaultValue=${Math.min(USUAL_ROUNDS, left)}
      hint="After that, the whole field is paired together. Leave it empty to keep them to the end."
    />
    ${
      event.pods &&
      html`<${Notice} tone="warn" icon="alert">
        <p>This replaces the ${podsText(event.pods)}.</p>
        <${Action} look="small" run=${end}>Play on without pods<//>
      <//>`
    }
  <//>`;
}
