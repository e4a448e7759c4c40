import { absoluteUrl } from "../../lib/browser.js";
import { count } from "../../lib/format.js";
import { html, useState } from "../../lib/html.js";
import { addressOf } from "../../match/finding.js";
import { Dialog } from "../../ui/dialog.js";
import { Choice, CopyField } from "../../ui/forms.js";

const SIZES = { Small: [400, 560], Medium: [720, 600], Large: [1000, 760] };

/** `tab` is the part of the side panel that the link opens. */
export const replayLink = (id, seq, viewer, tab) =>
  `/matches/${id}/replay?at=${seq}&as=${viewer}${tab === "log" ? "" : `&${tab}`}`;

function snippet({ id, revealed }, seq, viewer, [width, height]) {
  const address = addressOf(`/embed/matches/${id}`, { at: seq, as: revealed && viewer });
  const source = absoluteUrl(address).replaceAll("&", "&amp;");
  const look = `width="${width}" height="${height}" style="max-width:100%;border:0"`;
  return `<iframe src="${source}" title="Replay of a match" ${look} loading="lazy"></iframe>`;
}

export function ShareDialog({ position, frame: { seq }, viewer, notes, onClose }) {
  const [size, setSize] = useState("Medium");
  const isAnnotated = position.revealed && notes.length > 0;
  const link = replayLink(position.id, seq, viewer, isAnnotated ? "notes" : "log");
  return html`<${Dialog} title="Link to event ${seq}" onClose=${onClose}>
    <${CopyField} label="Link" value=${absoluteUrl(link)} />
    <p class="muted">
      It holds no key: whoever opens it sees only what they may.
      ${isAnnotated && `It opens with the replay's ${count(notes.length, "note")}.`}
    </p>
    <h3>On your own site</h3>
    <${Choice}
      label="Size"
      options=${Object.keys(SIZES).map((name) => [name, name])}
      value=${size}
      onValue=${setSize}
    />
    <${CopyField} label="HTML to embed" value=${snippet(position, seq, viewer, SIZES[size])} />
    ${!position.revealed && html`<p class="muted">Until the reveal, it shows what a spectator sees.</p>`}
  <//>`;
}
