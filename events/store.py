"""Streams of events in Redis, with the record and the derived data beside each."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import msgspec
from redis import RedisCluster

from events.announcement import Announcement
from events.connection import Client
from events.due import DueSets, member_for
from events.envelope import Event, parse
from events.group_commit import GroupCommit
from events.keys import Stream, StreamKeys
from events.listing import Listings
from events.locks import assert_no_other_held

#: The fields of a stream's record. `version` changes whenever another one does.
Record: TypeAlias = dict[str, str]
#: The `seq`, which no event has, under which what all of a stream's snapshots share is stored.
STEADY_PART = 0

_KEY_NUMBER = {name: number for number, name in enumerate(StreamKeys._fields, start=1)}
_PAGE = 500
#: A write is sent again within seconds of its first try, or never.
_WRITE_IDS_KEPT, _WRITE_IDS_KEPT_S = 256, 60
_LINES = """#!lua flags=no-writes
local lines = {}
for index, entry in ipairs(redis.call('XRANGE', KEYS[1], ARGV[1], ARGV[2], 'COUNT', ARGV[3])) do
  lines[index] = entry[2][4]
end
return lines
"""
_CHANGES_SINCE = """#!lua flags=no-writes
local seq, hash, most = ARGV[1], ARGV[2], tonumber(ARGV[3])
if redis.call('XLEN', KEYS[1]) - tonumber(seq) > most then
  return {}
end
local entries = redis.call('XRANGE', KEYS[1], seq .. '-0', '+')
if not entries[1] or entries[1][2][2] ~= hash then
  return {}
end
local reply = {redis.call('HGET', KEYS[2], 'version') or ''}
for index = 2, #entries do
  reply[index] = entries[index][2][4]
end
return reply
"""
_SNAPSHOT = """#!lua flags=no-writes
local own = redis.call('ZREVRANGEBYSCORE', KEYS[1], ARGV[1], 1, 'WITHSCORES', 'LIMIT', 0, 1)
local steady = redis.call('ZRANGEBYSCORE', KEYS[1], ARGV[2], ARGV[2])[1]
local first = own[2] or '1'
local reply = {own[1] or '', steady or '', first}
for _, entry in ipairs(redis.call('XRANGE', KEYS[2], first .. '-0', ARGV[3], 'COUNT', ARGV[4])) do
  reply[#reply + 1] = entry[2][4]
end
return reply
"""
_LENGTH_AND_RECORD = """#!lua flags=no-writes
return {redis.call('XLEN', KEYS[1]), redis.call('HGETALL', KEYS[2])}
"""


class Snapshot(NamedTuple):
    """Either part is empty where none is stored."""

    own: bytes
    steady: bytes
    #: From the snapshot's own event on, or from the first without a snapshot.
    events: Iterator[Event]


class Changes(NamedTuple):
    record_version: str
    events: list[Event]


class Precondition(NamedTuple):
    """What a field of another stream's record must hold for a write to be stored."""

    stream: Stream
    field: str
    value: str


@dataclass(slots=True)
class Write:
    """All that one atomic write stores, and what it expects to find."""

    stream: Stream
    after_seq: int
    after_hash: str
    record_version: str
    events: Sequence[Event] = ()
    commands: list[Any] = field(default_factory=list)
    #: What shows that a write without events is stored: its record's new version, or `erased`.
    write_id: str = ""
    #: Not on a Cluster, where another stream's keys may be on another server.
    precondition: Precondition | None = None
    changes_record: bool = False
    #: Work that may be done while the write waits for Redis, before it is known to be stored.
    meanwhile: Callable[[], object] | None = None

    def change_record(self, changes: Mapping[str, str | None]) -> str:
        """Set fields, or delete those given as None. Returns the record's new version."""
        # Random, not counted: after a failover a count could repeat with other contents.
        version = secrets.token_hex(8)
        self.changes_record = True
        for name, value in {**changes, "version": version}.items():
            if value is None:
                self._add("HDEL", "record", name)
            else:
                self._add("HSET", "record", name, value)
        if not self.events:
            self.write_id = version
            self._add("LPUSH", "writes", version)
            self._add("LTRIM", "writes", 0, _WRITE_IDS_KEPT - 1)
            self._add("EXPIRE", "writes", _WRITE_IDS_KEPT_S)
        return version

    def save_snapshots(self, by_seq: Mapping[int, bytes]) -> None:
        for seq, snapshot in by_seq.items():
            self._add("ZREMRANGEBYSCORE", "snapshots", seq, seq)
            self._add("ZADD", "snapshots", seq, snapshot)

    def set_due(self, job: str, score: int | None) -> None:
        if score is None:
            self._add("ZREM", "due", member_for(self.stream, job))
        else:
            self._add("ZADD", "due", score, member_for(self.stream, job))

    def list_as(self, added: set[str], removed: set[str], summary: bytes) -> None:
        for member in removed:
            self._add("ZREM", "listing", member)
        for member in added:
            self._add("ZADD", "listing", 0, member)
        self._add("SET", "summary", summary)

    def drop_derived(self, listed_as: Iterable[str], jobs: Iterable[str]) -> None:
        for member in listed_as:
            self._add("ZREM", "listing", member)
        for job in jobs:
            self.set_due(job, None)
        self._add("DEL", "snapshots")
        self._add("DEL", "summary")

    def erase(self) -> None:
        self._add("DEL", "events")
        self._add("DEL", "record")
        self._add("DEL", "writes")
        self.write_id, self.changes_record = "erased", True

    @property
    def announcement(self) -> Announcement:
        last_hash = self.events[-1].hash if self.events else self.after_hash
        return Announcement(self.after_seq + len(self.events), last_hash, self.changes_record)

    def _add(self, command: str, key: str, *arguments: object) -> None:
        self.commands += (len(arguments), command, _KEY_NUMBER[key], *arguments)


class Store:
    def __init__(self, client: Client) -> None:
        self.client = client
        self.is_cluster = isinstance(client, RedisCluster)
        self.due = DueSets(client)
        self.listings = Listings(client)
        append = files("events").joinpath("append.lua").read_text()
        # A Cluster's pipeline cannot load a script that a node has lost.
        self._append = (
            client.register_script(append) if self.is_cluster else GroupCommit(client, append)
        )
        self._lines = client.register_script(_LINES)
        self._changes_since = client.register_script(_CHANGES_SINCE)
        self._snapshot = client.register_script(_SNAPSHOT)
        self._length_and_record = client.register_script(_LENGTH_AND_RECORD)

    def append(self, write: Write) -> bool:
        """Store all of a write, or nothing and False if what it expects is not there."""
        keys: tuple[str, ...] = _keys(write.stream)
        required = write.precondition
        if required is not None:
            keys = (*keys, required.stream.keys.record)
        arguments = [
            write.after_seq,
            bytes.fromhex(write.after_hash),
            write.record_version,
            write.stream.channel,
            msgspec.json.encode(write.announcement),
            write.write_id,
            *((required.field, required.value) if required else ("", "")),
            len(write.events),
        ]
        for event in write.events:
            arguments += (bytes.fromhex(event.hash), event.line)
        arguments += write.commands
        if isinstance(self._append, GroupCommit):
            return bool(self._append(keys, arguments, write.meanwhile))
        return bool(self._append(keys, arguments))

    def read(self, stream: Stream, first: int = 1, last: int | None = None) -> Iterator[Event]:
        """The events from `first` to `last` or the end, fetched a page at a time."""
        while last is None or first <= last:
            end = "+" if last is None else f"{last}-0"
            lines = self._lines([_keys(stream).events], [f"{first}-0", end, _PAGE])
            yield from _events(lines, first)
            if len(lines) < _PAGE:
                return
            first += _PAGE

    def changes_since(self, stream: Stream, seq: int, its_hash: str, most: int) -> Changes | None:
        """None if more than `most` events follow event `seq`, or the store no longer holds it,
        as may happen after a failover or a restore."""
        keys = (_keys(stream).events, _keys(stream).record)
        reply = self._changes_since(keys, (seq, bytes.fromhex(its_hash), most))
        if not reply:
            return None
        version, *lines = reply
        return Changes(version.decode(), _events(lines, seq + 1))

    def head_seq(self, stream: Stream) -> int:
        return int(self.client.xlen(_keys(stream).events))

    def lengths(self, streams: Sequence[Stream]) -> dict[Stream, int]:
        pipeline = self.client.pipeline(transaction=False)
        for stream in streams:
            pipeline.xlen(_keys(stream).events)
        return dict(zip(streams, pipeline.execute(), strict=True))

    def length_and_record(self, stream: Stream) -> tuple[int, Record]:
        """Both as of one instant."""
        length, flat = self._length_and_record([_keys(stream).events, _keys(stream).record], [])
        texts = [part.decode() for part in flat]
        return length, dict(zip(texts[::2], texts[1::2], strict=True))

    def last_seq_before(self, stream: Stream, at_ms: int) -> int:
        """The last event that is no later than a time; 0 for none."""
        early, late = 0, self.head_seq(stream)
        while early < late:
            middle = (early + late + 1) // 2
            if next(self.read(stream, middle, middle)).at_ms <= at_ms:
                early = middle
            else:
                late = middle - 1
        return early

    def record(self, stream: Stream) -> Record:
        fields = self.client.hgetall(_keys(stream).record)
        return {name.decode(): value.decode() for name, value in fields.items()}

    def record_field(self, stream: Stream, name: str) -> str | None:
        value = self.client.hget(_keys(stream).record, name)
        return None if value is None else str(value, "utf-8")

    def record_fields(self, stream: Stream, names: Sequence[str]) -> list[str | None]:
        values = self.client.hmget(_keys(stream).record, names)
        return [None if value is None else str(value, "utf-8") for value in values]

    def snapshot(self, stream: Stream, up_to: int | None) -> Snapshot:
        """The latest snapshot at or before a `seq`, with the events from its own to that `seq`."""
        keys = _keys(stream)
        highest, end = ("+inf", "+") if up_to is None else (up_to, f"{up_to}-0")
        own, steady, first, *lines = self._snapshot(
            [keys.snapshots, keys.events], [highest, STEADY_PART, end, _PAGE]
        )
        rest = self.read(stream, int(first) + _PAGE, up_to) if len(lines) == _PAGE else ()
        return Snapshot(own, steady, chain(_events(lines, int(first)), rest))

    def replace_snapshots(self, stream: Stream, by_seq: Mapping[int, bytes]) -> None:
        pipeline = self.client.pipeline(transaction=False)
        for seq, snapshot in by_seq.items():
            pipeline.zremrangebyscore(_keys(stream).snapshots, seq, seq)
            pipeline.zadd(_keys(stream).snapshots, {snapshot: seq})
        pipeline.execute()

    def streams(self, kind: str) -> Iterator[Stream]:
        """Every stream of a kind, found without any derived data."""
        keys = set(self.client.scan_iter(match=f"tb:{{*}}:{kind}:*", count=2000, _type="stream"))
        return (Stream(kind, key.decode().rpartition(":")[2]) for key in sorted(keys))


def _keys(stream: Stream) -> StreamKeys:
    assert_no_other_held(stream)
    return stream.keys


def _events(lines: Iterable[bytes], first: int) -> list[Event]:
    return [parse(line, seq) for seq, line in enumerate(lines, start=first)]
