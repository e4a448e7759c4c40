// A match before its deal, while seats are empty.
import { post } from "../../lib/api.js";
import { absoluteUrl } from "../../lib/browser.js";
import { html, useState } from "../../lib/html.js";
import { staff } from "../../lib/tokens.js";
import { seatOf } from "../../match/data.js";
import { Expiry } from "../../match/expiry.js";
import { seatLabel } from "../../match/seats.js";
import { linksFor } from "../../match/starting.js";
import { FormDialog } from "../../ui/dialog.js";
import { CopyField } from "../../ui/forms.js";
import { LoopbackWarning, QrCode } from "../../ui/qr.js";
import { Empty, Notice } from "../../ui/states.js";

export const CalledOff = () =>
  html`<section class="panel narrow">
    <${Empty} icon="flag" title="This match was called off">
      <p>It never began, and its invites no longer work.</p>
      <div class="row"><a class="button primary" href="/">Start a new game</a></div>
    <//>
  </section>`;

function Invite({ label, link }) {
  return html`<div class="grow stack tight">
    <${CopyField} label="Invite link: ${label}" value=${absoluteUrl(link)} />
    <details>
      <summary>Show a code to scan</summary>
      <${QrCode} link=${link} label="QR code for ${label}" /><${LoopbackWarning} />
    </details>
  </div>`;
}

function CallOff({ position: { id, practice }, token, links, onClose }) {
  async function callOff() {
    const invite = links.find(Boolean).split("#invite=")[1];
    await post(`/matches/${id}/call-off`, { invite }, { token: practice ? token : staff()?.token });
    location.assign("/");
  }
  return html`<${FormDialog}
    title="Call off this match?"
    submit="Call it off"
    danger
    onSubmit=${callOff}
    onClose=${onClose}
  >
    <p>Its invites stop working, and anyone who has joined is told.</p>
  <//>`;
}

export function Lobby({ position, game, token, invited }) {
  const [isCallingOff, setCallingOff] = useState(false);
  if (position.status !== "waiting") return html`<${CalledOff} />`;
  const mode = game.modes.find(({ id }) => id === position.mode);
  const links = linksFor(position.id);
  const isHost = links.length > 0;
  function row({ name, taken }, seat) {
    const label = seatLabel(mode, seat);
    if (!taken && links[seat])
      return html`<li><${Invite} label=${label} link=${links[seat]} /></li>`;
    const state = seat === seatOf(position) ? "You" : "Seated";
    return html`<li>
      <span class="grow">${taken && html`<b>${name}</b>`} <small>${label}</small></span>
      <span class="badge ${taken ? "good" : ""}">${taken ? state : "Invited"}</span>
    </li>`;
  }
  return html`<section class="panel stack narrow">
    <div>
      <h2>Waiting for players</h2>
      <p class="muted">
        ${isHost ? "Send each empty seat its link, which works once." : "Empty seats are taken by invite link."}
        The game starts here when the last player joins.
      </p>
    </div>
    <${UsedInvite} position=${position} invited=${invited} />
    <ul class="list">
      ${position.seats.map(row)}
    </ul>
    ${isHost && html`<div><button class="button" onClick=${() => setCallingOff(true)}>Call off the match</button></div>`}
    <${Expiry} position=${position} />
    ${isCallingOff && html`<${CallOff} ...${{ position, token, links }} onClose=${() => setCallingOff(false)} />`}
  </section>`;
}

export const UsedInvite = ({ position, invited }) =>
  invited?.taken &&
  seatOf(position) === null &&
  html`<${Notice}>
    ${position.seats[invited.seat].name} has used this invite, so you are watching. If that was you,
    open it in the browser in which you joined.
  <//>`;
