import { create } from "../../lib/api.js";
import { absoluteUrl, randomHex } from "../../lib/browser.js";
import { listText } from "../../lib/format.js";
import { useSetting, useTitle } from "../../lib/hooks.js";
import { html, useState } from "../../lib/html.js";
import { dropLinkSecret, remember } from "../../lib/tokens.js";
import { seatLabel } from "../../match/seats.js";
import { keepEntropy } from "../../match/entropy.js";
import { Expiry } from "../../match/expiry.js";
import { linksFor } from "../../match/starting.js";
import { DeckPicker } from "../../ui/deck.js";
import { CopyField, Field, Form } from "../../ui/forms.js";
import { BY_HAND } from "../../ui/switches.js";

export function Join({ position, game, invite }) {
  const [name, setName] = useSetting("name", "");
  const [deck, setDeck] = useState({});
  const [entropy, setEntropy] = useState(randomHex);
  useTitle(`Join a game of ${game.name}`);
  const mode = game.modes.find(({ id }) => id === position.mode);
  const starters = position.seats.flatMap(({ taken }, seat) =>
    taken ? [] : mode.seat_decks[seat],
  );
  const seated = position.seats.filter(({ taken }) => taken).map((seat) => seat.name);
  function watch() {
    dropLinkSecret("invite");
    location.reload();
  }
  async function join() {
    const { seat, token } = await create(`/matches/${position.id}/join`, {
      invite,
      name,
      entropy,
      ...deck,
    });
    if (!position.fair_deal)
      keepEntropy(position.id, { seat, entropy, commitment: position.commitment });
    await remember(token);
    watch();
  }
  return html`<section class="panel stack narrow">
    <div>
      <p class="eyebrow">You are invited</p>
      <h1>${game.name}</h1>
      <p class="muted">${mode.name}${seated.length > 0 && `, with ${listText(seated)}`}</p>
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
          starters=${[...new Set(starters)]}
          none="The deck offered"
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

/** The match before its deal, while seats are empty. */
export function Lobby({ position, game }) {
  const mode = game.modes.find(({ id }) => id === position.mode);
  const links = linksFor(position.id);
  return html`<section class="panel stack narrow">
    <div>
      <h2>Waiting for players</h2>
      <p class="muted">
        ${
          links.length
            ? "Send each empty seat its link, which works once."
            : "Empty seats are taken by invite link."
        }
        The game starts here when the last player joins.
      </p>
    </div>
    <ul class="list">
      ${position.seats.map(({ name, taken }, seat) =>
        !taken && links[seat]
          ? html`<li>
              <div class="grow">
                <${CopyField}
                  label="Invite link: ${seatLabel(mode, seat)}"
                  value=${absoluteUrl(links[seat])}
                />
              </div>
            </li>`
          : html`<li>
              <span class="grow">${taken ? name : seatLabel(mode, seat)}</span
              ><span class="badge ${taken ? "good" : ""}">${taken ? "Seated" : "Invited"}</span>
            </li>`,
      )}
    </ul>
    <${Expiry} position=${position} />
  </section>`;
}
