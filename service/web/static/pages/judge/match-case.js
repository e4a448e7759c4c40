import { get } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { Clocks } from "../../match/clocks.js";
import { loadGames, useFrames, useLivePosition } from "../../match/data.js";
import { Audit } from "../../match/fairness.js";
import { MatchHeading, Viewpoint } from "../../match/heading.js";
import { Log } from "../../match/log.js";
import { Moment } from "../../match/moment.js";
import { beforePlay, earliestTarget } from "../../match/plays.js";
import { eventText, resultText, StatusBadge } from "../../match/words.js";
import { IconButton } from "../../ui/icon.js";
import { Connection, Loaded } from "../../ui/states.js";
import { loadCase } from "./case-file.js";
import { CASE_REFRESH_MS, CaseSoFar, DeskCall, Penalties } from "./case-panel.js";
import { DeskEditor } from "./editing.js";
import { Ruling } from "./ruling.js";
import { Tools } from "./tools.js";

export function MatchCase({ asked, ...rest }) {
  const load = useLoad(async () => {
    const path = `/matches/${encodeURIComponent(asked.match)}`;
    const [first, { games }] = await Promise.all([
      get(path, { token: rest.holder.token }),
      loadGames(),
    ]);
    return { first, game: games.find(({ id }) => id === first.game) };
  }, []);
  return html`<div class="stack tight">
    <${Loaded} load=${load}>${(data) => html`<${Live} ...${data} ...${rest} asked=${asked} />`}<//>
  </div>`;
}

function Live({ first, game, holder, asked, onRuled }) {
  const { token } = holder;
  const { position, connection, accept } = useLivePosition(first, token);
  const [view, setView] = useState("public");
  const frames = useFrames(position, view, token);
  const calls = useLoad(
    () => get(`/matches/${first.id}/disputes`, { token }),
    [position.seq],
    CASE_REFRESH_MS,
  );
  const disputes = calls.data?.disputes ?? [];
  const open = disputes.filter(({ status }) => status === "open");
  const dispute = open.find(({ id }) => id === asked.dispute) ?? open[0];
  const current = dispute ?? disputes.find(({ id }) => id === asked.dispute) ?? disputes.at(-1);
  const file = useLoad(
    () => current && loadCase({ match: first.id, dispute: current.id }, token),
    [current?.id, position.seq],
    CASE_REFRESH_MS,
  );
  function onChanged() {
    calls.reload();
    file.reload();
    onRuled();
  }
  const { tournament, seats, imported: isReadOnly } = position;
  const lastPause = frames.data?.frames.findLast(({ type }) =>
    ["paused", "resumed"].includes(type),
  );
  function ruled(next) {
    accept(next);
    onRuled();
  }
  const draw = (story) =>
    calls.data &&
    html`<${DeskEditor} ...${{ position, story, dispute, token }} onRuled=${ruled}>
      <${Bench} key=${dispute?.id} ...${{ position, story, dispute, holder }} onRuled=${ruled}>
        ${
          tournament &&
          html`<${Penalties}
            tournament=${tournament.id}
            players=${seats.map(({ player, name }) => ({ id: player, name }))}
            call=${dispute ?? disputes.find(({ id }) => id === asked.dispute)}
            ...${{ token, onChanged }}
          />`
        }
      <//><//
    >`;
  return html`<${MatchHeading} position=${position} game=${game} level="h2">
      <${Clocks} seats=${position.seats} at=${position.at} />
      <${StatusBadge} status=${position.status} /><${Connection} connection=${connection} />
    <//>
    ${position.tournament && html`<${TableGames} position=${position} token=${token} />`}
    ${disputes
      .filter((call) => !call.ruling || call === disputes.at(-1) || call.id === asked.dispute)
      .map((call) => html`<${DeskCall} dispute=${call} ...${{ holder, isReadOnly, onChanged }} />`)}
    <div class="row spread desk-tools">
      <${Viewpoint} position=${position} holder=${holder} value=${view} onValue=${setView} />
      <${Tools} ...${{ position, holder, accept }} isPaused=${lastPause?.type === "paused"} />
    </div>
    <${Loaded} load=${frames}>${draw}<//>
    ${file.data && html`<${CaseSoFar} file=${file.data} ...${{ token, isReadOnly, onChanged }} />`}`;
}

function TableGames({ position: { id, seq, tournament }, token }) {
  const path = `/tournaments/${tournament.id}/rounds/${tournament.round}/tables/${tournament.table}`;
  const { data: table } = useLoad(() => get(path, { token }), [seq], CASE_REFRESH_MS);
  if (!table) return null;
  const outcome = ({ status, winner }) => {
    if (status !== "finished") return status;
    return winner ? `won by ${winner === table.a ? table.name_a : table.name_b}` : "drawn";
  };
  return html`<nav class="tabs" aria-label="This table's games">
    ${table.games.map(
      (game) =>
        html`<a href="/judge?match=${game.match}" aria-current=${game.match === id ? "page" : null}
          >Game ${game.game}: ${outcome(game)}</a
        >`,
    )}
  </nav>`;
}

/** The moment in question beside the present, and the ruling on it, under any children. */
function Bench({ position, story, dispute, holder, onRuled, children }) {
  const { token } = holder;
  const { frames } = story;
  const present = frames.at(-1);
  const lastMove =
    frames.findLast(({ type, abandoned }) => type === "action_taken" && !abandoned) ?? present;
  const [chosen, setMoment] = useState(dispute?.seq ?? lastMove.seq);
  const [outcome, setOutcome] = useState(null);
  const moment = Math.min(chosen, frames.length);
  const [isOneStep, setOneStep] = useState(false);
  const playStart = beforePlay(frames, moment);
  const to = Math.max(earliestTarget(frames) ?? 1, isOneStep ? moment - 1 : playStart);
  const target = { moment, to, playStart, isOneStep, setOneStep, choose: setMoment };
  const showsRewind = outcome === "rewind";
  const shown = frames[(showsRewind ? to : moment) - 1];
  const title = showsRewind
    ? "After the rewind"
    : moment === dispute?.seq
      ? "The disputed moment"
      : "Looking back";
  return html`<div class="bench">
    <section class="bench-board" aria-label="The moment in question">
      <div class="bench-caption">
        <div class="grow">
          <h3>${title}: event ${shown.seq}</h3>
          <small>${eventText(shown, position.seats)}</small>
        </div>
        <${IconButton}
          icon="back"
          label="An event earlier"
          disabled=${moment === 1}
          onClick=${() => setMoment(moment - 1)}
        />
        <${IconButton}
          icon="forward"
          label="An event later"
          disabled=${moment === present.seq}
          onClick=${() => setMoment(moment + 1)}
        />
      </div>
      <${Moment} position=${position} story=${story} seq=${shown.seq} />
    </section>
    <section class="bench-board" aria-label="The present">
      <div class="bench-caption">
        <div class="grow">
          <h3>Now: event ${present.seq}</h3>
          <small
            >${
              present.result
                ? resultText(present.result, position)
                : eventText(lastMove, position.seats)
            }</small
          >
        </div>
      </div>
      <${Moment} position=${position} story=${story} seq=${present.seq} />
    </section>
    <section class="panel stack tight">
      <h3>Log <small>Choose an event to see it, or to rewind to just before it.</small></h3>
      <${Log} events=${frames} current=${moment} onChoose=${setMoment} opensCurrent />
      <h3>Who has looked at hidden cards</h3>
      <${Audit} position=${position} token=${token} everyMs=${CASE_REFRESH_MS} />
    </section>
    <div class="stack tight">
      ${children}
      <${Ruling}
        ...${{ position, frames, dispute, holder, target, outcome, setOutcome, onRuled }}
      />
    </div>
  </div>`;
}
