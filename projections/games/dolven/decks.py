"""The deck-building rules, and the starters."""

from collections import Counter
from typing import Final

import msgspec

from projections.games.dolven.cards import CARDS, DATA, DolvenCard
from projections.games.kit.cards import Deck, Problem, deck_of

DECK_SIZE: Final = 32
MOST_COPIES: Final = 4

_LISTS = msgspec.json.decode((DATA / "starters.json").read_bytes(), type=dict[str, dict[str, int]])
STARTERS: Final = [deck_of(cards, CARDS, name) for name, cards in _LISTS.items()]


def deck_problems(deck: Deck[DolvenCard]) -> list[Problem]:
    problems = []
    if deck.size != DECK_SIZE:
        message = f"A deck is exactly {DECK_SIZE} cards; this one has {deck.size}."
        problems.append(Problem(message, "DV-02"))
    for key, copies in deck.cards.items():
        if copies > MOST_COPIES:
            name = deck.defs[key].name
            message = f"A deck holds at most {MOST_COPIES} copies of a card; {name} has {copies}."
            problems.append(Problem(message, "DV-G1"))
    if not any(copies and deck.defs[key].type == "mercenary" for key, copies in deck.cards.items()):
        problems.append(Problem("A deck needs at least one mercenary.", "DV-G1"))
    return problems


def main_suits(deck: Deck[DolvenCard]) -> list[str]:
    """The suits that are each more than a quarter of the deck."""
    suits: Counter[str] = Counter()
    for key, copies in deck.cards.items():
        suits[deck.defs[key].suit] += copies
    return sorted(suit for suit, count in suits.items() if 4 * count > deck.size)
