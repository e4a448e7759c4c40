"""Search and statistics over HTTP, on a server with 10,000 matches and one with 100,000.

Bots play a Dolven match for each pair of starters. Copies of those, under other ids, days and
names, go through the real writers of the listing and the index. They have no logs.
"""

import asyncio
import time
from contextlib import ExitStack, closing
from itertools import product
from random import Random
from statistics import median
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from benchmarks.server import ADMIN, Connection, Server, serving
from events.envelope import NO_HASH
from events.index import Indexed
from events.listing import listing_member
from events.store import Write
from projections.commands.matches.indexing import indexed
from projections.commands.runtime import Runtime
from projections.games.registry import find_game
from projections.match.entries import Entry, entry_of
from projections.match.projection import MATCHES
from projections.match.records import name_field
from projections.match.state import Match
from projections.tokens import Mint

SIZES = (10_000, 100_000)
#: Few enough that every page is full at both sizes, so that the answers are as long.
_PLAYERS, _PAGE = 100, 20
#: The copies are spread over 2025.
_START_MS, _YEAR_MS = 1_735_689_600_000, 365 * 86_400_000
_SAMPLES = 31
_FIND = f"/matches?limit={_PAGE}&"
_STATS = "/games/dolven/stats?players=bots"
QUERIES = {
    "by player": f"{_FIND}player=Player+7",
    "by date": f"{_FIND}since=2025-03-01&until=2025-03-31",
    "by deck": f"{_FIND}deck=Runebound",
    "by card": f"{_FIND}card=toll-keeper",
    "by card and deck": f"{_FIND}card=toll-keeper&deck=Runebound",
    "by player, card and date": f"{_FIND}player=Player+7&card=toll-keeper&until=2025-11-30",
    "statistics": _STATS,
}


class Figures(NamedTuple):
    #: By query: the median at each size.
    query_ms: dict[str, list[float]]
    kilobytes_a_match: float


async def _play_originals(server: Server) -> list[tuple[Match, Entry]]:
    names = [deck.name for deck in find_game("dolven").starters("standard")]
    with closing(await Connection.open(server.port)) as connection:
        ids = []
        for pair in product(names, repeat=2):
            seats = [{"bot": "greedy", "deck": name} for name in pair]
            body = {"game": "dolven", "seats": seats, "reveal": "end"}
            ids.append((await connection.post("/matches", ADMIN, body))["id"])
        while (await connection.get(_STATS))["games"] < len(ids):
            await asyncio.sleep(1)
    runtime = server.runtime()
    matches = runtime.matches
    played = [matches.at(each, runtime.store.head_seq(matches.stream(each))) for each in ids]
    return [(match, entry_of(match, matches.walk(match.id, 0, match.seq))) for match in played]


def _fill(runtime: Runtime, originals: list[tuple[Match, Entry]], size: int) -> None:
    rng = Random(size)
    for number in range(size):
        match, entry = rng.choice(originals)
        copy_id, created_ms = Mint().id(), _START_MS + number * _YEAR_MS // size
        players = enumerate(rng.sample(range(_PLAYERS), 2))
        record = {name_field(seat): f"Player {player}" for seat, player in players}
        listing = MATCHES.listing(replace(match, id=copy_id, created_ms=created_ms), record)
        write = Write(runtime.matches.stream(copy_id), 0, NO_HASH, "")
        members = {listing_member(facet, created_ms, copy_id) for facet in listing.facets}
        write.list_as(members, set(), msgspec.json.encode(listing.summary))
        runtime.store.append(write)
        copy = indexed(copy_id, replace(entry, created_ms=created_ms))
        runtime.index.replace(copy_id, Indexed(), copy)


async def _time_queries(servers: list[Server]) -> dict[str, list[float]]:
    """The servers take turns, so a drift in the machine's speed meets both alike."""
    with ExitStack() as opened:
        connections = [
            opened.enter_context(closing(await Connection.open(s.port))) for s in servers
        ]
        figures = {}
        for name, path in QUERIES.items():
            samples: list[list[float]] = [[] for _ in servers]
            for _, (number, connection) in product(range(_SAMPLES), enumerate(connections)):
                start = time.perf_counter()
                answer = await connection.get(path)
                samples[number].append(1000 * (time.perf_counter() - start))
                assert answer.get("games", 0) >= SIZES[number] or len(answer["matches"]) == _PAGE
            figures[name] = list(map(median, samples))
        return figures


def measure() -> Figures:
    with serving() as small, serving() as large:
        for server in (small, large):
            # Only reads are timed, and waiting for the disk would make the filling take far longer.
            server.runtime().client.config_set("appendonly", "no")
        originals = asyncio.run(_play_originals(small))
        _fill(small.runtime(), originals, SIZES[0])
        runtime = large.runtime()
        before = runtime.client.info("memory")["used_memory"]
        _fill(runtime, originals, SIZES[1])
        added = runtime.client.info("memory")["used_memory"] - before
        return Figures(asyncio.run(_time_queries([small, large])), added / SIZES[1] / 1000)
