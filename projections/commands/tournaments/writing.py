"""What every write to a tournament does around its own decision."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from events.codec import Body
from events.connection import STORAGE_ERRORS
from projections.commands.leagues.reports import report_to_leagues
from projections.commands.runtime import Runtime
from projections.commands.tournaments.orders import carry_out_orders
from projections.commands.tournaments.timers import credit_timers
from projections.errors import UnavailableError
from projections.streams.transaction import Transaction
from projections.tournament.membership import leagues_of
from projections.tournament.records import staff_field
from projections.tournament.state import Tournament
from projections.tournament.views import Reader

T = TypeVar("T")


class Requester(NamedTuple):
    """Who gives a command. The caller has checked that they may."""

    #: How events name them.
    actor: str
    is_staff: bool
    #: Their id, if they play in this tournament.
    player: str | None = None
    is_judge: bool = False
    #: The name on their key.
    name: str = ""

    def sign(self, transaction: Transaction[Tournament]) -> None:
        """Keep their name in the record, so that the log can say who ruled."""
        if self.name and staff_field(self.actor) not in transaction.record:
            transaction.set(staff_field(self.actor), self.name)

    def reader(self, transaction: Transaction[Tournament]) -> Reader:
        """For the views with which a command answers."""
        tournament = transaction.state
        sees_decks = self.is_staff or tournament.decks_are_public
        return Reader(
            tournament, transaction.record, self.is_staff, sees_decks, self.player, self.is_judge
        )


def write_tournament(
    runtime: Runtime,
    tournament_id: str,
    decide: Callable[[Transaction[Tournament]], T],
    *,
    preview: bool = False,
) -> T:
    """Store a decision, carry out what it orders for the matches, and tell the league."""

    def decide_and_note_orders(transaction: Transaction[Tournament]) -> tuple[T, bool, bool]:
        tournament = transaction.state
        orders_seq, status = tournament.orders_seq, tournament.status
        outcome = decide(transaction)
        counts = "finished" in (status, tournament.status) and bool(leagues_of(transaction.record))
        return outcome, tournament.orders_seq != orders_seq, counts

    # Either catches up: a write that fails on a stale cache has to load a large state again.
    if preview:
        runtime.tournaments.read(tournament_id, lambda _: None)
    else:
        credit_timers(runtime, tournament_id)
    outcome, has_orders, counts_in_league = runtime.tournaments.write(
        tournament_id, decide_and_note_orders, preview=preview
    )
    # The decision is stored and must be answered as such. Due jobs do what is left.
    with suppress(*STORAGE_ERRORS, UnavailableError):
        if has_orders and not preview:
            carry_out_orders(runtime, tournament_id)
        if counts_in_league and not preview:
            report_to_leagues(runtime, tournament_id)
    return outcome


def write_event(
    runtime: Runtime, tournament_id: str, body: Body, by: Requester, show: Callable[[Reader], T]
) -> T:
    """Store one event, and answer with a view of the tournament just after it."""

    def decide(transaction: Transaction[Tournament]) -> T:
        transaction.emit(body, by.actor)
        return show(by.reader(transaction))

    return write_tournament(runtime, tournament_id, decide)
