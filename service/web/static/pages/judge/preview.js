// A ruling's preview, in plain words.
import { count } from "../../lib/format.js";
import { html } from "../../lib/html.js";

const MOST_UNFOLDED = 3;

function Sightings({ name, seen }) {
  const secrets = seen.filter(({ exposure }) => exposure === "private").length;
  const kinds = [
    seen.length > secrets && count(seen.length - secrets, "draw or roll", "draws or rolls"),
    secrets && count(secrets, "hidden card or choice", "hidden cards or choices"),
  ];
  return html`<details open=${seen.length <= MOST_UNFOLDED}>
    <summary>${name} has since seen ${kinds.filter(Boolean).join(" and ")}</summary>
    <ul>
      ${seen.map(({ seq, text }) => html`<li>${text} <small>(event ${seq})</small></li>`)}
    </ul>
  </details>`;
}

export function RewindPreview({ preview: { undone, restored, seen }, seats }) {
  const span = undone.length > 1 ? `events ${undone[0]} to ${undone.at(-1)}` : `event ${undone[0]}`;
  const bySeat = seats.map(({ name }, seat) => ({
    name,
    seen: seen.filter((one) => one.seat === seat),
  }));
  return html`<p>
      <b
        >${
          undone.length
            ? `This undoes ${count(undone.length, "move")} (${span}).`
            : "This undoes no move."
        }</b
      >
      ${restored.length > 0 && `It brings back ${count(restored.length, "abandoned move")}.`}
      ${seen.length === 0 && "Nobody has learned anything since."}
    </p>
    ${bySeat.filter((one) => one.seen.length).map((one) => html`<${Sightings} ...${one} />`)}
    ${
      seen.some(({ exposure }) => exposure === "private") &&
      html`<p>A reshuffle cures draws and rolls. No remedy takes back what a player has shown.</p>`
    }`;
}

export function ImpactPreview({ impact, seats }) {
  if (!impact) return null;
  const [before, after] = [impact.score_before.join("–"), impact.score_after.join("–")];
  return html`<p>
    The table's score (${seats.map(({ name }) => name).join("–")})
    ${before === after ? `stays ${before}` : `goes from ${before} to ${after}`}.
  </p>`;
}
