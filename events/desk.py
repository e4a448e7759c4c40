"""What workers keep beside a stream: an inbox of streams with news, and marks of their progress.

All of it is derived. Losing it makes a worker do its work again, which is harmless.
"""

import secrets
from collections.abc import Mapping
from itertools import chain

from events.connection import Client
from events.due import Ticket, member_for, score_for
from events.keys import Stream

# The due entry is set by the first letter and removed with the last, so no letter is left unread.
_POST = """#!lua
local stamp = redis.call('HINCRBY', KEYS[3], 'letters', 1)
redis.call('HSET', KEYS[1], ARGV[1], stamp)
local score = string.format('%.0f', tonumber(ARGV[3]) + stamp % 1000)
if redis.call('ZADD', KEYS[2], 'NX', score, ARGV[2]) == 1 then return score end
"""
_DISCARD = """#!lua flags=allow-oom
for at = 2, #ARGV, 2 do
  if redis.call('HGET', KEYS[1], ARGV[at]) == ARGV[at + 1] then
    redis.call('HDEL', KEYS[1], ARGV[at])
  end
end
local left = redis.call('HLEN', KEYS[1])
if left == 0 then redis.call('ZREM', KEYS[2], ARGV[1]) end
return left
"""
_POSTPONE = """#!lua flags=allow-oom
if tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])) == tonumber(ARGV[2]) then
  redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
end
"""
#: The job that reads an inbox.
COLLECT = "collect"


class Desks:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._post = client.register_script(_POST)
        self._discard = client.register_script(_DISCARD)
        self._postpone = client.register_script(_POSTPONE)

    def post(self, stream: Stream, sender: str, resend_ms: int) -> Ticket | None:
        """Leave word that `sender` has news. Returns a job to send, unless one is on its way."""
        keys = [_inbox(stream), stream.keys.due, _marks(stream)]
        score = self._post(keys, [sender, member_for(stream, COLLECT), score_for(resend_ms, 0)])
        return None if score is None else Ticket(stream, COLLECT, int(score))

    def letters(self, stream: Stream) -> dict[str, int]:
        """Each sender, with a stamp that changes when it posts again."""
        return _decoded(self._client.hgetall(_inbox(stream)))

    def discard(self, stream: Stream, letters: Mapping[str, int]) -> int:
        """Remove letters that have been dealt with. Returns how many have come since."""
        arguments = [member_for(stream, COLLECT), *chain.from_iterable(letters.items())]
        return int(self._discard([_inbox(stream), stream.keys.due], arguments))

    def marks(self, stream: Stream, *names: str) -> list[int]:
        """0 for a mark that is not set."""
        return [int(value or 0) for value in self._client.hmget(_marks(stream), names)]

    def mark(self, stream: Stream, values: Mapping[str, int]) -> None:
        self._client.hset(_marks(stream), mapping=values)

    def all_marks(self, stream: Stream) -> dict[str, int]:
        return _decoded(self._client.hgetall(_marks(stream)))

    def clear(self, stream: Stream) -> None:
        """For a stream that has been removed."""
        self._client.delete(_inbox(stream), _marks(stream))

    def wake(self, stream: Stream, job: str, now_ms: int) -> Ticket:
        """Make a job due at once, in place of any entry that it has."""
        ticket = Ticket(stream, job, score_for(now_ms, secrets.randbits(16)))
        self._client.zadd(stream.keys.due, {member_for(stream, job): ticket.score})
        return ticket

    def postpone(self, ticket: Ticket, until_ms: int) -> None:
        """Have the relay send a job again later, unless its entry has changed meanwhile."""
        member = member_for(ticket.stream, ticket.job)
        self._postpone([ticket.stream.keys.due], [member, ticket.score, score_for(until_ms, 0)])

    def lease(self, stream: Stream, name: str, length_ms: int) -> bool:
        """Claim work that must not run twice at once. A crash frees it after `length_ms`."""
        return bool(self._client.set(_lease(stream, name), 1, nx=True, px=length_ms))

    def release(self, stream: Stream, name: str) -> None:
        self._client.delete(_lease(stream, name))


def _lease(stream: Stream, name: str) -> str:
    return f"{stream.keys.events}:lease:{name}"


def _inbox(stream: Stream) -> str:
    return f"{stream.keys.events}:inbox"


def _marks(stream: Stream) -> str:
    return f"{stream.keys.events}:marks"


def _decoded(fields: Mapping[bytes, bytes]) -> dict[str, int]:
    return {name.decode(): int(value) for name, value in fields.items()}
