"""What a live match costs, for the sizing note in docs/operating.md.

Each match has a clock, and is a copy of one Lorcana game of middling length.
"""

import asyncio
import json
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from itertools import product
from pathlib import Path

import psutil
import uvloop

from benchmarks.matches import GAME, MODE, Script, script_for
from benchmarks.server import ADMIN, Connection, Server, serving
from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from projections.tokens import token_hash
from service.data.backup import back_up
from service.data.datafile import DataFile
from service.data.logs import find_unplayable
from service.data.restore import restore

_WATCHED = 300
_FINISHED = 100
#: One whole period of the streams' keep-alives.
_IDLE_S = 15


def _token(match_id: str, seat: int) -> str:
    return f"seat.{match_id}.{seat}.secret"


async def _play_one(connection: Connection, script: Script, moves: int) -> str:
    body = {"game": GAME, "mode": MODE, "seats": [{}, {}], "seed": script.seed}
    created = await connection.post("/matches", ADMIN, {**body, "clock": {"bank_s": 3600}})
    for seat, move in script.moves[:moves]:
        path = f"/api/v1/matches/{created['id']}/actions"
        await connection.fetch("POST", path, created["seats"][seat]["token"], move)
    return str(created["id"])


def _copy(runtime: Runtime, original: str, ids: Sequence[str]) -> None:
    stream = runtime.matches.stream(original)
    events, record = list(runtime.store.read(stream)), runtime.store.record(stream)
    for match_id in ids:
        tokens = {f"token:{seat}": token_hash(_token(match_id, seat)) for seat in (0, 1)}
        runtime.matches.adopt(match_id, events, {**record, **tokens})


def _cpu_ms(server: Server) -> tuple[float, float]:
    """Of the web process, and of Redis."""
    children = server.process.children(recursive=True)
    web = [child for child in children if child.cmdline()[-1:] == ["web"]]
    redis = [child for child in children if child.name().endswith("-server")]

    def used(processes: list[psutil.Process]) -> float:
        return 1000 * sum(sum(process.cpu_times()[:2]) for process in processes)

    return used(web), used(redis)


def _since(server: Server, before: tuple[float, float], name: str, per: float) -> dict[str, float]:
    web, redis = (now - then for now, then in zip(_cpu_ms(server), before, strict=True))
    return {f"web_ms_per_{name}": web / per, f"redis_ms_per_{name}": redis / per}


async def _cost_of_moves(
    server: Server, ids: Sequence[str], moves: Sequence[tuple[int, bytes]], name: str
) -> dict[str, float]:
    """Each move in every match in turn."""
    before = _cpu_ms(server)
    with closing(await Connection.open(server.port)) as connection:
        for (seat, move), match_id in product(moves, ids):
            path = f"/api/v1/matches/{match_id}/actions"
            await connection.fetch("POST", path, _token(match_id, seat), move)
    return _since(server, before, name, len(ids) * len(moves))


async def _live_costs(server: Server, script: Script) -> dict[str, float]:
    cached = Settings().cached_matches
    ids, middle = [f"live{number}" for number in range(cached + 8)], len(script.moves) // 2
    with closing(await Connection.open(server.port)) as connection:
        original = await _play_one(connection, script, middle)
    _copy(server.runtime(), original, ids)
    moves, megabytes = script.moves[middle:], server.web_megabytes()

    # They just outnumber the cache, so each has left it by its next turn.
    figures = await _cost_of_moves(server, ids, moves[:2], "uncached_move")
    figures["web_kilobytes_per_cached_match"] = (server.web_megabytes() - megabytes) * 1000 / cached

    streams, watched = [], ids[:_WATCHED]
    for match_id, seat in product(watched, (0, 1)):
        streams.append(await Connection.open(server.port))
        await streams[-1].begin("GET", f"/api/v1/matches/{match_id}/stream", _token(match_id, seat))
    figures |= await _cost_of_moves(server, watched, moves[2:6], "streamed_move")
    await asyncio.sleep(1)
    before = _cpu_ms(server)
    await asyncio.sleep(_IDLE_S)
    figures |= _since(server, before, "idle_stream_minute", len(streams) * _IDLE_S / 60)
    for stream in streams:
        stream.close()
    return figures


async def _stored_costs(server: Server, script: Script) -> dict[str, float]:
    runtime = server.runtime()
    with closing(await Connection.open(server.port)) as connection:
        original = await _play_one(connection, script, len(script.moves))
    before = runtime.client.info("memory")["used_memory"]
    _copy(runtime, original, [f"done{number}" for number in range(1, _FINISHED)])
    used = runtime.client.info("memory")["used_memory"] - before

    with tempfile.TemporaryDirectory() as folder:
        path, started = Path(folder) / "backup.jsonl", time.process_time()
        back_up(runtime, path)
        backed_up = time.process_time()
        with path.open("rb") as file:
            dump = DataFile(file, "backup")
            empty = Runtime(Settings(redis_url=f"{server.redis_url}?db=1"))
            restore(empty, dump, find_unplayable(dump))
        return {
            "moves_per_match": len(script.moves),
            "redis_kilobytes_per_match": used / (_FINISHED - 1) / 1000,
            "backup_kilobytes_per_match": path.stat().st_size / _FINISHED / 1000,
            "backup_ms_per_match": 1000 * (backed_up - started) / _FINISHED,
            "restore_ms_per_match": 1000 * (time.process_time() - backed_up) / _FINISHED,
        }


def measure() -> dict[str, float]:
    scripts = [script_for(f"sizing-{number}") for number in range(9)]
    script = sorted(scripts, key=lambda script: len(script.moves))[len(scripts) // 2]
    with serving() as server:
        return uvloop.run(_stored_costs(server, script)) | uvloop.run(_live_costs(server, script))


if __name__ == "__main__":
    print(json.dumps({name: round(value, 2) for name, value in measure().items()}, indent=2))
