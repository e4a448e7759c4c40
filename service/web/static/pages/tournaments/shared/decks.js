import { deckList, linkedDeck } from "../../../lib/decks.js";
import { html, useLayoutEffect, useState } from "../../../lib/html.js";
import { DeckPicker } from "../../../ui/deck.js";
import { FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { useCatalog, useEvent } from "./live.js";

/** A `DeckField`'s first value: the deck that comes from the builder, if one does. */
export function linkedChoice() {
  const deck = linkedDeck();
  return deck ? { deck_list: deckList(deck) } : {};
}

/** `value` is `{}`, `{deck}` or `{deck_list}`. Without a game, a list is kept as written. */
export function DeckField({ value, onValue }) {
  const { event } = useEvent();
  const { game, mode } = useCatalog(event);
  if (event.game === null) {
    return html`<${Field}
      as="textarea"
      label="Deck list (optional)"
      rows="3"
      hint="Kept as written, for deck checks. Others see it only if the finished event is revealed."
      value=${value.deck_list ?? ""}
      onValue=${(list) => onValue(list ? { deck_list: list } : {})}
    />`;
  }
  return html`<${DeckPicker}
    game=${event.game}
    mode=${event.mode}
    options=${event.options}
    starters=${mode?.decks ?? []}
    linksBuilder=${Boolean(game?.deck_lists)}
    none=${event.play === "online" ? "Any starter" : "No list yet"}
    value=${value}
    onValue=${onValue}
  />`;
}

export function ChangeDeck({ player, onClose }) {
  const { api } = useEvent();
  const [deck, setDeck] = useState(linkedChoice);
  // A reload must not offer the builder's deck again.
  useLayoutEffect(
    () => void (linkedDeck() && history.replaceState(null, "", location.pathname)),
    [],
  );
  return html`<${FormDialog}
    title="Register a deck"
    disabled=${Object.keys(deck).length === 0}
    onSubmit=${() => api.patch(`/players/${player.id}`, deck)}
    onClose=${onClose}
  >
    <${DeckField} value=${deck} onValue=${setDeck} />
  <//>`;
}
