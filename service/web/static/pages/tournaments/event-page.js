// An event's public page. For its staff, the same page is the console.
import { count } from "../../lib/format.js";
import { html, useState } from "../../lib/html.js";
import { playerIn } from "../../lib/tokens.js";
import { formatRules } from "../../ui/format-options.js";
import { switchRules } from "../../ui/switches.js";
import { Shell } from "../../ui/shell.js";
import { TabLinks, usePlace } from "../../ui/tabs.js";
import { Connection, Notice } from "../../ui/states.js";
import { Calls } from "./console/calls.js";
import { DeckDesk } from "./console/decks.js";
import { Cases } from "./console/cases.js";
import { Desk } from "./console/desk.js";
import { NextStep } from "./console/next-step.js";
import { Roster } from "./console/roster.js";
import { Setup } from "./console/setup.js";
import { CallOnEventPage } from "./player/call-elsewhere.js";
import { BracketTab } from "./public/bracket-tab.js";
import { Decks } from "./public/decks.js";
import { LiveGames } from "./public/games.js";
import { Log } from "./public/log.js";
import { Pairings } from "./public/pairings.js";
import { Players } from "./public/players.js";
import { Pods } from "./public/pods.js";
import { Champion, Standings } from "./public/standings.js";
import { About, isFull } from "./shared/about.js";
import { AnnounceButton, Announcements } from "./shared/announcements.js";
import { LeagueLink } from "./shared/league.js";
import { StaffOrPublicEvent, useCatalog, useEvent } from "./shared/live.js";
import { Button, LinkButton, RoundTimer } from "./shared/parts.js";
import {
  eliminates,
  fieldText,
  formatText,
  gameText,
  hasStarted,
  latestPublic,
  roundName,
} from "./shared/words.js";
import { PrintMenu } from "./venue/print-page.js";

const TABS = {
  pairings: { text: "Pairings", View: Pairings, StaffView: Desk },
  games: { text: "Live games", View: LiveGames, when: ({ event }) => event.play === "online" },
  pods: { text: "Pods", View: Pods, when: ({ event }) => event.pods },
  standings: { text: "Standings", View: Standings },
  bracket: {
    text: "Bracket",
    View: BracketTab,
    when: ({ event }) => eliminates(event) || event.top_cut > 0,
  },
  players: { text: "Players", View: Players, StaffView: Roster },
  decks: {
    text: "Decks",
    View: Decks,
    StaffView: DeckDesk,
    when: ({ event, isJudge }) => isJudge || event.decks_public,
  },
  cases: { text: "Cases", View: Cases, when: ({ mayRule }) => mayRule },
  log: { text: "Log", View: Log },
  settings: { text: "Settings", View: Setup, when: ({ isOrganizer }) => isOrganizer },
};
export const TAB_PATHS = ["", ...Object.keys(TABS)];

export const EventPage = ({ id }) => html`<${StaffOrPublicEvent} id=${id} Page=${Tabs} />`;

function Tabs() {
  const context = useEvent();
  const { event, api, isJudge, isKeyRefused } = context;
  const { place, goTo, follow } = usePlace();
  const offered = Object.entries(TABS).filter(([, { when }]) => !when || when(context));
  const usual = { registration: "players", running: "pairings", finished: "standings" };
  // Staff stay where they are working; a visitor's page moves on with the event.
  const [first] = useState(usual[event.status]);
  const fallback = isJudge ? first : hasStarted(event) ? usual[event.status] : "players";
  const [current, tab] = offered.find(([name]) => name === place.tab) ?? [fallback, TABS[fallback]];
  return html`<${Shell} title=${event.name}>
    ${!isJudge && html`<${CallOnEventPage} event=${event} />`}
    <${Heading} /><${About} /><${Announcements} />
    ${
      isKeyRefused &&
      html`<${Notice} icon="key">Your key does not run this event, so this is its public page.<//>`
    }
    <${Champion} />
    ${isJudge && html`<${NextStep} show=${(name) => goTo(`${api.base}/${name}`)} /><${Calls} />`}
    <div class="stack">
      <${TabLinks}
        label="Event"
        base=${api.base}
        tabs=${offered}
        current=${current}
        follow=${follow}
      />
      <${(isJudge && tab.StaffView) || tab.View} at=${place.at} follow=${follow} />
    </div>
  <//>`;
}

function Heading() {
  const { event, api, connection, isJudge, open } = useEvent();
  const catalog = useCatalog(event);
  const title = gameText(catalog);
  const round = latestPublic(event);
  const isPlayer = playerIn(event.id) !== null;
  const rules = `${switchRules(catalog.game, event.options)} ${formatRules(event.options)}`.trim();
  return html`<header class="event-heading">
    <div class="stack tight">
      <p class="eyebrow">${title && `${title} · `}${formatText(event)}</p>
      <h1>${event.name}</h1>
      <div class="row">
        <span class="badge info">${stageText(event, round)}</span>
        <span class="muted">${fieldText(event)}</span>
        <${LeagueLink} id=${event.league} />
        <${Connection} connection=${connection} />
      </div>
      ${rules && html`<small class="muted">${rules}</small>`}
    </div>
    <div class="row">
      ${isPlayer && html`<${LinkButton} look="primary" href="${api.base}/me">My page<//>`}
      ${
        !isPlayer &&
        !isJudge &&
        !round &&
        html`<${LinkButton} look="primary" href="${api.base}/join"
          >${isFull(event) ? "Join the waiting list" : "Sign up"}<//
        >`
      }
      ${isJudge && html`<${AnnounceButton} />`}
      ${isJudge && html`<${Button} icon="print" onClick=${() => open(PrintMenu)}>Print<//>`}
      <${LinkButton} icon="screen" href="${api.base}/projector" target="_blank">Projector<//>
      ${round && !isJudge && html`<${RoundTimer} round=${round} />`}
    </div>
  </header>`;
}

function stageText(event, round) {
  if (event.status === "finished") return `Finished after ${count(event.round, "round")}`;
  return round ? roundName(event, round) : "Registration";
}
