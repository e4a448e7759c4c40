// The screen on the wall. It follows the event unattended, and shows only published rounds.
import { get } from "../../../lib/api.js";
import { count, momentText } from "../../../lib/format.js";
import { useLoad, useTitle } from "../../../lib/hooks.js";
import { classes, html, useState } from "../../../lib/html.js";
import { staff } from "../../../lib/tokens.js";
import { IconButton } from "../../../ui/icon.js";
import { QrCode } from "../../../ui/qr.js";
import { ThemeButton } from "../../../ui/shell.js";
import { Connection, Empty, Loaded } from "../../../ui/states.js";
import { usePlayers } from "../public/players.js";
import { Champion } from "../public/standings.js";
import { cutLine, isDrafting, isStillIn, podSeatsByName } from "../shared/cuts.js";
import { LiveEvent, useEvent, useLive } from "../shared/live.js";
import { RoundTimer } from "../shared/parts.js";
import { fieldText, latestPublic, recordText, roundName, seatsByName } from "../shared/words.js";
import { WallBracket } from "./wall-bracket.js";
import { namesEm, PagedList, WallName } from "./wall.js";

const CODE_POLL_MS = 15_000;
const TALLEST_BRACKET = 8;
/** The room that a table's number or a rank takes, with its gap. */
const NUMBER_EM = 2.8;
const VIEWS = { Pairings, Standings, Bracket, Timer: BigTimer };

export const Projector = ({ id }) => html`<${LiveEvent} id=${id} access=${{}} Page=${Wall} />`;

function viewFor(event, round) {
  if (event.status === "finished") return Standings;
  const isDouble = event.format === "double_elimination";
  const isLegible = (isDouble ? event.players : round.table_count) <= TALLEST_BRACKET;
  if (round.stage === "bracket" && isLegible) return Bracket;
  if (round.status !== "finished" || round.stage === "bracket") return Pairings;
  // Once the cut is made, the bracket says who is in it, where the standings might not.
  return event.cut_made && event.top_cut <= 2 * TALLEST_BRACKET ? Bracket : Standings;
}

function stageText(event, round) {
  if (event.status === "finished") return "Final places";
  return round?.status === "finished"
    ? `After round ${round.number}`
    : round && roundName(event, round);
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function Wall() {
  const { event, connection } = useEvent();
  const [chosen, setChosen] = useState("");
  useTitle(`Projector · ${event.name}`);
  const round = latestPublic(event);
  const usual = round ? (VIEWS[chosen] ?? viewFor(event, round)) : Registration;
  const View = isDrafting(event) && !(round && chosen) ? DraftSeats : usual;
  const opening = event.starts_at ? `Starts ${momentText(event.starts_at)}` : "Registration";
  const [announcement] = event.announcements;
  const stage = View === DraftSeats ? "Draft seats" : (stageText(event, round) ?? opening);
  return html`<main class="wall">
    <header>
      <div class="grow">
        <p class="wall-event">${event.name}</p>
        <h1>${stage}</h1>
      </div>
      <${Champion} />
      ${round && View !== BigTimer && html`<${RoundTimer} round=${round} />`}
    </header>
    ${announcement && html`<p class="wall-announcement" role="status" dir="auto">${announcement.text}</p>`}
    <${View} round=${round} />
    <footer>
      <strong class="wall-address">${location.host}/tournaments/${event.id}</strong>
      <span class="grow"
        >${
          round?.status === "published"
            ? `${count(round.open_tables, "table")} still playing`
            : fieldText(event)
        }</span
      >
      <${Connection} connection=${connection} />
      <select aria-label="Show" value=${chosen} onChange=${({ target }) => setChosen(target.value)}>
        <option value="">Follow the event</option>
        ${Object.keys(VIEWS).map((name) => html`<option value=${name}>${name}</option>`)}
      </select>
      <${ThemeButton} />
      ${
        document.fullscreenEnabled &&
        html`<${IconButton} icon="screen" label="Full screen" onClick=${toggleFullScreen} />`
      }
    </footer>
  </main>`;
}

/** The sign-up code shows only where staff are signed in. */
function Registration() {
  const { api } = useEvent();
  const { players } = usePlayers();
  const token = staff()?.token;
  const { data: code } = useLoad(
    () => token && get(`${api.base}/join-code`, { token }),
    [],
    CODE_POLL_MS,
  );
  const line = ({ id, name }) => html`<li key=${id}><${WallName} name=${name} /></li>`;
  return html`<div class="wall-registration">
    ${
      code?.join_link &&
      html`<div class="wall-code">
        <h2>Scan to sign up</h2>
        <${QrCode} link=${code.join_link} label="QR code: sign-up link" />
        <p>Or open <strong>${location.host}</strong> and type</p>
        <p class="join-code">${code.join_code}</p>
      </div>`
    }
    ${
      players.length > 0
        ? html`<${PagedList}
            label="Players"
            items=${players}
            layouts=${[{ line, lineEm: namesEm(players) }]}
          />`
        : html`<${Empty} icon="people" title="Names appear here as players sign up" />`
    }
  </div>`;
}

function Pairings({ round }) {
  const line = (showsOpponent) => (seat) =>
    html`<li key=${seat.id}>
      <b class="wall-number">${seat.opponent === null ? "Bye" : seat.table}</b>
      <${WallName} name=${seat.name} />
      ${
        showsOpponent &&
        seat.opponent !== null &&
        html`<span class="wall-detail">v <${WallName} name=${seat.opponent} look="" /></span>`
      }
    </li>`;
  function draw({ tables }) {
    const seats = seatsByName(tables);
    const nameEm = namesEm(seats);
    const layouts = [
      { line: line(true), lineEm: NUMBER_EM + nameEm + 0.8 * (nameEm + 1.7) },
      { line: line(false), lineEm: NUMBER_EM + nameEm },
    ];
    return html`<${PagedList} label="Tables, by name" items=${seats} layouts=${layouts} />`;
  }
  return html`<${Loaded} load=${useLive(`/rounds/${round.number}`)}>${draw}<//>`;
}

function DraftSeats() {
  const line = ({ player, name, pod, seat }) =>
    html`<li key=${player}>
      <${WallName} name=${name} />
      <span class="wall-detail is-figures"><b>Pod ${pod}</b> seat ${seat}</span>
    </li>`;
  function draw({ pods }) {
    const seats = podSeatsByName(pods);
    const layouts = [{ line, lineEm: namesEm(seats) + 7 }];
    return html`<${PagedList} label="Seats, by name" items=${seats} layouts=${layouts} />`;
  }
  return html`<${Loaded} load=${useLive("/pods")}>${draw}<//>`;
}

function Standings() {
  const { event } = useEvent();
  function draw({ standings }) {
    const lastIn = cutLine(event, standings);
    const isGone = (row) => event.status !== "finished" && !isStillIn(row);
    const line = (row) =>
      html`<li
        key=${row.player}
        class=${classes(row === lastIn && "is-last-in", isGone(row) && "is-gone")}
      >
        <b class="wall-number">${row.place ?? row.rank}</b>
        <${WallName} name=${row.name} />
        <span class="wall-detail is-figures"
          >${isGone(row) && row.dropped ? "Dropped" : recordText(row)} <b>${row.points}</b></span
        >
      </li>`;
    return html`<${PagedList}
      label="Standings"
      note=${lastIn && `those above the line would make the top ${event.top_cut}`}
      items=${standings}
      layouts=${[{ line, lineEm: NUMBER_EM + namesEm(standings) + 6 }]}
    />`;
  }
  return html`<${Loaded} load=${useLive("/standings")}>${draw}<//>`;
}

function Bracket() {
  const draw = (bracket) => html`<${WallBracket} bracket=${bracket} />`;
  return html`<${Loaded} load=${useLive("/bracket")}>${draw}<//>`;
}

function BigTimer({ round }) {
  if (round.status === "published" && round.timer.length_ms !== null) {
    return html`<div class="wall-timer"><${RoundTimer} round=${round} /></div>`;
  }
  return html`<${Empty} icon="clock" title="No timer is running"
    >It appears here with the next timed round.<//
  >`;
}
