"""The shipped cards and starters, and the rules of deck building."""

from collections import Counter
from collections.abc import Mapping
from importlib.resources import files

import msgspec

from projections.games.kit.cards import Deck, Problem, deck_of
from projections.games.kit.decklist import Entry, read_deck_list
from projections.games.kit.facts import listed
from projections.games.wartide.cards import Design

MAIN_DECK_SIZE = 60


class _Starter(msgspec.Struct):
    name: str
    home: str
    deck: dict[str, int]


def _shipped(file_name: str) -> bytes:
    return files("projections.games.wartide").joinpath("data", file_name).read_bytes()


CARDS = {card.id: card for card in msgspec.json.decode(_shipped("cards.json"), type=list[Design])}
STARTERS = [
    deck_of(Counter(starter.deck) + Counter([starter.home]), CARDS, starter.name, home=starter.home)
    for starter in msgspec.json.decode(_shipped("starters.json"), type=list[_Starter])
]


def read_deck(
    source: str | bytes, catalog: Mapping[str, Design]
) -> tuple[Deck[Design], list[Problem]]:
    """A list that does not settle its home gives a deck with none, which `check_deck` explains."""
    deck_list = read_deck_list(source, catalog)
    counts = deck_list.counts()
    marked = [entry for entry in deck_list.entries if entry.section == "home"]
    if marked:
        homes = _marked_homes(marked, catalog)
    else:
        homes = [key for key in counts if catalog[key].can_be_home]
    home = homes[0] if len(homes) == 1 else None
    return deck_of(counts, catalog, home=home), deck_list.problems


def _marked_homes(marked: list[Entry], catalog: Mapping[str, Design]) -> list[str]:
    if any(catalog[entry.key].type != "field" for entry in marked[1:]):
        # A `Home` heading with no `Deck` heading after it runs on over the whole list.
        return [marked[0].key]
    return sorted({entry.key for entry in marked})


def check_deck(deck: Deck[Design]) -> list[Problem]:
    home = deck.extra.get("home")
    problems = _home_problems(deck, home)
    if deck.size != MAIN_DECK_SIZE + 1:
        message = (
            f"A deck is {MAIN_DECK_SIZE} cards and a home, {MAIN_DECK_SIZE + 1} in all; "
            f"this one has {deck.size}."
        )
        problems.append(Problem(message, "WT-14"))
    for key, copies in deck.cards.items():
        card = deck.defs[key]
        if copies <= card.limit:
            continue
        message = f"{card.name} has a limit of {card.limit}; this deck holds {copies}"
        if key == home and copies == card.limit + 1:
            problems.append(Problem(f"{message}, since the home counts too.", "WT-G1"))
        else:
            problems.append(Problem(f"{message}.", "WT-05"))
    return problems


def _home_problems(deck: Deck[Design], home: object) -> list[Problem]:
    if isinstance(home, str) and deck.cards.get(home):
        if deck.defs[home].can_be_home:
            return []
        message = f"{deck.defs[home].name} has no Home Field text, so it cannot be the home."
        return [Problem(message, "WT-12")]
    names = sorted(deck.defs[key].name for key in deck.cards if deck.defs[key].can_be_home)
    if not names:
        return [Problem("The deck needs a home: add a field with Home Field text.", "WT-12")]
    message = (
        f"Name one home, {listed(names, 'or')}, by putting that copy on a line of its own, "
        f'such as "Home: {names[0]}".'
    )
    return [Problem(message, "WT-14")]
