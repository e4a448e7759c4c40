"""Redis key names. All keys of one stream share a hash tag, so one script can write them."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

PARTITIONS = 64


def partition_key(partition: int, name: str) -> str:
    return f"tb:{{{partition}}}:{name}"


def partition_of(name: str) -> int:
    return crc32(name.encode()) % PARTITIONS


def shared_key(name: str) -> str:
    """The key of something that belongs to no stream, such as the staff keys."""
    return partition_key(partition_of(name), name)


class StreamKeys(NamedTuple):
    """In the order in which the append script takes them. The first two are all that is kept;
    the rest can be derived from those."""

    events: str
    #: A hash of what must stay out of the chain: names, token hashes, the audit.
    record: str
    snapshots: str
    summary: str
    due: str
    listing: str
    #: The record versions of the latest writes without events, to know one that is sent again.
    writes: str


class Stream(NamedTuple):
    kind: str
    id: str

    @property
    def keys(self) -> StreamKeys:
        return _keys_of(self)

    @property
    def channel(self) -> str:
        """Where each write is announced."""
        return f"tb:changed:{self.kind}:{self.id}"


@lru_cache(maxsize=4096)
def _keys_of(stream: Stream) -> StreamKeys:
    partition = partition_of(stream.id)
    own = partition_key(partition, f"{stream.kind}:{stream.id}")
    return StreamKeys(
        events=own,
        record=f"{own}:record",
        snapshots=f"{own}:snapshots",
        summary=f"{own}:summary",
        due=partition_key(partition, "due"),
        listing=partition_key(partition, f"listing:{stream.kind}"),
        writes=f"{own}:writes",
    )
