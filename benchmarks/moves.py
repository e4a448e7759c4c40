"""Real play through `turnback serve`: against the peer, beside open streams, in a fuller store."""

import asyncio
import resource
import statistics
import time
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.matches import GAME, creation
from benchmarks.server import Connection, Server, serving
from benchmarks.tables import Pace, median_pace, pair_round, play, streaming
from chaos.safeguards import Patch, copy_source
from projections.match.events import SYSTEM
from projections.match.state import Match
from projections.streams.transaction import Transaction

TABLES = 16
STREAMS = 2000
ROUNDS = 5
_LISTINGS = 300
_NO_SIGNING = Patch(
    "projections/commands/matches/playing.py", "runtime.signing_keys.remembered()", "None"
)

#: By name, what measures a peer's moves a CPU-second.
Rivals = Mapping[str, Callable[[], float]]


def against(rivals: Rivals) -> dict[str, float]:
    """Each figure is the median of its rounds. A machine's speed drifts, so rivals alternate."""
    with serving() as server:
        return uvloop.run(_against(server, rivals))


def at_scale() -> dict[str, float]:
    allow_open_files(4 * STREAMS)
    with serving() as server:
        figures = uvloop.run(_beside_streams(server))
    with serving() as small, serving() as large:
        return figures | uvloop.run(_as_the_store_fills(small, large))


def signing() -> tuple[float, float]:
    """Moves a CPU-second, and those of a copy of the code that signs none."""
    with TemporaryDirectory(prefix="turnback-bench-") as folder:
        copy_source(Path(folder), _NO_SIGNING)
        return against_source(Path(folder))


def against_source(source: Path) -> tuple[float, float]:
    """Moves a CPU-second of this code and of the code in a folder, in alternating rounds."""

    async def alternate(ours: Server, other: Server) -> tuple[float, float]:
        rounds = [(await _play_round(ours), await _play_round(other)) for _ in range(1 + ROUNDS)]
        # The first round warms them up.
        own, others = zip(*rounds[1:], strict=True)
        return median_pace(own).per_cpu_s, median_pace(others).per_cpu_s

    with serving() as ours, serving(source=source) as other:
        return uvloop.run(alternate(ours, other))


def allow_open_files(wanted: int) -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, wanted), most))


async def _play_round(server: Server) -> Pace:
    return await play(server, await pair_round(server, TABLES))


async def _against(server: Server, rivals: Rivals) -> dict[str, float]:
    ours: list[Pace] = []
    theirs: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(ROUNDS):
        for name, measure_rival in rivals.items():
            theirs[name].append(measure_rival())
        # As the peer does, warm up first: the server has stood idle for as long as that ran.
        await _play_round(server)
        ours.append(await _play_round(server))
    medians = {name: statistics.median(figures) for name, figures in theirs.items()}
    return medians | median_pace(ours)._asdict()


async def _beside_streams(server: Server) -> dict[str, float]:
    watched = await pair_round(server, TABLES)
    await play(server, watched)
    alone, beside, megabytes = [], [], []
    for _ in range(ROUNDS):
        alone.append(await _play_round(server))
        before = server.web_megabytes()
        async with AsyncExitStack() as stack:
            for table in watched:
                spectators = [""] * (STREAMS // TABLES)
                await stack.enter_async_context(streaming(server, table, spectators))
            megabytes.append(server.web_megabytes() - before)
            beside.append(await _play_round(server))
        # The server's work of closing them belongs to no later figure.
        await asyncio.sleep(0.5)
    return {
        "share_beside_streams": median_pace(beside).per_cpu_s / median_pace(alone).per_cpu_s,
        # Later rounds reuse the memory that the first one took.
        "kilobytes_per_stream": megabytes[0] * 1000 / STREAMS,
    }


async def _as_the_store_fills(small: Server, large: Server) -> dict[str, float]:
    paces: tuple[list[Pace], list[Pace]] = ([], [])
    listings: tuple[list[float], list[float]] = ([], [])
    await _fill(small, 1000)
    await _fill(large, 10_000)
    for _ in range(ROUNDS):
        for index, server in enumerate((small, large)):
            paces[index].append(await _play_round(server))
    for _ in range(_LISTINGS):
        for index, server in enumerate((small, large)):
            listings[index].append(await _listing_ms(server))
    return {
        "move_speed_at_10000": median_pace(paces[1]).per_cpu_s / median_pace(paces[0]).per_cpu_s,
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
