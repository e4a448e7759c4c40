"""A match as a file: writing it, and checking one with nothing else at hand."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from events.codec import Body
from events.envelope import BadLogError, Event
from events.export import ExportError, Log, read_only_log, require_sparse, write_log
from events.receipts import Signer
from projections.errors import TooLargeError
from projections.match import events
from projections.match.judging import MAX_REWINDS
from projections.match.playing import MAX_EVENTS
from projections.match.projection import MATCHES
from projections.match.records import is_imported, name_field, seat_names
from projections.match.state import Match

FORMAT = "turnback-match"
#: A judge's events can follow the last answer that a match takes.
MAX_IMPORTED_EVENTS = MAX_EVENTS + 5000
#: The limit counts a snapshot for every 24 events, so that what 1.0 imported is still taken.
_ROOM_FOR_SNAPSHOTS, _EVENTS_A_SNAPSHOT = 256 << 20, 24
_MAX_NAME = 100
#: The events that a seat may be the actor of. Their folds say when.
_BY_SEATS = (
    events.EntropyGiven,
    events.ActionTaken,
    events.HintTaken,
    events.Conceded,
    events.DisputeOpened,
    events.Proposed,
    events.ProposalAnswered,
    events.ProposalWithdrawn,
    events.ProposalReferred,
    events.Edited,
    events.Rewound,
)


class Verified(NamedTuple):
    #: The state after the last event.
    match: Match
    events: list[Event]
    #: The names, as a stream's record holds them.
    record: dict[str, str]


def export_lines(
    match: Match, record: Mapping[str, str], stored: Iterable[Event], signer: Signer | None
) -> Iterator[bytes]:
    """The state is read at once; `stored`, its events, only as lines are asked for."""
    more: dict[str, object] = {"names": seat_names(match, record), "commitment": match.commitment}
    if match.origin != match.id:
        more["origin"] = match.origin
    signer = None if is_imported(record) else signer
    return write_log(FORMAT, match.id, match.seq, match.hash, stored, signer, **more)


def verify_match(log: Log, most_state_bytes: int | None = None) -> Verified:
    """Check the chain, replay every event, and check the commitment."""
    header = log.header
    if header["format"] != FORMAT:
        raise ExportError(f"This is a {header['format']!r} file, not a {FORMAT!r} one.")
    match, stored = _replay(log, most_state_bytes)
    if header.get("commitment", match.commitment) != match.commitment:
        raise BadLogError(1, "its seed is not the one that the commitment promised")
    if header.get("origin", header["id"]) != match.origin:
        raise BadLogError(1, f"it belongs to match {match.origin}, and the header names another")
    return Verified(match, stored, _names_record(header.get("names"), len(match.seats)))


def verify_for_import(data: bytes) -> Verified:
    """Also refuse a log whose values or snapshots would take far more room than the file does."""
    require_sparse(data)
    log = read_only_log(data, MAX_IMPORTED_EVENTS + 1)
    count = len(log.lines)
    if count > MAX_IMPORTED_EVENTS:
        raise TooLargeError("too_large", f"An import holds at most {MAX_IMPORTED_EVENTS:,} events.")
    most_snapshots = 1 + count // _EVENTS_A_SNAPSHOT + min(count, MAX_REWINDS)
    return verify_match(log, _ROOM_FOR_SNAPSHOTS // most_snapshots)


def _replay(log: Log, most_state_bytes: int | None) -> tuple[Match, list[Event]]:
    stored: list[Event] = []
    try:
        for event, body, match in MATCHES.replay(log.header["id"], log.events()):
            _check_actor(match, event, body)
            # Only these events bring in data that no game has checked.
            if not isinstance(body, events.ActionTaken):
                size = sum(map(len, MATCHES.dump(match)))
                if most_state_bytes is not None and size > most_state_bytes:
                    raise BadLogError(event.seq, "it makes the match too large to keep")
            stored.append(event)
    except BadLogError:
        raise
    except Exception as error:
        # A file pins its own cards, and no game can foresee all that a forged one holds.
        raise BadLogError(len(stored) + 1, f"it cannot be replayed ({error!r})") from error
    return match, stored


def _check_actor(match: Match, event: Event, body: Body) -> None:
    """On a server, tokens see to this."""
    seat = events.seat_of_actor(event.envelope.actor)
    if isinstance(body, events.SeatTaken):
        fits = seat == body.seat
    elif isinstance(body, events.DisputeAppealed):
        fits = seat is not None and seat < len(match.seats)
    elif isinstance(body, _BY_SEATS):
        fits = seat is None or seat < len(match.seats)
    else:
        fits = seat is None
    if not fits:
        raise BadLogError(event.seq, f"{event.envelope.actor!r} cannot be its actor")


def _names_record(names: object, seats: int) -> dict[str, str]:
    texts = [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
    if texts != names or len(texts) != seats:
        raise ExportError(f"The header must name the {seats} seats.")
    return {
        name_field(seat): " ".join(name.splitlines())[:_MAX_NAME] for seat, name in enumerate(texts)
    }
