"""The shipped cards and decks, and the rules for building one's own."""

from collections import Counter
from functools import cache
from importlib.resources import files

import msgspec

from projections.games.dreadgate.cards import Design
from projections.games.kit.cards import Deck, Problem, deck_of
from projections.games.kit.facts import counted

MOST_COPIES = 4
STANDARD_SIZES = range(36, 61)
TACTICAL_SIZES = range(24, 41)
FEWEST_TACTICAL_UNITS = 5
MOST_TACTICAL_VITALITY = 40

_FOLDER = files(__package__) / "data"
CARDS = {
    design.id: design
    for design in msgspec.json.decode((_FOLDER / "cards.json").read_bytes(), type=list[Design])
}


@cache
def starters(tactical: bool) -> list[Deck[Design]]:
    data = (_FOLDER / "starters.json").read_bytes()
    lists = msgspec.json.decode(data, type=dict[str, dict[str, dict[str, int]]])
    named = lists["tactical" if tactical else "standard"]
    return [deck_of(cards, CARDS, name) for name, cards in named.items()]


def check_deck(deck: Deck[Design], tactical: bool) -> list[Problem]:
    sizes, rule = (TACTICAL_SIZES, "DG-G39") if tactical else (STANDARD_SIZES, "DG-12")
    problems = []
    if deck.size not in sizes:
        message = f"A deck holds {sizes[0]} to {sizes[-1]} cards; this one has {deck.size}."
        problems.append(Problem(message, rule))
    problems += _copy_problems(deck)
    return problems + _tactical_problems(deck) if tactical else problems


def _copy_problems(deck: Deck[Design]) -> list[Problem]:
    copies: Counter[str] = Counter()
    for key, count in deck.cards.items():
        copies[deck.defs[key].name] += count
    uniques = {design.name for design in deck.defs.values() if design.unique}
    problems = []
    for name, count in copies.items():
        if name in uniques and count > 1:
            message = f"{name} is Unique, so a deck holds 1 copy; this one has {count}."
            problems.append(Problem(message, "DG-13"))
        elif count > MOST_COPIES:
            message = f"A deck holds at most {MOST_COPIES} copies of {name}; this one has {count}."
            problems.append(Problem(message, "DG-13"))
    return problems


def _tactical_problems(deck: Deck[Design]) -> list[Problem]:
    entries = [(deck.defs[key], count) for key, count in deck.cards.items()]
    units = sum(count for design, count in entries if design.type == "unit")
    vitality = sum(count * design.vitality for design, count in entries)
    messages = [
        f"Take out {design.name}: it mentions the gate, and Tactical has none."
        for design, _ in entries
        if design.mentions_gate
    ]
    if units < FEWEST_TACTICAL_UNITS:
        messages.append(
            f"A Tactical deck needs at least {FEWEST_TACTICAL_UNITS} units; "
            f"this one has {counted(units, 'unit')}."
        )
    if vitality > MOST_TACTICAL_VITALITY:
        messages.append(
            f"A Tactical deck's units total at most {MOST_TACTICAL_VITALITY} vitality; "
            f"these total {vitality}."
        )
    return [Problem(message, "DG-G39") for message in messages]
