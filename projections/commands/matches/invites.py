"""A match that waits for invited players: whose seat an invite is, and calling the match off."""

from collections.abc import Mapping

from projections.commands.runtime import Runtime
from projections.errors import ConflictError, ForbiddenError
from projections.games.kit.viewers import Seat
from projections.match import events, records
from projections.match.state import Match
from projections.streams.transaction import Transaction
from projections.tokens import matches_hash


def invited_seat(match: Match, record: Mapping[str, str], invite: str) -> Seat:
    for seat in range(len(match.seats)):
        if matches_hash(invite, record.get(records.invite_field(seat))):
            return seat
    raise ForbiddenError("bad_invite", "This invite is not for this match.")


def hosts(match: Match, record: Mapping[str, str]) -> list[Seat]:
    """The people who have sat here since the match was made."""
    return [
        seat
        for seat, taken in enumerate(match.seats)
        if taken and not taken.bot and records.invite_field(seat) not in record
    ]


def require_waiting(match: Match) -> None:
    if match.status != "waiting":
        raise ConflictError("called_off", "This match has been called off.")


def call_off(runtime: Runtime, match_id: str, *, actor: str) -> None:
    """A repeat stores nothing."""

    def decide(transaction: Transaction[Match]) -> None:
        match = transaction.state
        if records.is_imported(transaction.record):
            raise ConflictError("imported", "An imported match is read-only.")
        if None not in match.seats:
            raise ConflictError("has_begun", "Every seat is taken, so this match has begun.")
        if not match.void:
            transaction.emit(events.Voided("It was called off before it began."), actor)

    runtime.matches.write(match_id, decide)
