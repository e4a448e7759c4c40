"""Zones, and what each viewer has learned of the hidden ones.

Secrecy is declared here once: views, `resample` and a judge's reshuffle all read it. So move
cards with these functions, never by editing the list of a hidden zone.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from projections.games.kit.state import GameState
from projections.games.kit.viewers import EVERYONE, NOBODY, Audience, Seat, only


class Card(Struct, array_like=True, gc=False, eq=False):
    """One physical card. Keep what it gains in play (damage, position) in a struct around it."""

    id: str
    key: str
    #: None for cards that belong to the table, whose make-up everyone knows.
    owner: Seat | None
    #: Who knows what it is, besides those who see its zone.
    known: Audience = NOBODY
    #: Cards of one batch lie together in an order that nobody knows; 0 for none.
    batch: int = 0
    #: The game's own flags. Only those who see the zone know them.
    marks: int = 0


class Zone(Struct, array_like=True):
    name: str
    seat: Seat | None
    seen_by: Audience
    #: In a pile, what is learned is where a card lies; in a hand, only that it is there.
    #: The top of a pile is the end of `cards`.
    is_pile: bool
    cards: list[Card] = []

    def find(self, card_id: object) -> Card | None:
        for card in self.cards:
            if card.id == card_id:
                return card
        return None


def new_hand(seat: Seat, name: str = "hand") -> Zone:
    """A zone that only its owner sees."""
    return Zone(name, seat, only(seat), is_pile=False)


def new_open_zone(name: str, seat: Seat | None) -> Zone:
    """A face-up zone, such as a discard pile."""
    return Zone(name, seat, EVERYONE, is_pile=False)


def new_pile(name: str, seat: Seat | None, keys: Iterable[str] = ()) -> Zone:
    """A face-down zone that nobody sees. Its cards get their ids when it is shuffled."""
    return Zone(name, seat, NOBODY, is_pile=True, cards=[Card("", key, seat) for key in keys])


def shuffle(state: GameState[Any], pile: Zone) -> None:
    """Shuffle on the pile's own stream. All that was known of its order is lost."""
    state.rng.shuffle(pile.cards, f"{pile.name}:{pile.seat}")
    for card in pile.cards:
        card.id = state.new_id()
        card.known = NOBODY
        card.batch = 0


def take(state: GameState[Any], zone: Zone, card: Card, shown_to: Audience = EVERYONE) -> Card:
    """Lift a card out of a zone, face up unless `shown_to` says otherwise.

    It gets a new id on leaving a hidden zone, since the old one tells when it was drawn.
    Afterwards `card.known` is everyone who knows what it is.
    """
    cards = zone.cards
    if cards[-1] is card:
        cards.pop()
    else:
        cards.remove(card)
    witnesses = Audience(zone.seen_by | shown_to)
    if zone.seen_by != EVERYONE:
        card.id = state.new_id()
        if not zone.is_pile:
            _forget_in_hand(zone, card, witnesses)
        elif card.batch:
            _forget_in_batch(zone, card, witnesses)
        else:
            witnesses = Audience(witnesses | card.known)
    card.known = witnesses
    return card


def put(
    state: GameState[Any],
    zone: Zone,
    card: Card,
    *,
    bottom: bool = False,
    known: Audience = EVERYONE,
) -> None:
    """Put in a card that is in no zone. By default it was face up, so everyone remembers it."""
    if zone.seen_by != EVERYONE:
        card.id = state.new_id()
    card.known = Audience(known & ~zone.seen_by)
    if bottom:
        zone.cards.insert(0, card)
    else:
        zone.cards.append(card)


def move(
    state: GameState[Any],
    card: Card,
    source: Zone,
    target: Zone,
    *,
    shown_to: Audience = NOBODY,
    bottom: bool = False,
) -> None:
    """Move a card. Those who see either zone learn what it is, and so does `shown_to`."""
    take(state, source, card, Audience(shown_to | target.seen_by))
    put(state, target, card, bottom=bottom, known=card.known)


def draw(state: GameState[Any], pile: Zone, hand: Zone) -> Card:
    """Move the top card of a pile, which must have one, and report the fact `drew`."""
    card = pile.cards[-1]
    move(state, card, pile, hand)
    if state.facts is not None and hand.seat is not None:
        state.emit_secret("drew", [hand.seat], {"card": card.key, "id": card.id}, seat=hand.seat)
    return card


def put_under_in_random_order(
    state: GameState[Any], cards: Sequence[Card], source: Zone, pile: Zone
) -> None:
    """Those who saw the cards know that they lie at the bottom, but not in which order."""
    batch = [take(state, source, card, NOBODY) for card in list(cards)]
    state.rng.shuffle(batch, f"{pile.name}:{pile.seat}")
    knew_all = EVERYONE
    for card in batch:
        knew_all = Audience(knew_all & card.known)
    batch_number = state.ids_used if len(batch) > 1 else 0
    for card in batch:
        put(state, pile, card, bottom=True, known=knew_all)
        card.batch = batch_number


def show(zone: Zone, cards: Sequence[Card], audience: Audience = EVERYONE) -> None:
    """Let an audience see cards that stay where they are."""
    audience = _without(audience, zone.seen_by)
    for card in cards:
        if not zone.is_pile:
            if not audience & ~card.known:
                continue
            # Nobody can tell one copy from another, so a copy seen before may be this one.
            unseen_copies = (c for c in zone.cards if c.key == card.key and c not in cards)
            _clear_once(unseen_copies, _without(audience, card.known))
        elif card.batch:
            _forget_in_batch(zone, card, audience)
        card.known = Audience(card.known | audience)


def keep_only_the_ends(pile: Zone) -> None:
    """Call this before a card leaves a pile from a place that nobody is told.

    Whether a known card then lay one place higher would give that place away. So each viewer keeps
    only what they know of an unbroken run from the top or from the bottom.
    """
    kept = [NOBODY] * len(pile.cards)
    for places in (range(len(kept)), reversed(range(len(kept)))):
        run = EVERYONE
        for place in places:
            run = Audience(run & pile.cards[place].known)
            kept[place] = Audience(kept[place] | run)
    for card, known in zip(pile.cards, kept, strict=True):
        card.known = known


def _without(audience: Audience, others: Audience) -> Audience:
    return Audience(audience & ~others)


def _clear_once(copies: Iterable[Card], audience: Audience) -> None:
    """Make each viewer of the audience forget one of these copies, if they know any."""
    for card in copies:
        card.known, audience = _without(card.known, audience), _without(audience, card.known)


def _forget_in_hand(hand: Zone, gone: Card, witnesses: Audience) -> None:
    """Keep only what is still certain, whichever copy left.

    A witness knows that one card of that name is gone. To the rest it may have been any card.
    """
    seen_by_all = witnesses == EVERYONE
    remembered = [c for c in hand.cards if c.known and (c.key == gone.key or not seen_by_all)]
    if not remembered:
        return
    for key in {card.key for card in remembered}:
        in_doubt = Audience(~gone.known if key == gone.key else ~witnesses)
        _clear_once((card for card in remembered if card.key == key), in_doubt)


def _forget_in_batch(pile: Zone, singled_out: Card, witnesses: Audience) -> None:
    """Those who did not see which card was singled out no longer know what the batch holds."""
    for card in pile.cards:
        if card.batch == singled_out.batch:
            card.known = Audience(card.known & witnesses)
    singled_out.batch = 0
