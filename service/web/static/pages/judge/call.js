// What a match's case and a paper table's have in common.
import { listText, timeOfDay } from "../../lib/format.js";
import { html } from "../../lib/html.js";
import { Choice, Field } from "../../ui/forms.js";
import { Notice } from "../../ui/states.js";

const OUTCOMES = { dismiss: "Dismissed", rewind: "Rewound", award: "Awarded" };

export function Call({ dispute: { names, seat, seq, reason, ruling, opened_at: openedAt } }) {
  return html`<${Notice} tone=${ruling ? "good" : "warn"} icon=${ruling ? "check" : "judge"}>
    <b>${names[seat] ?? "A judge"}</b> called at
    ${timeOfDay(openedAt)}${seq && `, about event ${seq}`}: <q>${reason}</q>
    ${ruling && html`<p><b>${OUTCOMES[ruling.outcome]}:</b> ${ruling.reason}</p>`}
  <//>`;
}

export const ReasonField = () =>
  html`<${Field}
    as="textarea"
    rows="2"
    label="Reason"
    name="reason"
    required
    maxlength="2000"
    hint="Everyone can read it, and it stays on record."
  />`;

export function DownstreamChoice({ tables, value, onValue }) {
  if (!tables?.length) return null;
  const named = listText(tables.map(({ round, table }) => `round ${round}, table ${table}`));
  const options = [
    ["keep", "Keep them", "The bracket goes on as it was paired."],
    ["void", "Void them", "They are played again, by whoever now advances."],
  ];
  return html`<${Choice}
    label="This changes who advanced to ${named}"
    options=${options}
    value=${value}
    onValue=${onValue}
  />`;
}
