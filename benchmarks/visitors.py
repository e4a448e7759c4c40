"""Callers without a token, each from one address, who take all that the limits give them."""

import asyncio
import socket
from collections import Counter
from contextlib import closing, suppress
from itertools import count

from benchmarks.server import HOST

_AT_ONCE = 16
_WAIT_AFTER_REFUSAL_S = 0.25
_addresses = (f"198.51.100.{number}" for number in count(1))


class Visitor:
    """The server must trust `HOST` as a proxy, since the address is given in a header."""

    def __init__(self, port: int) -> None:
        self.statuses: Counter[int] = Counter()
        #: Left open, and never read.
        self.sockets: list[socket.socket] = []
        self._port = port
        self._address = next(_addresses)

    @property
    def served(self) -> int:
        return sum(number for status, number in self.statuses.items() if status not in (429, 503))

    async def repeat(self, method: str, path: str, body: bytes = b"") -> None:
        async def in_turn() -> None:
            while True:
                if await self.send(method, path, body) in (413, 429, 503):
                    await asyncio.sleep(_WAIT_AFTER_REFUSAL_S)

        await asyncio.gather(*(in_turn() for _ in range(_AT_ONCE)))

    async def send(self, method: str, path: str, body: bytes = b"", until: bytes = b"") -> int:
        """Read the answer to its end, or `until` some bytes have come."""
        loop, buffer = asyncio.get_running_loop(), bytearray(1 << 16)
        with closing(self._connect()) as connection:
            with suppress(ConnectionError):
                await loop.sock_sendall(connection, self._head(method, path, len(body)))
                await loop.sock_sendall(connection, body)
            size = await loop.sock_recv_into(connection, buffer)
            status = int(buffer[9:12])
            with suppress(ConnectionError):
                while size and not (until and until in buffer[:size]):
                    size = await loop.sock_recv_into(connection, buffer)
        self.statuses[status] += 1
        return status

    async def read_streams(self, path: str, last_seq: int) -> None:
        async def in_turn() -> None:
            while True:
                if await self.send("GET", path, until=b"id: %d\n" % last_seq) != 200:
                    await asyncio.sleep(_WAIT_AFTER_REFUSAL_S)

        await asyncio.gather(*(in_turn() for _ in range(_AT_ONCE)))

    async def leave_open(self, times: int, method: str, path: str, length: int = 0) -> None:
        """With a `length`, one byte of the body is sent."""
        for _ in range(times):
            self.sockets.append(self._connect())
            self.sockets[-1].send(self._head(method, path, length) + b"{"[:length])
            self.statuses[0] += 1
            await asyncio.sleep(0)

    def _connect(self) -> socket.socket:
        connection = socket.create_connection((HOST, self._port))
        connection.setblocking(False)
        return connection

    def _head(self, method: str, path: str, length: int) -> bytes:
        return (
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: {HOST}\r\nConnection: close\r\n"
            f"X-Forwarded-For: {self._address}\r\nContent-Length: {length}\r\n\r\n"
        ).encode()
