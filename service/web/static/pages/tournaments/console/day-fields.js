// The settings about the day and its deck lists. They are one closed line of the form.
import { html } from "../../../lib/html.js";
import { Field } from "../../../ui/forms.js";

const MOMENTS = ["starts_at", "deck_deadline"];

export const DAY_DEFAULTS = {
  description: "",
  starts_at: "",
  capacity: "",
  deck_deadline: "",
  lists_required: false,
  open_lists: false,
  unlisted: false,
};

/** A time as a `datetime-local` field holds it: in this browser's zone, to the minute. */
function localTime(at) {
  const date = new Date(at);
  return new Date(date - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export const dayValues = (event) =>
  Object.fromEntries(MOMENTS.map((name) => [name, event[name] ? localTime(event[name]) : ""]));

export const dayBody = (values) => ({
  ...Object.fromEntries(Object.keys(DAY_DEFAULTS).map((name) => [name, values[name]])),
  ...Object.fromEntries(
    MOMENTS.map((name) => [name, values[name] ? new Date(values[name]).toISOString() : null]),
  ),
  capacity: values.capacity === "" ? null : Number(values.capacity),
});

export const DayFields = ({ bind, tick, isNew }) =>
  html`<details>
    <summary>Start, capacity and deck lists</summary>
    <div class="columns">
      <${Field} label="Starts" type="datetime-local" ...${bind("starts_at")} />
      <${Field}
        label="Capacity"
        type="number"
        min="2"
        placeholder="No limit"
        hint="Further entries wait for a place."
        ...${bind("capacity")}
      />
      <${Field}
        label="Deck deadline"
        type="datetime-local"
        hint="After it, only staff take a deck."
        ...${bind("deck_deadline")}
      />
    </div>
    <div class="stack tight">
      <${Field}
        as="textarea"
        label="Description"
        rows="3"
        maxlength="2000"
        ...${bind("description")}
      />
      <div>
        ${tick("lists_required", "Pair nobody without a deck list")}
        ${tick("open_lists", "Open lists: everyone sees every deck from round 1")}
        ${isNew && tick("unlisted", "Unlisted: only those with its link or code find the event")}
      </div>
    </div>
  </details>`;
