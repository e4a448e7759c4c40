"""Limits of time and memory that a process sets itself. Windows cannot import this."""

import atexit
import os
import resource
import signal
import sys
from pathlib import Path

_MAX_MEGABYTES = 200
_MAX_CPU_S = 5
_LOOK_EVERY_S = 0.01


def confine() -> None:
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
