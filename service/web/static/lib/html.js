import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export { createContext, Fragment, render } from "../vendor/preact.js";
// Not `useEffect`, which runs after paint: a key pressed in between would find no listener.
export {
  useContext,
  useErrorBoundary,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../vendor/preact-hooks.js";

const build = htm.bind(h);
const spacedTemplates = new WeakMap();
const HOLE = "\0";
/** Not at a template's ends, after an opening tag or before a closing one. */
const BREAK_BETWEEN_CHILDREN = /(?<=[^\s>]|\/>|<\/\w+\s*>)\s*\n\s*(?=\S)(?!<\/)/g;

/** htm drops line breaks, which would join words. Here one is a space, as it is in HTML. */
export function html(strings, ...values) {
  if (!spacedTemplates.has(strings)) {
    const spaced = strings.join(HOLE).replace(BREAK_BETWEEN_CHILDREN, " ");
    spacedTemplates.set(strings, spaced.split(HOLE));
  }
  return build(spacedTemplates.get(strings), ...values);
}

/** `classes("card", isLit && "is-lit")` */
export const classes = (...names) => names.filter(Boolean).join(" ");
