// What the rulings on a match and on a table have in common.
import { listText } from "../../lib/format.js";
import { html } from "../../lib/html.js";
import { Choice, Field } from "../../ui/forms.js";
import { Notice } from "../../ui/states.js";

/** The outcomes that change nothing by themselves, and the buttons that give them. */
export const plainOutcomes = ({ appeal }) => [
  ["ruling", "Give a ruling"],
  ["dismiss", appeal ? "Dismiss the appeal" : "Dismiss"],
];
export const PLAIN_SUBMITS = { ruling: "Record the ruling", dismiss: "Dismiss and play on" };

export const ForHeadJudge = () =>
  html`<${Notice} icon="judge">This is an appeal, so a head judge or an organizer rules on it.<//>`;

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
