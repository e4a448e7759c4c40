"""The due sets: work that a stream is waiting for, kept until that work is stored."""

import secrets
from typing import NamedTuple

from events.connection import Client
from events.keys import PARTITIONS, Stream, partition_key

_CLEAR_IF_UNCHANGED = """#!lua flags=allow-oom
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  return redis.call('ZREM', KEYS[1], ARGV[1])
end
return 0
"""
_POSTPONE_IF_UNCHANGED = """#!lua flags=allow-oom
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
end
"""
_STAMPS = 1000


class Ticket(NamedTuple):
    """One entry of a due set, as it stood when it was read or written."""

    stream: Stream
    job: str
    score: int

    @property
    def at_ms(self) -> int:
        """When the relay should send it."""
        return self.score // _STAMPS


def score_for(at_ms: int, stamp: int) -> int:
    """The stamp tells apart two entries that were set for the same millisecond."""
    return at_ms * _STAMPS + stamp % _STAMPS


def member_for(stream: Stream, job: str) -> str:
    return f"{stream.kind}:{stream.id}:{job}"


class DueSets:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._clear = client.register_script(_CLEAR_IF_UNCHANGED)
        self._postpone = client.register_script(_POSTPONE_IF_UNCHANGED)

    def up_to(self, at_ms: int | None, most_per_partition: int = 200) -> list[Ticket]:
        """The entries due by a time, or at any time for None, oldest first."""
        highest = "+inf" if at_ms is None else score_for(at_ms, _STAMPS - 1)
        pipeline = self._client.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            key = partition_key(partition, "due")
            pipeline.zrangebyscore(key, 0, highest, 0, most_per_partition, withscores=True)
        tickets = []
        for entries in pipeline.execute():
            for member, score in entries:
                kind, stream_id, job = member.decode().split(":", 2)
                tickets.append(Ticket(Stream(kind, stream_id), job, int(score)))
        return sorted(tickets, key=lambda ticket: ticket.score)

    def everything(self) -> list[Ticket]:
        return self.up_to(None, -1)

    def count(self, up_to_ms: int) -> int:
        pipeline = self._client.pipeline(transaction=False)
        for partition in range(PARTITIONS):
            pipeline.zcount(partition_key(partition, "due"), 0, score_for(up_to_ms, _STAMPS - 1))
        return sum(pipeline.execute())

    def find(self, stream: Stream, job: str) -> Ticket | None:
        score = self._client.zscore(stream.keys.due, member_for(stream, job))
        return None if score is None else Ticket(stream, job, int(score))

    def is_current(self, ticket: Ticket) -> bool:
        """False once its work is done, or a later write has replaced it with another ticket."""
        return self.find(ticket.stream, ticket.job) == ticket

    def clear(self, ticket: Ticket) -> None:
        """Remove an entry whose work is stored, unless it has been set again since."""
        member = member_for(ticket.stream, ticket.job)
        self._clear([ticket.stream.keys.due], [member, ticket.score])

    def postpone(self, ticket: Ticket, until_ms: int) -> None:
        """Have the relay send a job again later, unless its entry has been set again since."""
        member = member_for(ticket.stream, ticket.job)
        self._postpone([ticket.stream.keys.due], [member, ticket.score, score_for(until_ms, 0)])

    def wake(self, stream: Stream, job: str, at_ms: int) -> Ticket:
        """Make a job due at a time, in place of any entry that it has."""
        ticket = Ticket(stream, job, score_for(at_ms, secrets.randbits(16)))
        self._client.zadd(stream.keys.due, {member_for(stream, job): ticket.score})
        return ticket
