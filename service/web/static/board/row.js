import { count } from "../lib/format.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { Dialog } from "../ui/dialog.js";
import { arrange } from "./arrange.js";
import { useBoard } from "./context.js";
import { Spot } from "./spot.js";

const GAP = { tight: 3, roomy: 7 };
const ROOMY_FROM_PX = 110;
const LEAST_PX = 36;

export const zoneKey = ({ name, seat }) => `${name}:${seat ?? ""}`;

function useBox(element) {
  const [box, setBox] = useState(null);
  useLayoutEffect(() => {
    function measure() {
      // These are rounded, and a line of cards that is a fraction too long would wrap.
      const [width, height] = [element.current.clientWidth - 1, element.current.clientHeight];
      const gap = height < ROOMY_FROM_PX ? GAP.tight : GAP.roomy;
      if (width > 0) setBox({ width, height, gap });
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return box;
}

/** A dialog of things from the board, which closes when one of them is chosen. */
export const Spread = ({ title, onClose, children }) =>
  html`<${Dialog} title=${title} wide onClose=${onClose}>
    <div class="zone" onClick=${({ target }) => target.matches(".choice") && onClose()}>
      ${children}
    </div>
  <//>`;

/**
 * Cards that fill the box that the board's layout gives them, in as many lines as makes them
 * largest. Those that would be under `least` pixels wait behind a last tile, which opens them all.
 */
export function Row({ cards, draw, zone, label, empty, least = LEAST_PX, class: look }) {
  const { choices } = useBoard();
  const element = useRef();
  const box = useBox(element);
  const [isOpen, setOpen] = useState(false);
  const size = box && cards.length > 0 ? arrange(cards.length, box, least) : null;
  const shown = size?.places < cards.length ? cards.slice(0, size.places - 1) : cards;
  const rest = cards.slice(shown.length);
  const holdsChoice = choices.for(rest.map(({ id }) => id)).length > 0;
  const title = `${label}, ${count(cards.length, "card")}`;
  const style = size && {
    "--card-width": `${size.width}px`,
    "--card-height": `${size.height}px`,
    gap: `${box.gap}px`,
  };
  return html`<div
      ref=${element}
      class=${classes("card-row", look)}
      style=${style}
      role="group"
      aria-label=${title}
      data-zone=${zone && zoneKey(zone)}
    >
      ${shown.map(draw)}
      ${
        rest.length > 0 &&
        html`<${Spot}
          class=${classes("card row-rest", holdsChoice && "is-lit")}
          label=${title}
          onLook=${() => setOpen(true)}
          >+${rest.length}<//
        >`
      }
      ${cards.length === 0 && empty && html`<span class="zone-note">${empty}</span>`}
    </div>
    ${isOpen && html`<${Spread} title=${title} onClose=${() => setOpen(false)}>${cards.map(draw)}<//>`}`;
}
