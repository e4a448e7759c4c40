import { WithTerms } from "../learn/terms.js";
import { WhyNot, WhyUnlit } from "../learn/unlit.js";
import { classes, html, useLayoutEffect, useImperativeHandle, useState } from "../lib/html.js";
import { Dialog } from "../ui/dialog.js";
import { useBoard } from "./context.js";
import { Face } from "./face.js";
import { Picture } from "./pictures.js";
import { Spot } from "./spot.js";

/** What the player of a card must carry out by hand, from its definition. */
export const unreadText = ({ by_hand: lines, unsupported } = {}) =>
  lines?.length ? lines : [unsupported].filter(Boolean);

/**
 * A card of the table. It is lit when an action names its id (or fits `pick`), marked when it has
 * just changed, and can be read at full size. `token` replaces the face on the board, and
 * `spot` has more props for its Spot.
 */
export function Card({ card, pick = card.id, token: own, class: look, children, ...rest }) {
  const { asks, keepsButton, spot, ...printed } = rest;
  const { byHand, cards, changed, choices, inspector, pictureOf, tokenOf } = useBoard();
  const unread = byHand ? unreadText(cards[card.card]) : [];
  const whyNot = choices.whyNot(card.id);
  const face = {
    // A character's own spell or Feat has no id, and goes by its definition's.
    id: card.id ?? (pick && card.card),
    pick,
    name: card.name,
    seed: card.card,
    text: cards[card.card]?.text,
    ...printed,
    ...(unread.length > 0 && { unread, tags: ["By hand", ...(printed.tags ?? [])] }),
  };
  const token = own ?? tokenOf?.(face);
  const read = () => inspector.current.open(face);
  const peek = (event) => inspector.current.peek(face, event.currentTarget);
  function readInstead(event) {
    event.preventDefault();
    read();
  }
  return html`<${Spot}
    class=${classes(token ? "token" : "card", look, changed.has(card.id) && "is-changed")}
    data-card=${card.id}
    pick=${pick}
    part=${{ card }}
    asks=${asks}
    keepsButton=${keepsButton}
    label=${face.name}
    text=${whyNot ? html`<${WhyNot} reasons=${[whyNot]} />${face.text}` : face.text}
    onLook=${read}
    onContextMenu=${readInstead}
    onPointerEnter=${(event) => event.pointerType === "mouse" && peek(event)}
    onPointerLeave=${() => inspector.current.peek(null)}
    ...${spot}
  >
    ${token ?? html`<${Face} ...${face} image=${pictureOf(card.card)} />`}${children}
  <//>`;
}

export const CardBack = ({ class: look }) => html`<div class=${classes("card back", look)}></div>`;

const PEEK = { height: 400, gap: 12 };

/** A card at full size: its whole picture, if it has one, beside its words as they stand now. */
function Enlarged({ face: whole, class: look, ...rest }) {
  const { tags = [], largeTags = [], unread, ...face } = whole;
  const image = useBoard().pictureOf(face.seed);
  return html`<div class=${classes("enlarged", look)} ...${rest}>
    <${WhyUnlit} id=${face.id} pick=${face.pick} />
    ${unread && html`<span class="unread-text"><b>By hand:</b> ${unread.join("\n")}</span>`}
    ${image && html`<${Picture} class="is-whole" image=${image} landscape=${face.landscape} />`}
    <div class="card large"><${Face} ...${face} tags=${[...largeTags, ...tags]} /></div>
  </div>`;
}

/** On the side with more room, and growing towards the middle of the window. */
function beside(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const { clientWidth: width, clientHeight: height } = document.documentElement;
  const inside = (edge) => `${Math.max(PEEK.gap, Math.min(edge, height - PEEK.height))}px`;
  return {
    ...(left + right < width
      ? { left: `${right + PEEK.gap}px` }
      : { right: `${width - left + PEEK.gap}px` }),
    ...(top + bottom < height ? { top: inside(top) } : { bottom: inside(height - bottom) }),
  };
}

/** Shows one card at full size: beside the pointer, or in a dialog. */
export function Inspector({ handle }) {
  const { table } = useBoard();
  const [peeked, setPeeked] = useState(null);
  const [opened, setOpened] = useState(null);
  useImperativeHandle(
    handle,
    () => ({
      peek: (face, element) => setPeeked(face && { face, place: beside(element) }),
      open: setOpened,
    }),
    [],
  );
  // A card that leaves the table under the pointer sends no event.
  useLayoutEffect(() => setPeeked(null), [table, opened]);
  return html`${
    peeked && html`<${Enlarged} class="peek" face=${peeked.face} style=${peeked.place} inert />`
  }
  ${
    opened &&
    html`<${Dialog} title=${opened.name} onClose=${() => setOpened(null)}>
      <${WithTerms}><${Enlarged} face=${opened} />${opened.more}<//>
    <//>`
  }`;
}
