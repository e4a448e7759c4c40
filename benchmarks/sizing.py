"""What a live match costs, for the sizing note in docs/operating.md.

Play is that of the moves benchmark: Lorcana at an online event, with clocks and players' tokens.
"""

import asyncio
import json
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, closing, contextmanager
from pathlib import Path

import psutil
import uvloop

from benchmarks.moves import TABLES, allow_open_files
from benchmarks.server import Connection, Server, serving
from benchmarks.tables import Table, pair_round, play, streaming
from chaos.processes import Web, wait_until
from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from projections.match.records import IMPORTED
from service.data.backup import back_up
from service.data.datafile import DataFile
from service.data.logs import find_unplayable
from service.data.restore import restore

_IDLE_TABLES = 64
_CACHED = 400
_STORED = 100
#: Two whole periods of the streams' keep-alives.
_IDLE_S = 30


def _parts(server: Server) -> dict[str, list[psutil.Process]]:
    children = server.process.children(recursive=True)
    return {
        "web": server.web_processes(),
        "redis": [child for child in children if child.name().endswith("-server")],
    }


@contextmanager
def _costing(
    figures: dict[str, float], name: str, parts: Mapping[str, Sequence[psutil.Process]], per: float
) -> Iterator[None]:
    """Add each part's milliseconds of CPU within the block, divided by `per`."""

    def used_ms(part: str) -> float:
        return 1000 * sum(sum(process.cpu_times()[:2]) for process in parts[part])

    before = {part: used_ms(part) for part in parts}
    yield
    figures |= {f"{part}_ms_per_{name}": (used_ms(part) - before[part]) / per for part in parts}


def _moves_in(tables: Sequence[Table]) -> int:
    return sum(len(table.moves) for table in tables)


def _copy(server: Server, table: Table, last: int | None, to: Runtime, ids: Sequence[str]) -> None:
    """Copies of a match up to an event, marked as imported since the event knows none of them."""
    store, stream = server.runtime().store, to.matches.stream(table.match_id)
    events, record = list(store.read(stream, 1, last)), {**store.record(stream), IMPORTED: "1"}
    for match_id in ids:
        to.matches.adopt(match_id, events, record)


async def _live_costs(server: Server, other_web: Web) -> dict[str, float]:
    figures: dict[str, float] = {}
    parts = _parts(server)
    tables = await pair_round(server, TABLES)
    with _costing(figures, "move_and_both_streams", parts, _moves_in(tables)):
        await play(server, tables)

    # The other process caches one match, so it has to load nearly every move's.
    tables = await pair_round(server, TABLES)
    apart = {**parts, "moving_web": other_web.descendants()}
    with _costing(figures, "move_apart_from_one_stream", apart, _moves_in(tables)):
        await play(server, tables, streaming_seats=1, moves_port=other_web.port)

    async with AsyncExitStack() as stack:
        for table in await pair_round(server, _IDLE_TABLES, planned=False):
            await stack.enter_async_context(streaming(server, table, table.tokens))
        await asyncio.sleep(1)
        with _costing(figures, "idle_stream_minute", parts, 2 * _IDLE_TABLES * _IDLE_S / 60):
            await asyncio.sleep(_IDLE_S)
    return figures


async def _memory_costs(server: Server, table: Table) -> dict[str, float]:
    """Of a match that is half played."""
    ids = [f"live{number}" for number in range(_CACHED)]
    _copy(server, table, len(table.moves) // 2, server.runtime(), ids)
    before = server.web_megabytes()
    with closing(await Connection.open(server.port)) as connection:
        for match_id in ids:
            await connection.get(f"/matches/{match_id}")
    return {"web_kilobytes_per_cached_match": (server.web_megabytes() - before) * 1000 / len(ids)}


def _stored_costs(server: Server, table: Table) -> dict[str, float]:
    """In databases of their own, which hold nothing else."""
    runtime = Runtime(Settings(redis_url=f"{server.redis_url}?db=1"))
    before = runtime.client.info("memory")["used_memory"]
    _copy(server, table, None, runtime, [f"done{number}" for number in range(_STORED)])
    used = runtime.client.info("memory")["used_memory"] - before

    with tempfile.TemporaryDirectory() as folder:
        path, started = Path(folder) / "backup.jsonl", time.process_time()
        back_up(runtime, path)
        backed_up = time.process_time()
        with path.open("rb") as file:
            dump = DataFile(file, "backup")
            empty = Runtime(Settings(redis_url=f"{server.redis_url}?db=2"))
            restore(empty, dump, find_unplayable(dump))
        return {
            "moves_per_match": len(table.moves),
            "redis_kilobytes_per_match": used / _STORED / 1000,
            "backup_kilobytes_per_match": path.stat().st_size / _STORED / 1000,
            "backup_ms_per_match": 1000 * (backed_up - started) / _STORED,
            "restore_ms_per_match": 1000 * (time.process_time() - backed_up) / _STORED,
        }


async def _measure(server: Server, other_web: Web) -> dict[str, float]:
    warm_up = await pair_round(server, TABLES // 2)
    await play(server, warm_up)
    middling = sorted(warm_up, key=lambda table: len(table.moves))[len(warm_up) // 2]
    figures = _stored_costs(server, middling) | await _memory_costs(server, middling)
    return figures | await _live_costs(server, other_web)


def measure() -> dict[str, float]:
    allow_open_files(2048)
    with serving() as server, tempfile.TemporaryDirectory() as folder:
        flags = ("--redis-url", server.redis_url, "--cached-matches=1")
        with Web("web", Path(folder), {}, *flags) as other_web:
            wait_until(lambda: other_web.answers("/healthz"), "the second web process")
            return uvloop.run(_measure(server, other_web))


if __name__ == "__main__":
    print(json.dumps({name: round(value, 2) for name, value in measure().items()}, indent=2))
