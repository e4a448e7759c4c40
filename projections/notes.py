"""Judges' private notes. They are fields of a record, so no log or export holds them."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec import Struct

MAX_NOTES_A_CASE = 50
_NOTE = "note:"


class Note(Struct, frozen=True, kw_only=True):
    #: A penalty's note has the penalty's id.
    id: str
    #: The id of the dispute or the penalty.
    about: str
    #: The tournament's players whom it concerns. It is erased with the name of any of them.
    players: list[str]
    text: str
    name: str
    role: str
    at: str


def note_field(note_id: str) -> str:
    return _NOTE + note_id


def find_note(record: Mapping[str, str], note_id: str) -> Note | None:
    stored = record.get(note_field(note_id))
    return None if stored is None else msgspec.json.decode(stored, type=Note)


def notes_in(record: Mapping[str, str]) -> Iterator[Note]:
    stored = (value for name, value in record.items() if name.startswith(_NOTE))
    return (msgspec.json.decode(value, type=Note) for value in stored)
