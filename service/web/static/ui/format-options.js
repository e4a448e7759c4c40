// The options `on`, `sets` and `banned`: which cards a match or an event allows.
import { get } from "../lib/api.js";
import { dayText, listText } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { Checkbox, Field } from "./forms.js";

/** What a form holds, without its empty fields and lines, as the API takes it. */
export function formatOptions({ on, sets = [], banned = [], ...others } = {}) {
  const names = (banned ?? []).map((name) => name.trim()).filter(Boolean);
  return {
    ...others,
    ...(on && { on }),
    ...(sets?.length > 0 && { sets }),
    ...(names.length > 0 && { banned: names }),
  };
}

/** An organizer's own sets and bans in a sentence or two, or "" without any. */
export function formatRules(options) {
  const { sets, banned } = formatOptions(options);
  return [
    sets && `Only cards of ${sets.length > 1 ? "sets" : "set"} ${listText(sets.map(String))}.`,
    banned && `Banned here: ${banned.join("; ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** One closed line until it is needed. `game` is as `GET /games` describes it. */
export function FormatFields({ game, mode, value, onValue }) {
  const hasFormats = game?.constructed_modes.length > 0;
  const { data: known } = useLoad(
    async () => (hasFormats ? get(`/games/${game.id}/legality`) : null),
    [game?.id],
  );
  if (!hasFormats) return null;
  const isDated = game.constructed_modes.includes(mode);
  const sets = (value.sets ?? []).map(String);
  const set = (changes) => onValue({ ...value, ...changes });
  const toggle = (code) => (isOn) =>
    set({ sets: isOn ? [...sets, code] : sets.filter((other) => other !== code) });
  const day = value.on ? dayText(value.on) : "today";
  return html`<details class="format-fields">
    <summary>
      ${isDated ? `Cards legal ${value.on ? "on " : ""}${day}; sets and bans` : "Sets and bans"}
    </summary>
    <div class="stack">
      ${
        isDated &&
        html`<${Field}
          label="Day of play"
          type="date"
          hint="Rotation and bans are checked for this day. Empty means today."
          value=${value.on ?? ""}
          onValue=${(on) => set({ on })}
        />`
      }
      ${
        known?.sets.length > 0 &&
        html`<fieldset class="field">
          <legend>Only these sets</legend>
          <small>Tick none for ${isDated ? "the format's own" : "all of them"}.</small>
          <div class="set-list">
            ${known.sets.map(
              ({ code, name }) =>
                html`<${Checkbox}
                  label=${name ? `${code} · ${name}` : `Set ${code}`}
                  checked=${sets.includes(code)}
                  onValue=${toggle(code)}
                />`,
            )}
          </div>
        </fieldset>`
      }
      <${Field}
        as="textarea"
        label="Further banned cards"
        rows="2"
        hint="One full name a line."
        value=${(value.banned ?? []).join("\n")}
        onValue=${(text) => set({ banned: text.split("\n") })}
      />
    </div>
  </details>`;
}
