"""Moving whole logs between a store and a file."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

from events.envelope import BadLogError, Event, parse
from events.export import checked_chain
from events.keys import Stream
from events.store import Record, Store
from projections.commands.logs import adopt_log
from projections.commands.runtime import Runtime
from projections.commands.tournaments.orders import ORDERS_MARK
from projections.league.projection import LEAGUES
from projections.match.projection import MATCHES
from projections.streams.projection import Projection
from projections.tournament.projection import TOURNAMENTS
from service.data.datafile import DataError, DataFile, StoredLog

_PROJECTIONS: dict[str, Projection[Any]] = {
    MATCHES.kind: MATCHES,
    TOURNAMENTS.kind: TOURNAMENTS,
    LEAGUES.kind: LEAGUES,
}


def describe(stream: Stream) -> str:
    return f"{stream.kind} {stream.id}"


def marks_to_keep(runtime: Runtime, stream: Stream) -> dict[str, int]:
    """All but the mark of orders carried out, since a match may be copied before its order."""
    marks = runtime.marks.all(stream) if stream.kind == TOURNAMENTS.kind else {}
    return {name: value for name, value in marks.items() if name != ORDERS_MARK}


def read_log(
    store: Store, stream: Stream, last: int, record: Record, marks: Mapping[str, int] = {}
) -> StoredLog:
    """A log's first `last` events."""
    with _naming(stream):
        lines = [event.line for event in store.read(stream, 1, last)]
    if len(lines) < last:
        raise DataError(f"The {describe(stream)} was removed while it was being read. Try again.")
    return StoredLog(stream, record, dict(marks), lines)


def events_of(log: StoredLog) -> list[Event]:
    with _naming(log.stream):
        return [parse(line, seq) for seq, line in enumerate(log.lines, start=1)]


def adopt(runtime: Runtime, log: StoredLog) -> bool:
    """False if the store has that log already."""
    return adopt_log(runtime, log.stream, events_of(log), log.record, log.marks)


def find_unplayable(data_file: DataFile) -> dict[Stream, str]:
    """Replay every log of a file, with no store. Gives the reason for each that fails."""
    reasons = {}
    for log in data_file.logs():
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
def _naming(stream: Stream) -> Iterator[None]:
    try:
        yield
    except BadLogError as error:
        raise DataError(f"The {describe(stream)} cannot be read at {error}") from error
