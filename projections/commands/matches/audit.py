"""The audit: which keys have looked at a match's secrets."""

from typing import NamedTuple

from events.envelope import timestamp
from projections.commands.runtime import Runtime
from projections.games.kit.viewers import Seat
from projections.match import records
from projections.match.state import Match
from projections.streams.transaction import Transaction


class Staff(NamedTuple):
    key: str
    name: str
    role: str


def note_look(runtime: Runtime, match_id: str, who: Staff, what: str) -> None:
    """It changes only the record, and only at a key's first look."""
    runtime.matches.write(match_id, lambda transaction: add_look(transaction, who, what))


def add_look(
    transaction: Transaction[Match], who: Staff, what: str, new_token_for: Seat | None = None
) -> None:
    field = records.look_field(who.key, new_token_for)
    if field not in transaction.record:
        look = records.Look(*who, what, transaction.state.seq, timestamp(transaction.now_ms))
        transaction.set(field, records.encoded(look))
