import { mayRuleOn } from "../../cases/call.js";
import { post } from "../../lib/api.js";
import { count, listText } from "../../lib/format.js";
import { usePreview } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { lastRewind } from "../../match/plays.js";
import { eventText } from "../../match/words.js";
import { Checkbox, Choice, Form } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { Notice, ProblemNotice } from "../../ui/states.js";
import { toast } from "../../ui/toast.js";
import {
  DownstreamChoice,
  ForHeadJudge,
  PLAIN_SUBMITS,
  plainOutcomes,
  ReasonField,
} from "./fields.js";
import { ImpactPreview, RewindPreview } from "./preview.js";

const SUBMITS = {
  ...PLAIN_SUBMITS,
  rewind: "Rewind the match",
  award: "Award the match",
};
const LATER_GAMES = [
  ["keep", "Keep", "Kept games wait for this one, and are voided if no longer needed."],
  ["void", "Void", "They count for nothing, and are played again if needed."],
];

function remedies(suggested) {
  const named = (remedy, text) => [remedy, remedy === suggested ? `${text} (suggested)` : text];
  return [
    [...named("keep", "Keep the order"), "The same cards and rolls come again."],
    [...named("reshuffle", "Reshuffle"), "Whatever nobody knew at that point is dealt afresh."],
  ];
}

/** Each side that can be given the match, as its seats joined by commas. */
function sides(seats) {
  const teams = [...new Set(seats.map(({ team }) => team))].filter((team) => team !== null);
  const members = teams.map((team) =>
    [...seats.keys()].filter((seat) => seats[seat].team === team),
  );
  return [
    ...members.map((side) => [side.join(), listText(side.map((seat) => seats[seat].name))]),
    ["", "Nobody"],
  ];
}

/** What the outcome changes, as the API takes it; null while a choice is missing. */
function changeOf(outcome, to, side) {
  if (outcome === "rewind") return { to };
  if (outcome === "award" && side !== null)
    return { winners: side ? side.split(",").map(Number) : [] };
  return null;
}

export function Consequences({ impact, choices, choose }) {
  const later = impact?.later_matches ?? [];
  const statuses = later.flatMap(({ status }) => status ?? []).join(", ");
  return html`${
      later.length > 0 &&
      html`<${Choice}
        label="This table has begun ${count(later.length, "later game")}${statuses && ` (${statuses})`}"
        options=${LATER_GAMES}
        value=${choices.later_games}
        onValue=${choose("later_games")}
      />`
    }
    <${DownstreamChoice}
      tables=${impact?.downstream_tables}
      value=${choices.downstream}
      onValue=${choose("downstream")}
    />`;
}

export const lacksChoice = (impact, choices) =>
  Boolean(
    impact &&
    ((impact.later_matches.length && !choices.later_games) ||
      (impact.downstream_tables.length && !choices.downstream)),
  );

function whyNoRuling({ imported, status, deal }) {
  if (imported) return "An imported match is read-only.";
  if (status === "void") return "This match is void, so there is nothing to rule on.";
  return status === "waiting" && !deal && "This match is waiting for its players.";
}

/** Offers only what this judge can do to this match. */
export function Ruling(props) {
  const { position, dispute, holder } = props;
  const why = whyNoRuling(position);
  if (why) return html`<${Notice}>${why}<//>`;
  if (dispute && !mayRuleOn(dispute, holder)) return html`<${ForHeadJudge} />`;
  return html`<${RulingForm} ...${props} />`;
}

/** Says in words where a rewind goes. */
function Target({ frames, seats, target: { moment, to, playStart, isOneStep, setOneStep } }) {
  const chosen = frames[moment - 1];
  const quoted = html`<q>${eventText(chosen, seats)}</q>`;
  if (to >= moment) {
    return html`<p>
      Back to the start of play, at event ${to}. A rewind cannot go further, so hands that were
      dealt by then stay as they are.
    </p>`;
  }
  if (chosen.type === "rewound" && !chosen.cancelled) {
    return html`<p>Back to how the game stood just before the rewind at event ${moment}.</p>`;
  }
  if (playStart >= moment - 1) return html`<p>Back to just before event ${moment}: ${quoted}</p>`;
  return html`<p>
      Back to just before ${isOneStep ? "" : "the whole play that includes"} event ${moment}:
      ${quoted}
    </p>
    <${Checkbox}
      label="Only this step: the player stays bound to the play"
      checked=${isOneStep}
      onValue=${setOneStep}
    />`;
}

function Undo({ frames, target, isRewind, setOutcome }) {
  const seq = lastRewind(frames)?.seq;
  if (!seq || (isRewind && target.moment === seq)) return null;
  function undo() {
    target.choose(seq);
    setOutcome("rewind");
  }
  return html`<div>
    <button class="button small" onClick=${undo}>
      <${Icon} name="rewind" />Undo the rewind at event ${seq}
    </button>
  </div>`;
}

/** One form settles the dispute, if there is one, and all that follows from it. */
function RulingForm({ position, frames, dispute, holder, target, outcome, setOutcome, onRuled }) {
  const { id, seats, revealed, deal } = position;
  const mayRewind = !revealed && !deal;
  const { token } = holder;
  const [choices, setChoices] = useState({ side: null });
  const choose = (name) => (value) => setChoices({ ...choices, [name]: value });
  const base = changeOf(outcome, target.to, choices.side);
  const change = base && { ...base, later_games: choices.later_games };
  // The stream may tell of the ruling before its answer comes. That must not cause a new preview,
  // which would go on the audit.
  const [rulingAt, setRulingAt] = useState(null);
  const options = { token, query: { preview: true } };
  const { preview, problem, isPending } = usePreview(
    change && (() => post(`/matches/${id}/${outcome}`, { ...change, reason: "Preview" }, options)),
    [outcome, base],
    [rulingAt ?? position.seq, choices.later_games],
  );
  const impact = preview?.tournament_impact;
  const remedy = choices.remedy ?? preview?.suggested_remedy;
  const isRewind = outcome === "rewind";

  async function rule({ reason }) {
    const body = { ...change, ...(isRewind && { remedy }), downstream: choices.downstream, reason };
    const path = dispute ? `disputes/${dispute.id}/ruling` : outcome;
    setRulingAt(position.seq);
    try {
      onRuled(
        await post(`/matches/${id}/${path}`, dispute ? { ...body, outcome } : body, { token }),
      );
      toast("The ruling is on record.");
      setOutcome(null);
      setChoices({ side: null });
    } finally {
      setRulingAt(null);
    }
  }

  const outcomes = [
    ...(dispute ? plainOutcomes(dispute) : []),
    ...(mayRewind ? [["rewind", "Rewind"]] : []),
    ["award", "Award"],
  ];
  const isReady =
    outcome in PLAIN_SUBMITS || (preview && !isPending && !lacksChoice(impact, choices));
  return html`<section class="panel stack tight ruling" aria-label="Ruling">
    <${Choice}
      label=${dispute ? "Your ruling" : "Step in"}
      options=${outcomes}
      value=${outcome}
      onValue=${setOutcome}
    />
    ${mayRewind && html`<${Undo} ...${{ frames, target, isRewind, setOutcome }} />`}
    ${
      outcome
        ? html`<${Form} submit=${SUBMITS[outcome]} disabled=${!isReady} onSubmit=${rule}>
            ${isRewind && html`<${Target} ...${{ frames, seats, target }} />`}
            ${
              outcome === "award" &&
              html`<${Choice}
                label="The winner"
                options=${sides(seats)}
                value=${choices.side}
                onValue=${choose("side")}
              />`
            }
            <${ProblemNotice} problem=${problem} />
            <${Preview} preview=${preview} isRewind=${isRewind} seats=${seats} />
            ${
              isRewind &&
              html`<${Choice}
                label="Cards and dice to come"
                options=${remedies(preview?.suggested_remedy)}
                value=${remedy}
                onValue=${choose("remedy")}
              />`
            }
            <${Consequences} impact=${impact} choices=${choices} choose=${choose} />
            <${ReasonField} />
          <//>`
        : html`<p class="muted">
            You see what a ruling would do before you give it. ${aboutRewinding(position)}
          </p>`
    }
  </section>`;
}

function aboutRewinding({ revealed, deal }) {
  if (revealed) return "This match has been revealed, so it can no longer be rewound.";
  return deal
    ? "The deal waits for the players' devices. An export now shows the seed, and casts doubt on the deal."
    : "Previewing a rewind goes on record as a look at hidden cards.";
}

function Preview({ preview, isRewind, seats }) {
  if (!preview || !(isRewind || preview.tournament_impact)) return null;
  return html`<${Notice} icon="eye">
    ${isRewind && html`<${RewindPreview} preview=${preview} seats=${seats} />`}
    <${ImpactPreview} impact=${preview.tournament_impact} seats=${seats} />
  <//>`;
}
