"""Work between a tournament and its matches, when a process dies or a log is damaged."""

import pytest

from events.keys import Stream
from projections.commands.tournaments.reports import store_reports
from projections.match.events import SYSTEM, Awarded, Paused, Resumed
from projections.tournament.events import RoundPublished
from tests.support.tournaments import Event
from workers.jobs import run_job

MINUTE = 60


def online(world, names="AB", **settings):
    event = Event(world, names, game="dolven", no_show_minutes=None, **settings)
    event.pair(1)
    return event


def store_and_die(world, repository, stream_id, body):
    """As a web process that dies just after its write, before it sends or runs any job."""
    repository.write(stream_id, lambda transaction: transaction.emit(body, SYSTEM))
    world.sent.clear()


def damage(world, match_id):
    """Returns the function that repairs it."""
    key = Stream("match", match_id).keys.events
    whole = world.client.dump(key)
    world.client.xadd(key, {"h": "", "e": "{}"}, id=f"{world.client.xlen(key) + 1}-0")
    world.restart()
    return lambda: world.client.restore(key, 0, whole, replace=True)


def stored_events(world):
    return {key: world.client.xlen(key) for key in world.client.scan_iter(_type="stream")}


def test_a_table_gets_back_a_pause_that_only_the_match_had_stored(world):
    event = online(world)
    game = event.game(1, "A")

    for body, minutes in ((Paused(""), 30), (Resumed(""), 1), (Paused(""), 10), (Resumed(""), 1)):
        store_and_die(world, world.runtime.matches, game.id, body)
        world.pass_time(2)
        world.pass_time(minutes * MINUTE - 2)

    assert event.table(1, "A")["extra_ms"] == 40 * MINUTE * 1000


def test_an_award_that_keeps_the_result_still_voids_the_later_games_after_a_crash(world):
    event = online(world)
    first = event.game(1, "A")
    first.judge("award", {"winners": [0], "reason": "Slow play"})
    world.work()
    second = event.game(1, "A")

    again = Awarded([0], "Replay game 2", "award", "void")
    store_and_die(world, world.runtime.matches, first.id, again)
    world.pass_time(2)

    assert second.position()["status"] == "void"
    assert event.game(1, "A").position()["status"] == "playing"


def test_a_pause_that_ends_while_it_is_being_reported_does_not_stop_the_table(world):
    event = online(world)
    game = event.game(1, "A")
    store_and_die(world, world.runtime.matches, game.id, Paused(""))
    write = world.worker.tournaments.write

    def resume_first(*arguments):
        world.worker.tournaments.write = write
        game.judge("resume")
        return write(*arguments)

    world.worker.tournaments.write = resume_first
    store_reports(world.worker, event.id, [game.id])

    assert event.table(1, "A")["games"][0]["status"] == "playing"


def test_results_are_collected_past_a_damaged_match_whose_own_follows_its_repair(world):
    event = online(world, "ABCDEFGH", best_of=1)
    games = [event.game(1, name) for name in "ABCD"]
    for game in games:
        game.concede(1)
    for ticket in [ticket for ticket in world.sent if ticket.job == "report"]:
        run_job(world.worker, ticket)
    repair = damage(world, games[1].id)

    for _ in range(3):
        world.pass_time(3)
    assert [event.points()[name] for name in "ABCD"] == [3, 0, 3, 3]
    assert len(world.worker.store.due.everything()) == 1
    repair()
    world.pass_time(3)

    assert event.points()["B"] == 3
    assert world.worker.store.due.everything() == []


def test_orders_reach_the_other_matches_past_a_damaged_one_and_it_after_its_repair(world):
    event = online(world, "ABCDEF")
    games = [event.game(1, name) for name in "ABC"]
    repair = damage(world, games[1].id)

    event.post("/rounds/1/unpair")
    assert [games[n].position()["status"] for n in (0, 2)] == ["void", "void"]
    repair()
    world.pass_time(3)

    assert games[1].position()["status"] == "void"


def test_a_damaged_tournament_leaves_the_others_in_a_judges_queue(world):
    good, bad = Event(world, "AB"), Event(world, "AB")
    for event in (good, bad):
        event.pair(1)
        event.post("/rounds/1/tables/1/disputes", {"reason": "Slow play"}, by="A")
    world.client.xadd(Stream("tournament", bad.id).keys.events, {"h": "", "e": "{}"}, id="99-0")
    world.restart()

    queue = world.api.get("/disputes", world.api.admin)["disputes"]

    assert [dispute["tournament"]["id"] for dispute in queue] == [good.id]


@pytest.mark.parametrize("path", ["/rounds/1", "/rounds/1/tables/1", "/bracket", "/me", "/export"])
def test_a_read_does_none_of_the_work_that_a_crash_has_left(world, path):
    event = Event(world, "ABCD", game="dolven", format="single_elimination")
    event.pair(1, publish=False)
    store_and_die(world, world.runtime.tournaments, event.id, RoundPublished(1))
    world.now_ms += 10_000
    before, token = stored_events(world), event.tokens["A"] if path == "/me" else event.token

    answer = world.api.send("GET", event.path + path, token)

    assert stored_events(world) == before
    assert answer.status_code == (503 if path == "/export" else 200)
    world.pass_time(0)
    assert len(event.verified().games) == 2


def test_a_read_waits_for_a_match_that_is_about_to_be_created(world, monkeypatch):
    event = Event(world, "AB", game="dolven")
    event.pair(1, publish=False)
    store_and_die(world, world.runtime.tournaments, event.id, RoundPublished(1))
    monkeypatch.setattr("time.sleep", lambda _: world.pass_time(1))

    assert event.game(1, "A").position()["status"] == "playing"


def test_orders_that_their_writer_has_carried_out_leave_no_job(world):
    event = online(world)

    world.api.post(f"{event.path}/rounds/1/unpair", event.token)

    assert (list(world.sent), world.worker.store.due.everything()) == ([], [])


def test_a_forfeit_that_ends_a_tournament_can_be_exported_before_any_worker_runs(world):
    event = online(world, format="single_elimination")

    world.api.post(f"{event.path}/players/{event.ids['A']}/drop", event.token)

    assert event.verified().winner == event.ids["B"]


def test_a_finished_tournament_is_not_exported_while_a_match_disagrees_with_it(world):
    event = online(world, format="single_elimination", best_of=1)
    game = event.lose_game(1, "A")
    store_and_die(world, world.runtime.matches, game.id, Awarded([0], "Cheating", "award"))

    assert event.get("/export", expect=503)["code"] == "unsettled"
    world.pass_time(2)

    assert event.verified().winner == event.ids["A"]
