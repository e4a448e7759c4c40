"""A Redis that forbids things, as a managed one does."""

import pytest
from redis.exceptions import ResponseError

from chaos.processes import Redis
from events import diagnosis
from events.connection import connect
from events.diagnosis import explain, outdated, setup_warnings, version_of
from tests.support.deployment import metrics
from tests.support.tournaments import Event
from tests.support.world import World


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Redis("redis", tmp_path_factory.mktemp("managed")) as running:
        yield running


def user_with(redis, *rules):
    redis.client.flushall()
    redis.client.execute_command("ACL SETUSER", "u", "reset", "on", ">p", "~*", "+@all", *rules)
    return connect(redis.url.replace("//", "//u:p@"))


@pytest.mark.parametrize(
    "rules", [["resetchannels"], ["&tb:*", "-@pubsub"], ["&tb:*", "-subscribe"]]
)
def test_without_channels_a_write_is_answered_as_stored_and_the_start_warns(redis, rules):
    world = World(user_with(redis, *rules))

    Event(world, "AB")

    assert len(world.api.get("/tournaments")["tournaments"]) == 1
    (warning,) = setup_warnings(world.client)
    assert "&tb:* +@pubsub" in warning
    assert setup_warnings(user_with(redis, *rules, "&tb:*", "+@pubsub")) == []


@pytest.mark.parametrize(
    ("rules", "to_check"),
    [
        (["-config"], "it has appendfsync always."),
        (["-info"], None),
        (["-@dangerous"], "it has maxmemory-policy noeviction, appendonly yes, appendfsync"),
    ],
)
def test_without_info_or_config_metrics_are_true_and_the_version_is_known(redis, rules, to_check):
    world = World(user_with(redis, "&*", *rules))
    world.api.new_match().step()

    shown = metrics(world.api.http)

    assert (shown["turnback_storage_up"], shown["turnback_matches playing"]) == (1, 1)
    assert ("turnback_storage_used_bytes" in shown) == (rules == ["-config"])
    assert version_of(world.client).split(".")[0] >= "7"
    assert [to_check in each for each in setup_warnings(world.client)] == [True] * bool(to_check)


def test_a_server_that_is_too_old_is_named(redis, monkeypatch):
    client = user_with(redis, "-@dangerous")
    assert outdated(client) is None
    monkeypatch.setattr(diagnosis, "OLDEST_SERVER", 99)

    failure = explain(client, ResponseError("Error compiling script: unexpected symbol near '#'"))

    assert failure.detail.startswith(f"Redis {version_of(client)} is too old.")


def test_a_missing_right_is_not_called_an_outage(redis):
    world = World(user_with(redis, "-@scripting"))
    body = {"name": "Saturday", "format": "swiss"}

    refused = world.api.post("/tournaments", world.api.admin, body, expect=503)

    assert "denies it a right" in refused["detail"]
