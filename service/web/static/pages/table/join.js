import { randomHex } from "../../lib/browser.js";
import { listText } from "../../lib/format.js";
import { useSetting, useTitle } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { dropLinkSecret } from "../../lib/tokens.js";
import { keepEntropy } from "../../proof/kept.js";
import { isReferee, seatLabel } from "../../match/seats.js";
import { DeckPicker } from "../../ui/deck.js";
import { Field, Form } from "../../ui/forms.js";
import { BY_HAND } from "../../ui/switches.js";
import { takeSeat } from "./invite.js";

/** Whom the seat plays with and against. */
function companyText(mode, seats, own) {
  function named(isCounted) {
    const group = seats.filter((other, seat) => seat !== own && isCounted(other, seat));
    const names = group.filter(({ taken }) => taken).map(({ name }) => name);
    const toCome = group.length - names.length;
    if (toCome > 0)
      names.push(toCome === 1 ? "a player still to join" : `${toCome} players still to join`);
    return listText(names);
  }
  if (isReferee(mode, own)) return `You run the game for ${named(() => true)}.`;
  const { team } = seats[own];
  const partners = named((other) => other.team === team);
  const rivals = named((other) => other.team !== team && other.team !== null);
  const company = [partners && `with ${partners}`, rivals && `against ${rivals}`].filter(Boolean);
  return company.length > 0 ? `You play ${company.join(", ")}.` : "You play alone.";
}

export function Join({ position, game, invited: { invite, seat } }) {
  const [name, setName] = useSetting("name", "");
  const [deck, setDeck] = useState({});
  const [entropy, setEntropy] = useState(randomHex);
  useTitle(`Join a game of ${game.name}`);
  const mode = game.modes.find(({ id }) => id === position.mode);
  function watch() {
    dropLinkSecret("invite");
    location.reload();
  }
  async function join() {
    const sent = await takeSeat(seat, { invite, name, entropy, ...deck });
    if (!position.fair_deal)
      keepEntropy(position.id, { seat, entropy: sent.entropy, commitment: position.commitment });
    watch();
  }
  return html`<section class="panel stack narrow">
    <div>
      <p class="eyebrow">You are invited</p>
      <h1>${game.name}</h1>
      <p class="muted">${game.modes.length > 1 && `${mode.name} · `}${seatLabel(mode, seat)}</p>
      <p>${companyText(mode, position.seats, seat)}</p>
      <a href="/learn/${game.id}?mode=${mode.id}" target="_blank">How to play</a>
    </div>
    ${position.by_hand && html`<p class="muted">${BY_HAND}</p>`}
    <${Form} submit="Take the seat" onSubmit=${join} onCancel=${watch}>
      <${Field}
        label="Your name"
        required
        maxlength="100"
        autocomplete="nickname"
        value=${name}
        onValue=${setName}
      />
      ${
        !position.forked_from &&
        html`<${DeckPicker}
          game=${game.id}
          mode=${mode.id}
          options=${position.options}
          byHand=${position.by_hand}
          starters=${mode.seat_decks[seat]}
          label=${isReferee(mode, seat) ? "Scenario" : "Deck"}
          none="The one offered"
          linksBuilder=${game.deck_lists}
          value=${deck}
          onValue=${setDeck}
        />`
      }
      <details hidden=${position.fair_deal}>
        <summary>Cut the deck</summary>
        <${Field}
          label="Your share of the shuffle"
          maxlength="256"
          value=${entropy}
          onValue=${setEntropy}
          hint="Mixed into the seed, which is already fixed, so nobody can have chosen the deal. This text is random; type your own if you like."
        />
      </details>
    <//>
  </section>`;
}
