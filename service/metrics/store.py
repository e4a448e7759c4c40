"""Gauges read from Redis. They cover the whole service, so every web process gives the same."""

import threading
from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily, Metric
from redis.exceptions import ResponseError

from events.connection import STORAGE_ERRORS, primaries
from projections.commands.runtime import Runtime
from projections.match.projection import MATCHES, facet
from projections.match.state import STATUSES
from workers.jobs import QUEUES

#: `/metrics` needs no token and has no rate limit, so it must not be a way to load Redis.
_FRESH_FOR_MS = 1000


class StoreGauges:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._lock = threading.Lock()
        self._read_at_ms = 0
        self._gauges: list[Metric] = []

    def collect(self) -> list[Metric]:
        with self._lock:
            if not 0 <= self._runtime.now_ms() - self._read_at_ms < _FRESH_FOR_MS:
                self._gauges = self._read()
                self._read_at_ms = self._runtime.now_ms()
            return self._gauges

    def _read(self) -> list[Metric]:
        try:
            gauges = [*self._work(), *self._matches(), *self._memory()]
        except STORAGE_ERRORS:
            gauges = []
        up = GaugeMetricFamily("turnback_storage_up", "1 if Redis answers.", int(bool(gauges)))
        return [up, *gauges]

    def _work(self) -> Iterator[Metric]:
        due, heartbeat = self._runtime.store.due, self._runtime.heartbeat
        now = self._runtime.now_ms()
        oldest_ms = min((ticket.at_ms for ticket in due.up_to(now, 1)), default=now)
        yield GaugeMetricFamily(
            "turnback_oldest_overdue_seconds",
            "The age of the oldest overdue work; 0 if there is none.",
            (now - oldest_ms) / 1000,
        )
        yield GaugeMetricFamily("turnback_overdue_jobs", "Jobs that are overdue.", due.count(now))
        served = self._runtime.pulses.served_queues()
        queues = GaugeMetricFamily(
            "turnback_queue_served", "1 if a worker is taking this queue's tasks.", labels=["queue"]
        )
        for queue in QUEUES:
            queues.add_metric([queue], int(queue in served))
        yield queues
        if (beat_ms := heartbeat.last_beat_ms("relay")) is not None:
            yield GaugeMetricFamily(
                "turnback_relay_silence_seconds",
                "The time since any relay's last heartbeat.",
                max(0, now - beat_ms) / 1000,
            )

    def _matches(self) -> Iterator[Metric]:
        matches = GaugeMetricFamily("turnback_matches", "Stored matches.", labels=["status"])
        for status in STATUSES:
            count = self._runtime.store.listings.count(MATCHES.kind, facet(None, status, None))
            matches.add_metric([status], count)
        yield matches

    def _memory(self) -> Iterator[Metric]:
        try:
            nodes = [node.info("memory") for node in primaries(self._runtime.client)]
        except ResponseError:
            # A managed Redis may forbid INFO, and be up all the same.
            return
        used = sum(node["used_memory"] for node in nodes)
        yield GaugeMetricFamily("turnback_storage_used_bytes", "Memory that Redis uses.", used)
        shares = [
            node["used_memory"] / node["maxmemory"] for node in nodes if node.get("maxmemory")
        ]
        if shares:
            yield GaugeMetricFamily(
                "turnback_storage_full_ratio",
                "The share of maxmemory in use on the fullest node. At 1, writes are refused.",
                max(shares),
            )
