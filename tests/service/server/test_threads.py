import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from service.server import threads
from service.server.threads import Threads


def test_work_for_one_stream_never_shares_a_batch(monkeypatch):
    monkeypatch.setattr(threads, "_PATIENCE_S", 60)
    all_queued = threading.Event()

    async def run():
        pool = Threads(lambda _: all_queued.wait() and threading.get_ident(), 1)
        futures = [pool.run(None, stream) for stream in "aab"]
        all_queued.set()
        return await asyncio.gather(*futures)

    first, second, other = asyncio.run(run())

    assert first == other != second


def test_a_move_waits_for_company_only_just_after_a_crowd(monkeypatch):
    waits, all_queued = [], threading.Event()
    monkeypatch.setattr(threads, "time", SimpleNamespace(monotonic=lambda: 0, sleep=waits.append))

    async def run():
        pool = Threads(lambda _: all_queued.wait() and len(waits), 1)
        crowd = [pool.run(None, stream) for stream in "abc"]
        all_queued.set()
        await asyncio.gather(*crowd)
        while not pool._last_batch_size:
            await asyncio.sleep(0.001)
        return [future.result() for future in crowd], await pool.run(None, "a")

    assert asyncio.run(run()) == ([0, 0, 0], 1)


def test_moves_go_round_a_batch_that_is_held_up(monkeypatch):
    monkeypatch.setattr(threads, "_PATIENCE_S", -1)
    stuck, released = threading.Event(), threading.Event()

    async def run():
        pool = Threads(lambda work: work(), 1)
        held_up = pool.run(lambda: stuck.set() or released.wait(60), "a")
        stuck.wait(60)
        await pool.run(released.set, "b")
        return await held_up

    assert asyncio.run(run()) is True


def test_a_failure_reaches_its_caller_and_the_threads_go_on():
    async def run():
        pool = Threads(lambda number: 6 // number, 1)
        with pytest.raises(ZeroDivisionError):
            await pool.run(0, "a")
        return await pool.run(3, "a")

    assert asyncio.run(run()) == 2


def test_many_matches_at_once_with_every_answer_sent_twice_store_each_once(server):
    matches = [server.api.new_match(seed="together") for _ in range(6)]

    def play(match):
        with ThreadPoolExecutor(2) as twins:
            for _ in range(15):
                seat, decision = match.open_decision()
                answer = (seat, decision["id"], decision["actions"][0]["action"])
                one, other = (twins.submit(match.answer, *answer) for _ in range(2))
                assert one.result() == other.result()
        return match.judge_view()

    with ThreadPoolExecutor(len(matches)) as pool:
        positions = list(pool.map(play, matches))

    assert {position["seq"] for position in positions} == {16}
    assert all(position["table"] == positions[0]["table"] for position in positions)
