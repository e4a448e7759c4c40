// Small pieces that several of an event's pages use.
import { clockText } from "../../../lib/format.js";
import { useNow, useTask } from "../../../lib/hooks.js";
import { classes, html, useState } from "../../../lib/html.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Icon, IconButton } from "../../../ui/icon.js";
import { toastProblem } from "../../../ui/toast.js";

const ROWS_A_PAGE = 50;
const LAST_MINUTES_MS = 5 * 60_000;

/** A name keeps its own writing direction, and cannot reorder what stands beside it. */
export const Name = ({ children }) => html`<bdi class="name">${children}</bdi>`;

export const Button = ({ icon, look = "", children, ...rest }) =>
  html`<button type="button" class="button ${look}" ...${rest}>
    ${icon && html`<${Icon} name=${icon} />`}${children}
  </button>`;

export const LinkButton = ({ icon, look = "", children, ...rest }) =>
  html`<a class="button ${look}" ...${rest}
    >${icon && html`<${Icon} name=${icon} />`}${children}</a
  >`;

/** A button that sends a request, once at a time, and says so if it is refused. */
export function Action({ run, ...rest }) {
  const task = useTask(() => run().catch(toastProblem));
  // The answer may come between the halves of a double click, and the news of it only later.
  const onClick = ({ detail }) => detail > 1 || task.run();
  return html`<${Button} aria-busy=${task.busy} onClick=${onClick} ...${rest} />`;
}

/** Asks before something that is hard to undo. */
export const Confirm = ({ text, ...dialog }) =>
  html`<${FormDialog} danger ...${dialog}><p>${text}</p><//>`;

export const Search = ({ label, onValue, ...rest }) =>
  html`<input
    type="search"
    class="search"
    aria-label=${label}
    placeholder=${label}
    autocomplete="off"
    onInput=${(event) => onValue(event.target.value)}
    ...${rest}
  />`;

/** `[rows, pager]`: one page of a long list. It starts over when `filter` changes. */
export function usePages(all, filter) {
  const [chosen, setChosen] = useState({ filter, page: 0 });
  const last = Math.max(0, Math.ceil(all.length / ROWS_A_PAGE) - 1);
  const page = chosen.filter === filter ? Math.min(chosen.page, last) : 0;
  const rangeOf = (at) => `${at * ROWS_A_PAGE + 1}–${Math.min(all.length, (at + 1) * ROWS_A_PAGE)}`;
  function turnTo(at, { target }) {
    setChosen({ filter, page: at });
    const list = target.closest("section");
    if (list.getBoundingClientRect().top < 0) list.scrollIntoView();
  }
  const step = (icon, label, to) =>
    html`<${IconButton}
      icon=${icon}
      label=${label}
      disabled=${to < 0 || to > last}
      onClick=${(event) => turnTo(to, event)}
    />`;
  const pager =
    last > 0 &&
    html`<div class="pager">
      ${step("back", "Previous page", page - 1)}
      <select
        aria-label="Rows shown"
        value=${page}
        onChange=${(event) => turnTo(Number(event.target.value), event)}
      >
        ${Array.from(
          { length: last + 1 },
          (_, at) => html`<option value=${at}>${rangeOf(at)}</option>`,
        )}
      </select>
      <span class="muted">of ${all.length.toLocaleString("en")}</span>
      ${step("forward", "Next page", page + 1)}
    </div>`;
  return [all.slice(page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE), pager];
}

/** A published round's timer, with a table's extension. It counts on once time is up. */
export function RoundTimer({ round: { timer, status }, extraMs = 0 }) {
  const now = useNow(timer.running ? 250 : null);
  if (timer.length_ms === null || status !== "published") return null;
  const leftMs =
    extraMs + (timer.running ? Date.parse(timer.ends_at) - now : timer.stopped_with_ms);
  const isUp = leftMs <= 0;
  let caption = isUp ? "Time is up" : "Time left";
  if (!timer.running) caption = timer.stopped_with_ms < timer.length_ms ? "Paused" : "Not started";
  const isLow = timer.running && leftMs < LAST_MINUTES_MS;
  return html`<div class=${classes("round-timer", isUp ? "is-up" : isLow && "is-low")} role="timer">
    <span class="eyebrow">${caption}</span>
    <strong>${isUp && "+"}${clockText(Math.abs(leftMs))}</strong>
  </div>`;
}
