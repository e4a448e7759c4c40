"""A match as a file: writing it, and checking one with nothing else at hand."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from events.envelope import BadLogError, Event
from events.export import ExportError, Log, write_log
from projections.match.projection import MATCHES
from projections.match.state import Match, seat_names

FORMAT = "turnback-match"
_MAX_NAME = 100


class Verified(NamedTuple):
    #: The state after the last event.
    match: Match
    events: list[Event]
    #: The names, as a stream's record holds them.
    record: dict[str, str]


def export_lines(
    match: Match, record: Mapping[str, str], stored: Iterable[Event]
) -> Iterator[bytes]:
    """The state is read at once; `stored`, its events, only as lines are asked for."""
    more: dict[str, object] = {"names": seat_names(match, record), "commitment": match.commitment}
    if match.origin != match.id:
        more["origin"] = match.origin
    return write_log(FORMAT, match.id, match.seq, match.hash, stored, **more)


def verify_match(log: Log) -> Verified:
    """Check the chain, replay every event, and check the commitment."""
    header = log.header
    if header["format"] != FORMAT:
        raise ExportError(f"This is a {header['format']!r} file, not a {FORMAT!r} one.")
    replayed = [(event, state) for event, _, state in MATCHES.replay(header["id"], log.events())]
    match = replayed[-1][1]
    if header.get("commitment", match.commitment) != match.commitment:
        raise BadLogError(1, "its seed is not the one that the commitment promised")
    if header.get("origin", header["id"]) != match.origin:
        raise BadLogError(1, f"it belongs to match {match.origin}, and the header names another")
    names = header.get("names")
    if not isinstance(names, list) or len(names) != len(match.seats):
        raise ExportError(f"The header must name the {len(match.seats)} seats.")
    record = {f"name:{seat}": str(name)[:_MAX_NAME] for seat, name in enumerate(names)}
    return Verified(match, [event for event, _ in replayed], record)
