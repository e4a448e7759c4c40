"""Leagues in backups, archives, `rebuild` and `verify`."""

import json

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.service.data.support import run, second_world
from tests.support.leagues import League
from workers.jobs import run_job


@pytest.fixture
def league(world):
    league = League(world, "AB")
    league.first = league.played("AB", name="Week 1")
    league.post(league.member("B", "/adjustments"), {"points": 1, "reason": "Helped"})
    return league


def readable(api, league):
    paths = ["", "/standings", "/events", "/members", league.member("A", "/history")]
    return [api.get("/leagues"), *(api.get(league.path + path, api.admin) for path in paths)]


def verify(tmp_path, export):
    (tmp_path / "league.jsonl").write_bytes(export)
    return CliRunner().invoke(main, ["verify", str(tmp_path / "league.jsonl")])


def test_a_restored_league_reads_the_same_and_goes_on(world, league, redis_url, tmp_path):
    assert "1 league, 1 tournament" in run(redis_url, "backup", tmp_path / "backup")
    restored, url = second_world(redis_url)

    run(url, "restore", tmp_path / "backup")

    assert readable(restored.api, league) == readable(world.api, league)
    league.host, league.api = restored, restored.api
    league.played("BA")
    assert league.get("/me", by="B")["points"] == 4 + 1 + 8


def test_rebuild_lists_a_league_and_its_events_again(world, league, redis_url):
    before = readable(world.api, league)
    for pattern in ("*:listing:*", "*:summary", "*:due"):
        for key in world.client.keys(pattern):
            world.client.delete(key)

    assert "1 league" in run(redis_url, "rebuild")

    world.restart()
    assert readable(world.api, league) == before


def test_an_archived_event_keeps_its_points_and_is_erased_when_it_returns(
    world, league, redis_url, tmp_path
):
    run(redis_url, "archive", tmp_path / "old", "--older-than", 0)
    world.restart()

    assert league.points() == {"A": 8, "B": 5}
    assert [(e["name"], e["status"]) for e in league.get("/events")["events"]] == [
        ("Week 1", "archived")
    ]
    assert league.get(league.member("A", "/history"))["events"][0]["archived"]
    assert (
        f"Not checked: the results of {league.first.id}" in verify(tmp_path, league.export()).output
    )

    league.post(league.member("A", "/erase"))
    world.work()
    run(redis_url, "unarchive", tmp_path / "old")
    world.pass_time(3)
    assert list(league.first.standings()) == ["(name erased)", "B"]


def test_a_named_league_is_archived_with_its_events_once_they_are_over(
    world, league, redis_url, tmp_path
):
    command = (
        "archive",
        tmp_path / "season",
        "--league",
        league.id,
        "--tournament",
        league.first.id,
    )
    second = league.event("AB")
    assert f"Its event {second.id} must stay" in run(redis_url, *command, fails=True)
    second.play(1, "BA")
    before = readable(world.api, league)

    assert "Archived 1 league, 2 tournaments" in run(redis_url, *command)
    assert world.client.keys(f"*{league.id}*") == []

    run(redis_url, "unarchive", tmp_path / "season")
    world.pass_time(3)
    assert readable(world.api, league) == before


def test_an_event_stays_until_its_league_has_its_results(world, league, redis_url, tmp_path):
    event = league.event("AB", game="dolven", best_of=1)
    event.pair(1, "AB")
    event.game(1, "A").concede(0)
    while world.sent:
        if (ticket := world.sent.popleft()).job != "league":
            run_job(world.worker, ticket)

    refusal = run(redis_url, "archive", tmp_path / "old", "--tournament", event.id, fails=True)

    assert "yet to report to its league" in refusal


def test_verify_holds_the_table_to_the_league_and_the_league_to_its_events(league, tmp_path):
    export = league.export()
    own = export[: export.index(b'{"format":"turnback-league-event"')]
    assert verify(tmp_path, export).output.startswith("OK: 5 league events and 1 tournaments")

    header, rest = export.split(b"\n", 1)
    padded = json.loads(header)
    padded["standings"][1]["points"] = 99
    failed = verify(tmp_path, json.dumps(padded).encode() + b"\n" + rest)
    assert "do not follow from the log" in failed.output
    assert "was changed" in verify(tmp_path, export.replace(b'"wins":1', b'"wins":3')).output

    league.first.result(1, "B", reason="The slip was misread")
    corrected = league.export()
    failed = verify(
        tmp_path, own + corrected[corrected.index(b'{"format":"turnback-league-event"') :]
    )
    assert (failed.exit_code, "does not agree with the log" in failed.output) == (1, True)
