import { Cited, RulesCited } from "../learn/rules.js";
import { seatColour } from "../lib/format.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { isCancel, lineText, turnsOf } from "./turns.js";

const MOST_TURNS = 40;
const NEAR_END_PX = 60;

const seatOfActor = ({ actor }) => (actor.startsWith("seat:") ? Number(actor.slice(5)) : null);
const inFull = (event) => ({
  event,
  seqs: [event.seq],
  text: event.text.join(" ") || "A choice is made.",
});

/** In brief, the `current` event has a line even if it is too slight for one. */
function linesOf(turn, isOpen, current, isToldLater) {
  if (isOpen) return turn.events.map(inFull);
  const lines = turn.lines.map((line) => ({ ...line, text: lineText(line) }));
  const chosen = turn.events.find(({ seq }) => seq === current);
  if (!chosen || isToldLater || lines.some(({ seqs }) => seqs.includes(current))) return lines;
  return [...lines, inFull(chosen)].sort((one, other) => one.event.seq - other.event.seq);
}

function Line({ line: { event, seqs, text, parts }, isNumbered, current, onChoose }) {
  const Tag = onChoose ? "button" : "div";
  const isCurrent = seqs.includes(current);
  const isPlay = ["action_taken", "match_created"].includes(event.type) || isCancel(event);
  return html`<${Tag}
      class=${classes("log-line", event.abandoned && "is-abandoned", !isPlay && "is-official")}
      style=${{ "--seat": seatColour(parts?.[0].seat ?? seatOfActor(event)) }}
      type=${onChoose && "button"}
      tabindex=${onChoose && (isCurrent ? 0 : -1)}
      aria-current=${isCurrent ? "true" : null}
      onClick=${onChoose && (() => onChoose(event.seq))}
    >
      ${isNumbered && html`<small>${event.seq}</small>`}
      <span
        >${event.abandoned && html`<span class="visually-hidden">Undone: </span>`}${onChoose ? text : html`<${Cited} text=${text} />`}</span
      > <//
    >${onChoose && html`<${RulesCited} text=${text} />`}`;
}

function Turn({ turn, next, isOpen, setOpen, current, onChoose }) {
  const isToldLater = next?.lines.some(({ seqs }) => seqs.includes(current));
  const totals = [...turn.totals.values()].join(" ");
  return html`<div class="log-turn">
    <button
      type="button"
      class=${classes("log-heading", turn.opener?.abandoned && "is-abandoned")}
      style=${{ "--seat": seatColour(turn.seat) }}
      aria-expanded=${isOpen}
      onClick=${() => setOpen(!isOpen)}
    >
      <b>${turn.title}</b> <small>${isOpen ? "In brief" : "Details"}</small>
    </button>
    ${linesOf(turn, isOpen, current, isToldLater).map(
      (line) =>
        html`<${Line}
          key=${`${line.event.seq} ${line.lead}`}
          isNumbered=${isOpen}
          ...${{ line, current, onChoose }}
        />`,
    )}
    ${totals && !isOpen && html`<div class="log-totals">${totals}</div>`}
  </div>`;
}

/**
 * Events or frames as turns, each in brief until its heading opens it to every event. With
 * `onChoose` each line is a button, and `current` stays in view. `opensCurrent` opens its turn.
 * The children come before the first turn.
 */
export function Log({ events, current, onChoose, opensCurrent, label = "Log", children }) {
  const box = useRef();
  const followsEnd = useRef(true);
  const [opened, setOpened] = useState({});
  const [showsAll, setShowsAll] = useState(false);
  const turns = useMemo(() => turnsOf(events), [events]);
  useLayoutEffect(() => {
    const list = box.current;
    function scroll() {
      const marked = list.querySelector("[aria-current]");
      if (marked) list.scrollTop = marked.offsetTop - list.clientHeight / 2;
      else if (followsEnd.current) list.scrollTop = list.scrollHeight;
    }
    scroll();
    // A tip or a turned phone changes its box, which would leave the latest lines out of view.
    const resizes = new ResizeObserver(scroll);
    resizes.observe(list);
    return () => resizes.disconnect();
  }, [events.length, current]);
  function noteScroll({ target }) {
    followsEnd.current = target.scrollHeight - target.scrollTop - target.clientHeight < NEAR_END_PX;
  }
  const place = turns.findIndex((turn) => turn.events.some(({ seq }) => seq === current));
  const middle = place < 0 ? turns.length : place + MOST_TURNS / 2;
  const start = showsAll ? 0 : Math.max(0, Math.min(middle, turns.length) - MOST_TURNS);
  const end = showsAll ? turns.length : start + MOST_TURNS;
  const showAll = (text) =>
    html`<button type="button" class="button small quiet" onClick=${() => setShowsAll(true)}>
      ${text}
    </button>`;
  return html`<div
    class="log"
    ref=${box}
    role=${onChoose ? "group" : "log"}
    aria-label=${label}
    tabindex="0"
    onScroll=${noteScroll}
  >
    ${children} ${start > 0 && showAll("Earlier turns")}
    ${turns
      .slice(start, end)
      .map(
        (turn, at) =>
          html`<${Turn}
            key=${turn.key}
            next=${turns[start + at + 1]}
            isOpen=${opened[turn.key] ?? (Boolean(opensCurrent) && start + at === place)}
            setOpen=${(isOpen) => setOpened({ ...opened, [turn.key]: isOpen })}
            ...${{ turn, current, onChoose }}
          />`,
      )}
    ${end < turns.length && showAll("Later turns")}
  </div>`;
}
