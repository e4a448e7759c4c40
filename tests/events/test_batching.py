from functools import partial

import pytest
import redis

from events.batching import Batcher, keep_in_step
from events.quick_script import QuickScripts

COUNT = """
if ARGV[1] == 'refuse' then return redis.error_reply('refused') end
return {ARGV[1], redis.call('INCR', KEYS[1])}
"""


@pytest.fixture
def count(redis_client):
    script = QuickScripts(redis_client).register(COUNT)
    script(["warm"], ["up"])
    return script


def together(count, *words):
    """What each call got, and the order in which calls asked and were answered."""
    got, steps = {}, []

    def call(word):
        steps.append("ask")
        try:
            got[word] = count(["counter"], [word])
        except redis.ResponseError as refusal:
            got[word] = str(refusal)
        steps.append("hear")

    Batcher().run_together(partial(call, word) for word in words)
    return got, steps


def test_calls_share_a_round_trip_and_each_gets_its_own_reply(count):
    got, steps = together(count, "a", "refuse", "b")

    assert got == {"a": [b"a", 1], "refuse": "refused", "b": [b"b", 2]}
    assert steps == ["ask"] * 3 + ["hear"] * 3


@pytest.mark.parametrize("loss", [("CLIENT", "KILL", "TYPE", "normal"), ("SCRIPT", "FLUSH")])
def test_a_batch_gets_through_after_redis_has_lost_its_connection_or_script(
    redis_client, count, loss
):
    redis_client.execute_command(*loss)

    assert together(count, "a", "b")[0] == {"a": [b"a", 1], "b": [b"b", 2]}
    assert together(count, "c")[0] == {"c": [b"c", 3]}


def test_a_call_may_write_again_after_its_first_reply(count):
    got = []

    Batcher().run_together([lambda: got.extend(count(["n"], [word]) for word in "xy")] * 2)

    assert got == [[b"x", 1], [b"x", 2], [b"y", 3], [b"y", 4]]


def test_calls_that_keep_in_step_take_each_stage_together_on_both_sides_of_a_write(count):
    steps = []

    def call(name):
        steps.append(f"{name} reads")
        keep_in_step()
        steps.append(f"{name} decides")
        steps.append(f"{name} is write {count(['n'], [name])[1]}")
        keep_in_step()
        steps.append(f"{name} answers")

    Batcher().run_together(partial(call, name) for name in "ab")
    call("alone")

    assert steps == [
        *("a reads", "b reads", "a decides", "b decides"),
        *("a is write 1", "b is write 2", "a answers", "b answers"),
        *("alone reads", "alone decides", "alone is write 3", "alone answers"),
    ]
