"""A stream's inbox: the ids of other streams that have something to report to it."""

from collections.abc import Mapping
from itertools import chain

from events.connection import Client
from events.due import Ticket, member_for, score_for
from events.keys import Stream
from events.marks import marks_key

#: The job that reads an inbox. It is due for exactly as long as the inbox is not empty.
COLLECT = "collect"

# The mark `letters` counts all posts, and keeps its name because backups hold it.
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


class Inboxes:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._post = client.register_script(_POST)
        self._discard = client.register_script(_DISCARD)

    def post(self, stream: Stream, sender: str, resend_ms: int) -> Ticket | None:
        """Add a sender. Returns the job to send, unless one is on its way."""
        keys = [_key(stream), stream.keys.due, marks_key(stream)]
        score = self._post(keys, [sender, member_for(stream, COLLECT), score_for(resend_ms, 0)])
        return None if score is None else Ticket(stream, COLLECT, int(score))

    def entries(self, stream: Stream) -> dict[str, int]:
        """Each sender, with a stamp that changes when it posts again."""
        stored = self._client.hgetall(_key(stream))
        return {sender.decode(): int(stamp) for sender, stamp in stored.items()}

    def discard(self, stream: Stream, entries: Mapping[str, int]) -> int:
        """Remove entries, except those that were posted again. Returns how many are left."""
        arguments = [member_for(stream, COLLECT), *chain.from_iterable(entries.items())]
        return int(self._discard([_key(stream), stream.keys.due], arguments))

    def delete(self, stream: Stream) -> None:
        self._client.delete(_key(stream))


def _key(stream: Stream) -> str:
    return f"{stream.keys.events}:inbox"
