"""Counts of requests, in memory that all the web processes of one server share.

Each process writes its own row from one thread, so counting takes no lock and no system call.
A process that replaces a dead one carries its row on, so no count ever falls.
"""

import multiprocessing
import os
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)

_KINDS = ("move", "read", "write")
MOVE, READ, WRITE = range(len(_KINDS))
_BUCKETS_S = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)
_STATUSES = 600
#: Shown from the start, so that a rate over the first failure is not missed.
_USUAL_STATUSES = (200, 500, 503)

# A row is its process's id, its open streams, and a block for each kind of request. A block is a
# count for each status, a count for each bucket and one beyond them, and the sum of seconds.
_PID, _STREAMS, _FIRST_BLOCK = range(3)
_SECONDS = _STATUSES + len(_BUCKETS_S) + 1
_BLOCK = _SECONDS + 1
_ROW = _FIRST_BLOCK + len(_KINDS) * _BLOCK


class Counts:
    """One process's row."""

    def __init__(self, row: "memoryview[float]") -> None:
        self._row = row

    def add_request(self, kind: int, status: int, seconds: float) -> None:
        row, block = self._row, _FIRST_BLOCK + kind * _BLOCK
        row[block + status] += 1
        row[block + _STATUSES + bisect_left(_BUCKETS_S, seconds)] += 1
        row[block + _SECONDS] += seconds

    @contextmanager
    def open_stream(self) -> Iterator[None]:
        self._row[_STREAMS] += 1
        try:
            yield
        finally:
            self._row[_STREAMS] -= 1


class Traffic:
    """Make it before the web processes start, and hand it to each."""

    def __init__(self, processes: int) -> None:
        # Twice over, since a process may start before the one that it replaces has gone.
        self._cells = multiprocessing.RawArray("d", 2 * processes * _ROW)
        self._claiming = multiprocessing.Lock()

    def claim_row(self) -> Counts:
        with self._claiming:
            row = next(row for row in self._rows() if not _is_in_use(row))
            row[_PID], row[_STREAMS] = os.getpid(), 0
        return Counts(row)

    def collect(self) -> Iterator[Metric]:
        rows = self._rows()
        totals = [sum(column) for column in zip(*rows, strict=True)]
        requests = CounterMetricFamily(
            "turnback_requests", "Requests answered.", labels=["kind", "status"]
        )
        durations = HistogramMetricFamily(
            "turnback_request_seconds", "Time to answer a request.", labels=["kind"]
        )
        for number, kind in enumerate(_KINDS):
            block = totals[_FIRST_BLOCK + number * _BLOCK :]
            for status, count in enumerate(block[:_STATUSES]):
                if count or status in _USUAL_STATUSES:
                    requests.add_metric([kind, str(status)], count)
            bounds = [*map(str, _BUCKETS_S), "+Inf"]
            buckets = zip(bounds, accumulate(block[_STATUSES:_SECONDS]), strict=True)
            durations.add_metric([kind], list(buckets), block[_SECONDS])
        live = [row for row in rows if _is_in_use(row)]
        yield requests
        yield durations
        yield GaugeMetricFamily("turnback_web_processes", "Web processes running.", len(live))
        streams = sum(row[_STREAMS] for row in live)
        yield GaugeMetricFamily("turnback_open_streams", "Event streams held open.", streams)

    def _rows(self) -> list["memoryview[float]"]:
        cells = memoryview(self._cells).cast("B").cast("d")
        return [cells[start : start + _ROW] for start in range(0, len(cells), _ROW)]


def _is_in_use(row: "memoryview[float]") -> bool:
    if not row[_PID]:
        return False
    try:
        os.kill(int(row[_PID]), 0)
    except OSError:
        return False
    return True
