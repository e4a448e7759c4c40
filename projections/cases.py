"""A case: all that was done about one call for a judge, in order. These parts fit both kinds."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, TypeAlias

from msgspec import Struct

from events.envelope import Event
from projections.notes import Note, notes_in
from projections.rulings import Call, NameOf, taken_by

Kind: TypeAlias = Literal[
    "proposal",
    "call",
    "taken",
    "look",
    "change",
    "ruling",
    "penalty",
    "appeal",
    "rescission",
    "note",
]
#: How each outcome reads for a call, and for an appeal.
_RULINGS = {
    "dismiss": ("Dismissed the call.", "Dismissed the appeal. This is final."),
    "rewind": ("Ruled for a rewind.", "Ruled on the appeal, for a rewind. This is final."),
    "award": ("Ruled for an award.", "Ruled on the appeal, for an award. This is final."),
    "ruling": ("Gave a ruling.", "Ruled on the appeal. This is final."),
}


class Entry(Struct, frozen=True, kw_only=True):
    kind: Kind
    at: str
    #: Who did it.
    name: str
    role: str
    text: str
    #: What they wrote, if the reader may know it.
    reason: str | None = None
    #: Its event, or the last one before it, in the log that holds the dispute.
    seq: int | None = None
    #: A note's or a penalty's.
    id: str | None = None


def role_of(actor: str) -> str:
    role = actor.partition(":")[0]
    return "player" if role == "seat" else role


def entry_for(
    event: Event, name_of: NameOf, kind: Kind, text: str, reason: str | None = None
) -> Entry:
    actor, at = event.envelope.actor, event.envelope.at
    name, role = name_of(actor), role_of(actor)
    return Entry(kind=kind, at=at, name=name, role=role, text=text, reason=reason, seq=event.seq)


def ruling_entry(event: Event, name_of: NameOf, call: Call, outcome: str, reason: str) -> Entry:
    is_final = call.appeal is not None and event.seq > call.appeal.seq
    return entry_for(event, name_of, "ruling", _RULINGS[outcome][is_final], reason)


def record_entries(call: Call, record: Mapping[str, str], *, is_judge: bool) -> Iterator[Entry]:
    """Who took the call, and for judges their notes."""
    stages = [(False, call.opened_seq)] + ([(True, call.appeal.seq)] if call.appeal else [])
    for is_appeal, seq in stages:
        if taken := taken_by(record, call.id, is_appeal=is_appeal):
            text = "Took the appeal." if is_appeal else "Took the call."
            name, role = taken.name, taken.role
            yield Entry(kind="taken", at=taken.at, name=name, role=role, text=text, seq=seq)
    if is_judge:
        yield from (note_entry(note) for note in notes_in(record) if note.about == call.id)


def note_entry(note: Note) -> Entry:
    return Entry(
        kind="note",
        at=note.at,
        name=note.name,
        role=note.role,
        text="Private note.",
        reason=note.text,
        id=note.id,
    )


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.at, entry.seq is None, entry.seq or 0))
