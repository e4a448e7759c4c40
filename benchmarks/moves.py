"""Moves over HTTP, stored durably: alone, beside open streams, and in a fuller store."""

import asyncio
import resource
import statistics
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial
from typing import NamedTuple

import uvloop

from benchmarks.matches import GAME, MODE, Script, creation, script_for
from benchmarks.server import ADMIN, Connection, Server, serving
from projections.match.events import SYSTEM
from projections.match.state import Match
from projections.streams.transaction import Transaction

AT_ONCE = 16
STREAMS = 2000
ROUNDS = 5
#: Together about as long as one run of the peer's.
_PLAYS_A_ROUND = 3
_LISTINGS = 300

#: By name, what measures a peer's moves a CPU-second.
Rivals = Mapping[str, Callable[[], float]]


class _Table(NamedTuple):
    path: str
    tokens: list[str]
    script: Script


class Pace(NamedTuple):
    per_cpu_s: float
    per_s: float
    p50_ms: float
    p99_ms: float


def measure(rivals: Rivals) -> dict[str, float]:
    """Each figure is the median of its rounds. A machine's speed drifts, so rivals alternate."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * STREAMS), most_files))
    scripts = [script_for(f"bench-{number}") for number in range(AT_ONCE)]
    with serving() as server:
        figures = uvloop.run(_beside_streams(server, scripts, rivals))
    with serving() as small, serving() as large:
        figures |= uvloop.run(_as_the_store_fills(small, large, scripts))
    return figures


async def _beside_streams(
    server: Server, scripts: Sequence[Script], rivals: Rivals
) -> dict[str, float]:
    warm_up = await _seat(server, scripts)
    await _play(server, warm_up)
    watched = [(table.path, "") for table in warm_up] * (STREAMS // AT_ONCE)
    alone, beside, followed, megabytes = [], [], [], []
    theirs: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(ROUNDS):
        for name, measure_rival in rivals.items():
            theirs[name].append(measure_rival())
        # As the peer does, warm up first: the server has stood idle for as long as that ran.
        await _play(server, await _seat(server, scripts))
        alone += [await _play(server, await _seat(server, scripts)) for _ in range(_PLAYS_A_ROUND)]
        before = server.web_megabytes()
        async with _watching(server, watched):
            megabytes.append(server.web_megabytes() - before)
            beside.append(await _play(server, await _seat(server, scripts)))
            tables = await _seat(server, scripts)
            async with _watching(server, [(t.path, token) for t in tables for token in t.tokens]):
                followed.append(await _play(server, tables))
    pace = _median(alone)
    return {
        **{name: statistics.median(figures) for name, figures in theirs.items()},
        "moves_per_cpu_s": pace.per_cpu_s,
        "moves_per_s": pace.per_s,
        "move_p50_ms": pace.p50_ms,
        "move_p99_ms": pace.p99_ms,
        "share_beside_streams": _median(beside).per_cpu_s / pace.per_cpu_s,
        "share_with_both_seats_streaming": _median(followed).per_cpu_s / pace.per_cpu_s,
        # Later rounds reuse the memory that the first one took.
        "kilobytes_per_stream": megabytes[0] * 1000 / STREAMS,
    }


async def _as_the_store_fills(
    small: Server, large: Server, scripts: Sequence[Script]
) -> dict[str, float]:
    paces: tuple[list[Pace], list[Pace]] = ([], [])
    listings: tuple[list[float], list[float]] = ([], [])
    await _fill(small, 1000)
    await _fill(large, 10_000)
    for _ in range(ROUNDS):
        for index, server in enumerate((small, large)):
            paces[index].append(await _play(server, await _seat(server, scripts)))
    for _ in range(_LISTINGS):
        for index, server in enumerate((small, large)):
            listings[index].append(await _listing_ms(server))
    return {
        "move_speed_at_10000": _median(paces[1]).per_cpu_s / _median(paces[0]).per_cpu_s,
        "listing_ms_at_1000": statistics.median(listings[0]),
        "listing_ms_at_10000": statistics.median(listings[1]),
        "web_megabytes_at_10000": large.web_megabytes(),
    }


async def _fill(server: Server, count: int) -> None:
    """Store dealt matches, and have the web process read each, so that its cache is full."""

    def create(match_id: str, transaction: Transaction[Match]) -> None:
        transaction.emit(creation(match_id, match_id), SYSTEM)

    runtime = server.runtime()
    # Only the filling is spared the wait for the disk.
    runtime.client.config_set("appendfsync", "everysec")
    with closing(await Connection.open(server.port)) as connection:
        for match_id in map("stored{}".format, range(count)):
            runtime.matches.create(match_id, partial(create, match_id))
            await connection.fetch("GET", f"/api/v1/matches/{match_id}")
    runtime.client.config_set("appendfsync", "always")
    while runtime.client.info("persistence")["aof_rewrite_in_progress"]:
        await asyncio.sleep(0.1)


async def _listing_ms(server: Server) -> float:
    with closing(await Connection.open(server.port)) as connection:
        started = time.perf_counter()
        await connection.fetch("GET", f"/api/v1/matches?game={GAME}&status=playing")
        return (time.perf_counter() - started) * 1000


async def _seat(server: Server, scripts: Sequence[Script]) -> list[_Table]:
    tables = []
    with closing(await Connection.open(server.port)) as connection:
        for script in scripts:
            body = {"game": GAME, "mode": MODE, "seats": [{}, {}], "seed": script.seed}
            created = await connection.post("/matches", ADMIN, body)
            tokens = [seat["token"] for seat in created["seats"]]
            tables.append(_Table(f"/api/v1/matches/{created['id']}", tokens, script))
    return tables


async def _play(server: Server, tables: Sequence[_Table]) -> Pace:
    """Every table at once, each with one move in flight, for as long as all can go on."""
    latencies: list[float] = []
    length = min(len(table.script.moves) for table in tables)

    async def play_table(table: _Table) -> None:
        with closing(await Connection.open(server.port)) as connection:
            for seat, body in table.script.moves[:length]:
                sent = time.perf_counter()
                await connection.fetch("POST", f"{table.path}/actions", table.tokens[seat], body)
                latencies.append(time.perf_counter() - sent)

    cpu_before, started = server.cpu_s(), time.perf_counter()
    await asyncio.gather(*map(play_table, tables))
    elapsed, cpu = time.perf_counter() - started, server.cpu_s() - cpu_before
    cuts = statistics.quantiles(latencies, n=100)
    return Pace(len(latencies) / cpu, len(latencies) / elapsed, cuts[49] * 1000, cuts[98] * 1000)


@asynccontextmanager
async def _watching(server: Server, watched: Sequence[tuple[str, str]]) -> AsyncIterator[None]:
    async def drain(connection: Connection) -> None:
        while await connection.reader.read(1 << 16):
            pass

    connections, readers = [], []
    try:
        for path, token in watched:
            connections.append(await Connection.open(server.port))
            await connections[-1].begin("GET", f"{path}/stream", token)
            readers.append(asyncio.create_task(drain(connections[-1])))
        yield
        if any(reader.done() for reader in readers):
            raise ConnectionError("A stream ended while it was being measured.")
    finally:
        for connection in connections:
            connection.close()
        await asyncio.gather(*readers)
        # The server's work of closing them belongs to no later figure.
        await asyncio.sleep(0.5)


def _median(paces: Sequence[Pace]) -> Pace:
    return Pace(*map(statistics.median, zip(*paces, strict=True)))
