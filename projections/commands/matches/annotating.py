"""Adding, changing and deleting a replay's annotations. Each changes only the match's record."""

import msgspec

from projections.commands.runtime import Runtime
from projections.errors import ConflictError, ForbiddenError, InvalidError
from projections.match.annotations import (
    MOST_BY_A_SEAT,
    MOST_BY_STAFF,
    Annotation,
    Author,
    annotation_field,
    annotations_in,
    find_annotation,
)
from projections.match.state import Match
from projections.streams.transaction import Transaction


def add_annotation(
    runtime: Runtime, match_id: str, annotation_id: str, seq: int, text: str, author: Author
) -> None:
    def decide(transaction: Transaction[Match]) -> None:
        if annotation_field(annotation_id) in transaction.record:
            return
        if seq > transaction.state.seq:
            raise InvalidError.field("seq", f"Name an event from 1 to {transaction.state.seq}.")
        _require_room(annotations_in(transaction.record), author)
        at_ms = transaction.now_ms
        _put(
            transaction,
            Annotation(id=annotation_id, seq=seq, text=text, author=author, at_ms=at_ms),
        )

    runtime.matches.write(match_id, decide)


def edit_annotation(
    runtime: Runtime, match_id: str, annotation_id: str, text: str, author: Author
) -> None:
    def decide(transaction: Transaction[Match]) -> None:
        old = find_annotation(transaction.record, annotation_id)
        if not old.is_by(author):
            raise ForbiddenError("forbidden", "Only its author can change a note.")
        if text != old.text:
            _put(transaction, msgspec.structs.replace(old, text=text, edited_ms=transaction.now_ms))

    runtime.matches.write(match_id, decide)


def delete_annotation(runtime: Runtime, match_id: str, annotation_id: str, by: Author) -> None:
    def decide(transaction: Transaction[Match]) -> None:
        if not find_annotation(transaction.record, annotation_id).may_be_deleted_by(by):
            raise ForbiddenError("forbidden", "Only its author or a judge can delete a note.")
        transaction.set(annotation_field(annotation_id), None)

    runtime.matches.write(match_id, decide)


def erase_annotations(transaction: Transaction[Match]) -> None:
    """For when a player's name is erased: anyone's text about their match may name them."""
    for annotation in annotations_in(transaction.record):
        transaction.set(annotation_field(annotation.id), None)


def _require_room(annotations: list[Annotation], author: Author) -> None:
    who, most = ("Staff", MOST_BY_STAFF) if author.seat is None else ("A player", MOST_BY_A_SEAT)
    if sum(other.author.seat == author.seat for other in annotations) >= most:
        detail = f"{who} can keep {most} notes on a match. Delete one to make room."
        raise ConflictError("too_many_annotations", detail)


def _put(transaction: Transaction[Match], annotation: Annotation) -> None:
    transaction.set(annotation_field(annotation.id), msgspec.json.encode(annotation).decode())
