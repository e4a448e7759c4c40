import { classes, html } from "../../../lib/html.js";
import { Name } from "../shared/parts.js";
import { NODE } from "./bracket-layout.js";

/** One part of `layOut`. `isLit(slot)` marks a player's path; `onTable` makes tables buttons. */
export function BracketPart({ part, champion, isLit = () => false, onTable }) {
  const { width, height, headings, lines, boxes } = part;
  const toneOf = (slot) =>
    isLit(slot) ? "is-sought" : slot.player && slot.player === champion ? "is-champion" : "";
  return html`<div class="bracket" style=${{ width: `${width}px`, height: `${height}px` }}>
    <svg width=${width} height=${height} aria-hidden="true">
      ${lines.map(({ path, slot }) => html`<path d=${path} class=${toneOf(slot)} />`)}
    </svg>
    ${headings.map(
      ({ title, left }) => html`<p class="eyebrow" style=${{ left: `${left}px` }}>${title}</p>`,
    )}
    ${boxes.map(
      (box) => html`<${Node} key=${box.node.id} ...${box} isLit=${isLit} onTable=${onTable} />`,
    )}
  </div>`;
}

function Node({ node, left, top, isLit, onTable }) {
  const { table } = node;
  const isPlayed = table !== null && table.b !== null;
  const style = {
    left: `${left}px`,
    top: `${top}px`,
    width: `${NODE.width}px`,
    height: `${NODE.height}px`,
  };
  const where = isPlayed && `Round ${table.round}, table ${table.table}`;
  const match = isPlayed && table.matches.at(-1);
  let caption = node.id === "F2" && node.status === "waiting" ? "If needed" : where;
  if (where && onTable)
    caption = html`<button type="button" onClick=${() => onTable(table)}>${where}</button>`;
  else if (match) caption = html`<a href="/matches/${match}">${where}</a>`;
  return html`<div
    class="bracket-node is-${node.status}"
    style=${style}
    role="group"
    aria-label=${node.id}
  >
    <div class="node-caption"><span>${node.id}</span>${caption}</div>
    ${node.slots.map((slot) => html`<${Slot} node=${node} slot=${slot} isLit=${isLit(slot)} />`)}
  </div>`;
}

function awaited({ empty, from }) {
  if (empty) return "Bye";
  return from.winner ? `Winner of ${from.winner}` : `Loser of ${from.loser}`;
}

function Slot({ node, slot, isLit }) {
  if (slot.player === null) {
    return html`<div class="node-slot is-awaited">
      <small></small><span>${awaited(slot)}</span>
    </div>`;
  }
  const hasWon = node.winner === slot.player;
  const isOut = !hasWon && ["finished", "walkover"].includes(node.status);
  return html`<div
    class=${classes("node-slot", hasWon && "is-winner", isOut && "is-out", isLit && "is-sought")}
    title=${slot.name}
  >
    <small><span class="visually-hidden">Seed </span>${slot.seed}</small>
    <${Name}>${slot.name}<//>
    <b
      >${node.table?.b && slot.wins}${
        hasWon && html`<span class="visually-hidden"> (advances)</span>`
      }</b
    >
  </div>`;
}
