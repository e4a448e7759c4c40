"""The index of revealed matches: what each is found under, and what each adds to counters.

All its keys share one partition. So one script changes a match's entry and all that follows from
it, and a query reads one key however many matches there are.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from typing import Any, NamedTuple

import msgspec

from events.connection import Client
from events.keys import shared_key
from events.listing import Span

_ENTRIES = shared_key("index")
_TERMS = f"{_ENTRIES}:terms"
#: The keys of all counters.
_SCOPES = f"{_ENTRIES}:scopes"
_COUNTS = f"{_ENTRIES}:counts:"
_FETCHED_AT_ONCE = 256
_REPLACE = """#!lua
if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then
  return 0
end
local change = cjson.decode(ARGV[4])
if ARGV[3] == '' then
  redis.call('HDEL', KEYS[1], ARGV[1])
else
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
end
for _, member in ipairs(change.removed) do
  redis.call('ZREM', KEYS[2], member)
end
for _, member in ipairs(change.added) do
  redis.call('ZADD', KEYS[2], 0, member)
end
for number, amounts in ipairs(change.counts) do
  local key = KEYS[3 + number]
  for field, amount in pairs(amounts) do
    if redis.call('HINCRBY', key, field, amount) <= 0 then
      redis.call('HDEL', key, field)
    end
  end
  redis.call(redis.call('EXISTS', key) == 1 and 'SADD' or 'SREM', KEYS[3], key)
end
return 1
"""
_CLEAR = """#!lua flags=allow-oom
local named = {}
for _, key in ipairs(KEYS) do
  named[key] = true
end
for _, key in ipairs(redis.call('SMEMBERS', KEYS[1])) do
  if not named[key] then
    return 0
  end
end
for _, key in ipairs(KEYS) do
  redis.call('UNLINK', key)
end
return 1
"""


class Indexed(NamedTuple):
    """What one match puts in the index."""

    entry: bytes = b""
    #: As `listing_member` makes them, with a term for the facet.
    members: Set[str] = frozenset()
    #: By scope, and by counter.
    counts: Mapping[str, Mapping[str, int]] = {}


class Index:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._replace = client.register_script(_REPLACE)
        self._clear = client.register_script(_CLEAR)

    def entry(self, match_id: str) -> bytes:
        """Empty for a match that is not in the index."""
        return self._client.hget(_ENTRIES, match_id) or b""

    def replace(self, match_id: str, old: Indexed, new: Indexed) -> bool:
        """False, with nothing changed, unless `old` is what is there. So none counts twice."""
        scopes = list(old.counts.keys() | new.counts.keys())
        change = {
            "removed": list(old.members - new.members),
            "added": list(new.members - old.members),
            "counts": [_difference(old.counts.get(s, {}), new.counts.get(s, {})) for s in scopes],
        }
        keys = [_ENTRIES, _TERMS, _SCOPES, *(_COUNTS + scope for scope in scopes)]
        arguments = [match_id, old.entry, new.entry, msgspec.json.encode(change)]
        return bool(self._replace(keys, arguments))

    def clear(self) -> None:
        """All at one instant, so that no counter outlives the entries that it was made from."""
        found = list(self._client.scan_iter(match=f"{_COUNTS}*", count=2000))
        while not self._clear([_SCOPES, _ENTRIES, _TERMS, *found, *self._client.smembers(_SCOPES)]):
            pass

    def counts(self, scopes: Sequence[str]) -> Counter[str]:
        """The counters of these scopes, added up."""
        total: Counter[str] = Counter()
        for scope in scopes:
            stored = self._client.hgetall(_COUNTS + scope)
            total.update({name.decode(): int(count) for name, count in stored.items()})
        return total

    def size(self, term: str, span: Span) -> int:
        newest, oldest = span.bounds(term)
        return int(self._client.zlexcount(_TERMS, oldest, newest))

    def places(self, term: str, span: Span) -> Iterator[str]:
        """The time and id of each match that has a term, newest first."""
        newest, oldest = span.bounds(term)
        while batch := self._client.zrevrangebylex(_TERMS, newest, oldest, 0, _FETCHED_AT_ONCE):
            yield from (member.decode().rpartition("|")[2] for member in batch)
            newest = b"(" + batch[-1]

    def having(self, terms: Sequence[str], places: list[str]) -> list[str]:
        """Those of the places whose match has all the terms."""
        for term in terms:
            members = [f"{term}|{place}" for place in places]
            scores: list[Any] = self._client.zmscore(_TERMS, members) if members else []
            places = [p for p, score in zip(places, scores, strict=True) if score is not None]
        return places


def _difference(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, int]:
    amounts = {name: new.get(name, 0) - old.get(name, 0) for name in old.keys() | new.keys()}
    return {name: amount for name, amount in amounts.items() if amount}
