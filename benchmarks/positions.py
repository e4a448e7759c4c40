"""Reading the past: any position with cold caches, frames in bulk, and what a match weighs."""

import asyncio
import statistics
import time
from contextlib import closing
from functools import partial
from random import Random

import msgspec

from benchmarks.matches import creation, move_at_random
from benchmarks.server import ADMIN, Connection, Server, serving
from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM, Conceded, Rewound, seat_actor
from projections.match.projection import MATCHES
from projections.match.state import Match
from projections.streams.transaction import Transaction
from service.api.callers import NOBODY
from service.api.matches.reading import position_for

_SAMPLES = 60
_FRAMES = 300
_ROUNDS = 5


def measure() -> dict[str, float]:
    figures = {}
    with serving() as server:
        runtime = server.runtime()
        for length in (3000, 30_000):
            match_id = store_match(runtime, length)
            figures[f"position_ms_of_{length}"] = _cold_position_ms(runtime, match_id, length)
        match_id = store_match(runtime, 3000, as_imported=True)
        figures["position_ms_imported"] = _cold_position_ms(runtime, match_id, 3000)
        match_id = store_match(runtime, _FRAMES, as_imported=True)
        figures["kilobytes_imported"] = _redis_bytes(runtime, match_id) / 1000
        match_id = store_match(runtime, _FRAMES)
        figures["kilobytes_per_match"] = _redis_bytes(runtime, match_id) / 1000
        return figures | asyncio.run(_frames_against_calls(server, match_id))


def store_match(runtime: Runtime, length: int, *, as_imported: bool = False) -> str:
    """A finished match of so many events. Games are shorter, so each that ends is rewound."""
    seed, rng = f"long{length}", Random(length)
    match_id = f"{seed}-imported" if as_imported else seed
    created = creation(match_id, seed, as_imported=as_imported)

    def play_on(transaction: Transaction[Match]) -> int:
        match = transaction.state
        if match.result is not None:
            transaction.emit(Rewound(1, "reshuffle", "Again"), SYSTEM)
        while match.result is None and match.seq < length - 1:
            move_at_random(transaction, rng)
        if match.seq == length - 1 and match.result is None:
            transaction.emit(Conceded(), seat_actor(0))
        return match.seq

    runtime.matches.create(match_id, lambda tx: tx.emit(created, SYSTEM))
    while runtime.matches.write(match_id, play_on) < length:
        pass
    return match_id


def _cold_position_ms(warm: Runtime, match_id: str, length: int) -> float:
    """What the route does, for positions as far past a snapshot as any can be."""
    every = MATCHES.snapshot_every
    times = []
    for seq in Random(0).sample(range(every - 1, length, every), _SAMPLES):
        cold = Runtime(warm.settings, client=warm.client)
        # A running process has its connections open.
        cold.store.snapshot(cold.matches.stream("none"), None)
        started = time.perf_counter()
        msgspec.json.encode(position_for(cold, NOBODY, match_id, seq, None))
        times.append(time.perf_counter() - started)
    return statistics.median(times) * 1000


def _redis_bytes(runtime: Runtime, match_id: str) -> int:
    keys = runtime.matches.stream(match_id).keys
    own = (keys.events, keys.record, keys.snapshots, keys.summary)
    return sum(runtime.client.memory_usage(key, samples=0) or 0 for key in own)


async def _frames_against_calls(server: Server, match_id: str) -> dict[str, float]:
    path = f"/api/v1/matches/{match_id}"
    in_bulk, one_by_one = [], []
    with closing(await Connection.open(server.port)) as connection:
        get = partial(connection.fetch, "GET", token=ADMIN)
        for _ in range(_ROUNDS):
            started = time.perf_counter()
            await get(f"{path}/frames?as=0&limit={_FRAMES}")
            middle = time.perf_counter()
            for seq in range(1, _FRAMES + 1):
                await get(f"{path}?as=0&at={seq}")
            in_bulk.append(middle - started)
            one_by_one.append(time.perf_counter() - middle)
    bulk_ms, calls_ms = (statistics.median(times) * 1000 for times in (in_bulk, one_by_one))
    return {"frames_ms": bulk_ms, "calls_ms": calls_ms}
