import pytest

from chaos.client import BrokenPromiseError
from chaos.run import Plan, run


def test_a_short_run_with_every_kind_of_kill_loses_nothing(tmp_path):
    report = run(
        Plan(seed=1, kills=9, outages=2, bank_s=12, bots=8, kills_a_tournament=9), tmp_path
    )

    victims = ["Redis", "web", "worker", "web child", "worker child"]
    faults = [*(f"{victim} killed" for victim in victims), "memory filled", "messages dropped"]
    faults += ["all web down", "clock stepped forward", "people's tournaments finished"]
    assert [fault for fault in faults if not report[fault]] == []
    assert report["receipts found"] >= 48
    assert report["matches verified"] >= 24


def test_it_fails_without_the_relay(tmp_path):
    signs_of_lost_work = r"Gave up waiting for (all due work|the people's tournament)|is stuck"

    with pytest.raises(AssertionError, match=signs_of_lost_work):
        # One run nearly always does, but each of its few dropped messages may be a spare copy.
        for seed in range(1, 6):
            plan = Plan(seed=seed, kills=0, outages=0, bots=8, patience_s=3, without="relay")
            run(plan, tmp_path / str(seed))


def test_it_fails_without_the_head_check(tmp_path):
    signs_of_a_forked_log = r"receipts|decision|does not verify|: (409|422|500) "

    with pytest.raises(BrokenPromiseError, match=signs_of_a_forked_log):
        run(Plan(kills=0, outages=0, bots=4, without="head-check"), tmp_path)


def test_it_fails_without_the_credit_for_lost_time(tmp_path):
    with pytest.raises(BrokenPromiseError, match="was lost to time"):
        run(Plan(kills=0, outages=1, bank_s=4, bots=4, without="time-credit"), tmp_path)
