import { BoardView, useBoardModule } from "../../board/view.js";
import { HelpContext } from "../../learn/context.js";
import { Cited } from "../../learn/rules.js";
import { useLearning } from "../../learn/table.js";
import { useSetting, useTitle } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { Clocks } from "../../match/clocks.js";
import { seatOf, useCards, useLivePosition, useLog } from "../../match/data.js";
import { useEntropy } from "../../match/entropy.js";
import { Expiry } from "../../match/expiry.js";
import { Caption, PaceChoice, useFollowing } from "../../match/following.js";
import { MatchHeading, Viewpoint } from "../../match/heading.js";
import { ImportedNotice } from "../../match/imported.js";
import { Log } from "../../match/log.js";
import { isCancel } from "../../match/turns.js";
import { matchTitle } from "../../match/words.js";
import { Checkbox } from "../../ui/forms.js";
import { Connection, Notice } from "../../ui/states.js";
import { ActionBar, FollowingBar } from "./bar.js";
import { Reminders, SeatEditor, useByHand } from "./by-hand.js";
import { OpenCalls, useCalls } from "./calls.js";
import { useDeciding } from "./deciding.js";
import { TableFrame } from "./frame.js";
import { Lobby, UsedInvite } from "./lobby.js";
import { NextGame } from "./next-game.js";
import { isAsked, isConcerned, ProposalBar, ProposalNotice } from "./proposals.js";
import { SeatSwitch, Tools } from "./tools.js";

const JUDGES_EVENTS = ["rewound", "dispute_ruled", "awarded", "edited", "clock_adjusted", "paused"];

/** What a judge has just done stays in view until play moves on. */
function Ruling({ events }) {
  const sinceLastMove = events.slice(
    events.findLastIndex(({ type }) => type === "action_taken") + 1,
  );
  const latest = sinceLastMove.at(-1);
  if (!JUDGES_EVENTS.includes(latest?.type) || isCancel(latest)) return null;
  const change = sinceLastMove.at(-2);
  const told =
    latest.type === "dispute_ruled" && ["rewound", "awarded", "edited"].includes(change?.type)
      ? change
      : latest;
  return html`<${Notice} tone="warn" icon="judge"><${Cited} text=${told.text.join(" ")} /><//>`;
}

/** The board takes no move from a seat that is editing, or that has a proposal to deal with. */
const movesBeside = (position, byHand, following, autoPass) => ({
  position: byHand.session || isConcerned(position) ? { ...position, decision: null } : position,
  // A pass would make a proposal lapse, or end the turn before a card has been carried out.
  // It would also take the opponent's step off the board before it has been read.
  autoPass: autoPass && !position.proposal && !byHand.isPending && !following.isReading,
});

/** What is under the board: a proposal to deal with, a step that is being followed, or the moves. */
function Dock({ position, own, deciding, following, helpers, ...rest }) {
  if (isConcerned(own)) return html`<${ProposalBar} position=${position} ...${rest} />`;
  if (following.isBehind) {
    const caption = html`<${Caption} events=${rest.events} viewer=${own.viewer} />`;
    return html`<${FollowingBar} caption=${caption} skip=${following.skip} />`;
  }
  return html`<${ActionBar}
    position=${position}
    deciding=${deciding}
    actorName=${rest.actorName}
    helpers=${helpers}
  />`;
}

export function Table({ position: first, holder, game, invited }) {
  const token = holder?.token;
  const plays = seatOf(first) !== null;
  const [view, setView] = useState(first.viewer);
  const [autoPass, setAutoPass] = useSetting("auto-pass", false);
  const [confirms, setConfirms] = useSetting("confirm", matchMedia("(pointer: coarse)").matches);
  const live = useLivePosition(first, token, view);
  const { connection, accept } = live;
  useEntropy(plays ? live.position : { ...live.position, viewer: "public" }, token);
  const log = useLog(live.position, token);
  const { position, previous, events, following } = useFollowing(live, log);
  // Staff who watch as a seat act for nobody.
  const own = plays ? position : { ...position, viewer: "public", decision: null };
  const byHand = useByHand(own, events);
  const deciding = useDeciding({
    ...movesBeside(own, byHand, following, autoPass),
    token,
    accept,
    confirms,
  });
  const learning = useLearning({
    position: own,
    game,
    deciding,
    token,
    isReading: following.isReading,
  });
  const module = useBoardModule(game.id);
  const { cards, isLoading } = useCards(position, token);
  const calls = useCalls(own, events, token);
  const isDrawn = Boolean(module.data) && !isLoading;
  useTitle(`${deciding.decision || isAsked(own) ? "Your move: " : ""}${matchTitle(position)}`);

  const status = html`<${Clocks} seats=${live.position.seats} at=${live.position.at} />
    <${Connection} connection=${connection} />`;
  const refusal =
    connection.problem &&
    html`<${Notice} tone="bad" icon="alert"
      >${connection.problem.message}
      ${connection.problem.status === 401 && "Ask a judge for a new link."}
      <a href=${location.pathname}>Reload to watch</a><//
    >`;
  if (position.seats.some(({ taken }) => !taken)) {
    return html`<${MatchHeading} position=${position} game=${game}>${status}<//> ${refusal}<${Lobby}
        ...${{ position, game, token, invited }}
      />`;
  }
  const board = html`<${BoardView}
      module=${module}
      match=${position}
      table=${position.table}
      previous=${previous}
      waitingOn=${position.waiting_on}
      cards=${cards}
      isBusy=${!isDrawn}
      pace=${following.pace}
      choices=${deciding.choices}
    />
    <${Dock}
      actorName=${module.data?.actorName}
      ...${{ position, own, token, accept, events, cards, deciding, following }}
      helpers=${learning.hintButton}
    />`;
  const notices = html`${refusal}
    ${position.imported && html`<${ImportedNotice} position=${position} holder=${holder} />`}
    <${UsedInvite} position=${position} invited=${invited} />
    <${Ruling} events=${events} />
    <${ProposalNotice} position=${own} events=${events} cards=${cards} />
    <${OpenCalls} position=${position} calls=${calls} />
    ${
      position.last_turn &&
      !position.result &&
      html`<${Notice} tone="warn" icon="clock"
        >Time has been called. Turn ${position.last_turn} is the last.<//
      >`
    }
    ${position.tournament && html`<${NextGame} position=${position} token=${token} />`}
    ${!byHand.session && html`<${Reminders} byHand=${byHand} cards=${cards} />`}`;
  const side = html`<${Log} events=${events}><${Expiry} position=${position} /><//>
    <${Tools}
      position=${position}
      holder=${holder}
      game=${game}
      events=${events}
      calls=${calls}
      accept=${accept}
      onEdit=${byHand.open}
    />
    ${
      plays
        ? html`<${SeatSwitch} position=${position} holder=${holder} />`
        : html`<${Viewpoint}
            position=${position}
            holder=${holder}
            value=${view}
            onValue=${setView}
          />`
    }`;
  const settings = html`${
      plays &&
      html`<${Checkbox}
          label="Pass when I have no other move"
          checked=${autoPass}
          onValue=${setAutoPass}
        />
        ${autoPass && html`<small>Quick passes may tell your opponent that you had none.</small>`}
        <${Checkbox}
          label="Confirm each move on the board"
          checked=${confirms}
          onValue=${setConfirms}
        />
        ${learning.control}`
    } <${PaceChoice} following=${following} />`;
  return html`<${TableFrame}
    heading=${html`<${MatchHeading} position=${position} game=${game} />`}
    status=${status}
    notices=${notices}
    caption=${html`<${Caption} events=${events} viewer=${own.viewer} hidden=${following.isBehind} />`}
    side=${side}
    settings=${settings}
    ...${learning.slots}
  >
    ${byHand.session ? html`<${SeatEditor} ...${{ position, token, cards, byHand }} />` : html`<${HelpContext.Provider} value=${learning.context}>${board}<//>`}
  <//>`;
}
