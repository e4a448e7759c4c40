// The console's top panel: where the event stands, and what to do now.
import { count } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { dayAfter, openAdvance, podsText } from "../shared/cuts.js";
import { useEvent } from "../shared/live.js";
import { Action, Button, RoundTimer } from "../shared/parts.js";
import { eliminates, roundInPlay } from "../shared/words.js";
import { AdvanceDialog, StaleCut } from "./cuts.js";
import { PublishDecksButton } from "./decks.js";
import { followNextRound } from "./entry-round.js";
import { PodsDialog } from "./pods-dialog.js";
import { ExportButton, RevealButton } from "./records.js";
import { CutDialog, MoreRounds, PairUnchecked, Reseat, Unpair } from "./round-dialogs.js";
import { TimerControls } from "./timer.js";

const Step = ({ title, advice, aside, children }) =>
  html`<section class="panel next-step" aria-label="Next step">
    <div class="stack tight">
      <h2>${title}</h2>
      <div class="muted">${advice}</div>
    </div>
    ${aside}
    <div class="row">${children}</div>
  </section>`;

/** `show(tab)` turns to the tab on which the step's outcome appears. */
export function NextStep({ show }) {
  const { event } = useEvent();
  const round = roundInPlay(event);
  if (event.status === "finished") return html`<${Finished} show=${show} />`;
  if (event.next === "cut") return html`<${CutNext} show=${show} />`;
  if (event.next === "advance") return html`<${AdvanceNext} show=${show} />`;
  if (!round) {
    const mayCutAgain = openAdvance(event) || awaitsTopCut(event);
    return html`<${PairNext} show=${show} />${mayCutAgain && html`<${StaleCut} />`}`;
  }
  const Panel = { pairing: Pairing, draft: Unpublished, published: Playing }[round.status];
  return html`<${Panel} round=${round} />`;
}

/** The top cut is seeded, and none of its rounds is paired. */
const awaitsTopCut = (event) => event.cut_made && event.round_list.at(-1).stage !== "bracket";

/** Opens a dialog about pairings. A judge gets no button. */
function Opens({ Dialog, given, children, look = "" }) {
  const { mayPair, open } = useEvent();
  return (
    mayPair &&
    html`<${Button} look=${look} onClick=${() => open(Dialog, { ...given, isStep: true })}
      >${children}<//
    >`
  );
}

function UnpairButton() {
  const round = useEvent().event.round_list.at(-1);
  return (
    round &&
    html`<${Opens} Dialog=${Unpair} given=${{ round }} look="quiet"
      >Unpair round ${round.number}<//
    >`
  );
}

function PairNext({ show }) {
  const { event, api, mayPair, open } = useEvent();
  const last = event.round_list.at(-1);
  const number = event.round_list.length + 1;
  async function order(publish) {
    followNextRound();
    await api.post("/rounds", { number, publish });
    show("pairings");
  }
  async function pair(publish) {
    const { players } = !last && event.check_in ? await api.get("/players") : { players: [] };
    const absent = players.filter(
      (player) => !player.checked_in && !player.dropped && !player.byes,
    );
    if (absent.length > 0)
      open(PairUnchecked, { absent, isStep: true, onSubmit: () => order(publish) });
    else await order(publish);
  }
  const isTooFew = !last && event.active_players < 2;
  let advice = "Only staff see a pairing until you publish it.";
  if (!last && event.rounds) advice = `${planText(event)} ${advice}`;
  if (event.pods)
    advice = `There ${event.pods.count === 1 ? "is" : "are"} ${podsText(event.pods)}. ${advice}`;
  if (isTooFew)
    advice = "Share the sign-up code, add players or import a sheet. Pairing takes two.";
  if (!mayPair) advice = "The organizer pairs the next round.";
  return html`<${Step} title=${betweenRoundsTitle(event)} advice=${advice}>
    ${
      mayPair &&
      html`<${Action} look="primary" disabled=${isTooFew} run=${() => pair(false)}
          >Pair round ${number}<//
        >
        <${Action} disabled=${isTooFew} run=${() => pair(true)}>Pair and publish<//>`
    }
    ${!isTooFew && html`<${BetweenRounds} show=${show} />`}
  <//>`;
}

function betweenRoundsTitle(event) {
  const last = event.round_list.at(-1);
  if (awaitsTopCut(event)) return `The top ${event.top_cut} is set`;
  if (openAdvance(event))
    return `${count(event.active_players, "player")} go on to ${dayAfter(event, last.number)}`;
  return last ? `Round ${last.number} is complete` : "Registration is open";
}

/** What else can be done before the next round is paired. */
function BetweenRounds({ show }) {
  const { event } = useEvent();
  const opens = (Dialog, text) =>
    html`<${Opens} Dialog=${Dialog} given=${{ show }} look="quiet">${text}<//>`;
  if (awaitsTopCut(event)) return opens(CutDialog, "Cut again");
  if (event.format !== "swiss" || event.cut_made) return html`<${UnpairButton} />`;
  const played = event.round_list.length;
  const pods = opens(PodsDialog, event.pods ? "Change the pods" : "Seat draft pods");
  if (openAdvance(event)) return [pods, opens(AdvanceDialog, "Cut again")];
  const cut = played > 0 && opens(AdvanceDialog, `Cut to ${dayAfter(event, played)}`);
  return [pods, cut, html`<${UnpairButton} />`];
}

function AdvanceNext({ show }) {
  const { event } = useEvent();
  return html`<${Step}
    title="Round ${event.round} is complete, and ends the day"
    advice="Check the standings, and drop anyone who is not coming back, before the cut."
  >
    <${Opens} Dialog=${AdvanceDialog} given=${{ show }} look="primary"
      >Cut to ${dayAfter(event, event.round)}<//
    >
    <${UnpairButton} />
  <//>`;
}

function planText({ active_players: players, rounds, top_cut: cut }) {
  const ending = cut ? `, then a top ${cut}` : "";
  return `With ${count(players, "player")}: ${count(rounds, "round")}${ending}.`;
}

const Pairing = ({ round }) =>
  html`<${Step}
    title="Pairing round ${round.number}…"
    advice="This takes a moment. If it lasts, check that the server's worker is running."
  >
    <span class="spinner"></span><${UnpairButton} />
  <//>`;

function Unpublished({ round }) {
  const { event, api, mayPair } = useEvent();
  const starts = event.play === "online" ? " Publishing starts the games and the timer." : "";
  return html`<${Step}
    title="Round ${round.number} is not published yet"
    advice="Only staff see its ${count(round.table_count, "table")}.${starts}"
  >
    ${
      mayPair &&
      html`<${Action} look="primary" run=${() => api.post(`/rounds/${round.number}/publish`)}
        >Publish round ${round.number}<//
      >`
    }
    <${Opens} Dialog=${Reseat} given=${{ round }}>Reseat<//>
    <${UnpairButton} />
  <//>`;
}

function Playing({ round }) {
  const { table_count: tables, open_tables: open } = round;
  const done = Math.max(0, tables - open);
  const advice = html`<div class="row">
    <progress aria-label="Results in" max=${tables} value=${done}></progress>
    <span>${done} of ${count(tables, "result")} in</span>
  </div>`;
  return html`<${Step}
    title="Round ${round.number} is under way"
    advice=${advice}
    aside=${html`<${RoundTimer} round=${round} />`}
  >
    <${TimerControls} round=${round} />
    <${Opens} Dialog=${Reseat} given=${{ round }} look="quiet">Reseat<//>
    <${UnpairButton} />
  <//>`;
}

function CutNext({ show }) {
  const { event } = useEvent();
  return html`<${Step}
    title="All ${count(event.round, "round")} are complete"
    advice="Check the standings, and drop anyone who is leaving, before the cut."
  >
    <${Opens} Dialog=${CutDialog} given=${{ show }} look="primary"
      >Cut to the top ${event.top_cut}<//
    >
    <${UnpairButton} />
  <//>`;
}

function Finished({ show }) {
  const { event } = useEvent();
  const mayCut = !event.revealed && !eliminates(event) && event.top_cut === 0;
  const mayGoOn = mayCut && event.imported && event.format === "swiss";
  const advice = event.revealed
    ? "Its decks, games and export are public."
    : "Final places are under Standings. A result can still be corrected under Pairings.";
  return html`<${Step} title="The event is over" advice=${advice}>
    <${ExportButton} /><${PublishDecksButton} /><${RevealButton} />
    ${mayCut && html`<${Opens} Dialog=${CutDialog} given=${{ show }} look="quiet">Add a top cut<//>`}
    ${mayGoOn && html`<${Opens} Dialog=${MoreRounds} look="quiet">Play more rounds<//>`}
  <//>`;
}
