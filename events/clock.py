"""The time that events, deadlines and delays go by. It never runs backwards.

The system clock sets it at the start, and a steady clock moves it from then on. The heartbeat keeps
all processes at the time of the one that is furthest ahead.
"""

import sys
import time
from collections.abc import Callable

#: A system clock that jumps ahead is followed after this long, unless it is put back.
FOLLOW_AFTER_MS = 60_000
#: A smaller difference between two clocks is not a step.
SMALLEST_STEP_MS = 1000


def system_ms() -> int:
    return time.time_ns() // 1_000_000


def steady_ms() -> int:
    """Unlike `time.monotonic`, these go on while the machine sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
    if sys.platform == "darwin":
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
    return time.monotonic_ns() // 1_000_000


class Clock:
    def __init__(
        self,
        system: Callable[[], int] = system_ms,
        steady: Callable[[], int] = steady_ms,
        *,
        offset_ms: int | None = None,
    ) -> None:
        """`offset_ms` gives it another process's time: how far that is from the steady clock."""
        self.system_ms = system
        self.steady_ms = steady
        self._offset_ms = system() - steady() if offset_ms is None else offset_ms
        #: By the steady clock: since when the system clock has been ahead.
        self._behind_since_ms: int | None = None

    def now_ms(self) -> int:
        return self.steady_ms() + self._offset_ms

    def proposed_ms(self) -> int:
        """The time that this process would have all go by."""
        system, steady = self.system_ms(), self.steady_ms()
        now, since = steady + self._offset_ms, self._behind_since_ms
        if system - now < SMALLEST_STEP_MS:
            self._behind_since_ms = None
        elif since is None:
            self._behind_since_ms = steady
        elif steady - since >= FOLLOW_AFTER_MS:
            return system
        return now

    def catch_up(self, time_ms: int) -> int:
        """Move on to a time, if it is later. Returns by how much."""
        behind_ms = time_ms - self.steady_ms() - self._offset_ms
        if behind_ms > 0:
            self._offset_ms = max(self._offset_ms, time_ms - self.steady_ms())
        return max(0, behind_ms)
