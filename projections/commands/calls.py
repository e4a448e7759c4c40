"""What judges keep beside a match's or a table's dispute: who has taken it, and private notes."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgspec

from events.envelope import timestamp
from events.keys import Stream
from projections.commands.matches.audit import Staff
from projections.commands.runtime import Runtime
from projections.errors import ConflictError, NotFoundError
from projections.match.records import is_imported
from projections.notes import MAX_NOTES_A_CASE, Note, note_field, notes_in
from projections.rulings import Call, Taken, taken_by, taken_field
from projections.streams.transaction import Transaction
from projections.tournament.state import Dispute as TableDispute

T = TypeVar("T")


def take_call(
    runtime: Runtime, stream: Stream, dispute_id: str, who: Staff, *, take_over: bool
) -> Taken:
    """It tells other judges to stay away, and stops none of them from ruling."""

    def decide(transaction: Transaction[Any]) -> Taken:
        call: Call = transaction.state.dispute(dispute_id)
        call.require_may_rule(f"{who.role}:{who.key}")
        is_appeal = call.appeal is not None
        earlier = taken_by(transaction.record, call.id, is_appeal=is_appeal)
        if earlier is not None and earlier.key == who.key:
            return earlier
        if earlier is not None and not take_over:
            raise ConflictError("taken", f"{earlier.name} has taken this call.", taken=earlier)
        taken = Taken(*who, timestamp(transaction.now_ms))
        transaction.set(taken_field(call.id, is_appeal=is_appeal), _encoded(taken))
        return taken

    return _write(runtime, stream, decide)


def give_up_call(runtime: Runtime, stream: Stream, dispute_id: str, who: Staff) -> None:
    """Nothing happens unless the call is theirs, so that a repeat frees nobody else's."""

    def decide(transaction: Transaction[Any]) -> None:
        call: Call = transaction.state.dispute(dispute_id)
        call.require_open()
        is_appeal = call.appeal is not None
        taken = taken_by(transaction.record, call.id, is_appeal=is_appeal)
        if taken is not None and taken.key == who.key:
            transaction.set(taken_field(call.id, is_appeal=is_appeal), None)

    _write(runtime, stream, decide)


def add_note(
    runtime: Runtime, stream: Stream, dispute_id: str, note_id: str, text: str, who: Staff
) -> None:
    def decide(transaction: Transaction[Any]) -> None:
        call: Call = transaction.state.dispute(dispute_id)
        if sum(note.about == call.id for note in notes_in(transaction.record)) >= MAX_NOTES_A_CASE:
            raise ConflictError("too_many_notes", f"A case takes at most {MAX_NOTES_A_CASE} notes.")
        players = list(call.players) if isinstance(call, TableDispute) else []
        put_note(transaction, note_id, call.id, players, text, who)

    _write(runtime, stream, decide)


def erase_note(runtime: Runtime, stream: Stream, note_id: str) -> None:
    def decide(transaction: Transaction[Any]) -> None:
        if note_field(note_id) not in transaction.record:
            raise NotFoundError("not_found", "There is no such note. It may be erased already.")
        transaction.set(note_field(note_id), None)

    _write(runtime, stream, decide)


def put_note(
    transaction: Transaction[Any],
    note_id: str,
    about: str,
    players: list[str],
    text: str,
    who: Staff,
) -> None:
    at = timestamp(transaction.now_ms)
    note = Note(
        id=note_id, about=about, players=players, text=text, name=who.name, role=who.role, at=at
    )
    transaction.set(note_field(note_id), _encoded(note))


def erase_notes_about(transaction: Transaction[Any], player: str | None) -> None:
    """None erases every note: those on a match's cases concern all of its players."""
    for note in list(notes_in(transaction.record)):
        if player is None or player in note.players:
            transaction.set(note_field(note.id), None)


def _write(runtime: Runtime, stream: Stream, decide: Callable[[Transaction[Any]], T]) -> T:
    def unless_imported(transaction: Transaction[Any]) -> T:
        if is_imported(transaction.record):
            raise ConflictError("imported", "An imported match is read-only.")
        return decide(transaction)

    if stream.kind == "match":
        return runtime.matches.write(stream.id, unless_imported)
    return runtime.tournaments.write(stream.id, decide)


def _encoded(value: Note | Taken) -> str:
    return msgspec.json.encode(value).decode()
