"""The real 1,193-player Swiss event, entered through the API, result by result.

The app runs in this process on a private Redis. Figures are this process's CPU time, so they leave
out Redis and the disk. The event file is not shipped; `TURNBACK_EVENT_FILE` can name another.
"""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from statistics import fmean, median
from typing import Any

from flask.testing import FlaskClient

from projections.commands.runtime import Runtime
from projections.commands.settings import Settings
from service.app import create_app
from service.processes.private_redis import PrivateRedis

_BESIDE_THE_CHECKOUT = Path(__file__).parents[2] / "shared/tournaments/events/swiss-1193.json"
ADMIN = "the-benchmarks-admin-token"
_FIGURES = ("points", "omw", "gw", "ogw")


class _Entry:
    """One copy of the event, as it is entered."""

    def __init__(self, client: FlaskClient, event: dict[str, Any]) -> None:
        self._client, self._event, self._path = client, event, "/api/v1/tournaments"
        #: The CPU time of the latest call.
        self.cost_ms = 0.0
        settings = {"rounds": len(event["rounds"]), "top_cut": 0, "tiebreak": event["options"]}
        created = self.call("POST", "", {"name": "Benchmark", "format": "swiss", **settings})
        self._path += f"/{created['id']}"
        self._ids: dict[str, str] = {}

    def call(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {ADMIN}"}
        start = time.process_time()
        response = self._client.open(self._path + path, method=method, json=body, headers=headers)
        self.cost_ms = 1000 * (time.process_time() - start)
        if response.status_code >= 300:
            raise RuntimeError(f"{method} {path}: {response.text}")
        return response.get_json()

    def register(self, players: list[str]) -> Iterator[float]:
        for player in players:
            self._ids[player] = self.call("POST", "/players", {"name": player})["id"]
            yield self.cost_ms

    def play(self, number: int) -> Iterator[float]:
        tables = self._event["rounds"][number - 1]
        seating = [{"a": self._ids[t["a"]], "b": self._ids.get(t["b"])} for t in tables]
        self.call("POST", "/rounds", {"number": number, "tables": seating})
        for place, table in enumerate(tables, start=1):
            score = {field: table[field] for field in ("wins_a", "wins_b", "draws")}
            self.call("PUT", f"/rounds/{number}/tables/{place}/result", score)
            yield self.cost_ms


def _in_turn(early: Iterator[float], late: Iterator[float]) -> tuple[list[float], list[float]]:
    """Run both to their ends in alternation, so that a busy machine slows them alike."""
    both = [(a, b) for a, b in zip_longest(early, late) if a is not None and b is not None]
    return [a for a, _ in both], [b for _, b in both]


def _enter(event: dict[str, Any], client: FlaskClient) -> dict[str, float]:
    """A second copy of the event stays at its start, to compare the first one's end with."""
    whole, fresh = _Entry(client, event), _Entry(client, event)
    players, last_round = event["players"], len(event["rounds"])
    tenth = max(1, len(players) // 10)
    list(whole.register(players[:-tenth]))
    first_in, last_in = _in_turn(fresh.register(players), whole.register(players[-tenth:]))
    for number in range(1, last_round):
        list(whole.play(number))
    first, last = _in_turn(fresh.play(1), whole.play(last_round))

    standings = whole.call("GET", "/standings")
    return {
        "register_first_tenth_ms": median(first_in),
        "register_last_tenth_ms": median(last_in),
        "result_first_round_ms": median(first),
        "result_last_round_ms": median(last),
        "result_growth": median(last) / median(first),
        # The means take in the rare snapshot, and the one result that finishes the event.
        "result_first_round_mean_ms": fmean(first),
        "result_last_round_mean_ms": fmean(last),
        "standings_ms": whole.cost_ms,
        "players_unlike_published": unlike_published(event, standings),
    }


def unlike_published(event: dict[str, Any], answer: dict[str, Any]) -> int:
    ours = {row["name"]: row for row in answer["standings"]}
    return sum(
        any(abs(ours[row["player"]][figure] - row[figure]) > 1e-4 for figure in _FIGURES)
        for row in event.get("standings", [])
    )


def event_file() -> bytes | None:
    file = Path(os.environ.get("TURNBACK_EVENT_FILE", _BESIDE_THE_CHECKOUT))
    return file.read_bytes() if file.is_file() else None


@contextmanager
def running_app() -> Iterator[tuple[Runtime, FlaskClient]]:
    with tempfile.TemporaryDirectory() as folder, PrivateRedis(Path(folder)).running() as url:
        runtime = Runtime(Settings(redis_url=url, admin_key=ADMIN))
        runtime.client.config_set("appendonly", "no")
        yield runtime, create_app(runtime).test_client()


def measure() -> dict[str, float]:
    """Empty where the event file is absent."""
    data = event_file()
    if data is None:
        return {}
    with running_app() as (_, client):
        return _enter(json.loads(data), client)


if __name__ == "__main__":
    measured = measure()
    if not measured:
        raise SystemExit("There is no event file. Name one in TURNBACK_EVENT_FILE.")
    for name, value in measured.items():
        print(f"{name}: {value:.2f}")
