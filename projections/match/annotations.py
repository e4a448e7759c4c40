"""Annotations: text about a moment of a replay. They are fields of the record, so no log has them.

They are meant to be shared, unlike the private notes of a case in `projections.notes`.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from events.envelope import timestamp
from projections.errors import NotFoundError
from projections.games.kit.viewers import Seat

MAX_LENGTH = 1000
#: Each seat has room of its own, so that no player can use up another's or the staff's.
MOST_BY_A_SEAT, MOST_BY_STAFF = 50, 200
_ANNOTATION = "annotation:"


class Author(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A seat or a staff key. A seat's name is not kept here, since it may change."""

    seat: Seat | None = None
    key: str | None = None
    name: str = ""
    role: str = "player"


class Annotation(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    seq: int
    text: str
    author: Author
    at_ms: int
    edited_ms: int | None = None

    def is_by(self, author: Author) -> bool:
        return (self.author.seat, self.author.key) == (author.seat, author.key)

    def may_be_deleted_by(self, author: Author) -> bool:
        return author.seat is None or self.is_by(author)


def annotation_field(annotation_id: str) -> str:
    return _ANNOTATION + annotation_id


def find_annotation(record: Mapping[str, str], annotation_id: str) -> Annotation:
    stored = record.get(annotation_field(annotation_id))
    if stored is None:
        raise NotFoundError("not_found", "There is no such note. It may have been deleted.")
    return msgspec.json.decode(stored, type=Annotation)


def annotations_in(record: Mapping[str, str]) -> list[Annotation]:
    """In the order of their events, and then as they were written."""
    stored = (value for name, value in record.items() if name.startswith(_ANNOTATION))
    decoded = (msgspec.json.decode(value, type=Annotation) for value in stored)
    return sorted(decoded, key=lambda annotation: (annotation.seq, annotation.at_ms, annotation.id))


def annotation_view(
    annotation: Annotation, names: Sequence[str], reader: Author | None
) -> dict[str, Any]:
    author, edited_ms = annotation.author, annotation.edited_ms
    return {
        "id": annotation.id,
        "seq": annotation.seq,
        "text": annotation.text,
        "name": author.name if author.seat is None else names[author.seat],
        "role": author.role,
        "seat": author.seat,
        "at": timestamp(annotation.at_ms),
        "edited_at": None if edited_ms is None else timestamp(edited_ms),
        "may_edit": reader is not None and annotation.is_by(reader),
        "may_delete": reader is not None and annotation.may_be_deleted_by(reader),
    }
