// Fitting things to a screen that nobody scrolls.
import { isTyping } from "../../../lib/browser.js";
import { useWindowEvent } from "../../../lib/hooks.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../../lib/html.js";
import { IconButton } from "../../../ui/icon.js";

const PAGE_MS = 10_000;
const LONG_LIST = 150;
const ROW_EM = 1.7;
const COLUMN_GAP_EM = 1.2;
/** A wider name is drawn smaller, and past `SMALLEST_NAME` on two lines, but is never cut. */
const WIDEST_NAME_EM = 15;
const SMALLEST_NAME = 0.72;
const ruler = document.createElement("canvas").getContext("2d");

function widthEm(name) {
  ruler.font = "600 100px Inter, system-ui, sans-serif";
  return (1.02 * ruler.measureText(name).width) / 100;
}

/** The room that the widest of these names takes as a `WallName`, in em. */
export const namesEm = (items) =>
  Math.min(WIDEST_NAME_EM, Math.max(4, ...items.map(({ name }) => widthEm(name))));

export function WallName({ name, look = "name" }) {
  const scale = Math.min(1, WIDEST_NAME_EM / widthEm(name));
  return html`<bdi
    class=${classes(look, scale < SMALLEST_NAME && "is-long")}
    style=${{ fontSize: `${Math.max(SMALLEST_NAME, scale)}em` }}
    >${name}</bdi
  >`;
}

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

/** `{page, pages, turn, isHeld, setHeld}`. The pages turn by themselves, and by the arrow keys. */
export function useTurningPages(pages) {
  const [turns, setTurns] = useState(0);
  const [isHeld, setHeld] = useState(false);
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
  return { page, pages, turn, isHeld, setHeld };
}

export const WallSection = ({
  label,
  note,
  turning: { page, pages, turn, isHeld, setHeld },
  children,
}) =>
  html`<section class="wall-list" aria-label=${label}>
    <div class="wall-caption">
      <h2>${label}</h2>
      <span class="grow">${note && `· ${note}`}</span>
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
    ${children}
  </section>`;

/** A short list is drawn larger, and a long one smaller so that its pages come round sooner. */
const scaleFor = ({ length }) => (length <= 8 ? 1.25 : length > LONG_LIST ? 0.75 : 1);

function gridFor(length, wide, tall, lineEm) {
  const mostRows = Math.max(1, Math.floor(tall / ROW_EM));
  const mostColumns = Math.max(1, Math.floor((wide + COLUMN_GAP_EM) / (lineEm + COLUMN_GAP_EM)));
  const pages = Math.max(1, Math.ceil(length / (mostRows * mostColumns)));
  const columns = Math.max(1, Math.min(mostColumns, Math.ceil(length / mostRows)));
  const rows = Math.max(1, Math.min(mostRows, Math.ceil(length / columns)));
  return { rows, columns, pages, isTooWide: lineEm > wide };
}

/**
 * As many items as fit, in columns. `layouts` are `{line, lineEm}`, the fullest first: one is
 * passed over if it is too wide, or takes more pages than the last.
 */
export function PagedList({ label, note, items, layouts }) {
  const [element, { width, height, em: roomEm }] = useRoom();
  const em = roomEm * scaleFor(items);
  const grids = layouts.map(({ line, lineEm }) => ({
    line,
    ...gridFor(items.length, width / em, height / em, lineEm),
  }));
  const barest = grids.at(-1);
  const { line, rows, columns, pages } =
    grids.find((grid) => !grid.isTooWide && grid.pages <= barest.pages) ?? barest;
  const turning = useTurningPages(pages);
  const style = {
    fontSize: `${em}px`,
    gridTemplate: `repeat(${rows}, ${ROW_EM}em) / repeat(${columns}, minmax(0, 1fr))`,
    columnGap: `${COLUMN_GAP_EM}em`,
  };
  const first = turning.page * rows * columns;
  return html`<${WallSection} label=${label} note=${note} turning=${turning}>
    <div class="wall-room" ref=${element}>
      <ul style=${style}>
        ${items.slice(first, first + rows * columns).map(line)}
      </ul>
    </div>
  <//>`;
}
