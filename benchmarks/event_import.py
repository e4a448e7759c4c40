"""Importing the real 1,193-player Swiss event, from its event file and from a sheet of results.

The app runs in this process on a private Redis, whose CPU time is counted too. The event file is
not shipped; `TURNBACK_EVENT_FILE` can name another.
"""

import json
import time
from statistics import median

from flask.testing import FlaskClient

from benchmarks.big_event import ADMIN, event_file, running_app, unlike_published
from projections.commands.runtime import Runtime

_RUNS = 3
_HEADERS = {"Authorization": f"Bearer {ADMIN}"}
_TOURNAMENTS = "/api/v1/tournaments"


def _cpu_s(runtime: Runtime) -> float:
    used = runtime.client.info("cpu")
    return time.process_time() + float(used["used_cpu_sys"]) + float(used["used_cpu_user"])


def _import(runtime: Runtime, client: FlaskClient, data: bytes) -> tuple[float, str]:
    """The median cost, and the path of the last event made."""
    costs = []
    for _ in range(_RUNS):
        start = _cpu_s(runtime)
        response = client.post(f"{_TOURNAMENTS}/import", data=data, headers=_HEADERS)
        costs.append(_cpu_s(runtime) - start)
        if response.status_code != 201:
            raise RuntimeError(response.text)
    return median(costs), f"{_TOURNAMENTS}/{response.get_json()['id']}"


def measure() -> dict[str, float]:
    """Empty where the event file is absent."""
    data = event_file()
    if data is None:
        return {}
    with running_app() as (runtime, client):
        file_s, path = _import(runtime, client, data)
        sheet = client.get(f"{path}/export?format=results", headers=_HEADERS).data
        sheet_s, from_sheet = _import(runtime, client, sheet)
        unlike = sum(
            unlike_published(json.loads(data), client.get(f"{made}/standings").get_json())
            for made in (path, from_sheet)
        )
    return {
        "import_file_cpu_s": file_s,
        "import_sheet_cpu_s": sheet_s,
        "import_players_unlike_published": unlike,
    }


if __name__ == "__main__":
    measured = measure()
    if not measured:
        raise SystemExit("There is no event file. Name one in TURNBACK_EVENT_FILE.")
    for name, value in measured.items():
        print(f"{name}: {value:.2f}")
