"""Reading the table of a league with 2,000 members and 100 events, over HTTP.

This process stores the reports, as a worker would, so the web process must fetch each change.
"""

import asyncio
import time
from contextlib import closing
from random import Random
from statistics import median

from benchmarks.server import Connection, Server, serving
from events.envelope import NO_HASH
from projections.commands.leagues.managing import create_league
from projections.commands.leagues.sheets import match_sheet
from projections.commands.runtime import Runtime
from projections.league.events import EventReported, Result
from projections.league.matching import Answers
from projections.league.records import Person
from projections.match.events import SYSTEM
from projections.tokens import Mint

MEMBERS, EVENTS = 2000, 100
#: The players at each event: a large store's night, and then every member.
FIELDS = (128, MEMBERS)
_ROUNDS = 5
_SAMPLES = 15
_SCORING = {"points": {"attend": 1, "match_win": 2, "places": [5, 3]}, "best_events": 20}


class _Season:
    def __init__(self, runtime: Runtime, field: int) -> None:
        self.id, self._runtime, self._field, self._rng = Mint().id(), runtime, field, Random(field)
        create_league(runtime, self.id, {"name": "Season", **_SCORING}, owner="admin", actor=SYSTEM)
        people = {n: Person(f"Member {n}", f"m{n}@example.org", f"W{n}") for n in range(MEMBERS)}
        added = match_sheet(
            runtime,
            self.id,
            people,
            Answers(),
            Mint(),
            add_others=True,
            actor=SYSTEM,
            preview=False,
        )
        self._members = list(added.tokens)
        for number in range(EVENTS):
            self.report(number)

    def report(self, number: int) -> None:
        """All of an event's results, drawn afresh."""
        results = {}
        for place, member in enumerate(self._rng.sample(self._members, self._field), start=1):
            wins = self._rng.randint(0, _ROUNDS)
            results[member] = Result(member[::-1], place, wins, _ROUNDS - wins)
        report = EventReported(
            tournament=f"event-{number}",
            tournament_seq=1,
            tournament_hash=NO_HASH,
            tournament_ms=number,
            results=results,
        )
        self._runtime.leagues.write(self.id, lambda transaction: transaction.emit(report, SYSTEM))


async def _reads(server: Server, field: int) -> dict[str, float]:
    season = _Season(server.runtime(), field)
    with closing(await Connection.open(server.port)) as connection:

        async def read_ms() -> float:
            start = time.perf_counter()
            await connection.fetch("GET", f"/api/v1/leagues/{season.id}/standings")
            return 1000 * (time.perf_counter() - start)

        first, unchanged, corrected = await read_ms(), [], []
        for number in range(_SAMPLES):
            unchanged.append(await read_ms())
            season.report(number)
            corrected.append(await read_ms())
        rows = (await connection.get(f"/leagues/{season.id}/standings"))["standings"]
    assert (len(rows), sum(row["events"] for row in rows)) == (MEMBERS, EVENTS * field)
    return {"first_ms": first, "read_ms": median(unchanged), "corrected_ms": median(corrected)}


def measure() -> dict[int, dict[str, float]]:
    """By the number of players at each event."""
    with serving() as server:
        return {field: asyncio.run(_reads(server, field)) for field in FIELDS}
