// What someone wants to know before they come.
import { count, momentText } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { useEvent } from "./live.js";
import { hasStarted } from "./words.js";

export const isFull = ({ capacity, active_players: active, waiting }) =>
  waiting > 0 || (capacity !== null && active >= capacity);

function placesText(event) {
  if (!isFull(event)) return `${count(event.capacity - event.active_players, "place")} left`;
  return event.waiting > 0 ? `Full, with ${event.waiting.toLocaleString("en")} waiting` : "Full";
}

export function listRules({ lists_required: isRequired, deck_deadline: due, open_lists: isOpen }) {
  const by = due ? ` by ${momentText(due)}` : "";
  return [
    (isRequired || due) && (isRequired ? `A deck list is required${by}.` : `Decks are due${by}.`),
    isOpen && "Lists are open: everyone sees them from round 1.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Draws nothing for an event that has set none of this. Once play begins it folds away. */
export function About() {
  const { event, isJudge } = useEvent();
  const description =
    event.description && html`<p class="own-words" dir="auto">${event.description}</p>`;
  if (hasStarted(event)) {
    return (
      !isJudge &&
      description &&
      html`<details>
        <summary>About this event</summary>
        ${description}
      </details>`
    );
  }
  const facts = [
    event.starts_at && `Starts ${momentText(event.starts_at)}`,
    event.capacity !== null && placesText(event),
  ].filter(Boolean);
  const rules = listRules(event);
  if (facts.length === 0 && !description && !rules) return null;
  return html`<section class="stack tight" aria-label="About this event">
    ${facts.length > 0 && html`<strong>${facts.join(" · ")}</strong>`} ${description}
    ${rules && html`<p class="muted">${rules}</p>`}
  </section>`;
}
