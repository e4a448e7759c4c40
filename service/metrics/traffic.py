"""Counts of requests and streams, summed over the web processes of one server."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, multiprocess
from prometheus_client.core import Metric

_KINDS = ("move", "read", "write")
_BUCKETS_S = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)
#: Shown from the start, so that a rate over the first failure is not missed.
_USUAL_STATUSES = (200, 500, 503)


class Traffic:
    """Make one in each web process."""

    def __init__(self, folder: Path | None = None) -> None:
        """`folder` is prometheus-client's for its multiprocess mode; None for a lone process."""
        self._folder = folder
        self._registry = own = CollectorRegistry()
        requests = Counter(
            "turnback_requests", "Requests answered.", ["kind", "status"], registry=own
        )
        seconds = Histogram(
            "turnback_request_seconds",
            "Time to answer a request.",
            ["kind"],
            buckets=_BUCKETS_S,
            registry=own,
        )
        self._seconds = {kind: seconds.labels(kind) for kind in _KINDS}
        self._requests = cache(requests.labels)
        for kind in _KINDS:
            for status in _USUAL_STATUSES:
                self._requests(kind, status)
        self.open_streams = self._live_sum("turnback_open_streams", "Event streams held open.")
        self._live_sum("turnback_web_processes", "Web processes running.").set(1)
        if folder is not None:
            (folder / f"{os.getpid()}.pid").touch()

    def count_request(self, kind: str, status: int, seconds: float) -> None:
        self._requests(kind, status).inc()
        self._seconds[kind].observe(seconds)

    def collect(self) -> Iterable[Metric]:
        if self._folder is None:
            return self._registry.collect()
        _forget_dead_processes(self._folder)
        everyone = CollectorRegistry()
        multiprocess.MultiProcessCollector(everyone, self._folder)  # type: ignore[no-untyped-call]
        return everyone.collect()

    def _live_sum(self, name: str, about: str) -> Gauge:
        return Gauge(name, about, registry=self._registry, multiprocess_mode="livesum")


def _forget_dead_processes(folder: Path) -> None:
    """granian has no hook for a process's death. Its counts stay, and its gauges go."""
    for file in folder.glob("*.pid"):
        try:
            os.kill(int(file.stem), 0)
        except OSError:
            multiprocess.mark_process_dead(file.stem, folder)  # type: ignore[no-untyped-call]
            file.unlink(missing_ok=True)
