// A game's true-or-false options. `game` is as `GET /games` describes it.
import { html, useId } from "../lib/html.js";
import { Checkbox } from "./forms.js";

export const BY_HAND =
  "Decks may hold cards whose text is not understood here. Players carry it out by proposing edits, which the others must accept.";

const FAIR_DEAL =
  "Each player's device adds to the shuffle, so that the server cannot choose a deal. A game waits up to 30 seconds for that, and its table gets the time back.";

function Switch({ hint, ...checkbox }) {
  const id = useId();
  return html`<div class="field">
    <${Checkbox} aria-describedby=${id} ...${checkbox} />
    <small id=${id}>${hint}</small>
  </div>`;
}

export const ByHandField = (checkbox) =>
  html`<${Switch} label="Play by hand" hint=${BY_HAND} ...${checkbox} />`;

export const FairDealField = (checkbox) =>
  html`<${Switch} label="Fair deal" hint=${FAIR_DEAL} ...${checkbox} />`;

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
