"""Rewording an order for the card's player, when somebody else carries it out."""

import re

from projections.games.lorcana.cards.vocabulary import Who

_PLAYERS = {
    "opponent": "your opponent",
    "each_player": "each player",
    "chosen_player": "a chosen player",
    "its_player": "that card's player",
    "that_player": "the player involved",
    "players_chosen": "each player chosen",
    "card_player": "this card's player",
}
#: Longer phrases come first. A duration is the same whoever speaks.
_SWAPS = {
    "until your next turn": "until your next turn",
    "during their next turn": "during their next turn",
    "the number of opposing": "the number of your",
    "the opponent's": "your",
    "your opponent": "you",
    "you": "they",
    "your": "their",
    "yours": "theirs",
    "they": "you",
    "their": "your",
    "theirs": "yours",
}
_SWAPPED = re.compile(rf"\b(?:{'|'.join(_SWAPS)})\b")


def said_of(who: Who, words: str, *, is_order: bool) -> str:
    """`draw a card` as `your opponent must draw a card`; quoted where that would mislead."""
    swapped = _SWAPPED.sub(lambda found: _SWAPS[found[0]], words)
    # Only the opponent's opponent is sure to be you.
    names_rival = who != "opponent" and re.search(r"oppo|\bthey\b|\btheirs?\b", words)
    if not names_rival and not re.search(r'opposing|opponent has|"', swapped):
        if words.startswith(("you may ", "you cannot ")):
            return f"{_PLAYERS[who]} {swapped.removeprefix('they ')}"
        if is_order:
            return f"{_PLAYERS[who]} must {swapped}"
    return f'{_PLAYERS[who]} is told "{words}"'
