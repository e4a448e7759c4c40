"""What 500 spectators add to the cost of a move, without the writes to their sockets and with.

Without: the server's own app runs in this process, on connections that write nowhere. Only the
difference that the spectators make there is used.
"""

import asyncio
import statistics
import time
from types import SimpleNamespace
from typing import Any, Self

import uvloop

from benchmarks.moves import ROUNDS, allow_open_files
from benchmarks.server import Connection, Server, serving
from benchmarks.tables import Table, pair_round, play, streaming
from service.metrics.traffic import Traffic
from service.server.bridge import Bridge

SPECTATORS = 500
#: Games in one measurement; CPU time is counted in hundredths of a second.
_GAMES = 4


class _Nowhere:
    """One request, as granian gives it to the app."""

    def __init__(self, method: str, path: str, token: str, body: bytes = b"") -> None:
        headers = {"authorization": token and f"Bearer {token}", "content-length": str(len(body))}
        self.scope: Any = SimpleNamespace(
            method=method, path=path, query_string="", client=":", scheme="http", headers=headers
        )
        self._body = body
        self.last_sent = b""

    def ask(self, bridge: Bridge) -> asyncio.Task[None]:
        protocol: Any = self
        return asyncio.create_task(bridge.__rsgi__(self.scope, protocol))

    async def __call__(self) -> bytes:
        return self._body

    async def client_disconnect(self) -> None:
        await asyncio.Event().wait()

    def response_bytes(self, status: int, headers: object, body: bytes) -> None:
        if status != 200:
            raise ConnectionError(body.decode())

    def response_stream(self, status: int, headers: object) -> Self:
        return self

    async def send_bytes(self, data: bytes) -> None:
        self.last_sent = data


def measure() -> dict[str, float]:
    """Milliseconds of CPU a move, as medians of alternating rounds."""
    allow_open_files(4 * SPECTATORS)
    with serving() as server:
        return uvloop.run(_measure(server))


async def _measure(server: Server) -> dict[str, float]:
    bridge = Bridge(server.runtime(), Traffic())
    background = asyncio.create_task(bridge.run_background())
    costs: dict[str, list[float]] = {}
    for _ in range(ROUNDS):
        for spectators in (0, SPECTATORS):
            tables = await pair_round(server, 2 * _GAMES)
            dry = [await _dry_ms(server, bridge, t, spectators) for t in tables[:_GAMES]]
            whole = [await _whole_ms(server, t, spectators) for t in tables[_GAMES:]]
            costs.setdefault(f"dry_ms_with_{spectators}", []).append(statistics.mean(dry))
            costs.setdefault(f"whole_ms_with_{spectators}", []).append(statistics.mean(whole))
    background.cancel()
    return {name: statistics.median(figures) for name, figures in costs.items()}


async def _dry_ms(server: Server, bridge: Bridge, table: Table, spectators: int) -> float:
    tokens = [*table.tokens, *[""] * spectators]
    streams = [_Nowhere("GET", f"{table.path}/stream", token) for token in tokens]
    tasks = [stream.ask(bridge) for stream in streams]
    await _until_all_hold(streams, 1)
    # Lets the hub finish taking them in.
    await asyncio.sleep(0.3)
    before = server.cpu_s() + time.process_time()
    for seat, body in table.moves:
        await _Nowhere("POST", f"{table.path}/actions", table.tokens[seat], body).ask(bridge)
    await _until_all_hold(streams, len(table.moves) + 1)
    cpu_s = time.process_time() + server.cpu_s() - before
    for task in tasks:
        task.cancel()
    return cpu_s * 1000 / len(table.moves)


async def _until_all_hold(streams: list[_Nowhere], seq: int) -> None:
    async with asyncio.timeout(30):
        while not all(b"id: %d\n" % seq in stream.last_sent for stream in streams):
            await asyncio.sleep(0.05)


async def _whole_ms(server: Server, table: Table, spectators: int) -> float:
    async def drain(connection: Connection) -> None:
        while await connection.reader.read(1 << 16):
            pass

    async with streaming(server, table, [""] * spectators) as streams:
        readers = [asyncio.create_task(drain(stream)) for stream in streams]
        await asyncio.sleep(0.3)
        pace = await play(server, [table])
    await asyncio.gather(*readers)
    await asyncio.sleep(0.3)
    return 1000 / pace.per_cpu_s
