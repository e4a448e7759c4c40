// A league's member signs up with neither a name nor a code.
import { post } from "../../../lib/api.js";
import { html, useState } from "../../../lib/html.js";
import { Field, Form } from "../../../ui/forms.js";
import { isFull } from "../shared/about.js";
import { deckBody, DeckField, linkedChoice, useListsOpen } from "../shared/decks.js";
import { useEvent } from "../shared/live.js";
import { Name } from "../shared/parts.js";

/** `member` is this browser's holder. */
export function MemberSignUp({ member }) {
  const { event, api } = useEvent();
  const [deck, setDeck] = useState(linkedChoice);
  const [isNameTaken, setNameTaken] = useState(false);
  const takesDeck = useListsOpen();
  async function join({ name }) {
    const body = { name, ...(takesDeck && deckBody(deck)) };
    try {
      await post(`/leagues/${event.league}/events/${event.id}/join`, body, {
        token: member.token,
      });
    } catch (problem) {
      if (problem.code === "name_taken") setNameTaken(true);
      throw problem;
    }
    location.replace(`${api.base}/me`);
  }
  return html`<${Form}
    submit=${isFull(event) ? "Join the waiting list" : "Sign up"}
    onSubmit=${join}
  >
    <p>
      You sign up as the league member <b><${Name}>${member.name}<//></b
      >.
    </p>
    ${
      isNameTaken &&
      html`<${Field}
        label="Your name here"
        name="name"
        required
        maxlength="100"
        defaultValue=${member.name}
      />`
    }
    ${takesDeck && html`<${DeckField} value=${deck} onValue=${setDeck} />`}
  <//>`;
}
