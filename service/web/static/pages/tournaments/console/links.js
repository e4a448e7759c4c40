// The server shows a player's sign-in link only once, so this tab keeps it for printing.
import { html } from "../../../lib/html.js";
import { Dialog } from "../../../ui/dialog.js";
import { SharedLink } from "../../../ui/qr.js";
import { Confirm } from "../shared/parts.js";

const keyOf = (event) => `turnback.issued.${event.id}`;

/** Links by player id. */
export const issuedLinks = (event) => JSON.parse(sessionStorage.getItem(keyOf(event))) ?? {};

export function keepLinks(event, players) {
  const fresh = Object.fromEntries(players.map(({ id, link }) => [id, link]));
  sessionStorage.setItem(keyOf(event), JSON.stringify({ ...issuedLinks(event), ...fresh }));
}

export const SignInLink = ({ name, link, onClose }) =>
  html`<${Dialog} title="Sign in ${name}" onClose=${onClose}>
    <p class="muted">Whoever scans this acts as ${name}, so show it to nobody else.</p>
    <${SharedLink} link=${link} label="Sign-in link" />
  <//>`;

export function askForNewLink({ event, api, open }, { id, name }) {
  open(Confirm, {
    title: `New sign-in link for ${name}?`,
    text: "Their old link stops working, and any phone that used it is signed out.",
    submit: "Make a new link",
    async onSubmit() {
      const issued = await api.post(`/players/${id}/token`);
      keepLinks(event, [issued]);
      open(SignInLink, { name, link: issued.link });
    },
  });
}
