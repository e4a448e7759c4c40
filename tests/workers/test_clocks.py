import pytest

from projections.match.events import TimeCalled
from workers.jobs import run_job
from workers.relay import Relay

PASSIVE = ("end_deployment", "end_turn")


@pytest.fixture
def match(api):
    return api.new_match(first=0, clock={"bank_s": 60, "increment_s": 5})


def clocks(position):
    return [(seat["clock_ms"], seat["clock_running"]) for seat in position["seats"]]


def test_an_answer_is_charged_its_time_and_gains_the_increment(world, match):
    world.pass_time(20)
    assert clocks(match.position()) == [(60_000, True), (60_000, False)]

    assert clocks(match.step(PASSIVE)) == [(45_000, True), (60_000, False)]
    world.pass_time(1.5)
    assert clocks(match.step(PASSIVE)) == [(48_500, False), (60_000, True)]


def test_a_worker_expires_a_clock_when_it_runs_out(world, match):
    world.pass_time(59.999)
    assert match.position()["status"] == "playing"

    world.pass_time(0.001)

    assert match.position()["result"] == {"winners": [1], "reason": "timeout"}
    assert clocks(match.position()) == [(0, False), (60_000, False)]


def test_case_18_a_deadline_delivered_after_the_move_does_nothing(world, match):
    world.now_ms += 60_000
    (deadline,) = world.runtime.store.due.up_to(world.now_ms)
    match.step(PASSIVE)

    run_job(world.worker, deadline)

    assert (match.position()["seq"], match.position()["status"]) == (2, "playing")


@pytest.mark.parametrize("by_dispute", [False, True])
def test_clocks_stand_still_in_a_pause(world, match, by_dispute):
    world.pass_time(10)
    dispute = match.dispute(1, 1) if by_dispute else match.judge("pause")

    world.pass_time(3600)

    dismissal = (f"disputes/{dispute['id']}/ruling", {"outcome": "dismiss", "reason": "Legal"})
    after = match.judge(*dismissal) if by_dispute else match.judge("resume")
    assert clocks(after) == [(50_000, True), (60_000, False)]


def test_a_rewind_restores_the_banks_even_after_a_timeout(world, match):
    world.pass_time(20)
    to = match.step(PASSIVE)["seq"]
    world.pass_time(45)
    assert match.position()["status"] == "finished"

    assert clocks(match.rewind(to)) == [(45_000, True), (60_000, False)]
    world.pass_time(44)
    assert match.position()["status"] == "playing"


def test_a_judge_gives_time_back_and_the_deadline_moves(world, match):
    world.pass_time(50)

    after = match.judge("clock", {"seat": 0, "add_s": 30, "reason": "The network failed"})

    assert after["seats"][0]["clock_ms"] == 40_000
    world.pass_time(39)
    assert match.position()["status"] == "playing"
    world.pass_time(1)
    assert match.position()["status"] == "finished"


@pytest.mark.parametrize("first_back", ["relay", "deadline", "player"])
def test_an_outage_is_credited_before_any_clock_expires(world, match, first_back):
    relay = Relay(world.worker, ask_for_pulse=lambda queue: None)
    for _ in range(10):
        world.now_ms += 1000
        relay.tick()
        world.runtime.heartbeat.beat("web")

    world.now_ms += 600_000
    if first_back == "player":
        match.step(PASSIVE)
    elif first_back == "deadline":
        world.pass_time(0)
    relay.tick()
    world.runtime.heartbeat.beat("web")
    world.work()

    credits = [event["data"] for event in match.events() if event["type"] == "outage_credited"]
    assert credits == [{"lost_ms": 600_000}]
    assert clocks(match.position(at=2)) == [(50_000, True), (60_000, False)]


def test_every_awaited_seat_is_on_the_clock(world, api):
    match = api.new_match("wartide", clock={"bank_s": 60})
    world.pass_time(10)

    after = match.answer(1, 1, {"type": "keep"})

    assert clocks(after) == [(50_000, True), (50_000, False)]


@pytest.mark.parametrize(
    ("unfinished", "result"),
    [
        ("draw", {"winners": [], "reason": "time"}),
        ("tiebreak", {"winners": [1], "reason": "tiebreak"}),
    ],
)
def test_after_time_is_called_the_turn_and_the_extra_turns_are_played(
    world, match, unfinished, result
):
    world.runtime.matches.write(match.id, lambda tx: tx.emit(TimeCalled(3, unfinished), "system"))

    assert match.play(7, PASSIVE)["result"] is None
    # Nobody has played a card, so DV-G22 falls to whoever went second.
    assert match.step(PASSIVE)["result"] == result
