// The table's frame. It fills the window, and each part keeps its place whatever it holds.
import { useWindowEvent } from "../../lib/hooks.js";
import { classes, html, useId, useState } from "../../lib/html.js";
import { IconButton } from "../../ui/icon.js";
import { Account, ThemeButton } from "../../ui/shell.js";

/**
 * The children are the board and its bar. `tip` and `caption` share a strip by the bar. `heading`,
 * `side` and `settings` are in a column, or in a drawer where there is no room.
 */
export function TableFrame(props) {
  const { heading, status, goal, help, notices, tip, caption, side, settings } = props;
  const [isOpen, setOpen] = useState(false);
  const sideId = useId();
  const close = () => setOpen(false);
  useWindowEvent("keydown", ({ key }) => key === "Escape" && close());
  // What a tool opens or changes is on the table, which the drawer would cover.
  const closeForTool = ({ target }) => target.closest(".table-tools > .button") && close();
  return html`<div class="table-frame">
    <div class="table-top">
      <a class="button quiet square" href="/" aria-label="turnback home">
        <img src="/static/icon.svg" alt="" width="26" height="26" />
      </a>
      <div class="table-goal">${goal}</div>
      <div class="table-status">${status}</div>
      ${help}
      <span class="table-menu">
        <${IconButton}
          icon="menu"
          label="Log and tools"
          aria-expanded=${isOpen}
          aria-controls=${sideId}
          onClick=${() => setOpen(!isOpen)}
        />
      </span>
    </div>
    <div class="table-notices">${notices}</div>
    ${props.children}
    <div class="table-news">
      <div class="table-tip">${tip}</div>
      <div class="table-caption">${caption}</div>
    </div>
    <div class="table-backdrop" hidden=${!isOpen} onClick=${close}></div>
    <aside
      id=${sideId}
      class=${classes("panel table-side", isOpen && "is-open")}
      aria-label="Log and tools"
      onClick=${closeForTool}
    >
      <div class="table-side-head">
        ${heading}
        <span class="table-menu"
          ><${IconButton} icon="close" label="Back to the table" onClick=${close}
        /></span>
      </div>
      ${side}
      <details class="table-settings">
        <summary>Settings</summary>
        ${settings}
        <div class="row spread"><${ThemeButton} /><${Account} /></div>
      </details>
    </aside>
  </div>`;
}
