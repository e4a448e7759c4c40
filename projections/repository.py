"""Loading a stream (cache, snapshot, tail), and the one path by which any is written."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import msgspec

from events.codec import Body
from events.connection import STORAGE_ERRORS
from events.due import Ticket, score_for
from events.envelope import NO_HASH, Event
from events.keys import Stream
from events.listing import listing_member
from events.store import Record, Store, Write
from projections import snapshots
from projections.errors import NotFoundError, RejectedError, UnavailableError
from projections.projection import Due, Listing, Projection, S
from projections.transaction import Transaction, wants_snapshot

T = TypeVar("T")

#: How long a job sent by its writer may take before the relay sends it again.
RESEND_AFTER_MS = 2000
_LOCKS = 256
_MOST_RACES = 100
#: `changes_since` gives one page, and a full page may not be all that there is.
_LONGEST_TAIL = 400


def wall_clock_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass(slots=True)
class Loaded(Generic[S]):
    """A stream's latest state, its record, and what was derived from the two."""

    state: S
    record: Record
    due: dict[str, Due]
    listing: Listing


class Repository(Generic[S]):
    """Cached states are changed in place, so each is used only under its stream's lock.

    Never hold two streams of one repository at once; take a tournament before its matches.
    """

    def __init__(
        self,
        store: Store,
        projection: Projection[S],
        *,
        send: Callable[[Ticket], None],
        clock: Callable[[], int] = wall_clock_ms,
        cache_size: int = 512,
    ) -> None:
        self.store = store
        self.projection = projection
        self._send = send
        self._clock = clock
        self._cache: OrderedDict[str, Loaded[S]] = OrderedDict()
        self._cache_size = cache_size
        self._locks = [threading.RLock() for _ in range(_LOCKS)]

    def stream(self, stream_id: str) -> Stream:
        return Stream(self.projection.kind, stream_id)

    # Reading

    @contextmanager
    def latest(self, stream_id: str) -> Iterator[Loaded[S]]:
        """The present state. Change nothing in it, and keep no part of it past the block."""
        with self._lock(stream_id):
            loaded = self._refresh(stream_id, self._cache.pop(stream_id, None))
            self._remember(loaded)
            yield loaded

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

    # Writing

    def create(self, stream_id: str, decide: Callable[[Transaction[S]], object]) -> bool:
        """Start a stream. False, with nothing written, if it is there already."""
        transaction = self._transaction(stream_id, None, {})
        decide(transaction)
        with self._lock(stream_id):
            return self._commit(transaction, Write(self.stream(stream_id), 0, NO_HASH, ""), None)

    def write(
        self, stream_id: str, decide: Callable[[Transaction[S]], T], *, preview: bool = False
    ) -> T:
        """Decide on the latest state and store the outcome, deciding again after a lost race.

        The first try trusts the cache and costs one round trip: the append checks that trust.
        An outcome that stores nothing gets no such check, so it counts only on fresh state.
        """
        with self._lock(stream_id):
            for attempt in range(_MOST_RACES):
                # Out of the cache while in use, so that no failure leaves it half changed.
                loaded = self._cache.pop(stream_id, None)
                fresh = preview or attempt > 0 or loaded is None
                if loaded is None or fresh:
                    loaded = self._refresh(stream_id, loaded)
                write = self._write_after(loaded.state, loaded.record)
                transaction = self._transaction(stream_id, loaded.state, loaded.record)
                try:
                    outcome = decide(transaction)
                except RejectedError:
                    self._remember_if_untouched(loaded, transaction)
                    if fresh:
                        raise
                    continue
                if self._remember_if_untouched(loaded, transaction) or preview:
                    if fresh:
                        return outcome
                elif self._commit(transaction, write, loaded):
                    return outcome
        raise UnavailableError("busy", "Too many writers at once. Try again.")

    def adopt(self, stream_id: str, events: Sequence[Event], record: Mapping[str, str]) -> bool:
        """Store a whole log as it is, after replaying it. False if the stream is there already."""
        write = Write(self.stream(stream_id), 0, NO_HASH, "", events)
        write.change_record(record)
        self._derive_all(write, events, dict(record))
        return self.store.append(write)

    def rebuild(
        self, stream_id: str, listed_as: Collection[str] = (), jobs: Collection[str] = ()
    ) -> None:
        """Make a stream's snapshots, listing and due entries again from its events and record.

        `listed_as` and `jobs` are the entries that it has now, right or wrong.
        """
        stream = self.stream(stream_id)
        for _ in range(_MOST_RACES):
            record, events = self.store.record(stream), list(self.store.read(stream))
            head = events[-1].hash if events else NO_HASH
            write = Write(stream, len(events), head, record.get("version", ""))
            write.drop_derived(listed_as, jobs)
            self._derive_all(write, events, record)
            if self.store.append(write):
                return
        raise UnavailableError("busy", f"{stream.kind} {stream_id} changes too fast to rebuild.")

    def remove(self, stream_id: str, seq: int, record_version: str) -> bool:
        """Delete a stream, unless it has grown past `seq` or its record has changed."""
        with self.latest(stream_id) as loaded:
            write = Write(self.stream(stream_id), seq, loaded.state.hash, record_version)
            write.drop_derived(_members(loaded.state, loaded.listing), loaded.due)
            write.erase()
            return self.store.append(write)

    def _transaction(self, stream_id: str, state: S | None, record: Record) -> Transaction[S]:
        past = partial(self.at, stream_id)
        return Transaction(self.projection, stream_id, state, record, self._clock(), past)

    def _write_after(self, state: S, record: Record) -> Write:
        return Write(self.stream(state.id), state.seq, state.hash, record.get("version", ""))

    def _commit(self, transaction: Transaction[S], write: Write, before: Loaded[S] | None) -> bool:
        write.events = transaction.events
        if transaction.record_changes:
            transaction.record["version"] = write.change_record(transaction.record_changes)
        for seq, snapshot in transaction.snapshots.items():
            write.save_snapshot(seq, snapshot)
        after = self._loaded(transaction.state, transaction.record)
        tickets = self._derive(write, before, after)
        if not self.store.append(write):
            return False
        self._remember(after)
        for ticket in tickets:
            self._send(ticket)
        return True

    def _derive(self, write: Write, before: Loaded[S] | None, after: Loaded[S]) -> list[Ticket]:
        """Add the changes in listing and due work to a write. Returns the jobs to send at once."""
        if before is None or before.listing != after.listing:
            old = _members(after.state, before.listing) if before else set()
            new = _members(after.state, after.listing)
            write.list_as(new - old, old - new, msgspec.json.encode(after.listing.summary))
        was_due = before.due if before else {}
        tickets = []
        for job in was_due.keys() - after.due.keys():
            write.set_due(job, None)
        for job, due in after.due.items():
            if due != was_due.get(job):
                at_ms = self._clock() + RESEND_AFTER_MS if due.at_ms is None else due.at_ms
                ticket = Ticket(write.stream, job, score_for(at_ms, after.state.seq))
                write.set_due(job, ticket.score)
                if due.at_ms is None:
                    tickets.append(ticket)
        return tickets

    def _derive_all(self, write: Write, events: Sequence[Event], record: Record) -> None:
        for event, body, state in self.projection.replay(write.stream.id, events):
            if wants_snapshot(self.projection, event.seq, body):
                write.save_snapshot(event.seq, snapshots.pack(self.projection.dump(state)))
            if event is events[-1]:
                self._derive(write, None, self._loaded(state, record))

    # Loading

    def _refresh(self, stream_id: str, cached: Loaded[S] | None) -> Loaded[S]:
        stream = self.stream(stream_id)
        if cached is not None:
            version, events = self.store.changes_since(stream, cached.state.seq)
            # After a failover or a restore, the store may no longer hold what was cached.
            same_log = bool(events) and events[0].hash == cached.state.hash
            if same_log and len(events) <= min(2 * self.projection.snapshot_every, _LONGEST_TAIL):
                same_record = version == cached.record.get("version", "")
                if same_record and len(events) == 1:
                    return cached
                earlier = partial(self.at, stream_id)
                for _ in self.projection.replay(stream_id, events[1:], cached.state, earlier):
                    pass
                record = cached.record if same_record else self.store.record(stream)
                return self._loaded(cached.state, record)
        state = self._load(stream_id, None)
        if state is None:
            raise NotFoundError("not_found", f"There is no such {self.projection.kind}.")
        return self._loaded(state, self.store.record(stream))

    def _load(self, stream_id: str, up_to: int | None) -> S | None:
        stream, projection = self.stream(stream_id), self.projection
        packed = snapshots.unpack(self.store.snapshot(stream, up_to))
        state = projection.load(packed) if packed else None
        events = self.store.read(stream, state.seq if state else 1, up_to)
        if state is not None:
            snapped = next(events, None)
            if snapped is None or snapped.hash != state.hash:
                state, events = None, self.store.read(stream, 1, up_to)
        missing = {}
        replay = projection.replay(stream_id, events, state, partial(self.at, stream_id))
        for event, body, state in replay:
            if wants_snapshot(projection, event.seq, body):
                missing[event.seq] = snapshots.pack(projection.dump(state))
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

    def _remember_if_untouched(self, loaded: Loaded[S], transaction: Transaction[S]) -> bool:
        untouched = not transaction.events and not transaction.record_changes
        if untouched:
            self._remember(loaded)
        return untouched


def _members(state: S, listing: Listing) -> set[str]:
    return {listing_member(facet, state.created_ms, state.id) for facet in listing.facets}
