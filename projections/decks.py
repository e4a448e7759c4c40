"""Turning what a player names or pastes into a checked deck."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from projections.errors import InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import listed
from projections.match.dealing import refuse_problems


class DeckCheck(NamedTuple):
    deck: Deck[Any]
    problems: list[Problem]

    @property
    def unsupported(self) -> list[str]:
        return unsupported_cards(self.deck)


def unsupported_cards(deck: Deck[Any]) -> list[str]:
    return sorted(card.full_name for card in deck.defs.values() if card.unsupported)


def check_deck_list(
    game: AnyGame, mode: str, source: str | bytes, catalog: Mapping[str, Any]
) -> DeckCheck:
    """All problems at once: the lines that cannot be read, then the rules that the rest break."""
    deck, problems = game.read_deck(source, catalog)
    if problems and not deck.cards:
        return DeckCheck(deck, problems)
    return DeckCheck(deck, problems + game.check_deck(deck, mode))


def find_starter(game: AnyGame, mode: str, name: str, field: str = "deck") -> Deck[Any]:
    starters = game.starters(mode)
    for deck in starters:
        if (deck.name or "").casefold() == name.strip().casefold():
            return deck
    choices = listed([str(deck.name) for deck in starters], "or")
    message = f"{game.name} ({mode}) has no starter {name!r}; choose {choices}."
    raise InvalidError.field(field, message, "unknown_deck")


def playable_deck(
    game: AnyGame,
    mode: str,
    source: str | bytes,
    catalog: Mapping[str, Any],
    field: str = "deck_list",
) -> Deck[Any]:
    """The deck of a list that is legal, and that can be played here."""
    check = check_deck_list(game, mode, source, catalog)
    refuse_problems("illegal_deck", field, check.problems)
    problems = [
        Problem(f"{name} cannot be played here yet.", game.unsupported_rule)
        for name in check.unsupported
    ]
    refuse_problems("unsupported_cards", field, problems)
    return check.deck
