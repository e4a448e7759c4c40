// Fitting things to a screen that nobody scrolls.
import { isTyping } from "../../../lib/browser.js";
import { useWindowEvent } from "../../../lib/hooks.js";
import { html, useLayoutEffect, useRef, useState } from "../../../lib/html.js";
import { IconButton } from "../../../ui/icon.js";

const PAGE_MS = 10_000;
export const LONG_LIST = 150;
const ROW_EM = 1.9;
const LARGEST_ZOOM = 2.4;

/** `[ref, {width, height, em}]` of an element, in pixels. */
function useRoom() {
  const element = useRef();
  const [room, setRoom] = useState({ width: 0, height: 0, em: 16 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target, contentRect }]) => {
      const em = parseFloat(getComputedStyle(target).fontSize);
      setRoom({ width: contentRect.width, height: contentRect.height, em });
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, room];
}

/** A short list is drawn larger, and a long one smaller so that its pages come round sooner. */
const scaleFor = ({ length }) => (length <= 8 ? 1.5 : length > LONG_LIST ? 0.75 : 1);

/** As many items as fit, in columns at least `widthEm` wide. The pages turn by themselves. */
export function PagedList({ label, items, line, widthEm }) {
  const [element, { width, height, em: roomEm }] = useRoom();
  const em = roomEm * scaleFor(items);
  const [turns, setTurns] = useState(0);
  const [isHeld, setHeld] = useState(false);
  const mostRows = Math.max(1, Math.floor(height / (ROW_EM * em)));
  const mostColumns = Math.max(1, Math.floor(width / (widthEm * em)));
  const columns = Math.max(1, Math.min(mostColumns, Math.ceil(items.length / mostRows)));
  const rows = Math.max(1, Math.min(mostRows, Math.ceil(items.length / columns)));
  const pages = Math.max(1, Math.ceil(items.length / (rows * columns)));
  const page = turns % pages;
  const turn = (by) => setTurns((page + by + pages) % pages);

  useLayoutEffect(() => {
    if (isHeld || pages === 1) return undefined;
    const timer = setTimeout(() => turn(1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [page, pages, isHeld]);
  useWindowEvent("keydown", (press) => {
    const by = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }[press.key];
    if (by && !isTyping(press)) turn(by);
  });

  const style = {
    fontSize: `${em}px`,
    gridTemplateRows: `repeat(${rows}, ${ROW_EM}em)`,
    gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
  };
  return html`<section class="wall-list" aria-label=${label}>
    <div class="wall-caption">
      <h2 class="grow">${label}</h2>
      ${
        pages > 1 &&
        html`<span>Page ${page + 1} of ${pages}</span>
          <${IconButton}
            icon=${isHeld ? "play" : "pause"}
            label=${isHeld ? "Turn the pages" : "Hold this page"}
            onClick=${() => setHeld(!isHeld)}
          />
          <${IconButton} icon="forward" label="Next page" onClick=${() => turn(1)} />`
      }
    </div>
    <div class="wall-room" ref=${element}>
      <ul style=${style}>
        ${items.slice(page * rows * columns, (page + 1) * rows * columns).map(line)}
      </ul>
    </div>
  </section>`;
}

/** A drawing of a known size, scaled to the room that there is. */
export function Fitted({ width, height, children }) {
  const [element, room] = useRoom();
  const zoom = Math.min(LARGEST_ZOOM, room.width / width, room.height / height) || 1;
  return html`<div class="wall-room is-centred" ref=${element}>
    <div style=${{ zoom: String(zoom) }}>${children}</div>
  </div>`;
}
