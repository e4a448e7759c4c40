"""The process beside each web process that answers its costly requests, with the same Flask app.

Python runs one thread at a time, so a thread that computes for long would hold up every move.

A request is two messages: the time with its environ, and its body. An answer is its body in
pieces, of which only the last is short, and then its head, or nil if it failed.
"""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from io import BytesIO
from multiprocessing.connection import Connection, Pipe
from queue import SimpleQueue
from shutil import disk_usage
from tempfile import TemporaryFile, gettempdir
from typing import IO, Any, NamedTuple

import msgspec
import psutil
from flask import Flask

from events.clock import Clock, steady_ms
from events.due import Ticket
from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from projections.errors import UnavailableError
from projections.games.registry import all_games
from service.api.shares import DEFERRED, SHARE
from service.app import create_app
from service.processes.part import enter
from service.server.costly import THREADS
from service.server.wsgi import FIXED_ENVIRON, Answer, Head, call_app

log = logging.getLogger(__name__)

_PIECE = 256 << 10
#: With less room than this on the disk, a large answer waits in memory.
_SPARE_DISK = 1 << 30
#: A request that is not staff's is stopped after this long.
_LONGEST_S = 120
_NICENESS = 5
_CACHED_MATCHES = 64
#: Python keeps the memory that a big import took, so past this size an idle process is ended.
_GROWN_BYTES, _IDLE_S = 128 << 20, 2.0


class _Running(NamedTuple):
    process: subprocess.Popen[bytes]
    idle: SimpleQueue[Connection]


class SideProcess:
    """It starts at the first costly request, and again at the next one after it has ended."""

    def __init__(self, now_ms: Callable[[], int]) -> None:
        self._now_ms = now_ms
        self._lock = threading.Lock()
        self._running: _Running | None = None
        self._begun = self._ended = 0

    def answer(self, environ: dict[str, Any]) -> Answer:
        """Up to `THREADS` threads may call it at once."""
        try:
            process, idle = self._begin()
        except OSError as error:
            log.error("The side process cannot start: %s", error)
            raise UnavailableError("busy", "The server cannot take this on just now.") from error
        connection = idle.get()
        try:
            answer = _exchange(connection, self._now_ms(), environ)
        except (EOFError, OSError) as error:
            log.warning("The side process gave no answer, and will be started again: %r", error)
            process.kill()
            process.wait()
            answer = None
        finally:
            idle.put(connection)
            self._end(process)
        if answer is None:
            raise UnavailableError("interrupted", "The work on this request was cut short.")
        return answer

    def _begin(self) -> _Running:
        with self._lock:
            if self._running is None or self._running.process.poll() is not None:
                self._running = self._start()
            self._begun += 1
            return self._running

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        with self._lock:
            self._ended += 1
            if self._ended == self._begun and _has_grown(process):
                timer = threading.Timer(_IDLE_S, self._stop_if_idle, [process, self._begun])
                timer.daemon = True
                timer.start()

    def _stop_if_idle(self, process: subprocess.Popen[bytes], begun: int) -> None:
        with self._lock:
            if begun == self._begun:
                process.kill()
                process.wait()

    def _start(self) -> _Running:
        pipes = [Pipe() for _ in range(THREADS)]
        theirs = [far.fileno() for _, far in pipes]
        # With our time, since a new clock would follow any step of the system's at once.
        numbers = (os.getpid(), self._now_ms() - steady_ms(), *theirs)
        command = [sys.executable, "-P", "-m", __name__, *map(str, numbers)]
        running = _Running(subprocess.Popen(command, pass_fds=theirs), SimpleQueue())
        for near, far in pipes:
            far.close()
            running.idle.put(near)
        return running


def _has_grown(process: subprocess.Popen[bytes]) -> bool:
    with suppress(psutil.Error, OSError):
        return bool(psutil.Process(process.pid).memory_info().rss > _GROWN_BYTES)
    return False


def _exchange(connection: Connection, now_ms: int, environ: dict[str, Any]) -> Answer | None:
    texts = {name: value for name, value in environ.items() if isinstance(value, str)}
    connection.send_bytes(msgspec.msgpack.encode((now_ms, texts)))
    connection.send_bytes(environ["wsgi.input"].getvalue())
    if environ[SHARE].kind != "staff" and not connection.poll(_LONGEST_S):
        raise TimeoutError(f"a request took over {_LONGEST_S} s")
    body = _receive_body(connection)
    head: Head | None = msgspec.msgpack.decode(connection.recv_bytes(), type=Head | None)
    return head and Answer(head, body)


def _receive_body(connection: Connection) -> bytes | IO[bytes]:
    piece = connection.recv_bytes()
    if len(piece) < _PIECE:
        return piece
    body = _temporary_file()
    body.write(piece)
    while len(piece) == _PIECE:
        body.write(piece := connection.recv_bytes())
    body.seek(0)
    return body


def _temporary_file() -> IO[bytes]:
    with suppress(OSError):
        if disk_usage(gettempdir()).free > _SPARE_DISK:
            return TemporaryFile()
    return BytesIO()


def _serve(app: Flask, clock: Clock, connection: Connection) -> None:
    try:
        while True:
            _answer_one(app, clock, connection)
    finally:
        # The web process has gone, or can no longer tell what this connection sends.
        os._exit(0)


def _answer_one(app: Flask, clock: Clock, connection: Connection) -> None:
    now_ms, texts = msgspec.msgpack.decode(connection.recv_bytes())
    clock.catch_up(now_ms)
    environ = {**FIXED_ENVIRON, **texts, DEFERRED: True}
    environ["wsgi.input"] = BytesIO(connection.recv_bytes())
    unsent, head = bytearray(), None

    def write(chunk: bytes) -> None:
        unsent.extend(chunk)
        while len(unsent) >= _PIECE:
            connection.send_bytes(unsent[:_PIECE])
            del unsent[:_PIECE]

    try:
        head = call_app(app, environ, write)
    except Exception:
        log.exception("An answer failed after it had begun")
    connection.send_bytes(unsent)
    connection.send_bytes(msgspec.msgpack.encode(head))


def _sender(settings: Settings) -> Callable[[Ticket], None]:
    @cache
    def connect() -> Callable[[Ticket], None]:
        # Imported late: few costly requests make work, and Celery is slow to load.
        from workers.broker import Broker

        return Broker(settings).send

    return lambda ticket: connect()(ticket)


def _main(parent_pid: int, clock_offset_ms: int, *descriptors: int) -> None:
    settings = msgspec.structs.replace(Settings.from_environment(), cached_matches=_CACHED_MATCHES)
    enter(settings, "web", parent_pid)
    clock = Clock(offset_ms=clock_offset_ms)
    app = create_app(Runtime(settings, send=_sender(settings), clock=clock))
    all_games()
    os.nice(_NICENESS)
    for descriptor in descriptors:
        threading.Thread(target=_serve, args=[app, clock, Connection(descriptor)]).start()
    # A thread pool takes no work once the main thread has ended.
    threading.Event().wait()


if __name__ == "__main__":
    _main(*map(int, sys.argv[1:]))
