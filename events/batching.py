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


class _Call(greenlet):
    connection: Any
    command: bytes


def exchange(connection: Any, command: bytes) -> Any:
    """Send a packed command and return its reply; within `run_together`, along with the others."""
    call = getcurrent()
    if isinstance(call, _Call) and call.parent is not None:
        call.connection, call.command = connection, command
        reply = call.parent.switch()
    else:
        (reply,) = _exchange_all(connection, [command])
    if isinstance(reply, Exception):
        raise reply
    return reply


def run_together(calls: Iterable[Callable[[], None]]) -> None:
    """None may raise, and no two may write one stream: they share a thread, and so its locks."""
    running = []
    for call in map(_Call, calls):
        call.switch()
        running.append(call)
    while running := [call for call in running if not call.dead]:
        by_connection: dict[Any, list[_Call]] = defaultdict(list)
        for call in running:
            by_connection[call.connection].append(call)
        for connection, waiting in by_connection.items():
            replies = _exchange_all(connection, [call.command for call in waiting])
            for call, reply in zip(waiting, replies, strict=True):
                call.switch(reply)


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
