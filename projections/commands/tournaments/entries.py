"""Entering a tournament: by the organizer, by join code, or from a sheet."""

import hmac
from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from projections.commands.leagues.attaching import set_member
from projections.commands.runtime import Runtime
from projections.commands.tournaments.decklists import require_late_list, require_lists_open
from projections.commands.tournaments.decks import (
    ChosenDeck,
    DeckRequest,
    choose_deck,
    choose_row_deck,
)
from projections.commands.tournaments.players import issue_token, require_free_name, set_name
from projections.commands.tournaments.writing import write_tournament
from projections.errors import ConflictError, ForbiddenError, InvalidError
from projections.streams.transaction import Transaction
from projections.tokens import Mint
from projections.tournament import events, names, records
from projections.tournament.byes import byes_to_take
from projections.tournament.membership import Membership
from projections.tournament.roster import without_known_cards
from projections.tournament.state import Tournament


class Newcomer(Struct, frozen=True):
    id: str
    name: str
    deck: DeckRequest
    seed: int | None = None
    bot: str | None = None
    missed: events.Missed = "none"
    member: Membership | None = None


class Entered(NamedTuple):
    #: None for a bot.
    token: str | None
    #: Their place on the waiting list, if the tournament is full.
    waiting: int | None


class Imported(NamedTuple):
    #: The rows that were understood, each with its token. Bots and previews get none.
    tokens: dict[int, str | None]
    #: Each row's number and what is wrong with it. With any, nobody is registered.
    errors: list[tuple[int, str]]
    #: What could not be checked in a row that is taken all the same.
    warnings: Sequence[tuple[int, str]] = ()
    #: The place on the waiting list of each row that finds the tournament full.
    waiting: Mapping[int, int] = {}
    #: The rows of `errors` that have a registered player's name.
    namesakes: Sequence[int] = ()
    #: The rows that are entered under another name, as a kept namesake is.
    renamed: Mapping[int, str] = {}


def add_player(
    runtime: Runtime,
    tournament_id: str,
    newcomer: Newcomer,
    mint: Mint,
    *,
    checked_in: bool = False,
    against_bye: bool = False,
    unique_name: bool = False,
    byes: int = 0,
    fixed_table: int | None = None,
    actor: str,
) -> Entered:
    """A repeat with the same id registers nobody."""

    def decide(transaction: Transaction[Tournament]) -> Entered:
        if not transaction.state.has_entrant(newcomer.id):
            if unique_name:
                require_free_name(transaction, newcomer.name)
            _register_one(runtime, transaction, newcomer, actor)
            if checked_in:
                transaction.emit(events.PlayerChanged(newcomer.id, checked_in=True), actor)
            if against_bye:
                _seat_against_bye(transaction, newcomer.id, actor)
            if byes or fixed_table or (newcomer.missed != "none" and transaction.state.rounds):
                # The entry has `missed` already. This event is what tells the log of it.
                terms = events.TermsChanged(newcomer.id, newcomer.missed, byes, fixed_table)
                transaction.emit(terms, actor)
        return _entered(transaction, newcomer.id, mint)

    return write_tournament(runtime, tournament_id, decide)


def plain_code(typed: str) -> str:
    """A join code may be typed in any case, with dashes and spaces."""
    return "".join(typed.upper().replace("-", "").split())


def join_tournament(
    runtime: Runtime, tournament_id: str, code: str, newcomer: Newcomer, mint: Mint
) -> Entered:
    typed = plain_code(code)

    def decide(transaction: Transaction[Tournament]) -> Entered:
        right_code = transaction.record.get(records.JOIN_CODE)
        if right_code is None or not hmac.compare_digest(typed.encode(), right_code.encode()):
            raise ForbiddenError("bad_code", "This code is wrong, or sign-up is closed.")
        if not transaction.state.has_entrant(newcomer.id):
            if any(transaction.state.published_rounds()):
                raise ConflictError("started", "Play has begun. Ask the organizer to enter you.")
            require_free_name(transaction, newcomer.name)
            if newcomer.deck != DeckRequest():
                require_lists_open(runtime, transaction.state)
            _register_one(runtime, transaction, newcomer, events.player_actor(newcomer.id))
        return _entered(transaction, newcomer.id, mint)

    return write_tournament(runtime, tournament_id, decide)


def import_players(
    runtime: Runtime,
    tournament_id: str,
    rows: Mapping[int, Newcomer],
    errors: Sequence[tuple[int, str]],
    mint: Mint,
    *,
    actor: str,
    keep: Container[int] = (),
    preview: bool = False,
) -> Imported:
    """Register every row, or none. `errors` are those that reading the sheet has found.

    A row in `keep` may have a name that is in use, and then gets a number after it.
    """
    settings, entries = runtime.tournaments.read(
        tournament_id, lambda loaded: (loaded.state.settings, loaded.state.entries)
    )
    # Thousands of lists take a while to check, so the tournament is not held meanwhile.
    decks, found = {}, list(errors)
    for number, (row, newcomer) in enumerate(rows.items(), start=entries):
        try:
            if newcomer.bot is not None and not settings.online:
                raise InvalidError.field("bot", "Bots play only in online tournaments.")
            decks[row] = choose_row_deck(runtime, settings, newcomer.deck, number, newcomer.bot)
        except InvalidError as error:
            found.append((row, error.detail))

    def decide(transaction: Transaction[Tournament]) -> Imported:
        if transaction.state.settings != settings:
            raise ConflictError("changed", "The tournament's settings have changed. Try again.")
        is_repeat = any(transaction.state.has_entrant(rows[row].id) for row in decks)
        in_use = {} if is_repeat else names.taken(transaction.record)
        taken = {
            row: f"{namesake} is registered already."
            for row in decks
            if row not in keep and (namesake := in_use.get(names.name_key(rows[row].name)))
        }
        wrong = sorted([*found, *taken.items()], key=lambda error: error[0])
        if decks and not wrong and not is_repeat:
            told_apart = _told_apart([rows[row] for row in decks], in_use)
            _register(transaction, list(zip(told_apart, decks.values(), strict=True)), actor)
        stored = {row: transaction.record.get(records.name_field(rows[row].id)) for row in decks}
        renamed = {row: name for row, name in stored.items() if name and name != rows[row].name}
        line = {player: place for place, player in enumerate(transaction.state.waiting, start=1)}
        waiting = {row: line[rows[row].id] for row in decks if rows[row].id in line}
        if wrong or preview:
            tokens: dict[int, str | None] = dict.fromkeys(decks)
        else:
            tokens = {row: issue_token(transaction, rows[row].id, mint) for row in decks}
        return Imported(tokens, wrong, waiting=waiting, namesakes=list(taken), renamed=renamed)

    warnings = [(row, warning) for row, deck in decks.items() for warning in deck.warnings]
    imported = write_tournament(runtime, tournament_id, decide, preview=preview)
    return imported._replace(warnings=warnings)


def _told_apart(newcomers: Sequence[Newcomer], in_use: Mapping[str, str]) -> Iterator[Newcomer]:
    distinct = names.told_apart([*in_use.values(), *(newcomer.name for newcomer in newcomers)])
    for newcomer, name in zip(newcomers, distinct[len(in_use) :], strict=True):
        yield replace(newcomer, name=name)


def _entered(transaction: Transaction[Tournament], player: str, mint: Mint) -> Entered:
    return Entered(issue_token(transaction, player, mint), transaction.state.place_in_line(player))


def _register_one(
    runtime: Runtime, transaction: Transaction[Tournament], newcomer: Newcomer, actor: str
) -> None:
    tournament = transaction.state
    deck = choose_deck(
        runtime, tournament.settings, newcomer.deck, tournament.entries, newcomer.bot
    )
    _register(transaction, [(newcomer, deck)], actor)


def _register(
    transaction: Transaction[Tournament],
    newcomers: Sequence[tuple[Newcomer, ChosenDeck]],
    actor: str,
) -> None:
    known = set(transaction.state.defs)
    entries = []
    for newcomer, deck in newcomers:
        entries.append(
            events.Entry(
                player=newcomer.id,
                seed=newcomer.seed,
                bot=newcomer.bot,
                deck=deck.pinned and without_known_cards(deck.pinned, known),
                missed=newcomer.missed,
            )
        )
        known.update(deck.pinned.defs if deck.pinned else ())
    transaction.emit(events.PlayersRegistered(entries), actor)
    for newcomer, deck in newcomers:
        set_name(transaction, newcomer.id, newcomer.name)
        if newcomer.member is not None:
            set_member(transaction, newcomer.id, newcomer.member)
        deck.put_in_record(transaction, newcomer.id)
        require_late_list(transaction, newcomer.id)


def _seat_against_bye(transaction: Transaction[Tournament], player: str, actor: str) -> None:
    tournament = transaction.state
    latest = tournament.rounds[-1] if tournament.rounds else None
    if latest is not None and player in latest.seats:
        return
    byes = byes_to_take(tournament, latest, player) if latest else []
    if latest is None or not byes:
        raise ConflictError("no_bye", "The latest round has no bye to be seated against.")
    transaction.emit(events.TablesReseated(latest.number, [(byes[-1].a, player)]), actor)
