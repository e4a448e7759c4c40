"""Copied as `sitecustomize.py`, this shifts the clocks of the Python processes that a run starts.

The file `shifts` beside it holds two numbers of seconds: the system clock's steps, and the time
slept. As on Linux, sleep moves the system clock and `CLOCK_BOOTTIME`, and not `time.monotonic`.
"""

import mmap
import struct
import time
from pathlib import Path

SHIFTS = struct.Struct("qq")
_NS = 1_000_000_000


def _shift_clocks() -> None:
    with Path(__file__).with_name("shifts").open("rb") as file:
        shifts = mmap.mmap(file.fileno(), SHIFTS.size, access=mmap.ACCESS_READ)
    time_ns, clock_gettime_ns = time.time_ns, time.clock_gettime_ns

    def shifted_time_ns() -> int:
        return time_ns() + int(sum(SHIFTS.unpack(shifts))) * _NS

    vars(time).update(
        time=lambda: shifted_time_ns() / _NS,
        time_ns=shifted_time_ns,
        clock_gettime_ns=lambda clock: clock_gettime_ns(clock) + SHIFTS.unpack(shifts)[1] * _NS,
    )


if __name__ == "sitecustomize":
    _shift_clocks()
