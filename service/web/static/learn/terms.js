// Terms that explain themselves: under a tap, beside an opened card, and as a list.
import { useBoard } from "../board/context.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { Dialog } from "../ui/dialog.js";
import { useGuide } from "./guide.js";
import { termFor, termsIn } from "./matching.js";
import { Cited } from "./rules.js";

/** A tap on one of these already does something. */
const CONTROLS = "button, a, summary, input, select, textarea, label";
/** So common in cards' sentences that they would bury the terms that matter. */
const EVERYDAY = [
  "Turn",
  "End",
  "Hand",
  "Deck",
  "Draw",
  "Move",
  "Main",
  "Out",
  "Units",
  "Under",
  "You",
];

const useTerms = (game) => useGuide(game).data?.terms;

export const TermList = ({ terms }) =>
  html`<dl class="terms">
    ${terms.map(
      ({ name, text }) =>
        html`<div key=${name}>
          <dt>${name}</dt>
          <dd><${Cited} text=${text} /></dd>
        </div>`,
    )}
  </dl>`;

function TermDialog({ game, label, onClose }) {
  const terms = useTerms(game);
  const term = terms && termFor(terms, label);
  useLayoutEffect(() => {
    if (terms && !term) onClose();
  }, [terms, term]);
  return (
    term &&
    html`<${Dialog} title=${term.name} onClose=${onClose}>
      <p><${Cited} text=${term.text} /></p>
    <//>`
  );
}

/** Put `onClick` on an element that holds things with a `data-term`, and draw `dialog`. */
export function useTermTaps(game) {
  const [label, setLabel] = useState(null);
  function onClick({ target }) {
    if (!target.closest(CONTROLS)) setLabel(target.closest("[data-term]")?.dataset.term ?? label);
  }
  const close = () => setLabel(null);
  return {
    onClick,
    dialog: label && html`<${TermDialog} ...${{ game, label }} onClose=${close} />`,
  };
}

/** What a label means, as a line of a dialog that is about something else, such as a pile's. */
export function TermNote({ label }) {
  const term = termFor(useTerms(useBoard().game) ?? [], label);
  return term && html`<p class="muted"><${Cited} text=${term.text} /></p>`;
}

/** The words of a card at full size, but for its name. Its marks come first. */
function wordsOf(card) {
  const all = (selector) => [...card.querySelectorAll(selector)];
  return [
    ...all(".face-tags > *").map((tag) => tag.textContent),
    ...all("[data-term]").map((part) => part.dataset.term),
    ...all(".stat, .face-kind, .face-text").map((part) => part.innerText),
  ].join(" | ");
}

/** It holds an opened card, and lists the terms of that card under it. */
export function WithTerms({ children }) {
  const terms = useTerms(useBoard().game) ?? [];
  const card = useRef();
  const [text, setText] = useState("");
  useLayoutEffect(() => setText(wordsOf(card.current)));
  const shown = termsIn(terms, text).filter(({ name }) => !EVERYDAY.includes(name));
  return html`<div ref=${card}>${children}</div>
    ${shown.length > 0 && html`<${TermList} terms=${shown} />`}`;
}
