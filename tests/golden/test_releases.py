"""The two promises: what a release stored still opens, and what it offered is still there."""

import json
from copy import deepcopy

import pytest
from click.testing import CliRunner

from service.cli import main
from tests.golden import surface
from tests.golden.surface import RELEASES, ApiBreaks, cli_breaks, lost, read, read_json
from tests.support.api import MatchClient

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
EXPORTS = [export for release in RELEASES for export in sorted(release.glob("exports/*"))]
ARCHIVES = [archive for release in RELEASES for archive in release.glob("archive.*")]


def no_longer_said(api, said):
    return list(lost(said, surface.answers_to(api, said)))


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.mark.parametrize("export", EXPORTS, ids=lambda path: f"{path.parts[-3]}-{path.name}")
def test_a_golden_log_verifies_and_ends_where_it_did(export, tmp_path):
    file = tmp_path / "export.jsonl"
    file.write_bytes(read(export))

    assert "OK" in run("verify", file)

    final = read_json(export.parent.parent / "final-positions.json.gz").get(
        export.name.split(".")[0]
    )
    if final is not None:
        assert list(lost(final, json.loads(run("replay", file, "--json")))) == []


@every_release
@pytest.mark.parametrize("source", ["redis", "backup"])
def test_stored_data_opens_whole_and_play_goes_on(world, api, redis_url, release, source):
    store = read_json(release / "store.json.gz")
    world.now_ms = store["now_ms"]
    if source == "redis":
        surface.fill_redis(world.client, read_json(release / "redis.json.gz"))
    else:
        run("restore", release / "backup.jsonl.gz", "--redis-url", redis_url)

    assert no_longer_said(api, store["answers"]) == []
    if source == "redis":
        assert no_longer_said(api, store.get("unbacked_answers", {})) == []

    assert api.get("/whoami", store["organizer"])["role"] == "organizer"
    for match_id, tokens in store["live"].items():
        match = MatchClient(api, match_id, tokens)
        before = match.position()
        assert before["result"] or match.step()["seq"] > before["seq"]
    event = f"/tournaments/{store['online']['id']}"
    second_game = api.get(f"{event}/rounds/1")["tables"][0]["matches"][1]
    MatchClient(api, second_game, store["online"]["tokens"]).concede(0)
    world.work()
    assert api.get(event)["status"] == "finished"
    # By then the relay has sent the work that was left due.
    world.pass_time(3)
    for request in store.get("requests", ()):
        expected = request.pop("answer")
        answer = api.call(**request)
        world.work()
        assert list(lost(expected, answer, wording=())) == [], (request, answer)


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.parent.name)
def test_an_archive_comes_back_whole(world, api, redis_url, archive):
    run("unarchive", archive, "--redis-url", redis_url)

    said = read_json(archive.parent / "store.json.gz")["archived_answers"]
    assert said
    assert no_longer_said(api, said) == []


@every_release
def test_the_api_still_offers_all_that_it_did(api, release):
    assert ApiBreaks(read_json(release / "openapi.json.gz"), api.get("/openapi.json")).found == []


@every_release
def test_the_command_line_still_offers_all_that_it_did(release):
    assert cli_breaks(read_json(release / "cli.json.gz"), surface.command_line()) == []


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        (lambda paths, schemas: paths.pop("/api/v1/matches/{match_id}/concede"), True),
        (lambda paths, schemas: paths["/api/v1/matches"]["get"]["parameters"].pop(), True),
        (lambda paths, schemas: schemas["Seat"]["properties"].pop("clock_ms"), True),
        (
            lambda paths, schemas: schemas["Position"]["properties"]["seq"].update(type="string"),
            True,
        ),
        (lambda paths, schemas: schemas["Position"]["required"].remove("hash"), True),
        (lambda paths, schemas: schemas["NewMatch"]["required"].append("mode"), True),
        (lambda paths, schemas: schemas["NewKey"]["properties"]["role"]["enum"].pop(), True),
        (lambda paths, schemas: schemas["NewKey"]["properties"]["name"].update(maxLength=9), True),
        (lambda paths, schemas: schemas["NewKey"]["properties"]["role"]["enum"].append("x"), False),
        (lambda paths, schemas: schemas["Position"]["properties"].update(mood={}), False),
        (lambda paths, schemas: schemas["NewMatch"]["required"].remove("game"), False),
    ],
)
def test_a_break_in_the_api_is_told_from_an_addition(change, is_break):
    old = read_json(RELEASES[0] / "openapi.json.gz")
    new = deepcopy(old)

    change(new["paths"], new["components"]["schemas"])

    assert bool(ApiBreaks(old, new).found) is is_break


def test_a_lost_flag_or_a_new_demand_breaks_the_command_line():
    old = {"offers": ["turnback verify", "turnback verify --receipt"], "needs": []}
    new = {"offers": ["turnback verify"], "needs": ["turnback verify --key", "turnback new --key"]}

    assert cli_breaks(old, new) == ["turnback verify --key", "turnback verify --receipt"]
