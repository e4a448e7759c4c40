// A bracket at a size for the room: the rounds in play and to come, a few tables to a page.
import { classes, html } from "../../../lib/html.js";
import { Empty } from "../../../ui/states.js";
import { partsOf } from "../public/bracket-layout.js";
import { useTurningPages, WallSection } from "./wall.js";

const MOST_ROWS = 4;
const MOST_COLUMNS = 3;
/** A longer one may take two lines, so it is drawn smaller. */
const LONGEST_LARGE_NAME = 18;
const isOver = ({ status }) => status === "finished" || status === "walkover";

function pagesOf({ title = "Bracket", columns }) {
  const open = columns.findIndex(({ nodes }) => !nodes.every(isOver));
  let first = open < 0 ? columns.length - 1 : open;
  const hasRoom = () => columns.length - first < MOST_COLUMNS;
  while (first > 0 && hasRoom() && columns[first - 1].nodes.length <= MOST_ROWS) first -= 1;
  const shown = columns.slice(first, first + MOST_COLUMNS);
  const pages = Math.ceil(shown[0].nodes.length / MOST_ROWS);
  const share = (nodes, page) =>
    nodes.slice(
      Math.floor((page * nodes.length) / pages),
      Math.ceil(((page + 1) * nodes.length) / pages),
    );
  return Array.from({ length: pages }, (_, page) => ({
    title,
    columns: shown.map((column) => ({ ...column, nodes: share(column.nodes, page) })),
  }));
}

export function WallBracket({ bracket }) {
  const pages = bracket.nodes.length > 0 ? partsOf(bracket).flatMap(pagesOf) : [];
  const turning = useTurningPages(Math.max(1, pages.length));
  if (pages.length === 0) {
    return html`<${Empty} icon="branch" title="No bracket yet">Choose another view below.<//>`;
  }
  const { title, columns } = pages[turning.page];
  const column = ({ title: round, nodes }, index) =>
    html`<div class=${classes(columns[index - 1]?.nodes.length > nodes.length && "is-merging")}>
      <h3>${round}</h3>
      ${nodes.map((node) => html`<div class="wall-cell" key=${node.id}><${Node} node=${node} /></div>`)}
    </div>`;
  return html`<${WallSection} label=${title} turning=${turning}>
    <div class="wall-room wall-bracket">${columns.map(column)}</div>
  <//>`;
}

function Node({ node }) {
  const { table } = node;
  function side(slot) {
    if (slot.player === null)
      return html`<p class="is-out">${slot.empty ? "Bye" : "To be decided"}</p>`;
    const isOut = isOver(node) && node.winner !== slot.player;
    return html`<p class=${classes(isOut && "is-out")}>
      <small>${slot.seed}</small>
      <bdi class=${classes("name", slot.name.length > LONGEST_LARGE_NAME && "is-long")}
        >${slot.name}</bdi
      >
      <b>${table?.b && slot.wins}</b>
    </p>`;
  }
  const isPlaying = node.status === "playing" && table?.b;
  return html`<div class="wall-node" role="group" aria-label=${node.id}>
    ${
      isPlaying
        ? html`<b class="wall-number"><small>Table</small>${table.table}</b>`
        : html`<span></span>`
    }
    ${node.slots.map(side)}
  </div>`;
}
