// What the table page shows a learner: the goal, "How to play", tips, hints and reasons.
import { html, useState } from "../lib/html.js";
import { seatOf } from "../match/data.js";
import { Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";
import { useCoach } from "./coach.js";
import { useGuide } from "./guide.js";
import { useHint } from "./hint.js";
import { Lessons } from "./lessons.js";
import { applies } from "./matching.js";
import { useReasons } from "./unlit.js";

function Goal({ position, game, guide }) {
  const usual = game.modes.find(({ id }) => id === position.mode).goal;
  const goal = guide?.goals.find((one) => applies(one, position))?.text ?? usual;
  return html`<p class="goal">${goal ? html`<b>Goal</b> ${goal}` : game.name}</p>`;
}

function HowToPlay({ game, mode }) {
  const [isOpen, setOpen] = useState(false);
  return html`<${IconButton} icon="help" label="How to play" onClick=${() => setOpen(true)} /> ${
      isOpen &&
      html`<${Dialog} title="How to play ${game.name}" wide onClose=${() => setOpen(false)}>
        <${Lessons} game=${game} mode=${mode} heading="h3" target="_blank" />
      <//>`
    }`;
}

/**
 * `slots` are for the TableFrame, `hintButton` for the bar, `control` for the settings, and
 * `context` for the HelpContext around the board. A tip would cover the caption on a phone, so
 * it waits while that `isReading`.
 */
export function useLearning({ position, game, deciding, token, isReading }) {
  const { decision } = deciding;
  const guide = useGuide(game.id).data;
  const hint = useHint(position, deciding, token);
  const coach = useCoach(position, hint.advice || isReading ? null : decision, guide);
  const reasonsFor = useReasons(position, decision, token);
  return {
    slots: {
      goal: html`<${Goal} position=${position} game=${game} guide=${guide} />`,
      help: html`<${HowToPlay} game=${game} mode=${position.mode} />`,
      tip: hint.advice || coach.tip,
    },
    hintButton: hint.button,
    control: coach.control,
    context:
      seatOf(position) === null
        ? {}
        : { reasonsFor, moment: `${position.seq}:${decision?.id}`, hinted: hint.action },
  };
}
