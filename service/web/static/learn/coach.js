// Tips for a first game: each is given once in this browser, when it first matters.
import { useSetting } from "../lib/hooks.js";
import { html, useLayoutEffect, useRef } from "../lib/html.js";
import { seatOf } from "../match/data.js";
import { Checkbox } from "../ui/forms.js";
import { IconButton } from "../ui/icon.js";
import { toast } from "../ui/toast.js";
import { applies } from "./matching.js";

const LAST_TIP = {
  id: "terms",
  text: "Tap any number, mark or unlit card to learn about it. The question mark opens How to play.",
};

/** Whether every other seat is a bot's. */
export const facesOnlyBots = (position) =>
  position.seats.every(({ bot }, seat) => bot || seat === seatOf(position));

/**
 * `{tip, control}`: the tip to draw, if any, and the checkbox that turns tips off and on.
 * `decision` is null while no tip may show.
 */
export function useCoach(position, decision, guide) {
  const [choice, setChoice] = useSetting(`tips.${position.game}`, null);
  const [given, setGiven] = useSetting(`tips-given.${position.game}`, []);
  const isOffered = guide?.tips.length > 0 && seatOf(position) !== null && !position.tournament;
  const isOn = isOffered && (choice ?? facesOnlyBots(position));
  const isDue = (tip) => !given.includes(tip.id) && applies(tip, position);
  const tip = isOn && decision ? [...guide.tips, LAST_TIP].find(isDue) : undefined;

  const latest = useRef();
  latest.current = given;
  const putAway = ({ id }) => latest.current.includes(id) || setGiven([...latest.current, id]);
  // Making the move is as good as "Got it".
  const open = useRef({});
  useLayoutEffect(() => {
    if (open.current.tip && open.current.decision !== position.decision?.id)
      putAway(open.current.tip);
    open.current = { tip, decision: position.decision?.id };
  });

  function turn(on) {
    setChoice(on);
    if (on) setGiven([]);
  }
  function stop() {
    turn(false);
    toast("Tips are off. You can turn them on again in Settings.");
  }
  return {
    tip:
      tip &&
      html`<div class="advice coach" role="note" aria-label="Tip">
        <p>${tip.text}</p>
        <button class="button small" onClick=${() => putAway(tip)}>Got it</button>
        <${IconButton} icon="close" label="Turn tips off" onClick=${stop} />
      </div>`,
    control: isOffered && html`<${Checkbox} label="Show tips" checked=${isOn} onValue=${turn} />`,
  };
}
