import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from events.group_commit import GroupCommit
from tests.support.server import wait_until

COUNT = "return redis.call('INCRBY', KEYS[1], ARGV[1])"


def test_calls_that_wait_together_share_a_trip_and_each_gets_its_own_reply(
    redis_client, monkeypatch
):
    count, trips, let_go = GroupCommit(redis_client, COUNT), [], threading.Event()
    count(("warm",), [1])
    execute = redis.client.Pipeline.execute

    def held_up(pipeline, **options):
        trips.append(len(pipeline))
        let_go.wait(10)
        return execute(pipeline, **options)

    monkeypatch.setattr(redis.client.Pipeline, "execute", held_up)
    with ThreadPoolExecutor(4) as threads:
        first = threads.submit(count, ("a",), [1])
        wait_until(lambda: trips, "the first trip")
        later = [threads.submit(count, (key,), [by]) for key, by in ("b2", "cx", "d4")]
        wait_until(lambda: len(count._waiting) == 3, "the others to wait")
        let_go.set()

    assert trips == [1, 3]
    assert (first.result(), later[0].result(), later[2].result()) == (1, 2, 4)
    assert isinstance(later[1].exception(), redis.ResponseError)


def test_a_script_that_redis_has_lost_is_loaded_again(redis_client):
    count = GroupCommit(redis_client, COUNT)
    count(("a",), [1])

    redis_client.script_flush()

    assert count(("a",), [1]) == 2


def test_a_caller_is_told_when_redis_is_away(tmp_path):
    count = GroupCommit(redis.Redis(unix_socket_path=str(tmp_path / "none"), retry=None), COUNT)

    with pytest.raises(redis.ConnectionError):
        count(("a",), [1])
