"""Listings of streams, newest first, merged from every partition.

Each partition has one sorted set a kind of stream. A stream is in it once for each *facet* (a
combination of filters) under which it is found, so any page is a seek.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from events.connection import Client
from events.keys import PARTITIONS, Stream, partition_key

_FETCHED_AT_ONCE = 6


class Page(NamedTuple):
    summaries: list[dict[str, Any]]
    #: The cursor of the next page.
    next: str | None


def listing_member(facet: str, created_ms: int, stream_id: str) -> str:
    return f"{facet}|{created_ms:013d}-{stream_id}"


class Listings:
    def __init__(self, client: Client) -> None:
        self._client = client

    def page(self, kind: str, facet: str, cursor: str | None, limit: int) -> Page:
        keys = [partition_key(partition, f"listing:{kind}") for partition in range(PARTITIONS)]
        newest, oldest = f"({facet}|{cursor or '~'}".encode(), f"({facet}|".encode()
        pipeline = self._client.pipeline(transaction=False)
        for key in keys:
            pipeline.zrevrangebylex(key, newest, oldest, 0, _FETCHED_AT_ONCE)
        partitions = [
            self._members(key, first_batch, oldest)
            for key, first_batch in zip(keys, pipeline.execute(), strict=True)
        ]
        members = islice(heapq.merge(*partitions, reverse=True), limit + 1)
        cursors = [member.decode().rpartition("|")[2] for member in members]

        for place in cursors[:limit]:
            pipeline.get(Stream(kind, place.partition("-")[2]).keys.summary)
        summaries = [msgspec.json.decode(summary) for summary in pipeline.execute() if summary]
        return Page(summaries, cursors[limit - 1] if len(cursors) > limit else None)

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

    def _members(self, key: str, batch: list[bytes], oldest: bytes) -> Iterator[bytes]:
        yield from batch
        while len(batch) == _FETCHED_AT_ONCE:
            batch = self._client.zrevrangebylex(key, b"(" + batch[-1], oldest, 0, _FETCHED_AT_ONCE)
            yield from batch
