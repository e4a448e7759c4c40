"""The audit: which keys have looked at a match's secrets."""

from typing import NamedTuple

from events.envelope import timestamp
from projections.commands.runtime import Runtime
from projections.match import records
from projections.match.state import Match
from projections.streams.transaction import Transaction


class Staff(NamedTuple):
    key: str
    name: str
    role: str


def note_look(runtime: Runtime, match_id: str, who: Staff, what: str, occasion: int) -> None:
    """It changes only the record, and only once for each kind of look and occasion."""
    runtime.matches.write(match_id, lambda transaction: add_look(transaction, who, what, occasion))


def add_look(transaction: Transaction[Match], who: Staff, what: str, occasion: object) -> None:
    field = records.look_field(who.key, what, occasion)
    if field not in transaction.record:
        look = records.Look(*who, what, transaction.state.seq, timestamp(transaction.now_ms))
        transaction.set(field, records.encoded(look))
