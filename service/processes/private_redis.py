"""A durable Redis of our own, under the data folder and reachable only through a Unix socket."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from redis.exceptions import BusyLoadingError

from events.connection import STORAGE_ERRORS, connect
from service.processes.children import Child, stop_all
from service.processes.redis_binary import find_redis_server
from service.processes.starting import StartError

_LONGEST_SOCKET_PATH = 100
_DURABLE = ("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction")
#: Events are large for stream entries, and take a tenth less memory in larger nodes.
_COMPACT = ("--stream-node-max-bytes", "16384")


def default_data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "turnback"


class PrivateRedis:
    def __init__(self, data: Path) -> None:
        self._folder = data.resolve() / "redis"
        self._log = self._folder / "redis.log"
        self.child: Child | None = None

    @property
    def url(self) -> str:
        return f"unix://{self._socket()}"

    @property
    def exists(self) -> bool:
        return self._folder.is_dir()

    @contextmanager
    def running(self) -> Iterator[str]:
        """Run it for the length of the block, and give its URL."""
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = (self._folder / "lock").open("w")
        except OSError as error:
            raise StartError(f"The data folder cannot be used: {error}") from error
        # Imported late: every command loads this module, and Windows has no fcntl.
        import fcntl

        with lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise StartError(f"Another turnback is using {self._folder.parent}.") from error
            self._stop_orphan()
            self.child = Child("Redis", self._command())
            self.child.start()
            try:
                self._wait_until_loaded(self.child)
                yield self.url
            finally:
                stop_all([self.child])

    @contextmanager
    def shared(self) -> Iterator[str]:
        """The one that `turnback serve` is running here, else one for the length of the block."""
        if self._answers():
            yield self.url
        else:
            with self.running() as url:
                yield url

    def _command(self) -> list[str]:
        return [
            find_redis_server(),
            *("--port", "0", "--unixsocket", str(self._socket()), "--unixsocketperm", "700"),
            *("--dir", str(self._folder), "--logfile", str(self._log), "--save", ""),
            *_DURABLE,
            *_COMPACT,
        ]

    def _socket(self) -> Path:
        """Beside the data, unless that path is too long for a socket or awkward in a URL."""
        beside = self._folder / "redis.sock"
        if len(bytes(beside)) <= _LONGEST_SOCKET_PATH and quote(str(beside)) == str(beside):
            return beside
        private = Path(tempfile.gettempdir()) / f"turnback-{os.getuid()}"
        private.mkdir(mode=0o700, exist_ok=True)
        if private.lstat().st_uid != os.getuid():
            raise StartError(f"{private} belongs to someone else; use a shorter --data path.")
        return private / f"{sha256(bytes(beside)).hexdigest()[:16]}.sock"

    def _answers(self) -> bool:
        try:
            with connect(self.url) as client:
                return bool(client.ping())
        except BusyLoadingError:
            return True
        except STORAGE_ERRORS:
            return False

    def _stop_orphan(self) -> None:
        """Outside Linux, the Redis of a killed server lives on, and would share the files."""
        if self._answers():
            connect(self.url).shutdown()

    def _wait_until_loaded(self, child: Child) -> None:
        with connect(self.url) as client:
            while not child.has_died:
                with suppress(*STORAGE_ERRORS):
                    client.dbsize()
                    return
                time.sleep(0.02)
        log_tail = self._log.read_text().splitlines()[-3:] if self._log.exists() else []
        raise StartError("\n".join([f"Redis did not start; see {self._log}.", *log_tail]))
