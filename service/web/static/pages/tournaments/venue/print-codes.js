import { post } from "../../../lib/api.js";
import { absoluteUrl } from "../../../lib/browser.js";
import { count } from "../../../lib/format.js";
import { html, useState } from "../../../lib/html.js";
import { LoopbackWarning, QrCode } from "../../../ui/qr.js";
import { Empty, Loaded, Notice } from "../../../ui/states.js";
import { issuedLinks, keepLinks } from "../console/links.js";
import { usePlayers } from "../public/players.js";
import { useEvent, useLive } from "../shared/live.js";
import { Button, Confirm, Name } from "../shared/parts.js";
import { formatText } from "../shared/words.js";

export function SignUpPoster() {
  const { event, api } = useEvent();
  const draw = ({ join_code: code, join_link: link }) =>
    code === null
      ? html`<${Empty} icon="key" title="Sign-up is closed"
          >Open it under Players, then print this.<//
        >`
      : html`<div class="no-print"><${LoopbackWarning} /></div>
          <div class="poster">
            <p class="eyebrow">${formatText(event)}</p>
            <h1>${event.name}</h1>
            <h2>Scan to sign up</h2>
            <${QrCode} link=${link} label="QR code: sign-up link" />
            <p>Or open <strong class="name">${absoluteUrl(`${api.base}/join`)}</strong> and type</p>
            <p class="join-code">${code}</p>
          </div>`;
  return html`<${Loaded} load=${useLive("/join-code")}>${draw}<//>`;
}

export function SignInCards({ title }) {
  const { event, api, token, open } = useEvent();
  const { load, players } = usePlayers();
  const [links, setLinks] = useState(() => issuedLinks(event));
  const people = players.filter(({ bot, dropped }) => !bot && !dropped);
  const missing = people.filter(({ id }) => !links[id]);
  async function issue() {
    try {
      for (const { id } of missing) {
        if (!issuedLinks(event)[id])
          keepLinks(event, [await post(`${api.base}/players/${id}/token`, undefined, { token })]);
      }
    } finally {
      setLinks(issuedLinks(event));
    }
  }
  const ask = () =>
    open(Confirm, {
      title: `Make new links for ${count(missing.length, "player")}?`,
      text: "Any of them who is signed in on a phone is signed out, and must scan their new card.",
      submit: "Make new links",
      onSubmit: issue,
    });
  const card = ({ id, name }) =>
    html`<div class="sign-in-card" key=${id}>
      <${QrCode} link=${links[id]} label="QR code: sign-in link for ${name}" />
      <div>
        <h2><${Name}>${name}<//></h2>
        <p>${event.name}</p>
        <small>Scan for your table and to report results. Keep it to yourself.</small>
      </div>
    </div>`;
  if (!load.data) return html`<${Loaded} load=${load} />`;
  return html`<div class="stack no-print">
      <h1>${title}</h1>
      <${LoopbackWarning} />
      ${
        people.length === 0 &&
        html`<${Empty} icon="people" title="No players yet"
          >Add or import them under Players first.<//
        >`
      }
      ${
        missing.length > 0 &&
        html`<${Notice} icon="key">
          <p>
            No card for ${count(missing.length, "player")}: a link can be printed only from the tab
            that made it. Those who signed up on their own phone need none.
          </p>
          <${Button} look="small" onClick=${ask}>Make cards for them<//>
        <//>`
      }
    </div>
    <div class="sign-in-cards">${people.filter(({ id }) => links[id]).map(card)}</div>`;
}
