// Why a card is not lit.
import { useBoard } from "../board/context.js";
import { get } from "../lib/api.js";
import { listText } from "../lib/format.js";
import { useLoad } from "../lib/hooks.js";
import { html, useContext, useRef } from "../lib/html.js";
import { HelpContext } from "./context.js";
import { Reason } from "./rules.js";

function whyNoMove({ status, waiting_on: awaited, seats, viewer }) {
  if (status === "finished" || status === "void") return "The game is over.";
  if (status === "paused") return "Play is paused.";
  const names = awaited.filter((seat) => `${seat}` !== viewer).map((seat) => seats[seat].name);
  return `It is not your move${names.length > 0 ? `: waiting for ${listText(names)}` : ""}.`;
}

/** A function from a card's id to its reasons. The server is asked once a decision, if at all. */
export function useReasons(position, decision, token) {
  const known = useRef({});
  return async (id) => {
    if (!decision) return [{ message: whyNoMove(position) }];
    if (known.current.decision !== decision.id) {
      const answer = get(`/matches/${position.id}/unlit`, { token });
      known.current = { decision: decision.id, answer };
      answer.catch(() => (known.current = {}));
    }
    const { cards } = await known.current.answer;
    const otherwise = { message: `It is not one of the choices. ${decision.prompt}` };
    return cards.find(({ card }) => card === id)?.reasons ?? [otherwise];
  };
}

export const WhyNot = ({ heading = "Not playable now.", reasons }) =>
  html`<span class="why-not"
    ><b>${heading}</b> ${reasons.map((reason) => html` <${Reason} ...${reason} />`)}</span
  >`;

/** For the card with this `id` and `pick`, as things stand now. A lit card may lack only a play. */
export function WhyUnlit({ id, pick }) {
  const { choices } = useBoard();
  const { reasonsFor, moment } = useContext(HelpContext);
  const isUnlit = choices.for(pick).length === 0;
  const { data } = useLoad(
    async () => ({ id, moment, reasons: isUnlit && (await reasonsFor?.(id)) }),
    [id, moment, isUnlit],
  );
  const unplayable = choices.whyNot(id);
  const fetched = data && data.id === id && data.moment === moment && data.reasons;
  const reasons = (isUnlit && fetched) || (unplayable && [unplayable]);
  return (
    reasons && html`<${WhyNot} heading=${unplayable ? undefined : "Not now."} reasons=${reasons} />`
  );
}
