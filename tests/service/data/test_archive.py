import pytest

from projections.match.events import Revealed
from service.data import archive as archiving
from tests.service.data.support import everything_readable, finish, furnish, run, start_bots

DAY_MS = 86_400_000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "season.jsonl.gz"


@pytest.fixture(autouse=True)
def forty_days_ago(world):
    """The command line reads the real clock."""
    world.now_ms -= 40 * DAY_MS


def listed(world):
    return {match["id"] for match in world.api.get("/matches", world.api.admin)["matches"]}


def test_what_is_over_leaves_no_key_behind_and_comes_back_the_same(world, redis_url, file):
    live, done, tournament = furnish(world)
    before, gone = everything_readable(world), listed(world) - {live.id}

    assert "Archived 1 tournament and 4 matches" in run(redis_url, "archive", file)

    assert listed(world) == {live.id}
    world.api.get(done.path, expect=404)
    world.api.get(tournament, expect=404)
    keys = b" ".join(world.client.keys()).decode()
    assert [name for name in [*gone, "tournament"] if name in keys] == []

    assert "Brought back 1 tournament and 4 matches" in run(redis_url, "unarchive", file)
    assert everything_readable(world) == before
    assert done.rewind(2)["status"] == "playing"


def test_bringing_back_again_leaves_later_events_alone(world, redis_url, file):
    match = world.api.new_match()
    match.concede()
    run(redis_url, "archive", file)
    run(redis_url, "unarchive", file)
    rewound = match.rewind(1)

    assert "Left 0 tournaments and 1 match as" in run(redis_url, "unarchive", file)
    assert match.position()["hash"] == rewound["hash"]


def test_what_is_recent_disputed_or_part_of_a_running_tournament_stays(world, redis_url, file):
    disputed = world.api.new_match()
    disputed.concede()
    disputed.dispute(0, 1)
    start_bots(world, auto_advance=False)
    world.work()
    world.now_ms += 20 * DAY_MS
    recent = world.api.new_match()
    recent.concede()
    before = listed(world)

    assert "no file was written" in run(redis_url, "archive", file)
    assert not file.exists()
    assert recent.id in run(redis_url, "archive", file, "--older-than", 0, "--dry-run")
    assert listed(world) == before
    run(redis_url, "archive", file, "--older-than", 0)
    assert listed(world) == before - {recent.id}


def test_a_named_log_that_cannot_go_is_refused_with_the_reason(world, redis_url, file):
    live, done, _ = furnish(world)
    at_a_table = min(listed(world) - {live.id, done.id})

    for match_id, says in [
        (live.id, "is not finished"),
        (at_a_table, "only with its tournament"),
        ("typo", "no such match"),
    ]:
        arguments = ["--match", done.id, "--match", match_id]
        assert says in run(redis_url, "archive", file, *arguments, fails=True)
    assert done.position()["status"] == "finished"
    assert not file.exists()


@pytest.mark.parametrize(
    "change",
    [lambda t: t.set("name:0", "Erased"), lambda t: t.emit(Revealed(), "admin:admin")],
    ids=["record", "log"],
)
def test_a_tournament_stays_whole_if_a_match_changes_while_it_is_archived(world, file, change):
    finish(world, start_bots(world))
    (group,) = archiving.choose_old(world.runtime, world.now_ms)
    world.runtime.matches.write(group[0].stream.id, change)
    before = everything_readable(world)

    assert archiving.archive(world.runtime, file, [group]) == []
    assert everything_readable(world) == before


def test_a_cut_archive_brings_nothing_back(world, redis_url, file):
    world.api.new_match().concede()
    run(redis_url, "archive", file)
    file.write_bytes(file.read_bytes()[:-20])

    assert "cut or damaged" in run(redis_url, "unarchive", file, fails=True)
    assert listed(world) == set()
