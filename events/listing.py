"""Listings of streams, newest first, merged from every partition.

Each partition has one sorted set a kind of stream. A stream is in it once for each *facet* (a
combination of filters) under which it is found, so any page is a seek.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from events.connection import Client
from events.keys import PARTITIONS, Stream, partition_key

_FETCHED_AT_ONCE = 6
_MOST_LOOKED_AT = 500
_LATEST_MS = 10**13 - 1


class Page(NamedTuple):
    summaries: list[dict[str, Any]]
    #: The cursor of the next page.
    next: str | None


class Span(NamedTuple):
    """A stretch of places. A place is a stream's time and id, and neither end is one of them."""

    before: str = "~"
    after: str = ""

    @classmethod
    def of(cls, since_ms: int | None, until_ms: int | None, cursor: str | None) -> "Span":
        """Both times are included."""
        before = "~" if until_ms is None else _time(until_ms + 1)
        return cls(min(before, cursor or "~"), "" if since_ms is None else _time(since_ms))

    def bounds(self, facet: str) -> tuple[bytes, bytes]:
        """The newest and the oldest end, as Redis takes them."""
        return f"({facet}|{self.before}".encode(), f"({facet}|{self.after}".encode()


def _time(at_ms: int) -> str:
    return f"{min(max(at_ms, 0), _LATEST_MS):013d}"


def listing_member(facet: str, created_ms: int, stream_id: str) -> str:
    return f"{facet}|{created_ms:013d}-{stream_id}"


class Listings:
    def __init__(self, client: Client) -> None:
        self._client = client

    def page(
        self,
        kind: str,
        facet: str,
        cursor: str | None,
        limit: int,
        is_shown: Callable[[dict[str, Any]], bool] = lambda summary: True,
    ) -> Page:
        return self.page_of(kind, self.places(kind, facet, Span(cursor or "~")), limit, is_shown)

    def page_of(
        self,
        kind: str,
        places: Iterator[str],
        limit: int,
        is_shown: Callable[[dict[str, Any]], bool],
        narrow: Callable[[list[str]], list[str]] = list,
    ) -> Page:
        """A page is short, and yet has a `next`, only where very many are not shown.

        `narrow` leaves out places before their summaries are read.
        """
        looked_at = 0
        shown: list[tuple[str, dict[str, Any]]] = []
        while len(shown) <= limit and (batch := list(islice(places, max(limit + 1, looked_at)))):
            shown += [found for found in self._summaries(kind, narrow(batch)) if is_shown(found[1])]
            looked_at += len(batch)
            if len(shown) <= limit and looked_at >= _MOST_LOOKED_AT:
                return Page([s for _, s in shown], _cursor_between(batch[-1], next(places, None)))
        following = shown[limit - 1][0] if len(shown) > limit else None
        return Page([summary for _, summary in shown[:limit]], following)

    def count(self, kind: str, facet: str) -> int:
        pipeline = self._client.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            key = partition_key(partition, f"listing:{kind}")
            pipeline.zlexcount(key, f"({facet}|", f"({facet}|~")
        return sum(pipeline.execute())

    def members_by_stream(self, kind: str) -> dict[Stream, list[str]]:
        found = defaultdict(list)
        for partition in range(PARTITIONS):
            for member in self._client.zrange(partition_key(partition, f"listing:{kind}"), 0, -1):
                place = member.decode().rpartition("|")[2]
                found[Stream(kind, place.partition("-")[2])].append(member.decode())
        return found

    def places(self, kind: str, facet: str, span: Span) -> Iterator[str]:
        """Each stream's time and id, newest first."""
        keys = [partition_key(partition, f"listing:{kind}") for partition in range(PARTITIONS)]
        newest, oldest = span.bounds(facet)
        pipeline = self._client.pipeline(transaction=False)
        for key in keys:
            pipeline.zrevrangebylex(key, newest, oldest, 0, _FETCHED_AT_ONCE)
        partitions = [
            self._members(key, first_batch, oldest)
            for key, first_batch in zip(keys, pipeline.execute(), strict=True)
        ]
        members = heapq.merge(*partitions, reverse=True)
        return (member.decode().rpartition("|")[2] for member in members)

    def _summaries(self, kind: str, places: list[str]) -> list[tuple[str, dict[str, Any]]]:
        pipeline = self._client.pipeline(transaction=False)
        for place in places:
            pipeline.get(Stream(kind, place.partition("-")[2]).keys.summary)
        stored = zip(places, pipeline.execute(), strict=True)
        return [(place, msgspec.json.decode(summary)) for place, summary in stored if summary]

    def _members(self, key: str, batch: list[bytes], oldest: bytes) -> Iterator[bytes]:
        yield from batch
        while len(batch) == _FETCHED_AT_ONCE:
            batch = self._client.zrevrangebylex(key, b"(" + batch[-1], oldest, 0, _FETCHED_AT_ONCE)
            yield from batch


def _cursor_between(last: str, following: str | None) -> str | None:
    """No more of the last place than it takes, since its id may be one that is not shown."""
    beginnings = (last[:length] for length in range(1, len(last) + 1))
    return following and next(start for start in beginnings if start > following)
