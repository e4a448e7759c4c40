"""What clients have been sent and have not read.

granian queues without limit for a client that has stopped reading, and does not say so. The
client's socket does: it takes no more data. Closing that socket frees the queue.
"""

import asyncio
import select
import socket
import struct
import time
from contextlib import suppress

from service.api.shares import Share
from service.server.sockets import Sockets, parse_peer

#: A client whose socket takes nothing for this long is cut off.
UNREAD_FOR_S = 20.0
#: With more than this unread in all, a visitor is cut off much sooner.
_CROWDED_BYTES, _CROWDED_UNREAD_FOR_S = 32 << 20, 0.5
#: A socket is looked at once this much has gone to it; after a while, once a little has.
_LOOK_AFTER_BYTES, _LOOK_AFTER_S, _A_LITTLE = 256 << 10, 10.0, 32 << 10
#: Time for granian to pass on what it was given.
_FIRST_WAIT_S, _LONGEST_WAIT_S = 0.004, 1.0
_RESET_ON_CLOSE = struct.pack("ii", 1, 0)


class Backlog:
    """Of all the clients of one web process."""

    def __init__(self) -> None:
        self.sockets = Sockets()
        self.unread_bytes = 0
        #: The event loop alone would not keep them alive.
        self.checks: set[asyncio.Task[None]] = set()


class Reader:
    """The client of one long answer or stream."""

    def __init__(self, backlog: Backlog, client: str, share: Share) -> None:
        self.share = share
        self.is_cut_off = False
        self._backlog = backlog
        self._client = client
        self._has_socket = True
        self._unconfirmed = 0
        self._confirmed_at = time.monotonic()
        self._check: asyncio.Task[None] | None = None

    def note_sent(self, size: int) -> None:
        self._unconfirmed += size
        if self._unconfirmed >= _LOOK_AFTER_BYTES or (
            self._unconfirmed >= _A_LITTLE and time.monotonic() > self._confirmed_at + _LOOK_AFTER_S
        ):
            self._start_check()

    async def keep_pace(self) -> None:
        """Wait until the client has taken nearly all that it was sent, or has been cut off."""
        if self._unconfirmed >= _A_LITTLE:
            self._start_check()
        if self._check is not None:
            await asyncio.shield(self._check)

    def _start_check(self) -> None:
        if self._check is None and self._has_socket:
            self._check = asyncio.create_task(self._wait_until_read())
            self._backlog.checks.add(self._check)
            self._check.add_done_callback(self._backlog.checks.discard)

    async def _wait_until_read(self) -> None:
        backlog, since, wait_s, unread = self._backlog, time.monotonic(), _FIRST_WAIT_S, 0
        try:
            while self._has_socket:
                sent = self._unconfirmed
                await asyncio.sleep(wait_s)
                if await self._look(time.monotonic() - since):
                    self._unconfirmed, self._confirmed_at = (
                        self._unconfirmed - sent,
                        time.monotonic(),
                    )
                    return
                backlog.unread_bytes += self._unconfirmed - unread
                unread, wait_s = self._unconfirmed, min(2 * wait_s, _LONGEST_WAIT_S)
        finally:
            backlog.unread_bytes -= unread
            self._check = None

    async def _look(self, waited_s: float) -> bool:
        """Whether the socket takes data. If it has taken none for too long, close it."""
        found = await self._backlog.sockets.open(parse_peer(self._client))
        if found is None:
            self._has_socket = False
            return False
        is_crowded = self.share.kind == "visitor" and self._backlog.unread_bytes > _CROWDED_BYTES
        with found, suppress(OSError):
            if _takes_data(found):
                return True
            if waited_s > (_CROWDED_UNREAD_FOR_S if is_crowded else UNREAD_FOR_S):
                self.is_cut_off, self._has_socket = True, False
                found.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
                found.shutdown(socket.SHUT_RDWR)
        return False


def _takes_data(connection: socket.socket) -> bool:
    with suppress(OSError, AttributeError):
        # Or the kernel would take megabytes for it first.
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NOTSENT_LOWAT, _A_LITTLE)
    poll = select.poll()
    poll.register(connection, select.POLLOUT)
    return bool(poll.poll(0))
