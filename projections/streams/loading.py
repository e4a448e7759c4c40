"""Loading a stream: from this process's cache or a snapshot, plus the events after it."""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from events.codec import Body
from events.connection import STORAGE_ERRORS
from events.envelope import Event
from events.keys import Stream
from events.locks import StreamLocks
from events.store import Record, Store
from projections.errors import NotFoundError
from projections.streams import snapshots
from projections.streams.projection import Due, Listing, Projection, S
from projections.streams.transaction import wants_snapshot

T = TypeVar("T")


@dataclass(slots=True)
class Loaded(Generic[S]):
    """A stream's latest state, its record, and what was derived from the two."""

    state: S
    #: Replaced by a write, never changed.
    record: Record
    due: dict[str, Due]
    listing: Listing


class Loader(Generic[S]):
    """Cached states are changed in place, so only a function run under their lock sees one."""

    def __init__(self, store: Store, projection: Projection[S], cache_size: int) -> None:
        self.store = store
        self.projection = projection
        self._cache: OrderedDict[str, Loaded[S]] = OrderedDict()
        self._cache_size = cache_size
        self._locks = StreamLocks()

    def stream(self, stream_id: str) -> Stream:
        return Stream(self.projection.kind, stream_id)

    def read(self, stream_id: str, show: Callable[[Loaded[S]], T]) -> T:
        """What `show` makes of the present state, which stands still while it runs."""
        with self._locks.hold(self.stream(stream_id)):
            loaded = self._refresh(stream_id, self._cache.pop(stream_id, None))
            self._remember(loaded)
            return without_state(show(loaded), loaded.state)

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
        stored = self.store.snapshot(stream, up_to)
        dump, events = snapshots.unpack(stored), stored.events
        state = projection.load(dump) if dump else None
        if stored.own:
            snapped = next(events, None)
            if state is None or snapped is None or snapped.hash != state.hash:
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

    def _remember(self, loaded: Loaded[S]) -> None:
        self._cache[loaded.state.id] = loaded
        if len(self._cache) > self._cache_size:
            self._cache.popitem(last=False)


def without_state(outcome: T, state: object) -> T:
    """Assert that an outcome is not, and does not directly hold, a state that will change."""
    parts = outcome if isinstance(outcome, tuple) else ()
    assert not any(part is state or isinstance(part, Loaded) for part in (outcome, *parts)), (
        "a cached state must not leave its lock"
    )
    return outcome
