// The buttons for moves that nothing on the board stands for. They never outgrow the bar.
import { goesOn } from "../../board/choices.js";
import { words } from "../../lib/format.js";
import { useWindowEvent } from "../../lib/hooks.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../lib/html.js";

const MOST_UNFOLDED = 3;
/** A label may take two lines, so a button needs about half of its length. */
const CH_A_LETTER = 0.5;
const PADDING_CH = 4;

const byType = (entries) => [...Map.groupBy(entries, ({ action }) => action.type).values()];
const singly = (entries) => entries.map((entry) => [entry]);

const typeLabel = ([{ action }]) => `${words(action.type)}…`;
const labelOf = (entries) => (entries.length > 1 ? typeLabel(entries) : entries[0].label);

/**
 * The ways to lay out these entries, from the fullest down, each as `{groups, more, last}`: one button an
 * entry, one a type, and then fewer and fewer types, with the rest behind one button.
 */
function layoutsOf(entries) {
  const types = byType(entries);
  // The move that lets play go on is always there, and always last.
  const last = types.filter(([entry]) => goesOn(entry)).slice(-1);
  const others = types.filter((group) => !last.includes(group));
  const isFew = entries.length <= MOST_UNFOLDED || types.length === 1;
  const cut = (_, dropped) => {
    const kept = others.length - dropped - 1;
    return { groups: others.slice(0, kept), more: others.slice(kept).flat(), last };
  };
  return [
    ...(isFew ? [{ groups: singly(others.flat()), more: [], last }] : []),
    { groups: others, more: [], last },
    ...others.map(cut),
  ];
}

/** The first of `layouts` with which nothing overflows `box`. It is found before any is painted. */
function useFitting(box, layouts, key) {
  const [tried, setTried] = useState({});
  const place = tried.key === key ? tried.place : 0;
  useWindowEvent("resize", () => setTried({}));
  useLayoutEffect(() => {
    const { scrollHeight, clientHeight } = box.current;
    if (scrollHeight > clientHeight + 1 && place < layouts.length - 1)
      setTried({ key, place: place + 1 });
  });
  return layouts[place];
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
  const key = JSON.stringify(entries.map(({ action }) => action));
  const { groups, more, last } = useFitting(box, layoutsOf(entries), key);
  const button = (group) =>
    html`<${MoveButton}
      key=${JSON.stringify(group[0].action)}
      entries=${group}
      look=${isPrimary && entries.length <= MOST_UNFOLDED && "primary"}
      onChoose=${onChoose}
    />`;
  return html`<div class="action-buttons" ref=${box}>
    ${groups.map(button)}
    ${more.length > 0 && html`<${MoveButton} label="More…" entries=${more} onChoose=${onMore} />`}
    ${last.map(button)}
  </div>`;
}
