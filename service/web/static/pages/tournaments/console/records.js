import { html } from "../../../lib/html.js";
import { useEvent } from "../shared/live.js";
import { Action, Button, Confirm } from "../shared/parts.js";

export function ExportButton({ look }) {
  const { event, api, mayRule } = useEvent();
  if (!mayRule && !event.revealed) return null;
  const save = () => api.download("/export", `tournament-${event.id}.jsonl`);
  return html`<${Action} icon="download" look=${look} run=${save}>Export<//>`;
}

/** The event by name, as an import here or elsewhere takes it. */
export function ExportsByName() {
  const { api } = useEvent();
  const button = (text, path, file, format) =>
    html`<${Action} icon="download" look="small" run=${() => api.download(path, file, { format })}
      >${text}<//
    >`;
  return html`<div class="row">
    ${button("Event file", "/export", "event.json", "event")}
    ${button("Results, CSV", "/export", "results.csv", "results")}
    ${button("Players, CSV", "/players", "players.csv", "csv")}
  </div>`;
}

export function RevealButton() {
  const { event, api, mayRule, open } = useEvent();
  const ask = () =>
    open(Confirm, {
      changeIn: ({ revealed }) => revealed && "The event has been revealed already",
      title: "Reveal the event?",
      text: "Every deck, every hand of every game and the export become public, so that players can check the event for themselves. The export holds the reasons given for calls and penalties, but no private note. This cannot be undone.",
      submit: "Reveal",
      onSubmit: () => api.post("/reveal"),
    });
  return (
    mayRule &&
    !event.revealed &&
    html`<${Button} icon="eye" onClick=${ask}>Reveal decks and games<//>`
  );
}
