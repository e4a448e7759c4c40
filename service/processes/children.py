"""Child processes that are started again when they die, and that never outlive their parent."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

log = logging.getLogger(__name__)

# Looked up at import: in a forked child, another thread may have left the dynamic loader locked.
_prctl = getattr(ctypes.CDLL(None), "prctl", None) if sys.platform == "linux" else None
_PR_SET_PDEATHSIG = 1
_WATCH_PARENT_EVERY_S = 0.5
_RESTART_AFTER_S = 1.0
_STOP_TIMEOUT_S = 10


def end_with_parent(parent_pid: int) -> None:
    """Have this process end when its parent dies, even by `kill -9`."""
    have_kernel_end_with_parent(parent_pid)
    if _prctl is None:
        threading.Thread(target=_watch_parent, args=[parent_pid], daemon=True).start()


def _watch_parent(parent_pid: int) -> None:
    while os.getppid() == parent_pid:
        time.sleep(_WATCH_PARENT_EVERY_S)
    os._exit(1)


def have_kernel_end_with_parent(parent_pid: int) -> None:
    """Only Linux can. It holds across `exec`, so it serves for other programs than ours."""
    if _prctl is not None:
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    # The parent may have died before that took effect.
    if os.getppid() != parent_pid:
        os._exit(1)


class Child:
    def __init__(
        self,
        name: str,
        command: Callable[[], Sequence[str]],
        environment: Mapping[str, str] | None = None,
    ) -> None:
        """`command` is called at each start."""
        self.name = name
        self._command = command
        self._environment = {**os.environ, **(environment or {})}
        self._process: subprocess.Popen[bytes] | None = None
        self._started_at = 0.0

    @property
    def has_died(self) -> bool:
        return self._process is not None and self._process.poll() is not None

    @property
    def has_exited(self) -> bool:
        """It has ended by itself, and was not killed."""
        return self._process is not None and self._process.poll() not in (None, -signal.SIGKILL)

    def start(self) -> None:
        """Call it from the main thread: Linux ties the child to the thread that started it."""
        self._started_at = time.monotonic()
        # In a session of its own, Ctrl-C reaches only the parent, which stops things in order.
        self._process = subprocess.Popen(
            self._command(),
            env=self._environment,
            stdin=subprocess.DEVNULL,
            # Logs go to stderr. Celery prints shutdown notices here, outside any log format.
            stdout=subprocess.DEVNULL,
            start_new_session=True,
            # SIGXFSZ stays ignored, so a limit on file size fails a write and kills nothing.
            restore_signals=False,
            preexec_fn=partial(have_kernel_end_with_parent, os.getpid()),
        )

    def restart_if_dead(self) -> None:
        if self.has_died and time.monotonic() - self._started_at > _RESTART_AFTER_S:
            log.warning("The %s process ended; starting it again", self.name)
            self._kill_group()
            self.start()

    def kill(self) -> None:
        if self._process is not None and not self.has_died:
            self._kill_group()

    def ask_to_stop(self) -> None:
        if self._process is not None:
            self._process.terminate()

    def wait_until_stopped(self) -> None:
        if self._process is not None:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_STOP_TIMEOUT_S)
            self._kill_group()
            self._process.wait()

    def _kill_group(self) -> None:
        """Kill the process and its own children, such as a worker's pool."""
        assert self._process is not None
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)


def stop_all(children: Sequence[Child]) -> None:
    for child in children:
        child.ask_to_stop()
    for child in children:
        child.wait_until_stopped()
