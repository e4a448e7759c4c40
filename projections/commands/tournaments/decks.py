"""The deck that a player registers."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from projections.commands.runtime import Runtime
from projections.decks import DeckCheck, check_deck, check_deck_list, find_starter, playable_deck
from projections.errors import InvalidError
from projections.games.contract import AnyGame
from projections.games.kit.cards import Deck, Problem
from projections.games.kit.decklist import is_link
from projections.games.registry import find_game
from projections.match.dealing import pin, refuse_problems, unpin
from projections.match.events import PinnedDeck
from projections.streams.transaction import Transaction
from projections.tournament import records
from projections.tournament.decklists import starter_named
from projections.tournament.settings import Settings
from projections.tournament.state import Tournament

#: A list that is kept as text is loaded with the tournament's record, so it has to stay small.
_LONGEST_UNCHECKED_LIST = 8000


class DeckRequest(NamedTuple):
    """A name, a list as text, both, or neither. Beside a list, the name is only a label."""

    name: str | None = None
    text: str | None = None


class ChosenDeck(NamedTuple):
    pinned: PinnedDeck | None = None
    #: On paper a deck's name may be anything, such as an archetype.
    label: str | None = None
    #: The list as written, where there is no game to read it.
    text: str | None = None
    #: What could not be checked.
    warnings: Sequence[str] = ()
    #: A starter that the player did not ask for.
    is_assigned: bool = False

    def put_in_record(self, transaction: Transaction[Tournament], player: str) -> None:
        fields = {
            records.deck_field(player): self.label,
            records.deck_list_field(player): self.text,
            records.assigned_deck_field(player): "1" if self.is_assigned else None,
        }
        for field, value in fields.items():
            if transaction.record.get(field) != value:
                transaction.set(field, value)


def choose_deck(
    runtime: Runtime,
    settings: Settings,
    request: DeckRequest,
    entry_number: int,
    bot: str | None = None,
) -> ChosenDeck:
    """Online, players who ask for no deck get the starters in turn."""
    name, text = request
    if settings.game is None or settings.mode is None:
        if text is not None and len(text) > _LONGEST_UNCHECKED_LIST:
            message = f"Without a game, a list takes {_LONGEST_UNCHECKED_LIST} characters at most."
            raise InvalidError.field("deck_list", message)
        return ChosenDeck(None, name, text)
    game, mode = find_game(settings.game), settings.mode
    if not settings.online:
        return _for_paper(runtime, game, settings, name, text)
    if text is not None:
        pool, by_hand = runtime.catalog.pool(game), settings.by_hand
        deck = playable_deck(
            game, mode, settings.options, text, pool, by_hand=by_hand, for_bot=bot is not None
        )
    elif name is not None:
        deck = find_starter(game, mode, name)
    else:
        starters = [d for d in game.starters(mode) if not seat_problems(game, settings, d)]
        fallback = game.default_deck(mode, 0, 2, settings.options)
        deck = starters[entry_number % len(starters)] if starters else fallback
    refuse_problems("illegal_deck", "deck", seat_problems(game, settings, deck))
    label = None if text is None else name
    return ChosenDeck(pin(deck), label, is_assigned=request == DeckRequest())


def change_deck(
    runtime: Runtime, transaction: Transaction[Tournament], player: str, request: DeckRequest
) -> ChosenDeck:
    """A new list keeps the deck's label, and on paper any label but a starter's keeps the list."""
    settings, record = transaction.state.settings, transaction.record
    deck = choose_deck(runtime, settings, request, 0, transaction.state.entrant(player).bot)
    if request.name is None:
        return deck._replace(label=record.get(records.deck_field(player)))
    deck = deck._replace(label=deck.label or None)
    if request.text is not None or settings.online:
        return deck
    starter = starter_named(settings, request.name)
    if starter is not None and transaction.state.entrant(player).deck is not None:
        return deck._replace(pinned=pin(starter))
    return deck._replace(text=record.get(records.deck_list_field(player)))


def choose_row_deck(
    runtime: Runtime, settings: Settings, request: DeckRequest, entry_number: int, bot: str | None
) -> ChosenDeck:
    """Sign-up forms collect links to decks. One is kept for staff to open, and stops no import."""
    link = request.text
    if (
        settings.game is None
        or not link
        or len(link) > _LONGEST_UNCHECKED_LIST
        or not is_link(link)
    ):
        return choose_deck(runtime, settings, request, entry_number, bot)
    unlisted = DeckRequest(None if settings.online else request.name)
    outcome = "has a starter" if settings.online else "has no checked list"
    warning = f"The deck is a link, and links are not read. This player {outcome} for now."
    deck = choose_deck(runtime, settings, unlisted, entry_number)
    return deck._replace(text=link, warnings=[warning])


def check_registered(runtime: Runtime, settings: Settings, pinned: PinnedDeck) -> DeckCheck:
    """Against today's imports, which may hold a ban that was not known at registration."""
    game = find_game(str(settings.game))
    deck, pool = unpin(game, pinned), runtime.catalog.pool(game)
    return check_deck(game, str(settings.mode), settings.options, deck, pool)


def seat_problems(game: AnyGame, settings: Settings, deck: Deck[Any]) -> list[Problem]:
    """A player may be given either seat."""
    mode = str(settings.mode)
    as_first = game.check_seat(deck, mode, 0, settings.options)
    return as_first or game.check_seat(deck, mode, 1, settings.options)


def _for_paper(
    runtime: Runtime, game: AnyGame, settings: Settings, name: str | None, text: str | None
) -> ChosenDeck:
    """A legal deck will do, even with cards that cannot be played here."""
    if text is None:
        return ChosenDeck(None, name)
    check = check_deck_list(
        game, str(settings.mode), settings.options, text, runtime.catalog.pool(game)
    )
    refuse_problems("illegal_deck", "deck_list", check.problems)
    return ChosenDeck(pin(check.deck), name, warnings=check.warnings)
