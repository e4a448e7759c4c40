"""A player is charged only for time in which they could have moved."""

import pytest

from events.keys import shared_key
from tests.support.tournaments import Event
from workers.relay import Relay

HOUR = 3600
MS = 1000


class Service:
    """A world with a relay, and web processes that beat."""

    def __init__(self, world):
        self.world = world
        self.start()

    def start(self):
        self.relay = Relay(self.world.worker, self.world.worker.pulses.note)
        self.beat_now()

    def beat_now(self, **parts):
        self.run(0, tick_s=0, **parts)

    def restart(self):
        self.world.restart()
        self.start()

    def run(self, seconds, *, web=True, workers=True, tick_s=0.5):
        """`web` may also be the runtime of another web process."""
        world = self.world
        for _ in range(int(seconds / tick_s) if tick_s else 1):
            world.now_ms += int(tick_s * MS)
            if web:
                (world.runtime if web is True else web).heartbeat.beat("web")
            if workers:
                self.relay.tick()
                world.work()


@pytest.fixture
def service(world):
    return Service(world)


def timed_match(world, bank_s=4, **more):
    return world.api.new_match(first=0, clock={"bank_s": bank_s}, **more)


def assert_has_left(service, match, seconds):
    """Seat 0 loses on time after that long, and not before."""
    service.run(seconds - 0.5)
    assert match.position()["result"] is None
    service.run(1)
    assert match.position()["result"] == {"winners": [1], "reason": "timeout"}


@pytest.mark.parametrize(
    "down", [{"web": False}, {"workers": False}, {"web": False, "workers": False}], ids=str
)
@pytest.mark.parametrize("left_s", [1, 3])
def test_a_clock_stands_still_while_a_part_is_down(world, service, down, left_s):
    match = timed_match(world)
    service.run(4 - left_s)

    service.run(5, **down)

    assert match.position()["seq"] == 1
    service.beat_now()
    assert_has_left(service, match, left_s)


def test_outages_that_overlap_are_given_back_once(world, service):
    match = timed_match(world)
    service.run(1)

    service.run(2, web=False)
    service.run(4, web=False, workers=False)
    service.beat_now(workers=False)
    service.run(2, workers=False)

    service.beat_now()
    assert_has_left(service, match, 3)


def test_one_web_process_that_is_up_is_enough(world, service):
    match = timed_match(world, 6)

    service.run(4, web=world.new_runtime())
    service.beat_now()

    assert_has_left(service, match, 2)


def test_a_restart_of_two_seconds_is_given_back(world, service):
    match = timed_match(world)
    service.run(3)

    world.now_ms += 2 * MS
    service.restart()

    assert_has_left(service, match, 1)


def test_after_an_upgrade_from_the_first_release_the_wait_for_web_is_given_back(world):
    match = timed_match(world)
    world.client.set(shared_key("heartbeat"), world.now_ms + MS)
    world.now_ms += 60 * MS
    relay = Relay(world.worker, lambda queue: None)
    for _ in range(6):
        world.now_ms += MS
        relay.tick()
        world.work()

    assert_has_left(Service(world), match, 3)


def test_with_web_down_nobody_is_a_no_show_until_they_have_had_their_time(world, service):
    limits = {"no_show_minutes": 0.25, "round_minutes": 1, "drop_no_shows": True}
    event = Event(world, "ABCD", game="dolven", **limits)
    event.pair(1)
    service.run(14, tick_s=2)

    service.run(20, web=False, tick_s=2)
    service.run(0.5)

    assert [table["result"] for table in event.round(1)["tables"]] == [None, None]
    assert event.round(1)["ends_at"] == "2026-12-25T10:01:20.500Z"
    service.run(1.5)
    assert event.points() == dict.fromkeys("ABCD", 0)
    assert event.round(1)["status"] == "finished"


def test_a_game_that_ends_just_after_an_outage_did_not_end_after_time(world, service):
    event = Event(world, "AB", game="dolven", round_minutes=1)
    event.pair(1)
    world.now_ms += HOUR * MS

    event.lose_game(1, "A")

    assert (event.table(1, "A")["result"], len(event.table(1, "A")["matches"])) == (None, 2)


def test_a_bot_whose_worker_is_away_does_not_lose_on_time(world):
    match = timed_match(world, seats=[{"name": "Bot", "bot": "random"}, {"name": "Ann"}])
    world.now_ms += 20 * MS
    (deadline,) = [each for each in world.worker.store.due.everything() if each.job == "clock"]

    world.sent.appendleft(deadline)
    world.work()

    position = match.position()
    assert (position["waiting_on"], position["seats"][0]["clock_ms"]) == ([1], 4 * MS)


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize("steps_s", [[HOUR], [-HOUR], [HOUR, 0], [-HOUR, 0]], ids=str)
def test_a_step_of_the_system_clock_neither_takes_time_nor_gives_any(
    world, service, steps_s, restarts
):
    match = timed_match(world)
    service.run(1)

    for step_s in steps_s:
        world.step_ms = step_s * MS
        if restarts:
            service.restart()
        service.run(1)
        assert world.api.http.get("/readyz").status_code == 200

    assert_has_left(service, match, 3 - len(steps_s))
    assert_has_left(service, timed_match(world, 1), 1)


def test_the_time_follows_a_forward_step_only_once_it_has_lasted_a_minute(world, service):
    def told():
        return world.api.http.get("/healthz").headers["X-Server-Time"]

    paper = Event(world, "AB", round_minutes=50)
    paper.pair(1)
    paper.post("/rounds/1/timer", {"action": "start"})
    match = timed_match(world, 70)
    world.step_ms = HOUR * MS

    service.run(60, tick_s=2)
    assert told() == "2026-12-25T10:01:00.000Z"
    service.run(4)

    assert told() == "2026-12-25T11:01:04.000Z"
    assert paper.round(1)["ends_at"] == "2026-12-25T11:50:00.000Z"
    assert_has_left(service, match, 6.5)


def test_a_round_on_paper_goes_on_through_an_outage(world, service):
    paper = Event(world, "ABCD", round_minutes=50)
    paper.pair(1)
    paper.post("/rounds/1/timer", {"action": "start"})

    world.now_ms += 600 * MS
    service.restart()
    paper.result(1, "A")

    assert paper.round(1)["ends_at"] == "2026-12-25T10:50:00.000Z"


@pytest.mark.parametrize("step_s", [HOUR, -HOUR])
def test_a_step_leaves_a_casters_delay_as_long_as_it_was(world, service, step_s):
    caster = world.api.key("caster", delay_s=10)
    match = world.api.new_match(first=0)
    service.run(10, tick_s=2)
    match.step()
    service.run(4)

    world.step_ms = step_s * MS
    service.restart()

    service.run(5.5)
    assert world.api.get(match.path, caster)["seq"] == 1
    service.run(0.5)
    assert world.api.get(match.path, caster)["seq"] == 2


def test_a_casters_delay_runs_while_people_play_with_no_worker(world, service):
    caster = world.api.key("caster", delay_s=10)
    match = world.api.new_match()

    service.run(10, workers=False)

    assert world.api.get(match.path, caster)["seq"] == 1


@pytest.mark.parametrize("down", [{"web": False}, {"workers": False}], ids=str)
def test_an_outage_is_no_part_of_a_fair_deals_grace(world, service, down):
    match = world.api.new_match(fair_deal=True)
    service.run(10, tick_s=2)

    service.run(60, tick_s=2, **down)

    service.run(18, tick_s=2)
    assert match.position()["status"] == "waiting"
    service.run(6, tick_s=2)
    assert match.events()[-1]["data"] == {"missing": [0, 1]}
