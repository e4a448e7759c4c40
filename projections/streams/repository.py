"""The one path by which any stream is written: load, decide, append."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

import msgspec

from events.clock import system_ms
from events.due import Ticket, score_for
from events.envelope import NO_HASH, Event
from events.listing import listing_member
from events.store import Precondition, Record, Store, Write
from projections.errors import RejectedError, UnavailableError
from projections.streams import snapshots
from projections.streams.loading import Loaded, Loader, without_state
from projections.streams.projection import Listing, Projection, S
from projections.streams.transaction import Transaction, wants_snapshot

T = TypeVar("T")

#: How long a job sent by its writer may take before the relay sends it again.
RESEND_AFTER_MS = 2000
_MOST_RACES = 100


class PreconditionError(Exception):
    """The `only_if` of a write does not hold, and nothing was stored."""


class _Done(NamedTuple, Generic[T]):
    outcome: T
    tickets: list[Ticket]


class Repository(Loader[S]):
    def __init__(
        self,
        store: Store,
        projection: Projection[S],
        *,
        send: Callable[[Ticket], None],
        clock: Callable[[], int] = system_ms,
        cache_size: int = 512,
    ) -> None:
        super().__init__(store, projection, cache_size)
        self._send = send
        self._clock = clock

    def create(self, stream_id: str, decide: Callable[[Transaction[S]], object]) -> bool:
        """Start a stream. False, with nothing written, if it is there already."""
        transaction = self._transaction(stream_id, None, {})
        decide(transaction)
        with self._locks.hold(self.stream(stream_id)):
            tickets = self._commit(transaction, Write(self.stream(stream_id), 0, NO_HASH, ""), None)
        self._send_all(tickets or ())
        return tickets is not None

    def write(
        self,
        stream_id: str,
        decide: Callable[[Transaction[S]], T],
        *,
        preview: bool = False,
        only_if: Precondition | None = None,
    ) -> T:
        """Decide on the latest state and store the outcome, deciding again after a lost race.

        The first try trusts the cache and `only_if`, and costs one round trip: the append checks
        both. An outcome that stores nothing gets no such check, so it counts only on a later try.
        """
        for attempt in range(_MOST_RACES):
            trusting = attempt == 0 and not preview
            unchecked = only_if if trusting and not self.store.is_cluster else None
            if only_if is not None and unchecked is None:
                self._require(only_if)
            with self._locks.hold(self.stream(stream_id)):
                done = self._try(stream_id, decide, unchecked, trusting=trusting, preview=preview)
            if done is not None:
                self._send_all(done.tickets)
                return done.outcome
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

        def erase(loaded: Loaded[S]) -> bool:
            write = Write(self.stream(stream_id), seq, loaded.state.hash, record_version)
            write.drop_derived(_members(loaded.state, loaded.listing), loaded.due)
            write.erase()
            return self.store.append(write)

        return self.read(stream_id, erase)

    def _try(
        self,
        stream_id: str,
        decide: Callable[[Transaction[S]], T],
        unchecked: Precondition | None,
        *,
        trusting: bool,
        preview: bool,
    ) -> _Done[T] | None:
        """None if the decision rested on something that may be out of date."""
        # Out of the cache while in use, so that no failure leaves it half changed.
        loaded = self._cache.pop(stream_id, None)
        is_checked = unchecked is None and (loaded is None or not trusting)
        if loaded is None or not trusting:
            loaded = self._refresh(stream_id, loaded)
        state, version = loaded.state, loaded.record.get("version", "")
        write = Write(self.stream(stream_id), state.seq, state.hash, version)
        write.precondition = unchecked
        transaction = self._transaction(stream_id, state, loaded.record)
        try:
            outcome = without_state(decide(transaction), state)
        except RejectedError:
            self._remember_if_untouched(loaded, transaction)
            if is_checked:
                raise
            return None
        if self._remember_if_untouched(loaded, transaction) or preview:
            return _Done(outcome, []) if is_checked else None
        tickets = self._commit(transaction, write, loaded)
        return None if tickets is None else _Done(outcome, tickets)

    def _require(self, precondition: Precondition) -> None:
        if self.store.record_field(precondition.stream, precondition.field) != precondition.value:
            raise PreconditionError(precondition.field)

    def _send_all(self, tickets: Iterable[Ticket]) -> None:
        for ticket in tickets:
            self._send(ticket)

    def _transaction(self, stream_id: str, state: S | None, record: Record) -> Transaction[S]:
        past = partial(self.at, stream_id)
        return Transaction(self.projection, stream_id, state, record, self._clock(), past)

    def _commit(
        self, transaction: Transaction[S], write: Write, before: Loaded[S] | None
    ) -> list[Ticket] | None:
        """The jobs to send at once; None if nothing was stored."""
        write.events, write.meanwhile = transaction.events, transaction.meanwhile
        if transaction.record_changes:
            transaction.record["version"] = write.change_record(transaction.record_changes)
        write.save_snapshots(transaction.snapshots)
        after = self._loaded(transaction.state, transaction.record)
        tickets = self._derive(write, before, after)
        if not self.store.append(write):
            return None
        self._remember(after)
        return tickets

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
        packed: dict[int, bytes] = {}
        for event, body, state in self.projection.replay(write.stream.id, events):
            if wants_snapshot(self.projection, event.seq, body):
                packed |= snapshots.pack(event.seq, self.projection.dump(state))
            if event is events[-1]:
                self._derive(write, None, self._loaded(state, record))
        write.save_snapshots(packed)

    def _remember_if_untouched(self, loaded: Loaded[S], transaction: Transaction[S]) -> bool:
        untouched = not transaction.events and not transaction.record_changes
        if untouched:
            self._remember(loaded)
        return untouched


def _members(state: S, listing: Listing) -> set[str]:
    return {listing_member(facet, state.created_ms, state.id) for facet in listing.facets}
