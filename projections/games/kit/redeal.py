"""Dealing hidden cards anew: for a bot's imagined worlds, and for a judge's reshuffle."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, TypeAlias

import msgspec

from projections.games.kit.cards import D, Deck
from projections.games.kit.state import GameState
from projections.games.kit.viewers import NOBODY, Audience, Seat, Viewer, sees
from projections.games.kit.zones import Card, Zone

#: From the cards that a seat has shown, at least this many for those that it has not.
Guess: TypeAlias = Callable[[Counter[str], int, Random], list[str]]


def redeal_for_viewer(
    zones: Sequence[Zone],
    face_up: Iterable[Card],
    viewer: Viewer,
    starters: Sequence[Deck[Any]],
    rng: Random,
    guess: Guess | None = None,
) -> None:
    """Replace all that the viewer does not know, using nothing that they do not know.

    A seat knows its own deck list, so its unseen cards are shuffled. Other lists are secret, so
    those cards are guessed from what has been seen.
    """
    guess = guess or partial(guess_from_starters, starters)
    seen = list(face_up)
    unseen: dict[Seat | None, list[Card]] = defaultdict(list)
    viewer_bit = 1 << viewer
    for zone in zones:
        if sees(zone.seen_by, viewer):
            seen += zone.cards
            continue
        if not zone.is_pile:
            _put_hand_in_neutral_order(zone, viewer_bit)
        known = []
        for card in zone.cards:
            card.marks = 0
            if card.known & viewer_bit:
                known.append(card)
            else:
                unseen[card.owner].append(card)
        _shuffle_batches(known, rng.shuffle)
        seen += known
    for owner, cards in unseen.items():
        if owner is None or owner == viewer:
            keys = sorted([card.key for card in cards])
        else:
            shown = Counter([card.key for card in seen if card.owner == owner])
            keys = guess(shown, len(cards), rng)
        # Sorting by random numbers is several times quicker than `Random.shuffle`.
        keys.sort(key=lambda _: rng.random())
        for card, key in zip(cards, keys, strict=False):
            card.key = key


def forget_unseen_definitions(
    world: GameState[D], zones: Sequence[Zone], viewer: Viewer, shipped: Mapping[str, D]
) -> None:
    """Keep the shipped definitions, and of the others those whose cards the viewer knows of.

    The rest would tell what a hidden deck list holds. Call it once every other secret is gone,
    in a game whose definitions do not refer to each other.
    """
    imported = sorted(key for key, card in world.defs.items() if card != shipped.get(key))
    if imported:
        # A guessed card may share its id with an imported one, which must not be kept for it.
        guessed = [
            (card, card.key)
            for zone in zones
            if not sees(zone.seen_by, viewer)
            for card in zone.cards
            if card.owner not in (None, viewer) and not sees(card.known, viewer)
        ]
        for card, _ in guessed:
            card.key = ""
        known = msgspec.msgpack.encode(msgspec.structs.replace(world, defs={}))
        for card, key in guessed:
            card.key = key
        imported = [key for key in imported if msgspec.msgpack.encode(key) in known]
    world.defs = {**shipped, **{key: world.defs[key] for key in imported}}


def reshuffle_unknown(state: GameState[Any], zones: Sequence[Zone]) -> None:
    """Redraw what nobody knows, as one pool an owner. Known cards stay where they are."""

    def shuffle(keys: list[str]) -> None:
        state.rng.shuffle(keys, "reshuffle")

    unknown: dict[Seat | None, list[Card]] = defaultdict(list)
    for zone in zones:
        if zone.seen_by == NOBODY:
            _shuffle_batches([card for card in zone.cards if card.known], shuffle)
            for card in zone.cards:
                if not card.known:
                    unknown[card.owner].append(card)
    for cards in unknown.values():
        _permute(cards, shuffle)


def _put_hand_in_neutral_order(hand: Zone, viewer_bit: int) -> None:
    """A hand's order and ids tell which cards were kept and for how long."""
    hand.cards.sort(key=lambda card: card.key if card.known & viewer_bit else "")
    for place, card in enumerate(hand.cards):
        card.id = f"{hand.name}{hand.seat}-{place}"
        card.known = Audience(card.known & viewer_bit)


def _shuffle_batches(known: Iterable[Card], shuffle: Callable[[list[str]], None]) -> None:
    batches: dict[int, list[Card]] = defaultdict(list)
    for card in known:
        if card.batch:
            batches[card.batch].append(card)
    for cards in batches.values():
        _permute(cards, shuffle)


def _permute(cards: Sequence[Card], shuffle: Callable[[list[str]], None]) -> None:
    keys = sorted(card.key for card in cards)
    shuffle(keys)
    for card, key in zip(cards, keys, strict=True):
        card.key = key


def guess_from_starters(
    starters: Sequence[Deck[Any]], shown: Counter[str], count: int, rng: Random
) -> list[str]:
    """At least `count` cards: the rest of the starter that best explains those shown."""
    fits = [
        sum([min(copies, deck.cards.get(key, 0)) for key, copies in shown.items()])
        for deck in starters
    ]
    best_fit = max(fits)
    starter = rng.choice(
        [deck for deck, fit in zip(starters, fits, strict=True) if fit == best_fit]
    )
    keys = [key for key, copies in starter.cards.items() for _ in range(copies - shown[key])]
    if best_fit < shown.total():
        # It is no starter, and a built deck tends to hold more of what it has shown.
        keys += sorted(shown) * 3
    if len(keys) < count:
        keys += rng.choices(keys or sorted(starter.cards), k=count - len(keys))
    return keys
