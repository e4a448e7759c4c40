import { absoluteUrl } from "../lib/browser.js";
import { html, useState } from "../lib/html.js";
import { staff } from "../lib/tokens.js";
import { Dialog } from "../ui/dialog.js";
import { Choice, CopyField, Field } from "../ui/forms.js";
import { Icon } from "../ui/icon.js";
import { Notice } from "../ui/states.js";
import { addressOf } from "./finding.js";

const EDGES = [
  ["", "Top"],
  ["bottom", "Bottom"],
];

/** No key but a caster's ever goes into the link. */
export function OverlayDialog({ position: { id }, onClose }) {
  const caster = staff()?.role === "caster" && staff();
  const [delay, setDelay] = useState("");
  const [edge, setEdge] = useState("");
  const path = addressOf(`/overlay/matches/${id}`, { delay, edge });
  const link = absoluteUrl(caster ? `${path}#token=${caster.token}` : path);
  return html`<${Dialog} title="Overlay for a broadcast" onClose=${onClose}>
    <p>
      Names, scores and clocks on a transparent page. Add it to OBS or the like as a browser source
      the size of your picture. At an event it goes on to the table's next game.
    </p>
    ${
      caster
        ? html`<${Notice} tone="warn" icon="key"
            >The link holds your key and runs behind by its delay. Keep it off the air.<//
          >`
        : html`<${Field}
            label="Delay in seconds"
            type="number"
            min="0"
            max="86400"
            placeholder="None"
            hint="Match it to the delay of what you show."
            value=${delay}
            onValue=${setDelay}
          />`
    }
    <${Choice} label="Edge of the picture" options=${EDGES} value=${edge} onValue=${setEdge} />
    <${CopyField} label="Overlay link" value=${link} />
    <p><a href=${link} target="_blank">Look at it in a new tab</a></p>
  <//>`;
}

export function OverlayButton({ matchId }) {
  // Kept from the click, so that the link stays while the table moves on.
  const [id, setId] = useState(null);
  return html`<button class="button small" onClick=${() => setId(matchId)}>
      <${Icon} name="screen" />Overlay
    </button>
    ${id && html`<${OverlayDialog} position=${{ id }} onClose=${() => setId(null)} />`}`;
}
