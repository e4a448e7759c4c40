"""Rounds: pairing, drafts, reseating, timers and the cut."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeAlias

import msgspec

from projections.commands.runtime import Runtime
from projections.commands.tournaments.decklists import require_all_lists
from projections.commands.tournaments.writing import Requester, write_event, write_tournament
from projections.errors import ConflictError, InvalidError
from projections.match.events import SYSTEM
from projections.match.records import done_at, done_field
from projections.streams.transaction import Transaction
from projections.tournament import events
from projections.tournament.bracketview import bracket_view
from projections.tournament.events import Pair
from projections.tournament.projection import wants_pairing
from projections.tournament.ranking import cut_from
from projections.tournament.rounds import require_cut_is_next
from projections.tournament.state import Round, Tournament
from projections.tournament.views import Reader, View, overview, round_view, timer_view

#: Chooses a round's tables, and changes nothing.
Pairer: TypeAlias = Callable[[Tournament, Round], list[Pair]]


def order_round(
    runtime: Runtime,
    tournament_id: str,
    number: int,
    tables: list[Pair] | None,
    *,
    publish: bool,
    by: Requester,
) -> View:
    """Without `tables`, pairing the round becomes due. A repeat orders nothing twice."""

    def decide(transaction: Transaction[Tournament]) -> View:
        if number > len(transaction.state.rounds):
            require_all_lists(transaction)
            transaction.emit(events.RoundOrdered(number, publish, tables is not None), by.actor)
            if tables is not None:
                _store_pairing(transaction, tables, by.actor)
        elif tables is not None and not _has_tables(transaction.state.round(number), tables):
            raise ConflictError(
                "already_paired", f"Round {number} has other tables. Reseat or unpair it."
            )
        return _show(number, by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def pair_round(runtime: Runtime, tournament_id: str, pairer: Pairer) -> None:
    """Pair the round that was ordered, or the next one under `auto_advance`, if either is due."""
    write_tournament(runtime, tournament_id, partial(pair_if_due, pairer))


def pair_if_due(pairer: Pairer, transaction: Transaction[Tournament]) -> None:
    tournament = transaction.state
    if not wants_pairing(tournament):
        return
    if tournament.rounds[-1].phase != "pairing":
        transaction.emit(events.RoundOrdered(len(tournament.rounds) + 1, publish=True), SYSTEM)
    _store_pairing(transaction, pairer(tournament, tournament.rounds[-1]), SYSTEM)


def publish_round(runtime: Runtime, tournament_id: str, number: int, *, by: Requester) -> View:
    def decide(transaction: Transaction[Tournament]) -> View:
        if transaction.state.round(number).phase != "published":
            transaction.emit(events.RoundPublished(number), by.actor)
        return _show(number, by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def reseat_tables(
    runtime: Runtime, tournament_id: str, seating: events.TablesReseated, *, by: Requester
) -> View:
    return write_event(runtime, tournament_id, seating, by, partial(_show, seating.round))


def unpair_round(
    runtime: Runtime, tournament_id: str, number: int, reason: str, *, by: Requester
) -> View:
    return write_event(runtime, tournament_id, events.RoundUnpaired(number, reason), by, overview)


def change_timer(
    runtime: Runtime,
    tournament_id: str,
    timer: events.TimerChanged,
    *,
    by: Requester,
    request_id: str | None = None,
) -> View:
    """A repeat with the same `request_id` adds no more time."""

    def decide(transaction: Transaction[Tournament]) -> View:
        if done_at(transaction.record, request_id) is None:
            transaction.emit(timer, by.actor)
            if request_id is not None and timer.action == "extend":
                transaction.set(done_field(request_id), str(transaction.state.seq))
        reader = by.reader(transaction)
        return timer_view(reader, reader.tournament.round(timer.round), reader.tournament.at_ms)

    return write_tournament(runtime, tournament_id, decide)


def make_cut(
    runtime: Runtime,
    tournament_id: str,
    size: int | None,
    rules: Mapping[str, int],
    *,
    by: Requester,
) -> View:
    """A `size` of None is the tournament's own `top_cut`. `rules` are settings that change."""

    def decide(transaction: Transaction[Tournament]) -> View:
        tournament = transaction.state
        require_cut_is_next(tournament)
        if size is None and not tournament.cut_size:
            raise InvalidError.field("size", "This tournament has no `top_cut`, so give a size.")
        if size is not None and size > tournament.active:
            raise InvalidError.field("size", f"Only {tournament.active} players are still in.")
        players = cut_from(tournament, size or tournament.cut_size)
        settings = msgspec.structs.replace(tournament.settings, **rules)
        if settings != tournament.settings:
            transaction.emit(events.SettingsChanged(settings), by.actor)
        transaction.emit(events.CutMade(players), by.actor)
        return bracket_view(by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)


def _store_pairing(transaction: Transaction[Tournament], tables: list[Pair], actor: str) -> None:
    round_ = transaction.state.rounds[-1]
    transaction.emit(events.RoundPaired(round_.number, tables), actor)
    if round_.publish_when_paired:
        transaction.emit(events.RoundPublished(round_.number), actor)


def _has_tables(round_: Round, pairs: list[Pair]) -> bool:
    seated = {frozenset((table.a, table.b)) for table in round_.tables.values()}
    return seated == set(map(frozenset, pairs))


def _show(number: int, reader: Reader) -> View:
    return round_view(reader, reader.tournament.round(number))
