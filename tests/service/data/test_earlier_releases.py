"""What a server does by itself with a store that release 1.0 wrote."""

import re

import pytest

from projections.commands.logs import is_derived_by_earlier_release
from service.data.datafile import DataFile
from service.data.restore import restore
from service.data.upgrade import upgrade_store
from tests.golden.surface import RELEASES, fill_redis, read_json
from tests.support.revealed import found, stats
from tests.support.stored import everything_stored

FIRST = RELEASES[0]
PRIMARY = re.compile(r"}:(match|tournament):\w+(:record)?$")


@pytest.fixture
def store(world):
    recorded = read_json(FIRST / "store.json.gz")
    world.now_ms = recorded["now_ms"]
    fill_redis(world.client, read_json(FIRST / "redis.json.gz"))
    return recorded


def logs_and_records(world):
    stored = everything_stored(world.client)
    return {key: it for key, it in stored.items() if PRIMARY.search(key)}


def test_its_matches_come_to_be_found_and_no_log_changes(world, api, store):
    assert (found(api, player="Ana"), stats(api)["games"]) == ([], 0)
    before = logs_and_records(world)

    upgrade_store(world.worker)

    assert (len(found(api, player="Ana")), stats(api)["games"]) == (1, 1)
    assert logs_and_records(world) == before != {}


def test_the_next_start_does_nothing(world, store):
    upgrade_store(world.worker)
    world.client.delete(*world.client.keys("*:snapshots"))

    upgrade_store(world.new_runtime())

    assert world.client.keys("*:snapshots") == []


def test_a_log_that_does_not_replay_is_named_and_the_rest_are_done(world, api, store, caplog):
    broken = next(iter(store["live"]))
    world.client.xdel(world.runtime.matches.stream(broken).keys.events, "2-0")

    upgrade_store(world.worker)

    assert f"The match {broken} was not upgraded" in caplog.text
    assert len(found(api, player="Ana")) == 1


def test_a_restore_leaves_nothing_to_do(world):
    with (FIRST / "backup.jsonl.gz").open("rb") as file:
        restore(world.worker, DataFile(file, "backup"))

    assert not is_derived_by_earlier_release(world.worker)
