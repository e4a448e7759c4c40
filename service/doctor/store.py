"""Checks of Redis and of the workers."""

from collections.abc import Iterator
from contextlib import suppress

from redis.exceptions import ResponseError

from events.connection import primaries
from events.diagnosis import outdated, setup_warnings, version_of
from events.disk_full import is_disk_full
from events.slots import partitions_held
from projections.commands import restoring
from projections.commands.runtime import Runtime
from service.doctor.findings import Finding, size_text
from service.processes.redis_binary import installed_servers
from workers.jobs import QUEUES

_NEARLY_FULL = 0.8
_LONG_OVERDUE_MS = 30_000


def check_program() -> Iterator[Finding]:
    if program := next(installed_servers(), None):
        yield Finding("ok", f"{program} is installed.")
    else:
        advice = "Start `turnback serve` once while you are online, and it fetches one."
        yield Finding("warning", "No Redis 7+ or Valkey is installed.", advice)


def check_redis(runtime: Runtime) -> Iterator[Finding]:
    client = runtime.client
    if too_old := outdated(client):
        yield Finding("problem", too_old)
        return
    if restoring.is_restoring(runtime):
        advice = "Run `turnback restore` again with the same file."
        yield Finding("problem", "A restore into it has not finished.", advice)
    yield Finding("ok", f"It answers, as version {version_of(primaries(client)[0]) or 'unknown'}.")
    if is_disk_full(client):
        yield Finding("problem", "It refuses writes: disk full.", "Free some space on its disk.")
    yield from (Finding("warning", warning) for warning in setup_warnings(client))
    yield from _check_memory(runtime)
    if runtime.store.is_cluster:
        held = partitions_held(client)
        if max(held) - min(held) > 1:
            fact = f"Its primaries hold from {min(held)} to {max(held)} of the partitions."
            yield Finding("warning", fact, f"`turnback slots {len(held)}` gives even ranges.")


def _check_memory(runtime: Runtime) -> Iterator[Finding]:
    with suppress(ResponseError):
        for node in primaries(runtime.client):
            memory = node.info("memory")
            used, most = memory["used_memory"], memory.get("maxmemory")
            if most and used > _NEARLY_FULL * most:
                yield Finding(
                    "problem" if used >= most else "warning",
                    f"It uses {size_text(used)} of its {size_text(most)} of memory.",
                    "Move finished events out with `turnback archive`, or raise maxmemory.",
                )


def check_workers(runtime: Runtime, *, under_serve: bool) -> Iterator[Finding]:
    idle = ",".join(sorted(set(QUEUES) - runtime.pulses.served_queues()))
    if idle:
        advice = (
            "If no problem above explains it, stop `turnback serve` and start it again."
            if under_serve
            else f"Run: turnback worker --queues {idle}"
        )
        yield Finding("problem", f"No worker is taking tasks for {idle}.", advice)
        return
    yield Finding("ok", "Every queue is being served.")
    if overdue := runtime.store.due.count(runtime.now_ms() - _LONG_OVERDUE_MS):
        advice = "See the server's log. If the machine is busy, lower --think-ms."
        yield Finding("warning", f"Jobs that have waited over 30 seconds: {overdue}.", advice)
