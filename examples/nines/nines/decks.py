from collections import Counter

from nines.cards import CARDS, SIZE, Number
from projections.games.kit.cards import Deck, Problem, deck_of

STARTERS = [deck_of(dict.fromkeys(CARDS, 1), CARDS, "One to Nine")]


def check_deck(deck: Deck[Number]) -> list[Problem]:
    ranks = sorted(deck.defs[key].rank for key in Counter(deck.cards).elements())
    is_legal = ranks == list(range(1, SIZE + 1))
    return [] if is_legal else [Problem("A deck holds each of 1 to 9 once.", "NI-1")]
