"""One thread at a time works on a stream, and it works on no other meanwhile.

So no two locks can be taken in two orders, and no stream waits for another's round trip.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from events.keys import Stream

_LOCKS = 256
_held: ContextVar[Stream | None] = ContextVar("held_stream", default=None)


class StreamLocks:
    def __init__(self) -> None:
        self._locks = [threading.Lock() for _ in range(_LOCKS)]

    @contextmanager
    def hold(self, stream: Stream) -> Iterator[None]:
        assert _held.get() is None, f"{stream} is locked while {_held.get()} is held"
        with self._locks[hash(stream) % _LOCKS]:
            _held.set(stream)
            try:
                yield
            finally:
                _held.set(None)


def assert_no_other_held(stream: Stream) -> None:
    assert _held.get() in (None, stream), f"{stream} is used while {_held.get()} is held"
