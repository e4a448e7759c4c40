import { timeOfDay } from "../../../lib/format.js";
import { html } from "../../../lib/html.js";
import { Loaded } from "../../../ui/states.js";
import { NoPods, PodGrid } from "../public/pods.js";
import { StandingsTable } from "../public/standings.js";
import { podRoundsText, podSeatsByName } from "../shared/cuts.js";
import { useEvent, useLive } from "../shared/live.js";
import { Name } from "../shared/parts.js";
import { latestPublic, matchText, roundName, scoreFigures, seatsByName } from "../shared/words.js";

function SheetHeading({ title, detail }) {
  const { event } = useEvent();
  return html`<header class="sheet-heading">
    <div>
      <p class="eyebrow">${event.name}</p>
      <h1>${title}</h1>
    </div>
    <p><strong>${detail}</strong><small>As of ${timeOfDay(event.at)}</small></p>
  </header>`;
}

const roundText = (event, round) =>
  roundName(event, round) + (round.status === "draft" ? " (not published)" : "");

function RoundSheet({ title, round, detail, headings, rows }) {
  const { event } = useEvent();
  return html`<${SheetHeading} title=${title} detail=${detail ?? roundText(event, round)} />
    <table class="table striped">
      <thead>
        <tr>
          ${headings.map((heading) => html`<th>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([first, ...rest]) =>
            html`<tr>
              <th scope="row">${first}</th>
              ${rest.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>`;
}

const named = (name) => (name === null ? "Bye" : html`<${Name}>${name}<//>`);

export function ByName({ title, round }) {
  const rows = seatsByName(round.tables).map(({ name, table, opponent }) => [
    named(name),
    html`<strong>${opponent === null ? "–" : table}</strong>`,
    named(opponent),
  ]);
  return html`<${RoundSheet}
    title=${title}
    round=${round}
    headings=${["Player", "Table", "Opponent"]}
    rows=${rows}
  />`;
}

export function ByTable({ title, round }) {
  const rows = round.tables.map((table) => [
    table.table,
    named(table.name_a),
    named(table.name_b),
    table.status === "confirmed" && scoreFigures(table.result),
  ]);
  return html`<${RoundSheet}
    title=${title}
    round=${round}
    headings=${["Table", "Player", "Opponent", "Result"]}
    rows=${rows}
  />`;
}

export function Slips({ title, round }) {
  const { event } = useEvent();
  const isTwoGame = round.scoring === "two_game";
  const player = (table, side) =>
    html`<tr>
      <th scope="row">
        ${named(table[`name_${side}`])}${table.game_losses.includes(table[side]) && " (game loss)"}
      </th>
      <td><span class="write-in"></span></td>
      ${isTwoGame && html`<td><span class="write-in is-tick"></span></td>`}
      ${!isTwoGame && side === "a" && html`<td rowspan="2"><span class="write-in"></span></td>`}
      <td><span class="write-in is-tick"></span></td>
      <td class="signature"></td>
    </tr>`;
  const slip = (table) =>
    html`<div class="slip" key=${table.table}>
      <div class="row spread">
        <h2>Table ${table.table}</h2>
        <small>${event.name} · ${roundText(event, round)} · ${matchText(round)}</small>
      </div>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            <th>Wins</th>
            <th>${isTwoGame ? "Won game 2" : "Draws"}</th>
            <th>Drop</th>
            <th>Signature</th>
          </tr>
        </thead>
        <tbody>
          ${player(table, "a")}${player(table, "b")}
        </tbody>
      </table>
    </div>`;
  return html`<h1 class="no-print">${title}</h1>
    <div>${round.tables.filter(({ b }) => b !== null).map(slip)}</div>`;
}

function PodSheet({ children: draw }) {
  const orNone = (seating) =>
    seating.pods.length > 0
      ? draw(seating.pods, `Pods ${podRoundsText(seating)}`)
      : html`<${NoPods} />`;
  return html`<${Loaded} load=${useLive("/pods")}>${orNone}<//>`;
}

export function SeatsByPod({ title }) {
  const draw = (pods, detail) =>
    html`<${SheetHeading} title=${title} detail=${detail} /><${PodGrid} pods=${pods} />`;
  return html`<${PodSheet}>${draw}<//>`;
}

export function SeatsByName({ title }) {
  function draw(pods, detail) {
    const rows = podSeatsByName(pods).map(({ name, pod, seat }) => [
      named(name),
      html`<strong>${pod}</strong>`,
      seat,
    ]);
    return html`<${RoundSheet}
      title=${title}
      detail=${detail}
      headings=${["Player", "Pod", "Seat"]}
      rows=${rows}
    />`;
  }
  return html`<${PodSheet}>${draw}<//>`;
}

export function PrintedStandings({ title }) {
  const { event } = useEvent();
  const round = latestPublic(event);
  let detail = round
    ? `${round.status === "finished" ? "After" : "During"} round ${round.number}`
    : "Before round 1";
  if (event.status === "finished") detail = "Final places";
  const draw = ({ standings }) => html`<${StandingsTable} rows=${standings} hasCutLine />`;
  return html`<${SheetHeading} title=${title} detail=${detail} />
    <${Loaded} load=${useLive("/standings")}>${draw}<//>`;
}
