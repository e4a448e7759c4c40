"""What a kind of stream means, and replaying one. Pure: the same code runs offline."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from events.codec import Body, Codec
from events.envelope import NO_HASH, BadLogError, Event
from projections.errors import RejectedError


class Aggregate(Struct, kw_only=True):
    """The state of a stream just after event `seq`."""

    id: str
    seq: int = 0
    hash: str = NO_HASH
    at_ms: int = 0
    created_ms: int = 0


S = TypeVar("S", bound=Aggregate)


class Step(Struct, Generic[S]):
    """The event being folded. Until the fold returns, the state's `seq` is the one before."""

    seq: int
    at_ms: int
    actor: str
    #: A private copy of the state at an earlier `seq`, for events that `looks_back_to` names.
    past: Callable[[int], S]


class Due(NamedTuple):
    """A job that a state calls for. It is set anew only when this value changes."""

    #: None for at once.
    at_ms: int | None = None
    #: What the job is about: a new cause sets it again, even if a worker had cleared it.
    cause: Hashable = None


class Listing(NamedTuple):
    #: The filters under which the stream is found.
    facets: Sequence[str]
    #: What a listing shows of it. Stored whenever it changes, so keep it small and steady.
    summary: Mapping[str, Any]


class Dump(NamedTuple):
    """A state as bytes."""

    changing: bytes
    #: What stays the same from event to event, and is stored once for all of a stream's snapshots.
    steady: bytes = b""


class Projection(ABC, Generic[S]):
    """`begin` and `fold` check before they change anything, and raise `RejectedError`.

    So the rules that refuse a request are the very rules that `verify` holds a log to.
    """

    kind: str
    codec: Codec
    snapshot_every: int

    @abstractmethod
    def begin(self, stream_id: str, body: Body, step: Step[S]) -> tuple[S, list[dict[str, Any]]]:
        """The state after a first event, and that event's facts."""

    @abstractmethod
    def fold(self, state: S, body: Body, step: Step[S]) -> list[dict[str, Any]]:
        """Change the state in place, and return the event's facts."""

    def looks_back_to(self, body: Body) -> int | None:
        return None

    @abstractmethod
    def dump(self, state: S) -> Dump: ...

    @abstractmethod
    def load(self, dump: Dump) -> S: ...

    @abstractmethod
    def due(self, state: S, record: Mapping[str, str]) -> dict[str, Due]:
        """The work that is waiting, by job name."""

    @abstractmethod
    def listing(self, state: S, record: Mapping[str, str]) -> Listing: ...

    def advance(
        self, stream_id: str, state: S | None, body: Body, step: Step[S]
    ) -> tuple[S, list[dict[str, Any]]]:
        if state is None:
            state, facts = self.begin(stream_id, body, step)
            state.created_ms = step.at_ms
        else:
            facts = self.fold(state, body, step)
        state.seq, state.at_ms = step.seq, step.at_ms
        return state, facts

    def replay(
        self,
        stream_id: str,
        events: Iterable[Event],
        state: S | None = None,
        earlier: Callable[[int], S] | None = None,
    ) -> Iterator[tuple[Event, Body, S]]:
        """Fold events onto a state, yielding that one state after each. Raises `BadLogError`.

        `earlier` supplies the states from before the first of these events.
        """
        bodies, damage = self._read_until_damage(events)
        looked_back_to = {self.looks_back_to(body) for _, body in bodies}
        kept: dict[int, Dump] = {}

        def past(seq: int) -> S:
            return earlier(seq) if earlier and seq not in kept else self.load(kept[seq])

        for event, body in bodies:
            state = self._replay_one(stream_id, state, event, body, past)
            if event.seq in looked_back_to:
                kept[event.seq] = self.dump(state)
            yield event, body, state
        if damage is not None:
            raise damage

    def _read_until_damage(
        self, events: Iterable[Event]
    ) -> tuple[list[tuple[Event, Body]], BadLogError | None]:
        """Damage is held back: an earlier event may fail to replay, and that comes first."""
        bodies = []
        try:
            for event in events:
                bodies.append((event, self.codec.read(event)))
        except BadLogError as damage:
            return bodies, damage
        return bodies, None

    def _replay_one(
        self, stream_id: str, state: S | None, event: Event, body: Body, past: Callable[[int], S]
    ) -> S:
        if state is not None and event.at_ms < state.at_ms:
            raise BadLogError(event.seq, "its time is before that of the event before it")
        step = Step(event.seq, event.at_ms, event.envelope.actor, past)
        try:
            state, facts = self.advance(stream_id, state, body, step)
        except RejectedError as refusal:
            raise BadLogError(event.seq, refusal.detail) from refusal
        if facts != body.facts:
            raise BadLogError(event.seq, "drift: replaying it gives other facts than were stored")
        state.hash = event.hash
        return state
