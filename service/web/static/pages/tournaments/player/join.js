import { html, useState } from "../../../lib/html.js";
import { linkSecret, memberOf, remember } from "../../../lib/tokens.js";
import { Field, Form } from "../../../ui/forms.js";
import { Shell } from "../../../ui/shell.js";
import { Empty, Notice } from "../../../ui/states.js";
import { About, isFull } from "../shared/about.js";
import { deckBody, DeckField, linkedChoice, useListsOpen } from "../shared/decks.js";
import { LiveEvent, useCatalog, useEvent } from "../shared/live.js";
import { Button, LinkButton } from "../shared/parts.js";
import { formatText, gameText, hasStarted } from "../shared/words.js";
import { MemberSignUp } from "./member-sign-up.js";
import { SignedUp, useSignedUp } from "./signed-up.js";

export const Join = ({ id }) => html`<${LiveEvent} id=${id} access=${{}} Page=${SignUp} isStill />`;

function SignUp() {
  const { event, api } = useEvent();
  const title = gameText(useCatalog(event));
  const [linked] = useState(() => linkSecret("code"));
  const [deck, setDeck] = useState(linkedChoice);
  const signedUp = useSignedUp(event.id);
  const [isAnother, setAnother] = useState(false);
  const takesDeck = useListsOpen();
  async function join({ name, code }) {
    const { token, link } = await api.post("/join", {
      name,
      code,
      ...(takesDeck && deckBody(deck)),
    });
    // If the network fails just now, the link still carries the only copy of the token.
    const next = await remember(token).then(
      () => `${api.base}/me`,
      () => link,
    );
    location.replace(next);
  }
  const form = html`<${Form}
    submit=${isFull(event) ? "Join the waiting list" : "Sign up"}
    onSubmit=${join}
  >
    <${Field}
      label="Your name"
      name="name"
      required
      maxlength="100"
      autocomplete="name"
      hint="As it should appear in pairings and standings, which are public."
    />
    <${Field}
      label="Sign-up code"
      name="code"
      required
      autocomplete="off"
      autocapitalize="characters"
      spellcheck=${false}
      defaultValue=${linked}
      hint=${linked ? null : "It is on the poster, or ask the organizer."}
    />
    ${
      takesDeck
        ? html`<${DeckField} value=${deck} onValue=${setDeck} />`
        : html`<${Notice} icon="clock">Decks are closed. Take your list to staff.<//>`
    }
  <//>`;
  const closed = html`<${Empty} icon="clock" title="Play has begun">
    <p>Ask the organizer to enter you late.</p>
    <div class="row"><${LinkButton} href=${api.base}>See the event<//></div>
  <//>`;
  let entry = html`<div class="panel">${hasStarted(event) ? closed : form}</div>`;
  const member = event.league && memberOf(event.league);
  const isMemberOut = member && !signedUp.data?.some(({ holder }) => holder.member === member.id);
  if (!signedUp.data && !signedUp.problem) entry = null;
  else if ((isMemberOut || signedUp.data?.length > 0) && !isAnother && !hasStarted(event)) {
    entry = html`${isMemberOut && html`<div class="panel"><${MemberSignUp} member=${member} /></div>`}
      <${Button} onClick=${() => setAnother(true)}>Sign up someone else<//>`;
  }
  return html`<${Shell} title="Sign up for ${event.name}">
    <div class="stack phone-page">
      <div>
        <p class="eyebrow">Sign up</p>
        <h1>${event.name}</h1>
        <p class="muted">${title && `${title} · `}${formatText(event)}</p>
      </div>
      <${About} />
      ${
        event.league &&
        !member &&
        html`<${Notice} icon="key">
          In the league? Scan your member's card first, so that your points count.
        <//>`
      }
      <${SignedUp} id=${event.id} title="On this phone" players=${signedUp.data} />
      ${entry}
    </div>
  <//>`;
}
