"""Spreading the partitions over a Cluster's primaries.

Their hash tags are part of the stored keys, and 64 tags fall unevenly on equal ranges of slots.
"""

from typing import NamedTuple

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from events.connection import Client
from events.keys import PARTITIONS, partition_key

_SLOTS = sorted(key_slot(partition_key(number, "").encode()) for number in range(PARTITIONS))


class SlotRange(NamedTuple):
    first: int
    last: int
    partitions: int


def even_ranges(primaries: int) -> list[SlotRange]:
    """One for each primary. They cover every slot, and differ by at most one partition."""
    cuts = [PARTITIONS * number // primaries for number in range(primaries + 1)]
    starts = [0, *(_SLOTS[cut] for cut in cuts[1:-1]), REDIS_CLUSTER_HASH_SLOTS]
    return [
        SlotRange(starts[index], starts[index + 1] - 1, cuts[index + 1] - cuts[index])
        for index in range(primaries)
    ]


def partitions_held(cluster: Client) -> list[int]:
    """How many each primary holds now."""
    keys = (partition_key(number, "") for number in range(PARTITIONS))
    holders = [cluster.get_node_from_key(key).name for key in keys]
    return [holders.count(node.name) for node in cluster.get_primaries()]
