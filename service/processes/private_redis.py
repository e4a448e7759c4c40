"""A durable Redis of our own, under the data folder and reachable only through a Unix socket."""

import os
import re
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from redis.exceptions import BusyLoadingError

from events.connection import STORAGE_ERRORS, Client, connect
from service.processes.append_only import AppendOnlyFiles
from service.processes.children import Child, stop_all
from service.processes.disk_guard import DiskGuard
from service.processes.redis_binary import (
    PROGRAMS,
    fetch_server,
    find_redis_server,
    installed_servers,
)
from service.processes.starting import StartError

_LONGEST_SOCKET_PATH = 100
_DURABLE = ("--appendonly", "yes", "--maxmemory-policy", "noeviction")
#: Events are large for stream entries, and take a tenth less memory in larger nodes.
_COMPACT = ("--stream-node-max-bytes", "16384")
#: What a server logs about a base file in a newer format, or in the other program's.
_FOREIGN_FORMAT = re.compile(r"RDB format version|Wrong signature|Bad file format.*\.base\.")


def default_data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "turnback"


class PrivateRedis:
    def __init__(self, data: Path) -> None:
        self.folder = data.resolve() / "redis"
        self.backup_folder = self.folder.parent / "backups"
        self.files = AppendOnlyFiles(self.folder)
        self.disk = DiskGuard(self.folder)
        self._log = self.folder / "redis.log"
        self._child: Child | None = None

    @property
    def url(self) -> str:
        return f"unix://{self._socket()}"

    @property
    def exists(self) -> bool:
        return self.folder.is_dir()

    @cached_property
    def _client(self) -> Client:
        return connect(self.url)

    @contextmanager
    def running(self) -> Iterator[str]:
        """Run it for the length of the block, and give its URL."""
        with ExitStack() as stack:
            try:
                stack.enter_context(self._locked())
                stack.callback(self._stop)
                self._stop_orphan()
                self._start()
            except OSError as error:
                raise StartError(f"The data folder cannot be used: {error}") from error
            yield self.url

    @contextmanager
    def shared(self) -> Iterator[str]:
        """The one that `turnback serve` is running here, else one for the length of the block."""
        if self.answers():
            yield self.url
        else:
            with self.running() as url:
                yield url

    def watch(self) -> None:
        """While it runs, call this several times a second, from the main thread."""
        assert self._child is not None
        if self._child.has_died:
            self._child.restart_if_dead()
        else:
            self.disk.watch(self._client)

    def answers(self) -> bool:
        try:
            with connect(self.url) as client:
                # Not PING, which Redis refuses after a write to its disk has failed.
                client.dbsize()
        except BusyLoadingError:
            return True
        except STORAGE_ERRORS:
            return False
        return True

    @contextmanager
    def _locked(self) -> Iterator[None]:
        # Imported late: every command loads this module, and Windows has no fcntl.
        import fcntl

        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with (self.folder / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError as error:
                raise StartError(f"Another turnback is using {self.folder.parent}.") from error
            yield

    def _start(self) -> None:
        if not self.files.ends_cleanly():
            self.files.cut_torn_end()
        logged = ""
        for program in self._programs():
            failure = self._try(program)
            if failure is not None and self.files.cut_torn_end():
                failure = self._try(program)
            if failure is None:
                return
            logged = failure
            if not _FOREIGN_FORMAT.search(logged):
                break
        raise StartError(
            "\n".join([f"Redis did not start; see {self._log}.", *logged.splitlines()[-3:]])
            + f"\nIf its files are damaged, rename {self.folder}, then `turnback restore` the "
            f"newest backup. `serve` keeps them in {self.backup_folder} by default."
        )

    def _programs(self) -> Iterator[str]:
        """The next is asked for when one cannot read the format that the data is in."""
        writer = self.files.written_by()
        if writer is None:
            yield find_redis_server()
            return
        yield from installed_servers()
        name, _ = PROGRAMS[writer]
        yield fetch_server(writer, f"This data is in a {name} format that no server here reads.")

    def _try(self, program: str) -> str | None:
        """None once it has loaded the data. If it ends first, what it logged."""
        logged_before = self._log.stat().st_size if self._log.exists() else 0
        self._child = Child("Redis", partial(self._command, program))
        self._child.start()
        while not self._child.has_died:
            with suppress(*STORAGE_ERRORS):
                self._client.dbsize()
                return None
            time.sleep(0.02)
        logged = self._log.read_bytes() if self._log.exists() else b""
        return logged[logged_before:].decode(errors="replace")

    def _stop(self) -> None:
        if self._child is not None:
            self._client.close()
            stop_all([self._child])

    def _command(self, program: str) -> list[str]:
        writing = self.disk.settings_for_start()
        return [
            program,
            *("--port", "0", "--unixsocket", str(self._socket()), "--unixsocketperm", "700"),
            *("--dir", str(self.folder), "--logfile", str(self._log), "--save", ""),
            *(part for name, value in writing.items() for part in (f"--{name}", value)),
            *_DURABLE,
            *_COMPACT,
        ]

    def _socket(self) -> Path:
        """Beside the data, unless that path is too long for a socket or awkward in a URL."""
        beside = self.folder / "redis.sock"
        if len(bytes(beside)) <= _LONGEST_SOCKET_PATH and quote(str(beside)) == str(beside):
            return beside
        private = Path(tempfile.gettempdir()) / f"turnback-{os.getuid()}"
        private.mkdir(mode=0o700, exist_ok=True)
        if private.lstat().st_uid != os.getuid():
            raise StartError(f"{private} belongs to someone else; use a shorter --data path.")
        return private / f"{sha256(bytes(beside)).hexdigest()[:16]}.sock"

    def _stop_orphan(self) -> None:
        """Outside Linux, the Redis of a killed server lives on, and would share the files."""
        if self.answers():
            self._client.shutdown()
