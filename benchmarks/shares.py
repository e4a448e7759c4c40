"""A move's 99th percentile, and web's memory, beside each kind of costly caller."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

import msgspec
import psutil
import uvloop

from benchmarks.lists import card_files
from benchmarks.matches import GAME, MODE
from benchmarks.moves import allow_open_files
from benchmarks.server import ADMIN, HOST, Connection, Server, serving
from benchmarks.tables import pair_round, play
from benchmarks.visitors import Visitor
from service.server.backlog import UNREAD_FOR_S

UNREAD = "100 unread streams"
_TABLES, _PAUSE_S = 4, 0.025
_INVENTED_CARDS = 2500
_SEARCH_BOTS = {"game": GAME, "mode": MODE, "seats": [{"bot": "search"}, {"bot": "search"}]}
_LOOK_EVERY_S = 0.1


class Beside(NamedTuple):
    p99_ms: float
    #: The caller's requests that were answered, other than with 429 or 503.
    served: int
    web_mb: float
    #: With its side process.
    both_mb: float


class Figures(NamedTuple):
    quiet_p99_ms: float
    beside: dict[str, Beside]
    others: dict[str, float]


def measure(cards: str | None) -> Figures:
    """`cards` is a pattern of card files."""
    files = [file.read_bytes() for file in card_files(cards)] if cards else [_invented_cards()]
    allow_open_files(2048)
    with serving(f"--trusted-proxies={HOST}", default_limits=True) as server:
        return uvloop.run(_measure(server, files))


async def _measure(server: Server, files: list[bytes]) -> Figures:
    match_id, last_seq, export = await _finished_match(server)
    await _beside(server, _idle)
    quiet = [await _beside(server, _idle)]
    importing = asyncio.create_task(_import_cards(server, files))
    beside = {"the admin's card import": await _beside(server, lambda _: asyncio.shield(importing))}
    await importing

    stream, visitors = f"/matches/{match_id}/stream?after=0", dict[str, Visitor]()
    callers: dict[str, Callable[[Visitor], Awaitable[None]]] = {
        UNREAD: lambda visitor: visitor.leave_open(100, "GET", stream),
        "100 stalled uploads": lambda g: g.leave_open(100, "POST", "/matches/import", 4 << 20),
        "streams read from the start": lambda visitor: visitor.read_streams(stream, last_seq),
    }
    for name, request in _requests(match_id, export).items():
        callers[name] = partial(_repeat, request)
    for name, caller in callers.items():
        visitors[name] = Visitor(server.port)
        beside[name] = await _beside(server, caller, visitors[name])
        if len(beside) % 5 == 0:
            quiet.append(await _beside(server, _idle))

    others = {"an event's game of greedy bots, s": await _event_game_s(server)}
    name, body = "practice matches of search bots", msgspec.json.encode(_SEARCH_BOTS)
    beside[name] = await _beside(server, lambda visitor: visitor.repeat("POST", "/matches", body))
    others["  beside those practice matches"] = await _event_game_s(server)
    others[f"unread streams still open, over {UNREAD_FOR_S:g} s later"] = await _open_streams(
        server
    )
    stalled = visitors["100 stalled uploads"].sockets
    others["stalled uploads that got 408"] = sum(s.recv(12).endswith(b"408") for s in stalled)
    return Figures(statistics.median(each.p99_ms for each in quiet), beside, others)


def _requests(match_id: str, export: bytes) -> dict[str, tuple[str, str, bytes]]:
    rng = Random(0)
    unknown = "\n".join(f"1 {_word(rng)} {_word(rng)} - {_word(rng)}" for _ in range(100)).encode()

    def empty_lists(size: int) -> bytes:
        return b"[" + b"[]," * (size // 3 - 2) + b"[]]"

    return {
        "deck checks of 100 unknown names": ("POST", f"/games/{GAME}/decks/check", unknown),
        "the card catalog": ("GET", f"/games/{GAME}/cards?limit=1000", b""),
        "match imports": ("POST", "/matches/import", export),
        "imports of 8 MiB of empty lists": ("POST", "/matches/import", empty_lists(8 << 20)),
        "imports of 32 MiB": ("POST", "/matches/import", empty_lists(32 << 20)),
        "JSON bodies of 1 MiB": ("POST", "/matches", empty_lists(1 << 20)),
        "exports": ("GET", f"/matches/{match_id}/export", b""),
        "frames": ("GET", f"/matches/{match_id}/frames?limit=1000", b""),
        "listings of 200 matches": ("GET", "/matches?limit=200", b""),
        "positions": ("GET", f"/matches/{match_id}?at=23", b""),
    }


async def _repeat(request: tuple[str, str, bytes], visitor: Visitor) -> None:
    await visitor.repeat(*request)


async def _idle(visitor: Visitor) -> None:
    pass


async def _beside(
    server: Server, caller: Callable[[Visitor], Awaitable[None]], visitor: Visitor | None = None
) -> Beside:
    visitor, tables = visitor or Visitor(server.port), await pair_round(server, _TABLES)
    web, peaks = _web_process(server), [0.0, 0.0]

    async def watch_memory() -> None:
        side: list[psutil.Process] = []
        while True:
            side = [process for process in side if process.is_running()] or web.children()
            with suppress(psutil.NoSuchProcess):
                own, aside = _megabytes(web), sum(map(_megabytes, side))
                peaks[:] = max(peaks[0], own), max(peaks[1], own + aside)
            await asyncio.sleep(_LOOK_EVERY_S)

    tasks = [asyncio.ensure_future(caller(visitor)), asyncio.create_task(watch_memory())]
    pace = await play(server, tables, pause_s=_PAUSE_S)
    for task in tasks:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
    return Beside(pace.p99_ms, visitor.served, *peaks)


def _web_process(server: Server) -> psutil.Process:
    """granian's one worker."""
    (part,) = (p for p in server.process.children() if "web" in p.cmdline()[-2:])
    return max(part.children(), key=_megabytes)


def _megabytes(process: psutil.Process) -> float:
    return int(process.memory_info().rss) / 1e6


async def _import_cards(server: Server, files: list[bytes]) -> None:
    with closing(await Connection.open(server.port)) as connection:
        for file in files:
            await connection.fetch("POST", f"/api/v1/games/{GAME}/cards", ADMIN, file)


async def _finished_match(server: Server) -> tuple[str, int, bytes]:
    """A revealed match's id, length and export."""
    body = {**_SEARCH_BOTS, "seats": [{"bot": "random"}] * 2, "seed": "long", "reveal": "end"}
    with closing(await Connection.open(server.port)) as connection:
        match_id = (await connection.post("/matches", ADMIN, body))["id"]
        while not (position := await connection.get(f"/matches/{match_id}"))["revealed"]:
            await asyncio.sleep(_LOOK_EVERY_S)
        return match_id, position["seq"], await connection.download(f"/matches/{match_id}/export")


async def _event_game_s(server: Server) -> float:
    settings = {"name": "Bots", "format": "single_elimination", "game": GAME, "best_of": 1}
    with closing(await Connection.open(server.port)) as connection:
        path = f"/tournaments/{(await connection.post('/tournaments', ADMIN, settings))['id']}"
        for name in "AB":
            await connection.post(f"{path}/players", ADMIN, {"name": name, "bot": "greedy"})
        started = time.perf_counter()
        await connection.post(f"{path}/rounds", ADMIN, {"number": 1})
        while (await connection.get(path))["status"] != "finished":
            await asyncio.sleep(0.02)
        return time.perf_counter() - started


async def _open_streams(server: Server) -> float:
    with closing(await Connection.open(server.port)) as connection:
        metrics = await connection.download("/metrics", prefix="")
    return float(metrics.partition(b"\nturnback_open_streams ")[2].split()[0])


def _word(rng: Random) -> str:
    return "".join(rng.choices(ascii_lowercase, k=rng.randint(4, 9))).title()


def _invented_cards() -> bytes:
    rng = Random(1)
    plain = {"type": "action", "inks": ["Amber"], "cost": 1, "inkable": True}
    draws = [{"trigger": "on_play", "effects": [{"do": "draw"}]}]
    names = (" ".join(_word(rng) for _ in range(3)) for _ in range(_INVENTED_CARDS))
    return msgspec.json.encode(
        [{"id": f"c{n}", "name": name, "abilities": draws, **plain} for n, name in enumerate(names)]
    )
