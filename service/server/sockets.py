"""Finding a client's socket among this process's open files, since granian does not hand it out."""

import asyncio
import os
import resource
import socket
import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeAlias

Peer: TypeAlias = tuple[str, int]

_MOST_FILES = 1 << 16
#: After a scan, the next waits this many times as long as it took.
_REST = 3


def parse_peer(client: str) -> Peer:
    """From granian's `127.0.0.1:4000` or `[::1]:4000`."""
    host, _, port = client.rpartition(":")
    return host.strip("[]").partition("%")[0], int(port or 0)


class Sockets:
    def __init__(self) -> None:
        self._descriptors: dict[Peer, int] = {}
        self._scanning = asyncio.Lock()
        self._scanned_at = self._next_scan_at = 0.0

    async def open(self, peer: Peer) -> socket.socket | None:
        """A duplicate of the socket, for the caller to close. None if there is no such client."""
        if found := self._open_known(peer):
            return found
        asked_at = time.monotonic()
        async with self._scanning:
            # One scan serves all who asked before it began.
            if self._scanned_at < asked_at:
                await asyncio.sleep(max(0, self._next_scan_at - time.monotonic()))
                began = time.monotonic()
                self._descriptors = await asyncio.to_thread(_scan)
                ended = time.monotonic()
                self._scanned_at, self._next_scan_at = began, ended + _REST * (ended - began)
        return self._open_known(peer)

    def _open_known(self, peer: Peer) -> socket.socket | None:
        descriptor = self._descriptors.get(peer)
        found = None if descriptor is None else _duplicate(descriptor)
        if found is not None and _peer_of(found) != peer:
            # The number has since gone to another connection.
            found.close()
            return None
        return found


def _scan() -> dict[Peer, int]:
    descriptors = {}
    for descriptor in _open_files():
        if (found := _duplicate(descriptor)) is not None:
            with found:
                if peer := _peer_of(found):
                    descriptors[peer] = descriptor
    return descriptors


def _open_files() -> Iterable[int]:
    try:
        return map(int, os.listdir("/dev/fd"))
    except OSError:
        most, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        return range(most if 0 < most < _MOST_FILES else _MOST_FILES)


def _duplicate(descriptor: int) -> socket.socket | None:
    with suppress(OSError):
        if stat.S_ISSOCK(os.fstat(descriptor).st_mode):
            copy = os.dup(descriptor)
            try:
                return socket.socket(fileno=copy)
            except OSError:
                os.close(copy)
    return None


def _peer_of(found: socket.socket) -> Peer | None:
    if found.family in (socket.AF_INET, socket.AF_INET6):
        with suppress(OSError):
            host, port = found.getpeername()[:2]
            return host.partition("%")[0], port
    return None
