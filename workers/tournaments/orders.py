"""Carrying a tournament's orders to its matches: create, hold, award, void, rename and reveal.

No write spans two streams, so the tournament says what each match should be, and this makes it so.
"""

import secrets
from collections.abc import Iterable, Mapping
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from events.due import Ticket
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.games.registry import find_game
from projections.match import events
from projections.match.events import SYSTEM
from projections.match.state import Match
from projections.streams.transaction import Transaction
from projections.tournament import records
from projections.tournament.exports import entrants_of, link_of
from projections.tournament.games import FORFEIT
from projections.tournament.state import Game, Tournament

#: The `seq` up to which orders have been carried out.
ORDERS_MARK = "orders"
WATCH = "watch"


class _Order(NamedTuple):
    held: bool
    void: bool
    award: tuple[list[int], str] | None
    revealed: bool
    record: dict[str, str]


def run_orders(runtime: Runtime, ticket: Ticket) -> None:
    carry_out_orders(runtime, ticket.stream.id)
    runtime.store.due.clear(ticket)


def carry_out_orders(runtime: Runtime, tournament_id: str) -> None:
    with runtime.tournaments.latest(tournament_id) as loaded:
        up_to, waiting = loaded.state.orders_seq, _waiting(runtime, loaded.state)
    for match_id in reversed(waiting):
        _carry_out(runtime, tournament_id, match_id)
    if waiting:
        runtime.marks.set(runtime.tournaments.stream(tournament_id), {ORDERS_MARK: up_to})


def create_if_missing(
    runtime: Runtime, tournament: Tournament, record: Mapping[str, str], wanted: Iterable[str]
) -> None:
    """For a reader who is about to be given these matches' ids, and has come before the worker."""
    waiting = set(_waiting(runtime, tournament))
    for match_id in wanted if waiting else ():
        if match_id in waiting:
            _create(runtime, tournament, record, tournament.games[match_id])


def _waiting(runtime: Runtime, tournament: Tournament) -> list[str]:
    """The matches with orders that may not have been carried out, the latest first."""
    if not tournament.orders:
        return []
    (done,) = runtime.marks.get(runtime.tournaments.stream(tournament.id), ORDERS_MARK)
    return list(takewhile(lambda m: tournament.orders[m] > done, reversed(tournament.orders)))


def _carry_out(runtime: Runtime, tournament_id: str, match_id: str) -> None:
    """An order may change while it is carried out, so look again after every change."""
    changed, existed = True, True
    while changed:
        with runtime.tournaments.latest(tournament_id) as loaded:
            tournament, game = loaded.state, loaded.state.games[match_id]
            order = _order_for(tournament, loaded.record, game)
            existed &= not _create(runtime, tournament, loaded.record, game)
        changed, is_playing = write_match(runtime, match_id, partial(_obey, order))
    if is_playing and existed:
        # The order may be a new timer, for which its watch would come too late.
        runtime.send(
            runtime.store.due.wake(runtime.matches.stream(match_id), WATCH, runtime.now_ms())
        )


def _create(
    runtime: Runtime, tournament: Tournament, record: Mapping[str, str], game: Game
) -> bool:
    if runtime.store.head_seq(runtime.matches.stream(game.match)):
        return False
    settings = tournament.settings
    assert settings.game is not None and settings.mode is not None, "online play has both"
    created = events.MatchCreated(
        match=game.match,
        game=settings.game,
        mode=settings.mode,
        rules=find_game(settings.game).rules,
        seed=secrets.token_hex(32),
        seats=[*entrants_of(tournament, game)],
        clock=settings.clock,
        first_chosen_by=game.chooser,
        options=settings.options,
        tournament=link_of(tournament, game),
    )

    def create(transaction: Transaction[Match]) -> None:
        transaction.emit(created, SYSTEM)
        # In the same write, or a bot could move in a game that is held or already lost.
        _obey(_order_for(tournament, record, game), transaction)

    return runtime.matches.create(game.match, create)


def _order_for(tournament: Tournament, record: Mapping[str, str], game: Game) -> _Order:
    names = {f"name:{seat}": records.player_name(record, p) for seat, p in enumerate(game.players)}
    fields = {**names, records.OWNER: record[records.OWNER]}
    return _Order(game.held, game.void, game.award, tournament.revealed, fields)


def _obey(order: _Order, transaction: Transaction[Match]) -> tuple[bool, bool]:
    """Whether anything changed, and whether the match is being played."""
    match = transaction.state
    for name, value in order.record.items():
        if transaction.record.get(name) != value:
            transaction.set(name, value)
    if order.void and not match.void:
        transaction.emit(events.Voided("Its table no longer needs it."), SYSTEM)
    if order.award is not None and match.result is None and not match.void:
        winners, cause = order.award
        reason = "The table is forfeited." if cause == FORFEIT else "A game-loss penalty."
        transaction.emit(events.Awarded(winners, reason, cause), SYSTEM)
    if order.held != match.held and not match.void:
        transaction.emit(events.HoldChanged(order.held), SYSTEM)
    is_over = match.status in ("finished", "void") and not match.open_disputes
    if order.revealed and is_over and not match.revealed:
        transaction.emit(events.Revealed(), SYSTEM)
    return bool(transaction.events or transaction.record_changes), match.status == "playing"
