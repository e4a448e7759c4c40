"""From a tournament to its matches: create, hold, award, void, rename and reveal."""

import secrets
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from events.envelope import BadLogError
from projections.commands.calls import erase_notes_about
from projections.commands.matches.annotating import erase_annotations
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.commands.tournaments.reports import store_reports
from projections.commands.tournaments.retries import retried_alone
from projections.match.entropy import GRACE_MS, as_replaced
from projections.match.events import SYSTEM, FairDeal, MatchCreated, Replaced
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament.orders import Order, creation_of, next_event, order_for
from projections.tournament.records import ERASED_NAME
from projections.tournament.state import Tournament

#: The mark that holds the tournament's `seq` up to which orders have been carried out.
ORDERS_MARK = "orders"
_TABLES, _WATCH = "tables", "watch"


class _Applied(NamedTuple):
    has_changed: bool
    is_playing: bool


def carry_out_orders(runtime: Runtime, tournament_id: str) -> None:
    """Bring each match into line with its order. An award is reported back, and may order more."""
    stream = runtime.tournaments.stream(tournament_id)
    while ticket := runtime.store.due.find(stream, _TABLES):
        (done,) = runtime.marks.get(stream, ORDERS_MARK)
        up_to, waiting = runtime.tournaments.read(tournament_id, partial(_ordered_after, done))
        awarded = []
        for match_id in waiting:
            with retried_alone(runtime, tournament_id, match_id):
                order = carry_out_order(runtime, tournament_id, match_id)
                if order.award is not None or order.withdrawn is not None:
                    awarded.append(match_id)
        store_reports(runtime, tournament_id, awarded)
        if waiting:
            runtime.marks.set(stream, {ORDERS_MARK: up_to})
        runtime.store.due.clear(ticket)
        if not awarded:
            return


def carry_out_order(runtime: Runtime, tournament_id: str, match_id: str) -> Order:
    """An order may change while it is carried out, so it is read again after every change."""
    match = runtime.matches.stream(match_id)
    existed = runtime.store.head_seq(match) or not _create(runtime, tournament_id, match_id)
    applied = _Applied(has_changed=True, is_playing=False)
    while applied.has_changed:
        order = runtime.tournaments.read(tournament_id, partial(_order, match_id))
        applied = write_match(runtime, match_id, partial(_apply, order))
    if existed and applied.is_playing:
        # The round's timer may have been shortened, so the match's watch must look again now.
        runtime.send(runtime.store.due.wake(match, _WATCH, runtime.now_ms()))
    return order


def _ordered_after(seq: int, loaded: Loaded[Tournament]) -> tuple[int, list[str]]:
    """The last `seq` with an order, and the matches ordered after `seq`, the oldest first."""
    orders = loaded.state.orders
    latest_first = takewhile(lambda match_id: orders[match_id] > seq, reversed(orders))
    return loaded.state.orders_seq, list(latest_first)[::-1]


def _order(match_id: str, loaded: Loaded[Tournament]) -> Order:
    return order_for(loaded.state, loaded.record, match_id)


def _create(runtime: Runtime, tournament_id: str, match_id: str) -> bool:
    """False if another writer came first."""

    def plan(loaded: Loaded[Tournament]) -> tuple[MatchCreated, Order, tuple[str, ...], str]:
        created = creation_of(loaded.state, match_id, secrets.token_hex(32))
        games = loaded.state.games
        return created, _order(match_id, loaded), games[match_id].replaces, next(iter(games))

    created, order, voided, first_id = runtime.tournaments.read(tournament_id, plan)
    created = _under_rules_of(runtime, first_id, created)
    if voided:
        replaces = [_replaced(runtime, tournament_id, void) for void in voided]
        created = replace(created, fair_deal=FairDeal(GRACE_MS, replaces))

    def create(transaction: Transaction[Match]) -> None:
        transaction.emit(created, SYSTEM)
        # In the same write, or a bot could move in a game that is held or already lost.
        _apply(order, transaction)

    return runtime.matches.create(match_id, create)


def _under_rules_of(runtime: Runtime, first_id: str, created: MatchCreated) -> MatchCreated:
    """An event keeps the rules of its first game, even across an upgrade."""
    with suppress(BadLogError):
        for _, first in runtime.matches.events(first_id, 0, 1):
            if isinstance(first, MatchCreated) and first.game == created.game:
                return replace(created, rules=first.rules)
    return created


def _replaced(runtime: Runtime, tournament_id: str, match_id: str) -> Replaced:
    """It is made void first, so that it takes no entropy after it has been read."""
    try:
        carry_out_order(runtime, tournament_id, match_id)
        return runtime.matches.read(match_id, lambda loaded: as_replaced(loaded.state))
    except BadLogError:
        # Making a game again is the way out of a damaged log, so the worst is assumed of it.
        return Replaced(match_id, had_entropy=True, was_dealt=True)


def _apply(order: Order, transaction: Transaction[Match]) -> _Applied:
    for name, value in order.record.items():
        if transaction.record.get(name) != value:
            transaction.set(name, value)
            if value == ERASED_NAME:
                erase_annotations(transaction)
                erase_notes_about(transaction, None)
    while (event := next_event(order, transaction.state)) is not None:
        transaction.emit(event, SYSTEM)
    has_changed = bool(transaction.events or transaction.record_changes)
    return _Applied(has_changed, transaction.state.status == "playing")
