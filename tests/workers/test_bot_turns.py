import pytest

from tests.support.games import every_table
from workers import bot_turns
from workers.bots import BOTS
from workers.jobs import run_job
from workers.relay import Relay

AGAINST_BOT = [{"name": "A"}, {"bot": "greedy"}]


@pytest.mark.parametrize(("game", "mode", "seats"), every_table())
def test_bots_play_any_game_to_its_end(world, api, game, mode, seats):
    match = api.new_match(game.id, [{"bot": "greedy"}] * seats, mode=mode, seed="bots")

    world.work()

    assert match.position()["status"] == "finished"
    assert world.runtime.store.due.up_to(None) == []


def test_case_18_a_turn_delivered_three_times_to_two_workers_is_one_action(world, api):
    match = api.new_match(seats=AGAINST_BOT, first=1)
    ticket = world.sent.pop()

    for worker in (world.worker, world.new_runtime(), world.worker):
        run_job(worker, ticket)

    assert [event["actor"] for event in match.events()[1:]] == ["seat:1"]


def while_thinking(monkeypatch, interruption):
    """The greedy bot's next thought is interrupted, once."""
    greedy = BOTS["greedy"]

    def interrupted(*arguments):
        monkeypatch.setitem(BOTS, "greedy", greedy)
        interruption()
        return greedy(*arguments)

    monkeypatch.setitem(BOTS, "greedy", interrupted)


def test_two_workers_thinking_at_once_store_one_action(world, api, monkeypatch):
    match = api.new_match(seats=AGAINST_BOT, first=1)
    ticket = world.sent.pop()
    while_thinking(monkeypatch, lambda: run_job(world.new_runtime(), ticket))

    run_job(world.worker, ticket)

    assert match.position()["seq"] == 2


def test_a_bot_that_thought_about_an_abandoned_line_does_not_move_on_the_new_one(
    world, api, monkeypatch
):
    match = api.new_match(seats=AGAINST_BOT, first=1)
    while_thinking(monkeypatch, lambda: match.rewind(1, "reshuffle"))

    run_job(world.worker, world.sent.pop())

    assert [event["type"] for event in match.events()] == ["match_created", "rewound"]
    world.work()
    assert match.events()[2]["data"] == {"decision": 2}


def test_a_bot_waits_out_a_pause(world, api):
    match = api.new_match(seats=AGAINST_BOT, first=1)
    match.judge("pause")

    world.pass_time(60)
    assert match.position()["seq"] == 2
    match.judge("resume")
    world.work()
    assert match.position()["waiting_on"] == [0]


@pytest.mark.parametrize("broken", [lambda *_: 1 / 0, lambda *_: {"type": "cheat"}])
def test_a_bot_that_fails_still_makes_a_legal_move(world, api, monkeypatch, broken):
    monkeypatch.setitem(BOTS, "greedy", broken)
    match = api.new_match(seats=AGAINST_BOT, first=1)

    world.work()

    assert match.position()["waiting_on"] == [0]


@pytest.mark.parametrize(("seat_0", "pads"), [({"name": "A"}, True), ({"bot": "greedy"}, False)])
def test_against_a_person_a_bot_pads_every_window(world, api, monkeypatch, seat_0, pads):
    pauses = []
    monkeypatch.setattr(bot_turns.time, "sleep", pauses.append)
    match = api.new_match("dreadgate", [seat_0, {"bot": "greedy"}], first=0, seed="windows")

    if pads:
        match.step(("end_turn",))
        assert api.get(f"{match.path}?as=1", api.admin)["decision"]["window"] is True
    run_job(world.worker, world.sent.pop())

    assert len(pauses) == pads


def test_the_relay_sends_lost_work_again_and_backs_off(world, api):
    match = api.new_match(seats=AGAINST_BOT, first=1)
    lost = world.sent.pop()
    relay = Relay(world.worker, ask_for_pulse=lambda queue: None)

    sent_at = []
    for second in range(20):
        relay.tick()
        world.runtime.heartbeat.beat("web")
        sent_at += [second] * len(world.sent)
        world.sent.clear()
        world.now_ms += 1000

    assert sent_at == [2, 4, 8, 16]
    run_job(world.worker, lost)
    assert match.position()["seq"] == 2
