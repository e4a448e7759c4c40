// Where a bracket's nodes and lines go, in pixels.
export const NODE = { width: 196, height: 76 };
const COLUMN_GAP = 30;
const ROW_GAP = 12;
const HEADING = 30;

function columnsOf(nodes, side) {
  const columns = [];
  for (const node of nodes.filter((each) => each.side === side && each.status !== "skipped")) {
    (columns[node.round - 1] ??= []).push(node);
  }
  return columns;
}

function knockoutTitle(size) {
  return { 1: "Final", 2: "Semifinals", 4: "Quarterfinals" }[size] ?? `Round of ${2 * size}`;
}

/** `[{title, columns: [{title, nodes}]}]`: one part, or the winners' and the losers'. */
export function partsOf({ format, nodes }) {
  const titled = (side, titleOf) =>
    columnsOf(nodes, side).map((column, index, all) => ({
      nodes: column,
      title: titleOf(index + 1, index === all.length - 1, column.length),
    }));
  if (format === "single_elimination") {
    return [{ columns: titled("winners", (number, isLast, size) => knockoutTitle(size)) }];
  }
  const numbered = (whose) => (number, isLast) =>
    isLast ? `${whose} final` : `${whose} round ${number}`;
  const finals = titled("final", (number) => (number === 1 ? "Grand final" : "Second final"));
  return [
    { title: "Winners' bracket", columns: [...titled("winners", numbered("Winners'")), ...finals] },
    { title: "Losers' bracket", columns: titled("losers", numbered("Losers'")) },
  ].filter(({ columns }) => columns.length > 0);
}

function place(columns) {
  const tall = columns[0].nodes.length * (NODE.height + ROW_GAP);
  const leftOf = (column) => column * (NODE.width + COLUMN_GAP);
  const boxes = columns.flatMap(({ nodes }, column) =>
    nodes.map((node, row) => ({
      node,
      left: leftOf(column),
      top: HEADING + ((row + 0.5) * tall) / nodes.length - NODE.height / 2,
    })),
  );
  const byId = new Map(boxes.map((box) => [box.node.id, box]));
  const lines = boxes.flatMap((to) =>
    to.node.slots.flatMap((slot) => {
      const from = byId.get(slot.from.winner);
      if (!from) return [];
      const start = `M${from.left + NODE.width} ${from.top + NODE.height / 2}`;
      const path = `${start}H${to.left - COLUMN_GAP / 2}V${to.top + NODE.height / 2}H${to.left}`;
      return [{ path, slot }];
    }),
  );
  return {
    boxes,
    lines,
    headings: columns.map(({ title }, column) => ({ title, left: leftOf(column) })),
    width: leftOf(columns.length) - COLUMN_GAP,
    height: HEADING + tall,
  };
}

/** Each part of a bracket, without the early rounds that have more than `tallest` nodes. */
export const layOut = (bracket, tallest) =>
  partsOf(bracket).map(({ title, columns }) => ({
    title,
    ...place(columns.filter(({ nodes }) => nodes.length <= tallest)),
  }));

export const openingNodes = ({ nodes }) => columnsOf(nodes, "winners")[0].length;
