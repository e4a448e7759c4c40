import { html, useLayoutEffect, useRef, useState } from "../../lib/html.js";

/** The least width and height that a board needs, lying and upright. */
const LEAST_ROOM = [
  [720, 420],
  [360, 540],
];

/** Lays the board out with the room that it needs, and shrinks it to fit a smaller frame. */
export function Stage({ children }) {
  const element = useRef();
  const [size, setSize] = useState(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  const { width, height } = size ?? {};
  const scale = Math.min(
    1,
    Math.max(...LEAST_ROOM.map(([w, h]) => Math.min(width / w, height / h))),
  );
  const style = scale > 0 && {
    "--scale": scale,
    "--board-width": `${width / scale}px`,
    "--board-height": `${height / scale}px`,
  };
  return html`<div class="embed-stage" ref=${element} style=${style || null}>${children}</div>`;
}
