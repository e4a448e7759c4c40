// The screen on the wall. It follows the event unattended, and never shows a draft.
import { get } from "../../../lib/api.js";
import { count } from "../../../lib/format.js";
import { useLoad, useTitle } from "../../../lib/hooks.js";
import { html, useState } from "../../../lib/html.js";
import { staff } from "../../../lib/tokens.js";
import { IconButton } from "../../../ui/icon.js";
import { QrCode } from "../../../ui/qr.js";
import { ThemeButton } from "../../../ui/shell.js";
import { Connection, Empty, Loaded } from "../../../ui/states.js";
import { layOut } from "../public/bracket-layout.js";
import { BracketPart } from "../public/bracket.js";
import { usePlayers } from "../public/players.js";
import { Champion } from "../public/standings.js";
import { LiveEvent, useEvent, useLive } from "../shared/live.js";
import { Name, RoundTimer } from "../shared/parts.js";
import { fieldText, latestPublic, recordText, roundName, seatsByName } from "../shared/words.js";
import { Fitted, LONG_LIST, PagedList } from "./wall.js";

const CODE_POLL_MS = 15_000;
const TALLEST_BRACKET = 8;
const VIEWS = { Pairings, Standings, Bracket, Timer: BigTimer };

export const Projector = ({ id }) => html`<${LiveEvent} id=${id} access=${{}} Page=${Wall} />`;

function viewFor(event, round) {
  if (event.status === "finished") return Standings;
  const isDouble = event.format === "double_elimination";
  const isLegible = (isDouble ? event.players : round.table_count) <= TALLEST_BRACKET;
  if (round.stage === "bracket" && isLegible) return Bracket;
  return round.status === "finished" && round.stage !== "bracket" ? Standings : Pairings;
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
  const View = round ? (VIEWS[chosen] ?? viewFor(event, round)) : Registration;
  let stage = round ? roundName(event, round) : "Registration";
  if (event.status === "finished") stage = "Final places";
  else if (round?.status === "finished") stage = `After round ${round.number}`;
  return html`<main class="wall">
    <header>
      <div class="grow">
        <p class="wall-event">${event.name}</p>
        <h1>${stage}</h1>
      </div>
      <${Champion} />
      ${round && View !== BigTimer && html`<${RoundTimer} round=${round} />`}
    </header>
    <${View} round=${round} />
    <footer>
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
  const line = ({ id, name }) => html`<li key=${id}><${Name}>${name}<//></li>`;
  return html`<div class="wall-registration">
    ${
      code?.join_link &&
      html`<div class="wall-code">
        <h2>Scan to sign up</h2>
        <${QrCode} link=${code.join_link} label="QR code: sign-up link" />
        <p class="join-code">${code.join_code}</p>
      </div>`
    }
    ${
      players.length > 0
        ? html`<${PagedList} label="Players" items=${players} line=${line} widthEm=${12} />`
        : html`<${Empty} icon="people" title="Names appear here as players sign up" />`
    }
  </div>`;
}

function Pairings({ round }) {
  const hasOpponents = 2 * round.table_count <= LONG_LIST;
  const line = ({ id, name, table, opponent }) =>
    html`<li key=${id}>
      <b class="wall-number">${opponent === null ? "Bye" : table}</b>
      <${Name}>${name}<//>
      ${
        hasOpponents &&
        opponent !== null &&
        html`<span class="wall-detail">v <bdi>${opponent}</bdi></span>`
      }
    </li>`;
  const draw = ({ tables }) =>
    html`<${PagedList}
      label="Tables, by name"
      items=${seatsByName(tables)}
      line=${line}
      widthEm=${hasOpponents ? 20 : 14}
    />`;
  return html`<${Loaded} load=${useLive(`/rounds/${round.number}`)}>${draw}<//>`;
}

function Standings() {
  const line = (row) =>
    html`<li key=${row.player}>
      <b class="wall-number">${row.place ?? row.rank}</b>
      <${Name}>${row.name}<//>
      <span class="wall-detail is-figures">${recordText(row)} <b>${row.points}</b></span>
    </li>`;
  const draw = ({ standings }) =>
    html`<${PagedList} label="Standings" items=${standings} line=${line} widthEm=${19} />`;
  return html`<${Loaded} load=${useLive("/standings")}>${draw}<//>`;
}

function Bracket() {
  function draw(bracket) {
    if (bracket.nodes.length === 0)
      return html`<${Empty} icon="branch" title="No bracket yet">Choose another view below.<//>`;
    const parts = layOut(bracket, TALLEST_BRACKET);
    const width = Math.max(...parts.map((part) => part.width));
    const height = parts.reduce((sum, part) => sum + part.height, 0);
    return html`<${Fitted} width=${width} height=${height}>
      ${parts.map((part) => html`<${BracketPart} part=${part} champion=${bracket.winner} />`)}
    <//>`;
  }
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
