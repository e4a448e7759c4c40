"""Group commit: calls that each make an ordinary, blocking append share one round trip.

Each call runs in a greenlet up to its append. The appends then go to Redis together, which syncs
them to disk together, and each call goes on with its own reply. None returns any sooner than its
write is stored.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from greenlet import getcurrent, greenlet
from redis.exceptions import RedisError, ResponseError


class _Runner(greenlet):
    """Runs one call after another: a new greenlet for each would have to map a new stack."""

    #: The connection and command whose reply it waits for.
    awaits: tuple[Any, bytes] | None = None
    is_paused = False

    def __init__(self) -> None:
        super().__init__(self._run_calls)
        self._batcher = getcurrent()

    def ask(self, connection: Any, command: bytes) -> Any:
        self.awaits = (connection, command)
        reply = self._batcher.switch()
        self.awaits = None
        return reply

    def pause(self) -> None:
        self.is_paused = True
        self._batcher.switch()
        self.is_paused = False

    def _run_calls(self, call: Callable[[], None]) -> None:
        while True:
            call()
            call = self._batcher.switch()


def exchange(connection: Any, command: bytes) -> Any:
    """Send a packed command and return its reply; within a batch, along with the others."""
    runner = getcurrent()
    if isinstance(runner, _Runner):
        reply = runner.ask(connection, command)
    else:
        (reply,) = _exchange_all(connection, [command])
    if isinstance(reply, Exception):
        raise reply
    return reply


def keep_in_step() -> None:
    """Within a batch, let the other calls come this far too before going on.

    A move runs more code than a processor's caches hold, so a batch is about a tenth quicker taken
    stage by stage than move by move.
    """
    runner = getcurrent()
    if isinstance(runner, _Runner):
        runner.pause()


class Batcher:
    """Use it from one thread."""

    def __init__(self) -> None:
        self._runners: list[_Runner] = []

    def run_together(self, calls: Iterable[Callable[[], None]]) -> None:
        """None may raise, and no two may write one stream: they share the thread's locks."""
        for number, call in enumerate(calls):
            if number == len(self._runners):
                self._runners.append(_Runner())
            self._runners[number].switch(call)
        while True:
            if paused := [runner for runner in self._runners if runner.is_paused]:
                for runner in paused:
                    runner.switch()
            elif waiting := self._waiting_by_connection():
                for connection, commands in waiting.items():
                    replies = _exchange_all(connection, list(commands.values()))
                    for runner, reply in zip(commands, replies, strict=True):
                        runner.switch(reply)
            else:
                return

    def _waiting_by_connection(self) -> dict[Any, dict[_Runner, bytes]]:
        waiting: dict[Any, dict[_Runner, bytes]] = defaultdict(dict)
        for runner in self._runners:
            if runner.awaits is not None:
                connection, command = runner.awaits
                waiting[connection][runner] = command
        return waiting


def _exchange_all(connection: Any, commands: Sequence[bytes]) -> list[Any]:
    """A reply or an error for each command."""
    replies: list[Any] = []
    try:
        connection.send_packed_command([b"".join(commands)])
        for _ in commands:
            try:
                replies.append(connection.read_response())
            except ResponseError as refusal:
                replies.append(refusal)
    except RedisError as failure:
        # Replies may still be on their way, and must not be taken for those of later commands.
        connection.disconnect()
        replies += [failure] * (len(commands) - len(replies))
    return replies
