// What a judge can do to a match short of a ruling.
import { post } from "../../lib/api.js";
import { useTask } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { ExportButton } from "../../match/fairness.js";
import { Dialog, FormDialog, useDialogButtons } from "../../ui/dialog.js";
import { Field, Form, Select } from "../../ui/forms.js";
import { Icon } from "../../ui/icon.js";
import { SharedLink } from "../../ui/qr.js";
import { toastProblem } from "../../ui/toast.js";
import { ReasonField } from "./fields.js";

const seatOptions = (seats) => seats.map(({ name }, seat) => [seat, name]);

const Pause = ({ act, onClose }) =>
  html`<${FormDialog}
    title="Pause the match"
    submit="Pause"
    onSubmit=${(body) => act("pause", body)}
    onClose=${onClose}
  >
    <${Field} label="Reason" name="reason" maxlength="2000" hint="Optional. The players see it." />
  <//>`;

function Clock({ position, act, onClose }) {
  const change = ({ seat, seconds, reason }) =>
    act("clock", { seat: Number(seat), add_s: Number(seconds), reason });
  return html`<${FormDialog}
    title="Change a clock"
    submit="Change the clock"
    onSubmit=${change}
    onClose=${onClose}
  >
    <${Select} label="Whose" name="seat" options=${seatOptions(position.seats)} />
    <${Field}
      label="Seconds to add"
      name="seconds"
      type="number"
      required
      defaultValue="60"
      hint="A negative number takes time away."
    />
    <${ReasonField} />
  <//>`;
}

const Reveal = ({ act, onClose }) =>
  html`<${FormDialog}
    title="Reveal the match?"
    submit="Reveal"
    danger
    onSubmit=${() => act("reveal")}
    onClose=${onClose}
  >
    <p>The seed and all hands become public. The match can then never be rewound.</p>
  <//>`;

function SeatLink({ position: { id, seats }, token, onClose }) {
  const [link, setLink] = useState(null);
  async function reissue({ seat }) {
    setLink((await post(`/matches/${id}/seats/${seat}/token`, undefined, { token })).link);
  }
  if (link)
    return html`<${Dialog} title="The new link" onClose=${onClose}>
      <p>Whoever opens it plays that seat, so show it to nobody else.</p>
      <${SharedLink} link=${link} label="Seat link" />
    <//>`;
  return html`<${Dialog} title="A new link for a seat" onClose=${onClose}>
    <${Form} submit="Make the link" onSubmit=${reissue} onCancel=${onClose}>
      <p>For a player who has lost theirs. The old link stops working, and this goes on record.</p>
      <${Select}
        label="Whose"
        name="seat"
        options=${seatOptions(seats).filter(([seat]) => seats[seat].taken && !seats[seat].bot)}
      />
    <//>
  <//>`;
}

/** `isPaused` is by a judge, and not by a call or another game at the table. */
export function Tools({ position, holder, isPaused, accept }) {
  const { opens, dialog } = useDialogButtons();
  const { id, status, seats, revealed, imported } = position;
  const { token } = holder;
  const act = async (verb, body) => accept(await post(`/matches/${id}/${verb}`, body, { token }));
  const isOn = !imported && (status === "playing" || status === "paused");
  const mayReveal = !imported && status === "finished" && !revealed && !position.open_disputes;
  const resume = useTask(() => act("resume", {}).catch(toastProblem));
  return html`<div class="row">
    ${isOn && status === "playing" && opens(Pause, "pause", "Pause")}
    ${isOn && isPaused && html`<button class="button small" onClick=${resume.run}><${Icon} name="play" />Resume</button>`}
    ${isOn && seats[0].clock_ms !== null && opens(Clock, "clock", "Clock")}
    ${isOn && seats.some(({ bot }) => !bot) && opens(SeatLink, "key", "New seat link")}
    ${mayReveal && opens(Reveal, "eye", "Reveal")}
    <a class="button small" href="/matches/${id}/replay"><${Icon} name="rewind" />Replay</a>
    <${ExportButton} position=${position} holder=${holder} />
    ${dialog({ position, token, act })}
  </div>`;
}
