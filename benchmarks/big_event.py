"""The real 1,193-player Swiss event, entered through the API, result by result.

The app runs in this process on a private Redis. Figures are this process's CPU time, so they leave
out Redis and the disk. The event file is not shipped; `TURNBACK_EVENT_FILE` can name another.
"""

import json
import os
import tempfile
import time
from pathlib import Path
from statistics import fmean, median
from typing import Any

from service.app import create_app
from service.processes.private_redis import PrivateRedis
from workers.runtime import Runtime
from workers.settings import Settings

_BESIDE_THE_CHECKOUT = Path(__file__).parents[2] / "shared/tournaments/events/swiss-1193.json"
_ADMIN = "the-benchmarks-admin-token"
_FIGURES = ("points", "omw", "gw", "ogw")


class _Organizer:
    def __init__(self, redis_url: str) -> None:
        runtime = Runtime(Settings(redis_url=redis_url, admin_key=_ADMIN))
        runtime.client.config_set("appendonly", "no")
        self._client = create_app(runtime).test_client()
        self.path = "/api/v1/tournaments"
        #: The CPU time of each call, in milliseconds.
        self.costs: list[float] = []

    def call(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {_ADMIN}"}
        start = time.process_time()
        response = self._client.open(self.path + path, method=method, json=body, headers=headers)
        self.costs.append(1000 * (time.process_time() - start))
        if response.status_code >= 300:
            raise RuntimeError(f"{method} {path}: {response.text}")
        return response.get_json()

    def mean_of_last(self, calls: int) -> float:
        return fmean(self.costs[-calls:])


def _enter(event: dict[str, Any], organizer: _Organizer) -> dict[str, float]:
    settings = {"rounds": len(event["rounds"]), "top_cut": 0, "tiebreak": event["options"]}
    created = organizer.call("POST", "", {"name": "Benchmark", "format": "swiss", **settings})
    organizer.path += f"/{created['id']}"
    ids = {p: organizer.call("POST", "/players", {"name": p})["id"] for p in event["players"]}
    tenth = max(1, len(ids) // 10)
    figures = {
        "register_first_tenth_ms": fmean(organizer.costs[1 : 1 + tenth]),
        "register_last_tenth_ms": organizer.mean_of_last(tenth),
    }

    by_round = []
    for number, tables in enumerate(event["rounds"], start=1):
        seating = [{"a": ids[table["a"]], "b": ids.get(table["b"])} for table in tables]
        organizer.call("POST", "/rounds", {"number": number, "tables": seating})
        for place, table in enumerate(tables, start=1):
            score = {field: table[field] for field in ("wins_a", "wins_b", "draws")}
            organizer.call("PUT", f"/rounds/{number}/tables/{place}/result", score)
        by_round.append(organizer.costs[-len(tables) :])

    ours = {row["name"]: row for row in organizer.call("GET", "/standings")["standings"]}
    return figures | {
        "result_first_round_median_ms": median(by_round[0]),
        "result_last_round_median_ms": median(by_round[-1]),
        # The means take in the rare snapshot, and the one result that finishes the event.
        "result_first_round_mean_ms": fmean(by_round[0]),
        "result_last_round_mean_ms": fmean(by_round[-1]),
        "result_slowest_ms": max(map(max, by_round)),
        "standings_ms": organizer.mean_of_last(1),
        "players_unlike_published": sum(
            any(abs(ours[row["player"]][figure] - row[figure]) > 1e-4 for figure in _FIGURES)
            for row in event.get("standings", [])
        ),
    }


def measure() -> dict[str, float]:
    """Empty where the event file is absent."""
    file = Path(os.environ.get("TURNBACK_EVENT_FILE", _BESIDE_THE_CHECKOUT))
    if not file.is_file():
        return {}
    with tempfile.TemporaryDirectory() as folder, PrivateRedis(Path(folder)).running() as url:
        return _enter(json.loads(file.read_bytes()), _Organizer(url))


if __name__ == "__main__":
    measured = measure()
    if not measured:
        raise SystemExit("There is no event file. Name one in TURNBACK_EVENT_FILE.")
    for name, value in measured.items():
        print(f"{name}: {value:.2f}")
