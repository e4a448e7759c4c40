"""Reading a sheet, with an xlsx file confined to a process of its own.

A few kilobytes of xlsx can cost openpyxl a gigabyte, in more ways than can be checked beforehand.
"""

import atexit
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path
from typing import TypeVar

import msgspec

from service.sheets import Choices, PlayerSheet, SheetError, is_workbook, read_players
from service.sheets.players import read_rows
from service.sheets.resultcolumns import RESULTS
from service.sheets.rows import Row

T = TypeVar("T")

_MAX_MEGABYTES = 200
_MAX_CPU_S = 5
_LOOK_EVERY_S = 0.01
_TOO_COSTLY = "The xlsx file takes too much time or memory to read. Save it as CSV."
_NO_CHOICES = Choices()


def read_sheet(data: bytes, choices: Choices = _NO_CHOICES) -> PlayerSheet:
    """`read_players`, within limits of time and memory."""
    if not is_workbook(data):
        return read_players(data, choices)
    return _read_confined(data, choices, PlayerSheet)


def read_result_rows(data: bytes) -> list[Row]:
    """The rows of a sheet of results, within the same limits."""
    return _read_confined(data, None, list[Row]) if is_workbook(data) else read_rows(data, RESULTS)


def _read_confined(data: bytes, choices: Choices | None, kind: type[T]) -> T:
    """Without `choices`, it is a sheet of results."""
    command = [sys.executable, "-P", "-m", __name__]
    asked = msgspec.msgpack.encode((data, choices))
    reader = subprocess.run(command, input=asked, stdout=subprocess.PIPE)
    if reader.returncode < 0:
        raise SheetError(_TOO_COSTLY)
    reader.check_returncode()
    answer: T | str = msgspec.msgpack.decode(reader.stdout, type=kind | str)
    if isinstance(answer, str):
        raise SheetError(answer)
    return answer


def _confine() -> None:
    """Limit CPU time and memory, beyond what starting used. Past its time, a signal kills it."""
    cpu_s = round(sum(os.times()[:2])) + _MAX_CPU_S
    resource.setrlimit(resource.RLIMIT_CPU, (cpu_s, cpu_s))
    try:
        pages = int(Path("/proc/self/statm").read_text().split()[0])
    except OSError:
        _watch_memory()
    else:
        size = pages * resource.getpagesize() + (_MAX_MEGABYTES << 20)
        resource.setrlimit(resource.RLIMIT_AS, (size, size))


def _watch_memory() -> None:
    """Only Linux holds a process to a size. Elsewhere it looks at its own peak as it runs."""
    most = _peak_bytes() + (_MAX_MEGABYTES << 20)

    def end_if_too_large(*_: object) -> None:
        if _peak_bytes() > most:
            signal.raise_signal(signal.SIGKILL)

    signal.signal(signal.SIGPROF, end_if_too_large)
    signal.setitimer(signal.ITIMER_PROF, _LOOK_EVERY_S, _LOOK_EVERY_S)
    # As Python exits it drops the handler, and the signal would then kill the process.
    atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)


def _peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak << 10


def _sheet_or_refusal(asked: bytes) -> PlayerSheet | list[Row] | str:
    try:
        data, choices = msgspec.msgpack.decode(asked, type=tuple[bytes, Choices | None])
        return read_rows(data, RESULTS) if choices is None else read_players(data, choices)
    except SheetError as error:
        return str(error)
    except MemoryError:
        return _TOO_COSTLY


if __name__ == "__main__":
    _confine()
    sys.stdout.buffer.write(msgspec.msgpack.encode(_sheet_or_refusal(sys.stdin.buffer.read())))
