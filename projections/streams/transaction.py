"""Deciding on a stream: the events and record changes of one write, before it is stored."""

from collections.abc import Callable
from typing import Generic

import msgspec

from events.codec import Body
from events.envelope import NO_HASH, Event, seal
from events.store import Record
from projections.streams import snapshots
from projections.streams.projection import Projection, S, Step


class Transaction(Generic[S]):
    """Each emitted event is checked and folded at once, so `state` is always what would follow.

    A decision may run again if another writer came first, so it must have no other effects.
    """

    def __init__(
        self,
        projection: Projection[S],
        stream_id: str,
        state: S | None,
        record: Record,
        now_ms: int,
        past: Callable[[int], S],
    ) -> None:
        self._projection = projection
        self._stream_id = stream_id
        self._state = state
        self._past = past
        #: Read it freely; change it with `set`.
        self.record = dict(record)
        #: The time that its events get: never before the last stored one.
        self.now_ms = max(now_ms, state.at_ms if state else 0)
        self.events: list[Event] = []
        self.record_changes: dict[str, str | None] = {}
        self.snapshots: dict[int, bytes] = {}
        #: As `Write.meanwhile`.
        self.meanwhile: Callable[[], object] | None = None

    @property
    def state(self) -> S:
        assert self._state is not None, "a new stream has no state before its first event"
        return self._state

    def emit(self, body: Body, actor: str) -> Event:
        projection, before = self._projection, self._state
        seq, prev = (before.seq + 1, before.hash) if before else (1, NO_HASH)
        step = Step(seq, self.now_ms, actor, self._past)
        self._state, facts = projection.advance(self._stream_id, before, body, step)
        data = msgspec.json.encode(msgspec.structs.replace(body, facts=facts))
        event = seal(seq, body.TYPE, body.V, self.now_ms, actor, data, prev)
        self._state.hash = event.hash
        self.events.append(event)
        if wants_snapshot(projection, seq, body):
            self.snapshots |= snapshots.pack(seq, projection.dump(self._state))
        return event

    def set(self, name: str, value: str | None) -> None:
        """Set a field of the record, or delete it."""
        self.record_changes[name] = value
        if value is None:
            self.record.pop(name, None)
        else:
            self.record[name] = value


def wants_snapshot(projection: Projection[S], seq: int, body: Body) -> bool:
    """Also after each rewind, so that loading a state never needs an earlier one loaded too."""
    return seq % projection.snapshot_every == 0 or projection.looks_back_to(body) is not None
