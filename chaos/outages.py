"""The faults that would cost a player the game, if their time were charged."""

import shutil
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from chaos import shifted_clocks
from chaos.faults import Faults
from chaos.processes import Process

_HOUR_S = 3600
_MOMENT_S = 1


class Clocks:
    """The clocks of the Python processes that have `folder` on their `PYTHONPATH`."""

    def __init__(self, folder: Path) -> None:
        shutil.copy(shifted_clocks.__file__, folder / "sitecustomize.py")
        self._file = folder / "shifts"
        self._file.write_bytes(shifted_clocks.SHIFTS.pack(0, 0))

    def shift(self, *, step_s: int = 0, slept_s: int = 0) -> None:
        stepped, slept = shifted_clocks.SHIFTS.unpack(self._file.read_bytes())
        # In place, since the processes have it mapped.
        with self._file.open("r+b") as file:
            file.write(shifted_clocks.SHIFTS.pack(stepped + step_s, slept + slept_s))


@contextmanager
def frozen(processes: Sequence[psutil.Process]) -> Iterator[None]:
    def send(number: signal.Signals) -> None:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.send_signal(number)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)


class Outages:
    def __init__(self, faults: Faults, clocks: Clocks, length_s: float) -> None:
        self._faults = faults
        self._clocks = clocks
        self._length_s = length_s
        #: By the name under which each is counted.
        self.kinds: dict[str, Callable[[], None]] = {
            "all web down": lambda: faults.kill("web", faults.webs, length_s),
            "clock stepped forward": lambda: self._step(2 * _HOUR_S),
            "all workers down": lambda: faults.kill("worker", faults.workers, length_s),
            "machine slept": self._sleep,
            "Redis down": lambda: faults.kill("Redis", [faults.redis], length_s),
            "clock stepped back": lambda: self._step(-_HOUR_S),
            "upgrade": self._upgrade,
        }

    def _step(self, step_s: int) -> None:
        self._clocks.shift(step_s=step_s)
        time.sleep(_MOMENT_S)

    def _sleep(self) -> None:
        faults = self._faults
        parts: list[Process] = [*faults.webs, *faults.workers, faults.redis]
        families = [[psutil.Process(part.pid), *part.descendants()] for part in parts]
        with frozen([process for family in families for process in family]):
            time.sleep(_MOMENT_S)
            self._clocks.shift(slept_s=8 * _HOUR_S)

    def _upgrade(self) -> None:
        """Everything stops in order. The workers come back well before web does."""
        faults = self._faults
        faults.starting.update(faults.webs)
        for part in (*faults.webs, *faults.workers):
            part.stop(signal.SIGTERM)
        for worker in faults.workers:
            worker.start()
        time.sleep(self._length_s)
        for web in faults.webs:
            web.start()
