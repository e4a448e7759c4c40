import { get } from "../../lib/api.js";
import { useLoad } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { Clocks } from "../../match/clocks.js";
import { loadGames, useFrames, useLivePosition } from "../../match/data.js";
import { Audit } from "../../match/fairness.js";
import { MatchHeading, Viewpoint } from "../../match/heading.js";
import { Log } from "../../match/log.js";
import { Moment } from "../../match/moment.js";
import { eventText, resultText, StatusBadge } from "../../match/words.js";
import { IconButton } from "../../ui/icon.js";
import { Connection, Loaded } from "../../ui/states.js";
import { Call } from "./call.js";
import { DeskEditor } from "./editing.js";
import { Ruling } from "./ruling.js";
import { Tools } from "./tools.js";

const REFRESH_MS = 5000;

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
  const calls = useLoad(() => get(`/matches/${first.id}/disputes`, { token }), [position.seq]);
  const disputes = calls.data?.disputes ?? [];
  const open = disputes.filter(({ status }) => status === "open");
  const dispute = open.find(({ id }) => id === asked.dispute) ?? open[0];
  function ruled(next) {
    accept(next);
    onRuled();
  }
  const draw = (story) =>
    calls.data &&
    html`<${DeskEditor} ...${{ position, story, dispute, token }} onRuled=${ruled}>
      <${Bench} key=${dispute?.id} ...${{ position, story, dispute, token }} onRuled=${ruled} />
    <//>`;
  return html`<${MatchHeading} position=${position} game=${game} level="h2">
      <${Clocks} seats=${position.seats} at=${position.at} />
      <${StatusBadge} status=${position.status} /><${Connection} connection=${connection} />
    <//>
    ${position.tournament && html`<${TableGames} position=${position} token=${token} />`}
    ${disputes
      .filter((call) => !call.ruling || call === disputes.at(-1) || call.id === asked.dispute)
      .map((call) => html`<${Call} dispute=${call} />`)}
    <div class="row spread desk-tools">
      <${Viewpoint} position=${position} holder=${holder} value=${view} onValue=${setView} />
      <${Tools} position=${position} holder=${holder} accept=${accept} />
    </div>
    <${Loaded} load=${frames}>${draw}<//> `;
}

function TableGames({ position: { id, seq, tournament }, token }) {
  const path = `/tournaments/${tournament.id}/rounds/${tournament.round}/tables/${tournament.table}`;
  const { data: table } = useLoad(() => get(path, { token }), [seq], REFRESH_MS);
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

/** The moment in question beside the present, and the ruling on it. */
function Bench({ position, story, dispute, token, onRuled }) {
  const { frames } = story;
  const present = frames.at(-1);
  const lastMove =
    frames.findLast(({ type, abandoned }) => type === "action_taken" && !abandoned) ?? present;
  const [chosen, setMoment] = useState(dispute?.seq ?? lastMove.seq);
  const [outcome, setOutcome] = useState(null);
  const moment = Math.min(chosen, frames.length);
  const showsRewind = outcome === "rewind" && moment > 1;
  const shown = frames[moment - (showsRewind ? 2 : 1)];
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
                ? resultText(present.result, position.seats)
                : eventText(lastMove, position.seats)
            }</small
          >
        </div>
      </div>
      <${Moment} position=${position} story=${story} seq=${present.seq} />
    </section>
    <section class="panel stack tight">
      <h3>Log <small>Choose an event to see it, or to rewind to just before it.</small></h3>
      <${Log} events=${frames} current=${moment} onChoose=${setMoment} />
      <h3>Who has looked at hidden cards</h3>
      <${Audit} position=${position} token=${token} everyMs=${REFRESH_MS} />
    </section>
    <${Ruling} ...${{ position, frames, dispute, token, moment, outcome, setOutcome, onRuled }} />
  </div>`;
}
