import { seatColour } from "../lib/format.js";
import { classes, html, useLayoutEffect, useRef } from "../lib/html.js";

const MOST_SHOWN = 300;
const NEAR_END_PX = 60;

const colourOf = ({ actor }) => (actor.startsWith("seat:") ? seatColour(actor.slice(5)) : null);

/** Events or frames as sentences. With `onChoose` each is a button, and `current` stays in view. */
export function Log({ events, current, onChoose, label = "Log" }) {
  const box = useRef();
  const followsEnd = useRef(true);
  useLayoutEffect(() => {
    const list = box.current;
    const marked = list.querySelector("[aria-current]");
    if (marked) list.scrollTop = marked.offsetTop - list.clientHeight / 2;
    else if (followsEnd.current) list.scrollTop = list.scrollHeight;
  }, [events.length, current]);
  function noteScroll({ target }) {
    followsEnd.current = target.scrollHeight - target.scrollTop - target.clientHeight < NEAR_END_PX;
  }
  const told = events.filter(({ text, seq }) => text.length > 0 || seq === current);
  const place = told.findIndex(({ seq }) => seq === current);
  const end = place < 0 ? told.length : Math.max(MOST_SHOWN, place + MOST_SHOWN / 2);
  const Line = onChoose ? "button" : "div";
  return html`<div
    class="log"
    ref=${box}
    role=${onChoose ? "group" : "log"}
    aria-label=${label}
    tabindex="0"
    onScroll=${noteScroll}
  >
    ${told.slice(Math.max(0, end - MOST_SHOWN), end).map(
      (event) =>
        html`<${Line}
          key=${event.seq}
          class=${classes(
            "log-line",
            event.abandoned && "is-abandoned",
            event.type !== "action_taken" && "is-official",
          )}
          style=${{ "--seat": colourOf(event) }}
          type=${onChoose && "button"}
          tabindex=${onChoose && (event.seq === current ? 0 : -1)}
          aria-current=${event.seq === current ? "true" : null}
          onClick=${onChoose && (() => onChoose(event.seq))}
        >
          <small>${event.seq}</small>
          <span
            >${
              event.abandoned && html`<span class="visually-hidden">Undone: </span>`
            }${event.text.join(" ") || "A choice is made."}</span
          >
        <//>`,
    )}
  </div>`;
}
