"""Moving whole logs between a store and a file."""

from collections import Counter, deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, TypeAlias

from events.envelope import BadLogError
from events.export import checked_chain
from events.keys import Stream
from events.store import Record, Store
from projections.commands.runtime import Runtime
from projections.commands.tournaments.orders import ORDERS_MARK
from projections.match.projection import MATCHES
from projections.streams.projection import Projection
from projections.streams.repository import Repository
from projections.tournament.projection import TOURNAMENTS
from service.data.dump import DataError, Dump, StoredLog

#: How many logs of each kind.
Tally: TypeAlias = Counter[str]

_PROJECTIONS: dict[str, Projection[Any]] = {MATCHES.kind: MATCHES, TOURNAMENTS.kind: TOURNAMENTS}


def repositories(runtime: Runtime) -> dict[str, Repository[Any]]:
    return {MATCHES.kind: runtime.matches, TOURNAMENTS.kind: runtime.tournaments}


def describe(stream: Stream) -> str:
    return f"{stream.kind} {stream.id}"


def lasting_marks(runtime: Runtime, stream: Stream) -> dict[str, int]:
    """Without the mark of orders carried out, since the matches may be from before that."""
    marks = runtime.marks.all(stream) if stream.kind == TOURNAMENTS.kind else {}
    return {name: value for name, value in marks.items() if name != ORDERS_MARK}


def read_log(
    store: Store, stream: Stream, last: int, record: Record, marks: Mapping[str, int] = {}
) -> StoredLog:
    """A log's first `last` events."""
    with naming(stream):
        lines = [event.line for event in store.read(stream, 1, last)]
    if len(lines) < last:
        raise DataError(f"The {describe(stream)} was removed while it was being read. Try again.")
    return StoredLog(stream, record, dict(marks), lines)


def find_unplayable(dump: Dump) -> dict[Stream, str]:
    """Replay every log of a file, with no store. Gives the reason for each that fails."""
    reasons = {}
    for log in dump.logs():
        if log.stream.kind not in _PROJECTIONS:
            raise DataError(f"The file holds a {log.stream.kind!r}, which this turnback lacks.")
        head = sha256(log.lines[-1]).hexdigest()
        events = checked_chain(log.lines, head, len(log.lines))
        try:
            deque(_PROJECTIONS[log.stream.kind].replay(log.stream.id, events), maxlen=0)
        except BadLogError as error:
            reasons[log.stream] = f"The {describe(log.stream)} does not replay at {error}"
    return reasons


@contextmanager
def naming(stream: Stream) -> Iterator[None]:
    try:
        yield
    except BadLogError as error:
        raise DataError(f"The {describe(stream)} cannot be read at {error}") from error
