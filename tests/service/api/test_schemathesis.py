"""Requests made up from the OpenAPI document, valid and not, never get a 500."""

import os
from collections import Counter
from contextlib import suppress
from unittest import SkipTest

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.support.leagues import League
from tests.support.tournaments import Event
from tests.support.world import ADMIN, World

#: For each route and mode. Raise it for a deeper run.
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "5"))


def real_ids(world):
    """So that requests get past the 404."""
    event = Event(world, "ABCD", game="dolven", clock={"bank_s": 600})
    event.pair(1)
    game = event.game(1, "A")
    league = League(world, "M")
    return {
        "league_id": league.id,
        "member_id": league.ids["M"],
        "game": "dolven",
        "match_id": game.id,
        "dispute_id": game.dispute(0, 1)["id"],
        "seat": 0,
        "tournament_id": event.id,
        "player_id": event.ids["A"],
        "number": 1,
        "table_number": 1,
    }


def fuzz(operation, mode, ids, statuses):
    @settings(
        max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate]
    )
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        case.path_parameters.update(
            {name: ids[name] for name in case.path_parameters if name in ids}
        )
        response = case.call(headers={"Authorization": f"Bearer {ADMIN}"})
        statuses[response.status_code] += 1
        assert response.status_code < 500, (operation.label, case.query, case.body)

    # A route that takes nothing has no invalid request.
    with suppress(Unsatisfiable, SkipTest):
        send()


@pytest.mark.parametrize("mode", GenerationMode)
def test_no_generated_request_breaks_the_server(redis_client, mode, monkeypatch):
    # Made-up webhook hosts must not be looked up.
    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: [])
    world = World(redis_client)
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", world.app)
    statuses = Counter()

    for found in schema.get_all_operations():
        fuzz(found.ok(), mode, real_ids(world), statuses)

    assert statuses[200] > 50
    assert statuses[422] > 20
