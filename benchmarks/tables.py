"""Real play: a round of an online event, with clocks, players' tokens and both seats streaming."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from random import Random
from typing import NamedTuple

from benchmarks.matches import GAME, MODE, Move, moves_to_the_end
from benchmarks.server import ADMIN, Connection, Server

_CLOCK = {"bank_s": 1500, "increment_s": 5}


class Table(NamedTuple):
    match_id: str
    #: The players', by seat.
    tokens: list[str]
    #: All of a game but its last move.
    moves: list[Move]

    @property
    def path(self) -> str:
        return f"/api/v1/matches/{self.match_id}"


class Pace(NamedTuple):
    per_cpu_s: float
    per_s: float
    p50_ms: float
    p99_ms: float


def median_pace(paces: Sequence[Pace]) -> Pace:
    return Pace(*map(statistics.median, zip(*paces, strict=True)))


async def pair_round(server: Server, tables: int, *, planned: bool = True) -> list[Table]:
    """Round 1 of a new event. Its deals are secret, so the moves are planned from the store."""
    settings = {"name": "Bench", "format": "swiss", "game": GAME, "mode": MODE, "clock": _CLOCK}
    with closing(await Connection.open(server.port)) as connection:
        path = f"/tournaments/{(await connection.post('/tournaments', ADMIN, settings))['id']}"
        tokens = {}
        for number in range(2 * tables):
            player = await connection.post(f"{path}/players", ADMIN, {"name": f"Player {number}"})
            tokens[player["id"]] = player["token"]
        await connection.post(f"{path}/rounds", ADMIN, {"number": 1})
        while (round_ := await connection.get(f"{path}/rounds/1"))["status"] == "pairing":
            await asyncio.sleep(0.1)
        seated, matches = [], server.runtime().matches
        for number, table in enumerate(round_["tables"]):
            match_id = table["matches"][0]
            while not matches.store.head_seq(matches.stream(match_id)):
                await asyncio.sleep(0.1)
            moves = moves_to_the_end(matches.at(match_id, 1), Random(number)) if planned else []
            seated.append(Table(match_id, [tokens[table["a"]], tokens[table["b"]]], moves[:-1]))
    return seated


async def play(
    server: Server,
    tables: Sequence[Table],
    *,
    streaming_seats: int = 2,
    moves_port: int | None = None,
    pause_s: float = 0,
) -> Pace:
    """Every table at once, each with one move in flight.

    A move is done when it is answered and the seats' streams have delivered its position.
    `moves_port` is that of another web process, to take the moves. `pause_s` follows each move.
    """
    latencies: list[float] = []

    async def play_table(table: Table, streams: Sequence[Connection]) -> None:
        with closing(await Connection.open(moves_port or server.port)) as connection:
            for seq, (seat, body) in enumerate(table.moves, start=2):
                sent = time.perf_counter()
                await connection.fetch("POST", f"{table.path}/actions", table.tokens[seat], body)
                for stream in streams:
                    await stream.await_message(seq)
                latencies.append(time.perf_counter() - sent)
                if pause_s:
                    await asyncio.sleep(pause_s)

    async with AsyncExitStack() as stack:
        seats = [
            await stack.enter_async_context(
                streaming(server, table, table.tokens[:streaming_seats])
            )
            for table in tables
        ]
        cpu_before, started = server.cpu_s(), time.perf_counter()
        await asyncio.gather(*map(play_table, tables, seats))
        elapsed, cpu = time.perf_counter() - started, server.cpu_s() - cpu_before
    cuts = statistics.quantiles(latencies, n=100)
    return Pace(len(latencies) / cpu, len(latencies) / elapsed, cuts[49] * 1000, cuts[98] * 1000)


@asynccontextmanager
async def streaming(
    server: Server, table: Table, tokens: Sequence[str]
) -> AsyncIterator[list[Connection]]:
    """A stream of the match for each token; "" for a spectator."""
    async with AsyncExitStack() as stack:
        streams = []
        for token in tokens:
            streams.append(stack.enter_context(closing(await Connection.open(server.port))))
            await streams[-1].begin("GET", f"{table.path}/stream", token)
        yield streams
