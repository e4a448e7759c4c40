// Empty, waiting and error states. Each says what to do next.
import { Reason } from "../learn/rules.js";
import { words } from "../lib/format.js";
import { useBehind } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { furtherMessages } from "../lib/refusals.js";
import { Icon } from "./icon.js";

export const Empty = ({ icon = "cards", title, children }) =>
  html`<div class="state">
    <${Icon} name=${icon} />
    <p class="state-title">${title}</p>
    <div class="state-advice">${children}</div>
  </div>`;

export const Waiting = ({ children = "Loading…" }) =>
  html`<div class="state" role="status"><span class="spinner"></span>${children}</div>`;

/** `tone` is "info", "good", "warn" or "bad". */
export const Notice = ({ tone = "info", icon, children }) =>
  html`<div class="notice ${tone}" role=${tone === "bad" ? "alert" : "status"}>
    ${icon && html`<${Icon} name=${icon} />`}
    <div>${children}</div>
  </div>`;

/** A refusal beside the form that caused it. Draws nothing without one. */
export function ProblemNotice({ problem }) {
  if (!problem) return null;
  const details = furtherMessages(problem);
  return html`<${Notice} tone="bad" icon="alert">
    <${Reason} message=${problem.message} rule=${problem.rule} />
    ${
      details.length > 0 &&
      html`<ul>
        ${details.map((text) => html`<li>${text}</li>`)}
      </ul>`
    }
  <//>`;
}

const FAILURES = {
  401: ["This link or key no longer works", "Ask the organizer for a new one."],
  403: ["This is not yours to see", "Sign in with a key that covers it."],
  404: ["Nothing is here", "Check the link, or look for it on the home page."],
};

export function Failure({ problem, retry }) {
  const [title, advice] = FAILURES[problem.status] ?? ["That did not load", ""];
  return html`<div role="alert">
    <${Empty} icon="alert" title=${title}>
      <p>${problem.message} ${advice}</p>
      <div class="row">
        ${retry && !advice && html`<button class="button" onClick=${retry}>Try again</button>`}
        <a class="button" href="/">Home</a>
      </div>
    <//>
  </div>`;
}

/** Draws a `useLoad`: its child is a function of the data. */
export function Loaded({ load, children }) {
  if (load.data !== undefined) return children(load.data);
  if (load.problem) return html`<${Failure} problem=${load.problem} retry=${load.reload} />`;
  return html`<${Waiting} />`;
}

/** The state of a `useStream`. A page is not live while another of its readers is behind. */
export function Connection({ connection }) {
  const state = useBehind() && connection.state === "live" ? "catching_up" : connection.state;
  const tone = { live: "good", refused: "bad" }[state] ?? "warn";
  const text = state === "refused" ? "Disconnected" : words(state);
  return html`<span class="badge dot ${tone}" role="status">${text}</span>`;
}
