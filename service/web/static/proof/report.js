// A verdict, as the page and the one-file checker draw it.
import { html } from "../lib/html.js";
import { Icon } from "../ui/icon.js";

const ICONS = { good: "check", warn: "alert", bad: "alert", info: "clock" };
const HAPPENINGS = { rewind: "rewind", edit: "edit", ruling: "judge" };
/** A kind of finding, its heading and its icon. The first that is wrong is in the headline. */
const SECTIONS = [
  ["wrong", "Also wrong", "close"],
  ["doubtful", "Doubts", "alert"],
  ["proved", "Proved on this device", "check"],
  ["happened", "Rewinds, edits and looks", "eye"],
  ["replayed", "Only the server's replay vouches for", "minus"],
  ["unproved", "Not proved", "minus"],
];

export const Headline = ({ verdict: { tone, headline, summary } }) =>
  html`<div class="notice verdict-headline ${tone}" role=${tone === "bad" ? "alert" : "status"}>
    <${Icon} name=${ICONS[tone]} />
    <div><strong>${headline}</strong>${summary && html`<p>${summary}</p>`}</div>
  </div>`;

const Finding = ({ text, details, what, icon }) =>
  html`<li>
    <${Icon} name=${HAPPENINGS[what] ?? icon} />
    <div>
      ${text}
      ${
        details &&
        html`<details>
          <summary>Show the cards</summary>
          ${details.map((detail) => html`<p class="muted">${detail}</p>`)}
        </details>`
      }
    </div>
  </li>`;

export function Findings({ verdict: { findings, summary } }) {
  return SECTIONS.map(([kind, heading, icon]) => {
    const some = findings.filter((each) => each.kind === kind && each.text !== summary);
    if (some.length === 0) return null;
    return html`<section key=${kind} class="findings ${kind}">
      <h3>${heading}</h3>
      <ul>
        ${some.map((each) => html`<${Finding} ...${each} icon=${icon} />`)}
      </ul>
    </section>`;
  });
}
