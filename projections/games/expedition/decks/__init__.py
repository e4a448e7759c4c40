"""What seats bring, and who ends up playing which character."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from projections.games.expedition.cards import (
    MAX_PLAYERS,
    AnyDefinition,
    Approach,
    Character,
    Definition,
    Edge,
    Party,
    Scenario,
    Significator,
)
from projections.games.expedition.cards.catalog import (
    SHIPPED,
    Catalog,
    kind_name,
    of_kind,
    references,
)
from projections.games.expedition.state import MODERATOR
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import listed
from projections.games.kit.viewers import Seat

Brought: TypeAlias = Deck[AnyDefinition]
_BASE_CARDS: list[Definition] = [*of_kind(Significator), *of_kind(Edge)]


class Contents(Struct, omit_defaults=True):
    """A deck's `extra`, in definition ids."""

    #: In seat order.
    party: list[str] = []
    #: Only the moderator's deck has a scenario, approaches and the base cards.
    scenario: str | None = None
    approaches: list[str] = []
    #: The player brought nothing, so any party that someone did bring comes first.
    by_default: bool = False


def contents(deck: Brought) -> Contents:
    return msgspec.convert(deck.extra, Contents)


def build(
    catalog: Catalog,
    *,
    scenario: str | None = None,
    party: Sequence[str] = (),
    name: str | None = None,
    by_default: bool = False,
) -> Brought:
    """A deck that pins all that its scenario and characters need."""
    held = Contents(list(party), scenario, by_default=by_default)
    heads = [scenario, *party] if scenario else list(party)
    needed = list(heads)
    if scenario:
        plot = catalog[scenario]
        assert isinstance(plot, Scenario)
        held.approaches = list(dict.fromkeys(plot.approaches)) or [a.id for a in of_kind(Approach)]
        needed += [*held.approaches, *(card.id for card in _BASE_CARDS)]
    defs: dict[str, AnyDefinition] = {}
    for key in needed:
        _pin(key, catalog, defs)
    return Deck(cards=dict(Counter(heads)), defs=defs, name=name, extra=msgspec.to_builtins(held))


def _pin(key: str, catalog: Catalog, defs: dict[str, AnyDefinition]) -> None:
    if key not in defs:
        defs[key] = catalog[key]
        for needed, _ in references(catalog[key]):
            _pin(needed, catalog, defs)


@cache
def starters() -> list[Brought]:
    return [
        *(build(SHIPPED, scenario=card.id, name=card.name) for card in of_kind(Scenario)),
        *(build(SHIPPED, party=card.members, name=card.name) for card in of_kind(Party)),
        *(build(SHIPPED, party=[card.id], name=card.name) for card in of_kind(Character)),
    ]


def _party_named(name: object) -> Party | None:
    wanted = name.strip().casefold() if isinstance(name, str) else None
    return next((p for p in of_kind(Party) if wanted in (p.id, p.name.casefold())), None)


def check_options(options: Mapping[str, Any]) -> list[Problem]:
    problems = [
        Problem(f"Expedition has no option {name!r}; its one option is party.")
        for name in options
        if name != "party"
    ]
    if "party" in options and _party_named(options["party"]) is None:
        names = listed([party.name for party in of_kind(Party)], "or")
        problems.append(Problem(f"The party must be {names}."))
    return problems


def default_deck(seat: Seat, seats: int, options: Mapping[str, Any]) -> Brought:
    if seat == MODERATOR:
        return starters()[0]
    party = _party_named(options.get("party"))
    return _party_deck(party.id if party else None, seats - 1)


@cache
def _party_deck(chosen: str | None, players: int) -> Brought:
    """The chosen party or the shipped one of that size, filled up with the first characters."""
    fitting = (
        p for p in of_kind(Party) if p.id == chosen or (not chosen and len(p.members) == players)
    )
    party = next(fitting, None)
    members = [*(party.members if party else ()), *(card.id for card in of_kind(Character))]
    return build(
        SHIPPED,
        party=list(dict.fromkeys(members))[:players],
        name=party.name if party else None,
        by_default=not chosen,
    )


def check_deck(deck: Brought) -> list[Problem]:
    try:
        held = contents(deck)
    except msgspec.ValidationError as error:
        return [Problem(f"This is not an Expedition deck: {error}.", "EX-01")]
    if not held.party and not held.scenario:
        return [Problem("Bring a scenario as the moderator, or a character as a player.", "EX-01")]
    if len(held.party) > MAX_PLAYERS:
        return [Problem(f"A party has at most {MAX_PLAYERS} characters.", "EX-G1")]
    needed: list[tuple[str, type[Definition]]] = [(key, Character) for key in held.party]
    if held.scenario:
        needed += [(held.scenario, Scenario), *((key, Approach) for key in held.approaches)]
        needed += [(card.id, type(card)) for card in _BASE_CARDS]
    for card in deck.defs.values():
        needed += references(card)
    return [
        Problem(f"The {kind_name(kind)} {key!r} is not defined.", "EX-01")
        for key, kind in dict.fromkeys(needed)
        if not isinstance(deck.defs.get(key), kind)
    ]


def check_seat(deck: Brought, seat: Seat) -> list[Problem]:
    if problems := check_deck(deck):
        return problems
    has_scenario = bool(contents(deck).scenario)
    if seat == MODERATOR and not has_scenario:
        names = listed([scenario.name for scenario in of_kind(Scenario)], "or")
        message = f"The moderator brings a scenario: {names}, or one in their file."
        return [Problem(message, "EX-01")]
    if seat != MODERATOR and has_scenario:
        message = f"Player {seat} brings a character. The scenario is the moderator's to bring."
        return [Problem(message, "EX-03")]
    return []


def cast(decks: Sequence[Brought]) -> list[str]:
    """One character id a player. Nobody doubles a character while their party has another."""
    moderator, *players = map(contents, decks)
    named = (held.party for held in players if len(held.party) > 1 and not held.by_default)
    offered = moderator.party or next(named, [])
    chosen: dict[int, str] = {}
    wishes: dict[int, list[list[str]]] = {}
    for place, held in enumerate(players):
        if held.by_default:
            wishes[place] = [offered, held.party] if offered else [held.party]
        elif len(held.party) > 1:
            wishes[place] = [held.party]
        else:
            chosen[place] = held.party[0]

    def is_free(key: str, party: list[str]) -> bool:
        return list(chosen.values()).count(key) < party.count(key)

    for place, (first, *_) in wishes.items():
        if place < len(first) and is_free(first[place], first):
            chosen[place] = first[place]
    for place, parties in wishes.items():
        free = (key for party in parties for key in party if is_free(key, party))
        own = parties[-1]
        chosen.setdefault(place, next(free, own[place % len(own)]))
    return [chosen[place] for place in range(len(players))]
