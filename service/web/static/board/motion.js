// Cards that move from zone to zone, on any board. It finds them by `data-card`, and their zones by
// `data-zone` or else `data-seat`. The board is always drawn as it now stands; only copies fly.
import { useLayoutEffect, useRef } from "../lib/html.js";
import { journeysBetween } from "./journeys.js";

const FLIGHT_MS = 420;
const STAGGER_MS = 60;
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";
/** More is a jump through a replay, which nobody could follow. */
const MOST_JOURNEYS = 16;
const LEAST_SLIDE_PX = 3;
const SIZE_IN_PILE = 0.4;
/** What a card owes to the place where it is drawn, and its copy would lose. */
const COPIED_STYLES = `display position top right bottom left width height margin padding border
  border-radius background color font text-align flex flex-direction align-items justify-content
  grid-template-columns grid-template-rows grid-area gap overflow opacity rotate transform
  white-space text-overflow clip-path mask fill stroke`.split(/\s+/);

function boxOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, size: Math.sqrt(width * height) };
}

const isDrawn = (element) => element.getClientRects().length > 0 && !element.closest("dialog");

function drawnCards(board) {
  const cards = [...board.querySelectorAll("[data-card]")].filter(isDrawn);
  return new Map(cards.map((element) => [element.dataset.card, element]));
}

const boxesOf = (cards) => new Map([...cards].map(([id, card]) => [id, boxOf(card)]));

function zoneBox(board, zone) {
  if (!zone) return null;
  const element = [`[data-zone="${zone}"]`, `[data-seat="${zone.split(":")[1]}"]`]
    .flatMap((selector) => [...board.querySelectorAll(selector)])
    .find(isDrawn);
  return element ? { ...boxOf(element), size: null } : null;
}

/** A likeness that nobody can click, and that no search for the card finds. */
function copyOf(element) {
  const copy = element.cloneNode(true);
  const originals = [element, ...element.querySelectorAll("*")];
  [copy, ...copy.querySelectorAll("*")].forEach((part, place) => {
    for (const name of part.getAttributeNames()) {
      if (name === "id" || name.startsWith("data-")) part.removeAttribute(name);
    }
    if (part.ownerSVGElement) return;
    const style = getComputedStyle(originals[place]);
    for (const name of COPIED_STYLES) part.style.setProperty(name, style.getPropertyValue(name));
  });
  copy.querySelectorAll("button").forEach((button) => button.remove());
  return copy;
}

const div = (className) => Object.assign(document.createElement("div"), { className });

/** What the next drawing will replace: where each card is, and copies of those that move. */
function survey(board, journeys) {
  const cards = drawnCards(board);
  const movers = journeys.map(({ from }) => from?.id).filter((id) => cards.has(id));
  return {
    boxes: boxesOf(cards),
    parents: new Map([...cards].map(([id, element]) => [id, element.parentElement])),
    copies: new Map(movers.map((id) => [id, copyOf(cards.get(id))])),
    dice: diceOf(board).map(faceOf),
  };
}

const diceOf = (board) => [...board.querySelectorAll(".die")];
const faceOf = (die) => die.getAttribute("aria-label");

/** The animations from one drawing of a board to the next. */
class Motion {
  #layer = Object.assign(div("motion-layer"), { inert: true, ariaHidden: "true" });
  #running = [];
  #landings = new Set();

  constructor(board, before, pace) {
    this.cards = drawnCards(board);
    this.boxes = boxesOf(this.cards);
    board.append(this.#layer);
    Object.assign(this, { board, before, pace, origin: boxOf(this.#layer) });
    // An embedded board is scaled to fit its frame.
    this.zoom = board.getBoundingClientRect().width / board.offsetWidth;
    this.timing = { duration: FLIGHT_MS * pace, easing: EASING };
  }

  play(journeys) {
    for (const journey of journeys) this.#travel(journey);
    for (const [id, card] of this.cards) this.#slide(id, card);
    diceOf(this.board).forEach((die, place) => {
      if (faceOf(die) === this.before.dice[place]) return;
      this.#animate(die, { rotate: ["-200deg", "0deg"], scale: [0.4, 1] });
    });
    Promise.allSettled(this.#running.map(({ finished }) => finished)).then(() => this.stop());
  }

  stop() {
    for (const animation of this.#running) animation.cancel();
    this.#layer.remove();
  }

  #animate(element, frames, timing = this.timing) {
    this.#running.push(element.animate(frames, timing));
    return this.#running.at(-1);
  }

  #offset(box, from) {
    return `${(box.x - from.x) / this.zoom}px ${(box.y - from.y) / this.zoom}px`;
  }

  #travel({ from, to }) {
    const landing = this.cards.get(to?.id);
    const leaving = this.before.copies.get(from?.id);
    const start = from && (this.before.boxes.get(from.id) ?? zoneBox(this.board, from.zone));
    const end = to && (this.boxes.get(to.id) ?? zoneBox(this.board, to.zone));
    if (landing && start) this.#fly(copyOf(landing), start, end, landing);
    else if (landing) this.#animate(landing, { opacity: [0, 1], scale: [0.8, 1] });
    else if (leaving) this.#fly(leaving, start, end ?? { ...start, size: null });
    else if (start && end) this.#fly(div("motion-back"), start, end);
  }

  /** A card that stays in its zone: it makes room for another, or goes to another space. */
  #slide(id, card) {
    const [start, end] = [this.before.boxes.get(id), this.boxes.get(id)];
    if (!start || this.#landings.has(card) || card.parentElement.closest("[data-card]")) return;
    if (Math.hypot(start.x - end.x, start.y - end.y) < LEAST_SLIDE_PX) return;
    // On its way to another space, the card itself could pass under others or be clipped.
    if (this.before.parents.get(id) !== card.parentElement) {
      this.#fly(copyOf(card), start, end, card);
    } else this.#animate(card, { translate: [this.#offset(start, end), "0 0"] });
  }

  /** Without a `landing`, the copy fades as it arrives. */
  #fly(copy, start, end, landing) {
    const delay = this.#layer.childElementCount * STAGGER_MS * this.pace;
    const holder = div("motion-flight");
    holder.append(copy);
    this.#layer.append(holder);
    const size = end.size ?? start.size;
    const at = (box) => ({
      translate: this.#offset(box, this.origin),
      scale: size ? (box.size ?? size * SIZE_IN_PILE) / size : 1,
    });
    const frames = [
      at(start),
      { opacity: 1, offset: 0.8 },
      { ...at(end), opacity: landing ? 1 : 0 },
    ];
    const flight = this.#animate(holder, frames, { ...this.timing, delay, fill: "both" });
    flight.onfinish = () => holder.remove();
    if (!landing) return;
    this.#landings.add(landing);
    this.#animate(landing, { opacity: [0, 0] }, this.timing.duration + delay);
  }
}

/** Gives the ref for the board. `pace` multiplies the time that a move takes; 0 is no motion. */
export function useMotion(table, viewer, pace) {
  const board = useRef();
  const drawn = useRef({ table, viewer }).current;
  const isStill =
    pace === 0 || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
  // While rendering, since the page then still shows the last table.
  if (drawn.table !== table && drawn.viewer === viewer && board.current && !isStill) {
    drawn.motion?.stop();
    const journeys = journeysBetween(drawn.table, table);
    drawn.next = journeys.length <= MOST_JOURNEYS && {
      journeys,
      before: survey(board.current, journeys),
    };
  }
  useLayoutEffect(() => {
    const { next } = drawn;
    Object.assign(drawn, { table, viewer, next: null });
    if (!next || !board.current) return undefined;
    const motion = (drawn.motion = new Motion(board.current, next.before, pace));
    motion.play(next.journeys);
    return () => motion.stop();
  }, [table]);
  return board;
}
