"""Where reviews are kept: a hash beside the match, with a field for each seat's part."""

from collections.abc import Iterator

import msgspec

from events.keys import Stream
from projections.commands.runtime import Runtime
from projections.games.kit.viewers import Seat
from projections.match.review import SeatReview

#: The jobs that work on a review. A visitor's waits for the other.
JOB, VISITOR_JOB = "review", "visitor_review"
#: A review can be asked for again, so it need not take up memory for ever.
KEPT_S = 30 * 86_400

_SET_IF_UNCHANGED = """#!lua
if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then
  return 0
end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[4])
return 1
"""


def review_key(match_id: str) -> str:
    return f"{Stream('match', match_id).keys.events}:review"


def load(runtime: Runtime, match_id: str, basis: tuple[int, ...]) -> dict[Seat, SeatReview]:
    """The parts that have been asked for, less those that a rewind has discarded."""
    stored = runtime.client.hgetall(review_key(match_id))
    parts = {int(seat): _decode(data, basis) for seat, data in stored.items()}
    return {seat: part for seat, part in sorted(parts.items()) if part is not None}


def begin(runtime: Runtime, match_id: str, seat: Seat, part: SeatReview) -> None:
    """A part with the same basis stays as it is."""
    old = runtime.client.hget(review_key(match_id), str(seat)) or b""
    if _decode(old, part.basis) is None:
        _set(runtime, match_id, seat, old, part)


def replace(runtime: Runtime, match_id: str, seat: Seat, old: SeatReview, new: SeatReview) -> bool:
    """False, with nothing stored, if the part has changed or gone since it was `old`."""
    return _set(runtime, match_id, seat, msgspec.msgpack.encode(old), new)


def delete(runtime: Runtime, match_id: str) -> None:
    runtime.client.delete(review_key(match_id))


def reviewed_matches(runtime: Runtime) -> Iterator[str]:
    keys = set(runtime.client.scan_iter(match="tb:{*}:match:*:review", count=2000))
    return (key.decode().split(":")[-2] for key in sorted(keys))


def _set(runtime: Runtime, match_id: str, seat: Seat, old: bytes, new: SeatReview) -> bool:
    script = runtime.client.register_script(_SET_IF_UNCHANGED)
    return bool(script([review_key(match_id)], [seat, old, msgspec.msgpack.encode(new), KEPT_S]))


def _decode(data: bytes, basis: tuple[int, ...]) -> SeatReview | None:
    try:
        part = msgspec.msgpack.decode(data, type=SeatReview)
    except msgspec.DecodeError:
        return None
    return part if part.basis == basis else None
