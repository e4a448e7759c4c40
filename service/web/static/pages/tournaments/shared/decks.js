import { deckList, linkedDeck } from "../../../lib/decks.js";
import { count, words } from "../../../lib/format.js";
import { useNow } from "../../../lib/hooks.js";
import { html, useLayoutEffect, useState } from "../../../lib/html.js";
import { DeckPicker } from "../../../ui/deck.js";
import { Dialog, FormDialog } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { Loaded } from "../../../ui/states.js";
import { useCatalog, useEvent, useLive } from "./live.js";

/** A `DeckField`'s first value: the deck that comes from the builder, if one does. */
export function linkedChoice() {
  const deck = linkedDeck();
  return deck ? { deck_list: deckList(deck) } : {};
}

/** Whether players may still hand in a deck themselves. */
export function useListsOpen() {
  const { deck_deadline: deadline, decks_public: isPublic } = useEvent().event;
  const now = useNow(deadline ? 5000 : null);
  return !isPublic && !(deadline && now >= Date.parse(deadline));
}

/** What the API takes, from a `DeckField`'s value. */
export function deckBody({ label, ...choice }) {
  return label === undefined || choice.deck ? choice : { ...choice, deck: label.trim() || null };
}

/** `value` may have a starter as `deck` or a `deck_list`, and the player's `label` for the deck. */
export function DeckField({ value: { label, ...choice }, onValue, none }) {
  const { event } = useEvent();
  const takesLabel = choice.deck_list !== undefined || (event.play === "paper" && !choice.deck);
  function choose(next) {
    // Online, a name without a list would be taken for a starter's.
    const keepsLabel = next.deck_list !== undefined || event.play === "paper";
    onValue({ ...next, label: keepsLabel ? label : undefined });
  }
  return html`<${ListField} value=${choice} onValue=${choose} none=${none} /> ${
      takesLabel &&
      html`<${Field}
        label="What the deck is called (optional)"
        maxlength="200"
        autocomplete="off"
        value=${label ?? ""}
        onValue=${(text) => onValue({ ...choice, label: text })}
      />`
    }`;
}

/** Without a game, a list is kept as written. */
function ListField({ value, onValue, none }) {
  const { event } = useEvent();
  const { game, mode } = useCatalog(event);
  if (event.game === null) {
    return html`<${Field}
      as="textarea"
      label=${event.lists_required ? "Deck list" : "Deck list (optional)"}
      rows="3"
      hint="Kept as written, for deck checks. Others see it only once the event's decks are public."
      value=${value.deck_list ?? ""}
      onValue=${(list) => onValue(list ? { deck_list: list } : {})}
    />`;
  }
  return html`<${DeckPicker}
    game=${event.game}
    mode=${event.mode}
    options=${event.options}
    byHand=${event.by_hand}
    starters=${mode?.decks ?? []}
    linksBuilder=${Boolean(game?.deck_lists)}
    none=${none ?? (event.play === "online" && !event.lists_required ? "Any starter" : "No list yet")}
    value=${value}
    onValue=${onValue}
  />`;
}

export function ChangeDeck({ player, onClose }) {
  const { event, api, isJudge } = useEvent();
  const { mode } = useCatalog(event);
  const isClosed = !useListsOpen() || event.round_list.length > 0;
  const [choice, setChoice] = useState(linkedChoice);
  const isNamed = player.deck && !mode?.decks.includes(player.deck);
  const isLabelled = event.play === "paper" || choice.deck_list !== undefined;
  const deck = {
    ...choice,
    label: choice.label ?? (isNamed && isLabelled ? player.deck : undefined),
  };
  // The server keeps a label that is left out, and an empty one clears it.
  const body = { ...deckBody(deck), deck: deckBody(deck).deck ?? "" };
  // A reload must not offer the builder's deck again.
  useLayoutEffect(
    () => void (linkedDeck() && history.replaceState(null, "", location.pathname)),
    [],
  );
  return html`<${FormDialog}
    title="Register a deck"
    gone=${isClosed && !isJudge && "Deck lists have closed, so nothing was saved. Take yours to staff."}
    disabled=${!choice.deck && choice.deck_list === undefined && !(isLabelled && choice.label !== undefined)}
    onSubmit=${() => api.patch(`/players/${player.id}`, body)}
    onClose=${onClose}
  >
    <${DeckField}
      value=${deck}
      onValue=${setChoice}
      none=${player.handed_in ? "Keep the list" : undefined}
    />
  <//>`;
}

/** A registered deck's cards, or its list as it was written. */
export function DeckList({ cards, roles = {}, deck_list: written }) {
  if (written) return html`<pre class="deck-list">${written}</pre>`;
  if (!cards) return html`<p class="muted">No list is registered.</p>`;
  const lines = Object.entries(cards).sort(([one], [other]) => one.localeCompare(other));
  const size = lines.reduce((sum, [, copies]) => sum + copies, 0);
  const parts = Object.entries(roles).map(([role, name]) => `${words(role)}: ${name}`);
  return html`<div class="stack tight">
    <small>${[count(size, "card"), ...parts].join(" · ")}</small>
    <ul class="card-columns">
      ${lines.map(([name, copies]) => html`<li><b>${copies}</b> ${name}</li>`)}
    </ul>
  </div>`;
}

export function DeckDialog({ player, onClose }) {
  const draw = (deck) =>
    html`${deck.deck && html`<strong>${deck.deck}</strong>`}<${DeckList} ...${deck} />`;
  return html`<${Dialog} title="The deck of ${player.name}" onClose=${onClose}>
    <${Loaded} load=${useLive(`/players/${player.id}/deck`)}>${draw}<//>
  <//>`;
}
