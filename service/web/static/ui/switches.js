// A game's true-or-false options. `game` is as `GET /games` describes it.
import { html, useId } from "../lib/html.js";
import { Checkbox } from "./forms.js";

export const BY_HAND =
  "Decks may hold cards whose text is not understood here. Players carry it out by proposing edits, which the others must accept.";

export function ByHandField(checkbox) {
  const hint = useId();
  return html`<div class="field">
    <${Checkbox} label="Play by hand" aria-describedby=${hint} ...${checkbox} />
    <small id=${hint}>${BY_HAND}</small>
  </div>`;
}

/** The options that a new event of this game starts with. */
export const suggestedOptions = (game) =>
  Object.fromEntries(
    (game?.switches ?? []).filter((each) => each.for_events).map(({ id }) => [id, true]),
  );

/** Those that are on, in sentences. */
export const switchRules = (game, options) =>
  (game?.switches ?? [])
    .filter(({ id }) => options?.[id])
    .map(({ name, description }) => `${name}: ${description}`)
    .join(" ");

export function SwitchFields({ game, value, onValue, isEvent }) {
  const hints = useId();
  return game?.switches.map(
    ({ id, name, description, for_events: suggested }) =>
      html`<div class="field" key=${id}>
        <${Checkbox}
          label=${isEvent && suggested ? `${name} (suggested)` : name}
          aria-describedby="${hints}-${id}"
          checked=${Boolean(value[id])}
          onValue=${(isOn) => onValue({ ...value, [id]: isOn || undefined })}
        />
        <small id="${hints}-${id}">${description}</small>
      </div>`,
  );
}
