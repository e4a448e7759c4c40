// The settings that only a larger event needs. They stay folded away with the points.
import { html } from "../../../lib/html.js";
import { Field, Select } from "../../../ui/forms.js";
import { eliminates, SCORINGS } from "../shared/words.js";

export const CHAMPIONSHIP_DEFAULTS = {
  scoring: "match",
  advance_after: "",
  top_cut_best_of: "",
  top_cut_minutes: "",
};

export const isTwoGame = ({ format, scoring }) => format === "swiss" && scoring === "two_game";

export function championshipBody(values) {
  const number = (name) => (values[name] === "" ? null : Number(values[name]));
  return {
    scoring: isTwoGame(values) ? "two_game" : "match",
    advance_after: values.format === "swiss" ? number("advance_after") : null,
    top_cut_best_of: number("top_cut_best_of"),
    top_cut_minutes: number("top_cut_minutes"),
    // Two-game scoring has points of its own, and takes no others.
    ...(isTwoGame(values) && { points: { win: 3, draw: 1, loss: 0 } }),
  };
}

export function ChampionshipFields({ values, bind, event }) {
  if (eliminates(values)) return null;
  const isSwiss = values.format === "swiss";
  const number = (name, label, rest) =>
    html`<${Field} label=${label} type="number" ...${bind(name)} ...${rest} />`;
  return html`<div class="columns">
    ${
      isSwiss &&
      html`<${Select}
        label="Scoring"
        options=${SCORINGS}
        disabled=${event?.round_list.length > 0}
        hint=${isTwoGame(values) && "7 points for 2–0, and 3 for each of a 1–1."}
        ...${bind("scoring")}
      />`
    }
    ${isSwiss && number("advance_after", "Cut to day 2 after round", { min: 1, max: 29, placeholder: "One day" })}
    ${number("top_cut_best_of", "Games in the top cut", {
      min: 1,
      max: 9,
      placeholder: `Best of ${isTwoGame(values) ? 3 : values.best_of}`,
    })}
    ${number("top_cut_minutes", "Minutes in the top cut", {
      min: 0,
      step: "any",
      placeholder: "As before it",
      hint: "0 for no timer.",
    })}
  </div>`;
}
