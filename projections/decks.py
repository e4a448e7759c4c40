"""Turning what a player names or pastes into a checked deck."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from projections.errors import InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.facts import listed
from projections.games.kit.legality import DataAge, Pool
from projections.match.dealing import refuse_problems


class DeckCheck(NamedTuple):
    deck: Deck[Any]
    problems: list[Problem]
    #: What could not be checked.
    warnings: list[str]
    card_data: DataAge | None = None
    #: The problems that kept a part of the list out of `deck`.
    unread: Sequence[Problem] = ()

    @property
    def unsupported(self) -> list[str]:
        return unsupported_cards(self.deck)

    def needs_hand_play(self, game: AnyGame) -> bool:
        """Whether it has unsupported cards, and all of them can be played by hand."""
        return bool(self.unsupported) and not game.for_hand_play(self.deck)[1]

    def report(self, options: Mapping[str, Any]) -> dict[str, Any]:
        deck = self.deck
        return {
            "legal": not self.problems,
            "cards": {deck.defs[key].full_name: copies for key, copies in deck.cards.items()},
            "problems": self.problems,
            "unsupported": self.unsupported,
            "warnings": self.warnings,
            "on": options.get("on"),
            "card_data": self.card_data,
        }


def pin_options(
    game: AnyGame, mode: str, options: Mapping[str, Any], catalog: Mapping[str, Any], today: date
) -> dict[str, Any]:
    refuse_problems("invalid_options", "options", game.check_options(mode, options))
    pinned, problems = game.pin_options(mode, options, catalog, today)
    refuse_problems("invalid_options", "options", problems)
    return pinned


def contents_of(deck: Deck[Any], roles: Collection[str]) -> dict[str, Any]:
    """A deck by card ids, as a deck builder holds it."""
    filled = {role: deck.extra[role] for role in roles if deck.extra.get(role)}
    return {"cards": deck.cards, "roles": filled}


def unsupported_cards(deck: Deck[Any]) -> list[str]:
    return sorted(card.full_name for card in deck.defs.values() if card.unsupported)


def check_deck_list(
    game: AnyGame, mode: str, options: Mapping[str, Any], source: str | bytes, pool: Pool[Any]
) -> DeckCheck:
    """All problems at once: the lines that cannot be read, then the rules that the rest break."""
    deck, problems = game.read_deck(source, pool.cards)
    if problems and not deck.cards:
        return DeckCheck(deck, problems, [], unread=problems)
    check = check_deck(game, mode, options, deck, pool)
    return check._replace(problems=problems + check.problems, unread=problems)


def check_deck(
    game: AnyGame, mode: str, options: Mapping[str, Any], deck: Deck[Any], pool: Pool[Any]
) -> DeckCheck:
    found = game.check_legality(deck, mode, options, pool)
    problems = game.check_deck(deck, mode) + found.problems
    return DeckCheck(deck, problems, found.warnings, found.card_data)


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
    options: Mapping[str, Any],
    source: str | bytes,
    pool: Pool[Any],
    field: str = "deck_list",
    *,
    by_hand: bool = False,
    for_bot: bool = False,
) -> Deck[Any]:
    """The deck of a list that is legal, and that can be played here."""
    check = check_deck_list(game, mode, options, source, pool)
    refuse_problems("illegal_deck", field, check.problems)
    if by_hand and not for_bot:
        deck, problems = game.for_hand_play(check.deck)
    else:
        why = "is played by hand, which no bot does" if by_hand else "cannot be played here yet"
        deck = check.deck
        problems = [Problem(f"{name} {why}.", game.unsupported_rule) for name in check.unsupported]
    refuse_problems("unsupported_cards", field, problems)
    return deck
