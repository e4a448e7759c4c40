// The buttons for moves that nothing on the board stands for. They never outgrow the bar.
import { words } from "../../lib/format.js";
import { useWindowEvent } from "../../lib/hooks.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";

const MOST_UNFOLDED = 3;
/** A label may take two lines, so a button needs about half of its length. */
const CH_A_LETTER = 0.5;
const PADDING_CH = 4;

/** A few buttons stay as they are. Among many of several types, each type folds into one. */
function grouped(entries) {
  const types = [...new Set(entries.map(({ action }) => action.type))];
  if (entries.length <= MOST_UNFOLDED || types.length === 1) return entries.map((entry) => [entry]);
  return types.map((type) => entries.filter(({ action }) => action.type === type));
}

const labelOf = (entries) =>
  entries.length > 1 ? `${words(entries[0].action.type)}…` : entries[0].label;

/** The move that lets play go on is always there, and always last. */
const goesOn = ([{ action }]) => /^(end|pass)(_|$)/.test(action.type);

/** How many of `total` buttons fit in `box`, found by dropping some until nothing overflows. */
function useFitting(box, total, key) {
  const [tried, setTried] = useState({});
  const most = tried.key === key ? tried.most : total;
  useWindowEvent("resize", () => setTried({}));
  useLayoutEffect(() => {
    const floor = box.current.getBoundingClientRect().bottom;
    const inside = [...box.current.children].filter(
      (button) => button.getBoundingClientRect().bottom <= floor + 1,
    );
    if (most > 0 && inside.length < box.current.children.length)
      setTried({ key, most: Math.min(most - 1, inside.length) });
  });
  return most;
}

export function MoveButton({ entries, label = labelOf(entries), look, onChoose }) {
  const least = Math.max(label.length * CH_A_LETTER, ...label.split(" ").map((w) => w.length));
  return html`<button
    class=${classes("button choice", look)}
    style=${{ "--least": `${least + PADDING_CH}ch` }}
    onClick=${() => onChoose(entries)}
  >
    ${label}
  </button>`;
}

/** `onChoose` gets the entries behind a button: one to send, or several to list. */
export function MoveButtons({ entries, isPrimary, onChoose, onMore }) {
  const box = useRef();
  const groups = grouped(entries);
  const last = groups.findLast(goesOn);
  const others = groups.filter((group) => group !== last);
  const most = useFitting(box, others.length, groups.map(labelOf).join());
  const folded = others.slice(most).flat();
  const button = (group) =>
    html`<${MoveButton}
      key=${JSON.stringify(group[0].action)}
      entries=${group}
      look=${isPrimary && groups.length <= MOST_UNFOLDED && "primary"}
      onChoose=${onChoose}
    />`;
  return html`<div class="action-buttons" ref=${box}>
    ${others.slice(0, most).map(button)}
    ${folded.length > 0 && html`<${MoveButton} label="More…" entries=${folded} onChoose=${onMore} />`}
    ${last && button(last)}
  </div>`;
}
