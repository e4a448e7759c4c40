"""Real Redis and turnback processes on loopback, for chaos runs, tests and benchmarks."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

import httpx
import psutil

from events.connection import STORAGE_ERRORS, connect
from projections.commands.settings import PREFIX
from service.processes.children import have_kernel_end_with_parent
from service.processes.redis_binary import find_redis_server

T = TypeVar("T")

ROOT = Path(__file__).parent.parent
ADMIN = "the-admin-token"
TURNBACK = [sys.executable, "-m", "service"]
_FILLER, _FILLER_BYTES = "chaos:filler", 16 << 20
_FIRST_PORT, _PORTS = 20_000, 12_000


class GaveUpError(AssertionError):
    pass


def wait_until(
    condition: Callable[[], T | None], what: str, timeout_s: float = 120, every_s: float = 0.05
) -> T:
    """Poll until `condition` gives something true, and return that."""
    give_up = time.monotonic() + timeout_s
    while not (result := condition()):
        if time.monotonic() > give_up:
            raise GaveUpError(f"Gave up waiting for {what}.")
        time.sleep(every_s)
    return result


def free_port() -> int:
    """Below the ephemeral range, or a connection might take it while its server is down."""
    while True:
        port = _FIRST_PORT + int.from_bytes(os.urandom(2)) % _PORTS
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim:
            claim.bind(("127.0.0.1", port))
            if _is_free(port):
                # The UDP port stays ours, so that no other caller or process picks this number.
                claim.detach()
                return port


def _is_free(port: int) -> bool:
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


def clean_environment(**variables: str) -> dict[str, str]:
    """Without the settings of whoever is running this."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(PREFIX)}
    return inherited | variables


class Process:
    """As a context manager, it runs for the length of the block. Use it from the main thread."""

    def __init__(
        self, name: str, folder: Path, command: Sequence[str], variables: Mapping[str, str]
    ) -> None:
        self.name = name
        self.folder = folder / name
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "log"
        self._command = command
        self._environment = clean_environment(**variables)
        self._popen: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._popen is not None
        return self._popen.pid

    @property
    def is_running(self) -> bool:
        return self._popen is not None and self._popen.poll() is None

    def start(self) -> None:
        with self.log.open("ab") as log:
            self._popen = subprocess.Popen(
                self._command,
                cwd=self.folder,
                env=self._environment,
                stdout=log,
                stderr=log,
                preexec_fn=partial(have_kernel_end_with_parent, os.getpid()),
            )

    def stop(self, how: signal.Signals = signal.SIGINT) -> int:
        """Returns its exit status."""
        assert self._popen is not None
        self._popen.send_signal(how)
        return self._popen.wait(120)

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def require_running(self) -> None:
        assert self.is_running, f"{self.name} has stopped:\n{self.log.read_text()}"

    def descendants(self) -> list[psutil.Process]:
        return psutil.Process(self.pid).children(recursive=True)

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            if self.is_running:
                self.kill()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()


class Redis(Process):
    """With the shipped redis.conf."""

    def __init__(self, name: str, folder: Path, *flags: str) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = connect(self.url)
        settings = [str(ROOT / "deploy" / "redis.conf"), "--port", str(self.port), *flags]
        super().__init__(name, folder, [find_redis_server(), *settings], {})

    def start(self) -> None:
        super().start()
        wait_until(self._answers, f"{self.name} to load")

    @contextmanager
    def full(self) -> Iterator[None]:
        """Memory holds more than its limit for the length of the block."""
        client = self.client
        usual = client.config_get("maxmemory")["maxmemory"]
        limit = client.info("memory")["used_memory"]
        client.setrange(_FILLER, _FILLER_BYTES, b"x")
        client.config_set("maxmemory", limit)
        try:
            yield
        finally:
            client.config_set("maxmemory", usual)
            client.delete(_FILLER)

    def _answers(self) -> bool:
        self.require_running()
        with suppress(*STORAGE_ERRORS):
            return bool(self.client.ping())
        return False


class Worker(Process):
    def __init__(self, name: str, folder: Path, variables: Mapping[str, str], *flags: str) -> None:
        command = [*TURNBACK, "worker", "--bot-processes=1", *flags]
        super().__init__(name, folder, command, variables)


class Web(Process):
    _SUBCOMMAND = "web"

    def __init__(
        self,
        name: str,
        folder: Path,
        variables: Mapping[str, str],
        *flags: str,
        program: Sequence[str] = TURNBACK,
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # With no certificates to load, a client takes no time to make.
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        command = [*program, self._SUBCOMMAND, "--port", str(self.port), *flags]
        defaults = {f"{PREFIX}ADMIN_KEY": ADMIN, f"{PREFIX}RATE_LIMIT": "off"}
        super().__init__(name, folder, command, {**defaults, **variables})

    def start(self) -> None:
        # The children of a killed server hold its port a moment longer.
        wait_until(lambda: _is_free(self.port), f"port {self.port} to be free")
        super().start()

    def answers(self, path: str) -> bool:
        with suppress(httpx.TransportError):
            return self.http.get(path).status_code == 200
        return False

    def __exit__(self, *error: object) -> None:
        self.http.close()
        self.kill()


class Serve(Web):
    """All the parts under `turnback serve`. Once started it is ready, and it stops in order."""

    _SUBCOMMAND = "serve"

    def __init__(
        self,
        folder: Path,
        variables: Mapping[str, str],
        *flags: str,
        program: Sequence[str] = TURNBACK,
    ) -> None:
        self.data = folder / "data"
        super().__init__("serve", folder, variables, f"--data={self.data}", *flags, program=program)

    def start(self) -> None:
        super().start()
        wait_until(self._is_ready, "the server to be ready")

    def _is_ready(self) -> bool:
        self.require_running()
        return self.answers("/readyz")

    def __exit__(self, *error: object) -> None:
        self.http.close()
        self.stop()
