"""Loading a stream: from this process's cache or a snapshot, plus the events after it."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from events.codec import Body
from events.connection import STORAGE_ERRORS
from events.envelope import Event
from events.keys import Stream
from events.store import Record, Store
from projections.errors import NotFoundError
from projections.streams import snapshots
from projections.streams.projection import Due, Listing, Projection, S
from projections.streams.transaction import wants_snapshot

T = TypeVar("T")

_LOCKS = 256


@dataclass(slots=True)
class Loaded(Generic[S]):
    """A stream's latest state, its record, and what was derived from the two."""

    state: S
    record: Record
    due: dict[str, Due]
    listing: Listing


class Loader(Generic[S]):
    """Cached states are changed in place, so each is used only under its stream's lock.

    Never hold two streams of one kind at once; take a tournament before its matches.
    """

    def __init__(self, store: Store, projection: Projection[S], cache_size: int) -> None:
        self.store = store
        self.projection = projection
        self._cache: OrderedDict[str, Loaded[S]] = OrderedDict()
        self._cache_size = cache_size
        self._locks = [threading.RLock() for _ in range(_LOCKS)]

    def stream(self, stream_id: str) -> Stream:
        return Stream(self.projection.kind, stream_id)

    def read(self, stream_id: str, show: Callable[[Loaded[S]], T]) -> T:
        """What `show` makes of the present state, which stands still while it runs."""
        with self.latest(stream_id) as loaded:
            return show(loaded)

    @contextmanager
    def latest(self, stream_id: str) -> Iterator[Loaded[S]]:
        """The present state. Change nothing in it, and keep no part of it past the block."""
        with self._lock(stream_id):
            loaded = self._refresh(stream_id, self._cache.pop(stream_id, None))
            self._remember(loaded)
            yield loaded

    def detach(self, stream_id: str) -> None:
        """Within `latest`: let the state in hand stand still, whatever is written or read next."""
        self._cache.pop(stream_id, None)

    def cached_record(self, stream_id: str) -> Mapping[str, str]:
        """The record as this process last saw it, perhaps out of date; empty if it has not."""
        loaded = self._cache.get(stream_id)
        return loaded.record if loaded else {}

    def at(self, stream_id: str, seq: int) -> S:
        """A private copy of the state just after event `seq`."""
        state = self._load(stream_id, seq)
        if state is None or state.seq != seq:
            raise NotFoundError("no_such_seq", f"This {self.projection.kind} has no event {seq}.")
        return state

    def walk(self, stream_id: str, after: int, last: int) -> Iterator[tuple[Event, Body, S]]:
        """Each event after `after` up to `last`, with one private state that moves along."""
        if after >= last:
            return iter(())
        start = self.at(stream_id, after) if after else None
        events = self.store.read(self.stream(stream_id), after + 1, last)
        return self.projection.replay(stream_id, events, start, partial(self.at, stream_id))

    def events(self, stream_id: str, after: int, last: int) -> Iterator[tuple[Event, Body]]:
        for event in self.store.read(self.stream(stream_id), after + 1, last):
            yield event, self.projection.codec.read(event)

    def _refresh(self, stream_id: str, cached: Loaded[S] | None) -> Loaded[S]:
        if cached is not None and (current := self._catch_up(cached)):
            return current
        state = self._load(stream_id, None)
        if state is None:
            raise NotFoundError("not_found", f"There is no such {self.projection.kind}.")
        return self._loaded(state, self.store.record(self.stream(stream_id)))

    def _catch_up(self, cached: Loaded[S]) -> Loaded[S] | None:
        """None where a snapshot is the quicker way, or the only one."""
        state, stream = cached.state, self.stream(cached.state.id)
        most = 2 * self.projection.snapshot_every
        changes = self.store.changes_since(stream, state.seq, state.hash, most)
        if changes is None:
            return None
        same_record = changes.record_version == cached.record.get("version", "")
        if same_record and not changes.events:
            return cached
        earlier = partial(self.at, state.id)
        for _ in self.projection.replay(state.id, changes.events, state, earlier):
            pass
        return self._loaded(state, cached.record if same_record else self.store.record(stream))

    def _load(self, stream_id: str, up_to: int | None) -> S | None:
        stream, projection = self.stream(stream_id), self.projection
        dump = snapshots.unpack(self.store.snapshot(stream, up_to))
        state = projection.load(dump) if dump else None
        events = self.store.read(stream, state.seq if state else 1, up_to)
        if state is not None:
            snapped = next(events, None)
            if snapped is None or snapped.hash != state.hash:
                state, events = None, self.store.read(stream, 1, up_to)
        missing: dict[int, bytes] = {}
        replay = projection.replay(stream_id, events, state, partial(self.at, stream_id))
        for event, body, state in replay:
            if wants_snapshot(projection, event.seq, body):
                missing |= snapshots.pack(event.seq, projection.dump(state))
        if missing:
            # After an upgrade the first reader repairs them; a full Redis must still be readable.
            with suppress(*STORAGE_ERRORS):
                self.store.replace_snapshots(stream, missing)
        return state

    def _loaded(self, state: S, record: Record) -> Loaded[S]:
        projection = self.projection
        return Loaded(
            state, record, projection.due(state, record), projection.listing(state, record)
        )

    def _lock(self, stream_id: str) -> threading.RLock:
        return self._locks[hash(stream_id) % _LOCKS]

    def _remember(self, loaded: Loaded[S]) -> None:
        self._cache[loaded.state.id] = loaded
        if len(self._cache) > self._cache_size:
            self._cache.popitem(last=False)
