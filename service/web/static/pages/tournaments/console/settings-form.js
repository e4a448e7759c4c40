import { html } from "../../../lib/html.js";
import { FormatFields } from "../../../ui/format-options.js";
import { Checkbox, Choice, Field, Select } from "../../../ui/forms.js";
import {
  ByHandField,
  FairDealField,
  suggestedOptions,
  SwitchFields,
} from "../../../ui/switches.js";
import { useCatalog } from "../shared/live.js";
import { eliminates, FORMATS } from "../shared/words.js";
import { ChampionshipFields, isTwoGame } from "./championship-fields.js";
import { DayFields } from "./day-fields.js";
import { AS_NOW, AUTOMATIC } from "./settings-values.js";

const FORMAT_HINTS = {
  swiss: "Everyone plays every round, then a top cut.",
  single_elimination: "One loss and you are out.",
  double_elimination: "A second chance in the losers' bracket.",
  round_robin: "Everyone meets everyone.",
};
const numbered = (numbers, text = String) =>
  numbers.map((number) => [String(number), text(number)]);
const ROUNDS = numbered(Array.from({ length: 30 }, (_, index) => index + 1));
const CUTS = [["0", "No cut"], ...numbered([2, 4, 8, 16, 32, 64, 128], (size) => `Top ${size}`)];
const seatsTwo = ({ sides, seats: [fewest, most] }) => sides === "solo" && fewest <= 2 && most >= 2;

/** The fields of a new event or, with `event`, of one that exists. */
export function SettingsFields({ values, onValues, event }) {
  const set = (changes) => onValues((last) => ({ ...last, ...changes }));
  const bind = (name) => ({ value: values[name], onValue: (value) => set({ [name]: value }) });
  const tick = (name, label) =>
    html`<${Checkbox} label=${label} checked=${values[name]} onValue=${bind(name).onValue} />`;
  const amount = (name, label, rest) =>
    html`<${Field} label=${label} type="number" min="0" ...${bind(name)} ...${rest} />`;
  const minutes = (name, label, rest) =>
    amount(name, label, { min: "0.001", step: "any", ...rest });
  const plan = (name, label, options) => {
    const now = event ? [[AS_NOW, `As now: ${event[name] || "none"}`]] : [];
    return html`<${Select}
      label=${label}
      options=${[...now, [AUTOMATIC, "Automatic"], ...options]}
      ...${bind(name)}
    />`;
  };
  const formats = Object.entries(FORMATS).map(([format, text]) => [
    format,
    text,
    FORMAT_HINTS[format],
  ]);
  const required = { required: true };
  return html`<${Field} label="Event name" required maxlength="100" ...${bind("name")} />
    ${
      !(event?.round_list.length > 0) &&
      html`<div class="two-up">
        <${Choice} label="Format" options=${formats} ...${bind("format")} />
      </div>`
    }
    ${!(event?.players > 0) && html`<${GameFields} values=${values} set=${set} />`}
    ${!(event?.round_list.length > 0) && html`<${GameOptions} values=${values} set=${set} />`}
    <div class="columns settings-columns">
      ${values.format === "swiss" && plan("rounds", "Rounds", ROUNDS)}
      ${!eliminates(values) && plan("top_cut", "Top cut", CUTS)}
      ${!isTwoGame(values) && amount("best_of", "Best of", { min: 1, max: 9, required: true })}
      ${minutes("round_minutes", "Minutes a round", { placeholder: "No timer" })}
      <${Select}
        label="Penalty policy"
        options=${[
          ...(values.policy ? [] : [["", "Not chosen"]]),
          ["casual", "Casual"],
          ["competitive", "Competitive"],
        ]}
        ...${bind("policy")}
      />
    </div>
    <div>
      ${tick("check_in", "Leave out of round 1 those who have not checked in")}
      ${tick("drop_no_shows", "Drop a player who does not turn up")}
      ${tick("auto_advance", "Pair each later round as soon as the last result is in")}
      ${
        values.format === "double_elimination" &&
        tick("final_reset", "Play a second final if the losers' champion wins the first")
      }
    </div>
    ${
      values.play === "online" &&
      html`<${ByHandField} checked=${values.by_hand} onValue=${bind("by_hand").onValue} />`
    }
    ${
      values.play === "online" &&
      !(event?.round_list.length > 0) &&
      html`<${FairDealField} checked=${values.fair_deal} onValue=${bind("fair_deal").onValue} />`
    }
    ${
      values.play === "online" &&
      html`<details>
        <summary>Clocks and time</summary>
        <div class="columns">
          ${minutes("bank_minutes", "Each player's clock, minutes", { placeholder: "No clock" })}
          ${amount("increment_s", "Seconds added a move", { step: "any" })}
          ${minutes("no_show_minutes", "No-show after, minutes", { placeholder: "Never" })}
          ${amount("extra_turns", "Extra turns at time", required)}
          ${minutes("overtime_minutes", "Minutes for extra turns", required)}
          <${Select}
            label="An unfinished Swiss game"
            options=${[
              ["draw", "Is a draw"],
              ["tiebreak", "Goes to the tie-break"],
            ]}
            ...${bind("unfinished")}
          />
        </div>
      </details>`
    }
    <div class="more-settings">
      <${DayFields} bind=${bind} tick=${tick} isNew=${!event} />
      <details>
        <summary>Points and tie-breaks, day 2 and the top cut</summary>
        <${ChampionshipFields} values=${values} bind=${bind} event=${event} />
        ${
          !isTwoGame(values) &&
          html`<div class="columns settings-columns">
              ${amount("win", "Points for a win", required)}
              ${amount("draw", "For a draw", required)} ${amount("loss", "For a loss", required)}
              <${Field}
                label="Tie-break floor"
                required
                hint="Such as 1/3 or 0.25."
                ...${bind("floor")}
              />
            </div>
            ${tick("floor_own_gw", "The floor also raises a player's own game wins")}`
        }
      </details>
    </div>`;
}

function GameFields({ values, set }) {
  const { games } = useCatalog();
  const modesOf = (game, play) =>
    game?.modes.filter((mode) => play === "paper" || seatsTwo(mode)) ?? [];
  const gamesFor = (play) => games.filter((game) => modesOf(game, play).length > 0);
  function choose(play, id) {
    const fitting = gamesFor(play);
    const game =
      fitting.find((each) => each.id === id) ?? (play === "online" ? fitting[0] : undefined);
    const offered = modesOf(game, play).map((mode) => mode.id);
    const isSame = game?.id === values.game;
    const mode = isSame && offered.includes(values.mode) ? values.mode : (offered[0] ?? "");
    set({
      play,
      game: game?.id ?? "",
      mode,
      options: isSame ? values.options : suggestedOptions(game),
    });
  }
  const named = (items) => items.map(({ id, name }) => [id, name]);
  const chosen = games.find(({ id }) => id === values.game);
  const modes = modesOf(chosen, values.play);
  const anyGame = values.play === "paper" ? [["", "Any other game"]] : [];
  return html`<div class="columns">
    <${Choice}
      label="Played"
      options=${[
        ["paper", "On paper"],
        ["online", "Online"],
      ]}
      value=${values.play}
      onValue=${(play) => choose(play, values.game)}
    />
    <${Select}
      label="Game"
      required=${values.play === "online"}
      options=${[...anyGame, ...named(gamesFor(values.play))]}
      value=${values.game}
      onValue=${(id) => choose(values.play, id)}
    />
    ${
      modes.length > 1 &&
      html`<${Select}
        label="Mode"
        options=${named(modes)}
        value=${values.mode}
        onValue=${(mode) => set({ mode })}
      />`
    }
  </div>`;
}

function GameOptions({ values, set }) {
  const chosen = useCatalog().games.find(({ id }) => id === values.game);
  return html`<${SwitchFields}
      isEvent
      game=${chosen}
      value=${values.options}
      onValue=${(options) => set({ options })}
    />
    <${FormatFields}
      game=${chosen}
      mode=${values.mode}
      value=${values.options}
      onValue=${(options) => set({ options })}
    />`;
}
