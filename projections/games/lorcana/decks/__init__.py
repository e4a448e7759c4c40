"""The shipped cards and starters, and the rules of deck building."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import msgspec
from msgspec import Struct

from projections.games.kit.cards import Deck, Problem, deck_of
from projections.games.kit.facts import listed
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.state import DRAFT, GATEWAY, OFFICIAL, SEALED

GATEWAY_SIZE = 30
FEWEST_CARDS, MOST_CARDS = 60, 100
MOST_INKS = 2
#: The Tournament Rules set no largest deck; this keeps a list from filling the server.
MOST_CARDS_HERE = 1000
#: The smallest deck of each Limited mode, which takes any inks and any number of copies.
LIMITED_SIZES = {SEALED: 40, DRAFT: 35}
LIMITED_NOTE = (
    "Build this deck from the cards that you opened or drafted, with any inks and any number of"
    " copies. The check does not know which cards those are."
)

_DATA = files("projections.games.lorcana") / "data"
CARDS = {
    card.id: card
    for card in msgspec.json.decode((_DATA / "cards.json").read_bytes(), type=list[LorcanaCard])
}


class _Starter(Struct):
    name: str
    modes: list[str]
    cards: dict[str, int]
    opening_hand: list[str] = []


@cache
def starters(mode: str) -> list[Deck[LorcanaCard]]:
    shipped = msgspec.json.decode((_DATA / "starters.json").read_bytes(), type=list[_Starter])
    return [
        deck_of(starter.cards, CARDS, starter.name, opening_hand=starter.opening_hand)
        for starter in shipped
        if mode in starter.modes
    ]


def opening_hand(deck: Deck[LorcanaCard]) -> list[str] | None:
    """LC-09: the designated hand, if this is a Gateway starter."""
    for starter in starters(GATEWAY):
        if deck.cards == starter.cards:
            return list(starter.extra["opening_hand"])
    return None


def _size_problems(size: int, mode: str) -> list[Problem]:
    if mode == GATEWAY:
        wrong = f"A Gateway deck has exactly {GATEWAY_SIZE} cards; this has {size}."
        return [] if size == GATEWAY_SIZE else [Problem(wrong, "LC-03")]
    if mode != OFFICIAL and size > MOST_CARDS_HERE:
        wrong = f"A deck has at most {MOST_CARDS_HERE:,} cards here; this has {size:,}."
        return [Problem(wrong, "LC-F1")]
    if mode in LIMITED_SIZES:
        fewest = LIMITED_SIZES[mode]
        wrong = f"A {mode.title()} deck has at least {fewest} cards; this has {size}."
        return [] if size >= fewest else [Problem(wrong, "LC-F2")]
    if size < FEWEST_CARDS:
        return [Problem(f"A deck has at least {FEWEST_CARDS} cards; this has {size}.", "LC-04")]
    if mode == OFFICIAL and size > MOST_CARDS:
        return [Problem(f"A deck has at most {MOST_CARDS} cards; this has {size}.", "LC-G2")]
    return []


def _gateway_problem(card: LorcanaCard) -> Problem | None:
    if card.type in ("item", "location"):
        return Problem(f"Gateway decks hold no {card.type}s, such as {card.full_name}.", "LC-03")
    if "song" in card.traits.kinds:
        return Problem(f"Gateway decks hold no Songs, such as {card.full_name}.", "LC-G1")
    if "Shift" in card.traits.values:
        return Problem(
            f"Gateway decks hold no cards with Shift, such as {card.full_name}.", "LC-G1"
        )
    return None


def excluded_cards(cards: Iterable[LorcanaCard], mode: str) -> dict[str, Problem]:
    if mode != GATEWAY:
        return {}
    return {card.id: problem for card in cards if (problem := _gateway_problem(card))}


def check_deck(deck: Deck[LorcanaCard], mode: str) -> list[Problem]:
    cards = [deck.defs[key] for key in deck.cards]
    problems = _size_problems(deck.size, mode)
    if mode in LIMITED_SIZES:
        return problems
    inks = sorted({ink for card in cards for ink in card.inks})
    if len(inks) > MOST_INKS:
        problems.append(
            Problem(f"A deck uses at most two inks; this uses {listed(inks)}.", "LC-05")
        )
    copies: Counter[str] = Counter()
    for card in cards:
        copies[card.full_name.casefold()] += deck.cards[card.id]
    for name, card in {card.full_name.casefold(): card for card in cards}.items():
        if copies[name] > card.max_copies:
            limit = f"at most {card.max_copies} copies of {card.full_name}"
            problems.append(Problem(f"A deck holds {limit}; this has {copies[name]}.", "LC-06"))
    return [*problems, *excluded_cards(cards, mode).values()]
