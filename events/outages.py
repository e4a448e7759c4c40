"""Spans of time that are not charged to anyone, and the sums over them."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple, TypeAlias

#: No web process served; no relay ran; or the clock jumped ahead. Without Redis, the first two.
Cause: TypeAlias = Literal["web", "relay", "step"]
ANY_CAUSE: tuple[Cause, ...] = ("web", "relay", "step")


class Outage(NamedTuple):
    start_ms: int
    end_ms: int
    cause: Cause


def merged(
    outages: Iterable[Outage], causes: Collection[Cause], since_ms: int = 0
) -> list[tuple[int, int]]:
    """The starts and ends of those that end after a time, in order and with no overlap."""
    spans: list[tuple[int, int]] = []
    for start, end, _ in sorted(o for o in outages if o.end_ms > since_ms and o.cause in causes):
        if spans and start <= spans[-1][1]:
            spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
        else:
            spans.append((start, end))
    return spans


def overlap_ms(spans: Iterable[tuple[int, int]], since_ms: int, until_ms: int) -> int:
    return sum(max(0, min(end, until_ms) - max(start, since_ms)) for start, end in spans)


def earlier_ms(spans: list[tuple[int, int]], now_ms: int, by_ms: int) -> int:
    """The time so long before now, if the time in `spans` does not count."""
    then_ms = now_ms - by_ms
    for start, end in reversed(spans):
        if end <= then_ms or not by_ms:
            break
        then_ms -= max(0, min(end, now_ms) - start)
    return then_ms
