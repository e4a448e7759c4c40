import { linkedDeck } from "../../../lib/decks.js";
import { html, useLayoutEffect } from "../../../lib/html.js";
import { Notice } from "../../../ui/states.js";
import { ChangeDeck, DeckDialog, useListsOpen } from "../shared/decks.js";
import { useEvent } from "../shared/live.js";
import { Button } from "../shared/parts.js";

export function OwnDeck({ player }) {
  const { event, open } = useEvent();
  const isEarly = event.round_list.length === 0;
  const mayChange = useListsOpen() && isEarly;
  const change = () => open(ChangeDeck, { player });
  useLayoutEffect(() => {
    if (mayChange && linkedDeck()) change();
  }, []);
  if (!isEarly && !player.has_deck_list) return null;
  const deck = player.deck ?? (player.has_deck_list ? "your own list" : "none registered");
  let trouble = isEarly && player.deck_check === "failed" && "Your deck has failed its check.";
  if (isEarly && event.lists_required && !player.handed_in)
    trouble = "You need a deck list to play.";
  return html`${
      trouble &&
      html`<${Notice} tone="warn" icon="alert">${trouble} ${!mayChange && "Take it to staff."}<//>`
    }
    <div class="panel row spread">
      <span class="own-deck name">Deck: ${deck}</span>
      ${
        player.has_deck_list &&
        html`<${Button} look="small" onClick=${() => open(DeckDialog, { player })}>My list<//>`
      }
      ${mayChange && html`<${Button} look="small" onClick=${change}>Change my deck<//>`}
    </div>`;
}
