// A player's page, made for a phone.
import { count } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { playerIn } from "../../../lib/tokens.js";
import { Shell, SignInButton } from "../../../ui/shell.js";
import { Connection, Empty, Failure, Notice } from "../../../ui/states.js";
import { About } from "../shared/about.js";
import { Announcements } from "../shared/announcements.js";
import { isStillIn } from "../shared/cuts.js";
import { LeagueLink } from "../shared/league.js";
import { LiveEvent, useEvent } from "../shared/live.js";
import { Action, Button, Confirm, LinkButton, Name } from "../shared/parts.js";
import { DROP_CAUSES, hasStarted, ordinal, recordText, scoreText } from "../shared/words.js";
import { AlertSwitch, RoundCall, seatingOf, useAlerts, useChange } from "./alerts.js";
import { OwnCases } from "./own-cases.js";
import { OwnDeck } from "./own-deck.js";
import { useOwnEntropy } from "./own-entropy.js";
import { CheckResults } from "./own-receipts.js";
import { OwnPod, OwnTerms } from "./own-seat.js";
import { OwnTable } from "./own-table.js";
import { OthersHere } from "./signed-up.js";
import { WaitingPage } from "./waiting-page.js";

export function OwnPage({ id }) {
  const [holder] = useState(() => playerIn(id));
  const [admissions, setAdmissions] = useState(0);
  const access = { token: holder?.token };
  function refused(problem) {
    if (problem.status === 401) return html`<${SignedOut} id=${id} problem=${problem} />`;
    return (
      problem.code === "waiting" &&
      html`<${LiveEvent}
        id=${id}
        access=${access}
        Page=${WaitingPage}
        playerId=${problem.player}
        onAdmitted=${() => setAdmissions(admissions + 1)}
      />`
    );
  }
  if (holder) {
    return html`<${LiveEvent}
      key=${admissions}
      id=${id}
      access=${access}
      path="/me"
      Page=${Own}
      refused=${refused}
    />`;
  }
  return html`<${Shell} title="My page">
    <${Empty} icon="key" title="This browser is not signed in">
      <p>Scan your sign-in code. If you have lost it, staff can make you a new one.</p>
      <div class="row">
        <${SignInButton} /><${LinkButton} href="/tournaments/${id}/join">Sign up<//>
      </div>
    <//>
  <//>`;
}

const SignedOut = ({ id, problem }) =>
  html`<${Shell} title="My page">
    <div class="stack phone-page"><${Failure} problem=${problem} /><${OthersHere} id=${id} /></div>
  <//>`;

/** The next table may be a while in coming, and for some it never does. */
function StillIn({ own: { player, standing, table } }) {
  const { event } = useEvent();
  const isBetweenTables = table === null || table.status === "confirmed";
  if (event.status === "finished" || player.dropped || !isBetweenTables) return null;
  const say = (tone, text) =>
    html`<${Notice} tone=${tone} icon="trophy"><strong>${text}</strong><//>`;
  if (player.eliminated) return say("info", "You missed the cut to the next day.");
  if (event.cut_made && !standing.cut_seed)
    return say("info", `You missed the top ${event.top_cut}.`);
  if (standing.place)
    return table && say("info", `You are out, and finished ${ordinal(standing.place)}.`);
  if (standing.cut_seed)
    return say("good", `You are in the top ${event.top_cut}, as seed ${standing.cut_seed}.`);
  const hasAdvanced = event.advances.some(({ after_round: round }) => round === event.round);
  return hasAdvanced && say("good", "You have made the cut to the next day.");
}

function Own({ data: own }) {
  useOwnEntropy(own);
  const alerts = useAlerts();
  const seating = seatingOf(own);
  const [called, setCalled] = useState(null);
  useChange(seating, () => {
    setCalled(seating);
    alerts.ring();
    scrollTo(0, 0);
  });
  // Taking one down uncovers an earlier one.
  const announcedAt = own.tournament.announcements[0]?.at;
  useChange(announcedAt, (before = "") => announcedAt > before && alerts.ring());
  const { event, api, connection } = useEvent();
  const { player, table, standing } = own;
  const isOver = event.status === "finished";
  const isSeated = table !== null && !isOver && !(player.dropped && table.status === "confirmed");
  return html`<${Shell}
    title=${isSeated && table.b ? `Table ${table.table} · ${event.name}` : event.name}
  >
    <div class="stack phone-page">
      ${
        seating !== null &&
        called === seating &&
        html`<${RoundCall} own=${own}><${Button} onClick=${() => setCalled(null)}>Got it<//><//>`
      }
      <header class="row spread">
        <div class="grow">
          <a href=${api.base}>${event.name}</a>
          ${event.league && html`· <${LeagueLink} id=${event.league} />`}
          <h1><${Name}>${player.name}<//></h1>
        </div>
        <${Connection} connection=${connection} />
      </header>
      <${Announcements} />
      <div class="stack" aria-live="polite">
        <${StillIn} own=${own} /><${OwnPod} own=${own} />
        ${
          isSeated
            ? html`<${OwnTable}
                key="${table.round} ${table.table} ${own.opponent?.id}"
                own=${own}
              />`
            : html`<div class="panel"><${Unseated} own=${own} /></div>`
        }
      </div>
      <${OwnCases} own=${own} />
      <${OwnTerms} player=${player} />
      ${hasStarted(event) && html`<${Record} standing=${standing} history=${own.history} />`}
      ${!isOver && !player.dropped && html`<${AlertSwitch} alerts=${alerts} />`}
      <${About} /><${OwnDeck} player=${player} />
      <${OwnActions} player=${player} />
      <${OthersHere} id=${event.id} butId=${player.id} />
    </div>
  <//>`;
}

function Unseated({ own: { player, standing } }) {
  const { event, api } = useEvent();
  const state = (icon, title, advice) => html`<${Empty} icon=${icon} title=${title}>${advice}<//>`;
  if (event.status === "finished") {
    if (event.winner === player.id)
      return state("trophy", "You are the champion", "Congratulations!");
    const title = standing.place ? `You finished ${ordinal(standing.place)}` : "The event is over";
    return state("trophy", title, `${event.winner_name ?? "Nobody"} won. Thank you for playing.`);
  }
  const mustCheckIn =
    player.drop_cause === "no_check_in" ||
    (event.check_in && !player.checked_in && !player.dropped && !player.byes);
  if (mustCheckIn) {
    return state(
      "flag",
      "Check in to be paired",
      html`<p>Do it once you are here and ready to play.</p>
        <div class="row">
          <${Action} look="primary" run=${() => api.post(`/players/${player.id}/check-in`)}
            >Check in<//
          >
        </div>`,
    );
  }
  if (player.dropped) {
    return state(
      "flag",
      DROP_CAUSES[player.drop_cause],
      "You will not be paired again. If that is a mistake, ask staff.",
    );
  }
  if (player.eliminated) {
    return state("flag", "Thank you for playing", "The standings show how the rest goes.");
  }
  if (!hasStarted(event)) {
    return state(
      "check",
      "You are in",
      "Keep this page open. Your table appears here when round 1 is published.",
    );
  }
  if (standing.place) {
    return state(
      "trophy",
      `You finished ${ordinal(standing.place)}`,
      "Thank you for playing. The bracket shows how the rest goes.",
    );
  }
  return state(
    "clock",
    "No table for you this round",
    "Your next one appears here. If you expected to play now, tell staff.",
  );
}

function Record({ standing, history }) {
  const { event } = useEvent();
  function line(table) {
    const side = table.a === standing.player ? "a" : "b";
    const opponent = side === "a" ? table.name_b : table.name_a;
    return html`<li key=${table.round}>
      <span class="table-number">R${table.round}</span>
      <div class="grow">
        <${Name}>${opponent ?? "Bye"}<//>
        <p class="muted">
          ${table.status === "confirmed" ? scoreText(table.result, table, side) : "No result yet"}
        </p>
      </div>
      ${table.games.map(
        ({ game, match, status }) =>
          status === "finished" && html`<a href="/matches/${match}/replay">Game ${game}</a>`,
      )}
    </li>`;
  }
  const figure = (label, value) =>
    html`<div>
      <dt class="eyebrow">${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<section class="panel stack tight" aria-label="My record">
    <dl class="figures">
      ${figure(`Of ${count(event.players, "player")}`, ordinal(standing.place ?? standing.rank))}
      ${figure("Points", standing.points)} ${figure("W–L–D", recordText(standing))}
    </dl>
    <ul class="list">
      ${history.toReversed().map(line)}
    </ul>
  </section>`;
}

function OwnActions({ player }) {
  const { event, api, open } = useEvent();
  const drop = () =>
    open(Confirm, {
      changeIn: ({ status }) => status === "finished" && "The event is over",
      title: "Drop from the event?",
      text: "You will not be paired again, and a table that you have not finished may be forfeited. Only staff can bring you back.",
      submit: "Drop",
      onSubmit: () => api.post(`/players/${player.id}/drop`),
    });
  return html`<div class="action-grid">
      <${LinkButton} href="${api.base}/pairings">Pairings<//>
      <${LinkButton} href="${api.base}/standings">Standings<//>
    </div>
    <${CheckResults} />
    ${
      isStillIn(player) &&
      event.status !== "finished" &&
      html`<${Button} look="quiet" onClick=${drop}>Drop from the event<//>`
    }`;
}
