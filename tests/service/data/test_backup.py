from contextvars import Context
from hashlib import sha256
from random import Random

import pytest
from click.testing import CliRunner

from chaos.processes import free_port
from events.connection import connect
from projections.commands.runtime import Runtime
from projections.commands.staff_keys import StaffKeys
from service.cli import main
from service.data import restore as restoring
from service.data.backup import back_up
from tests.service.data.support import (
    NAME,
    everything_readable,
    finish,
    furnish,
    import_a_card,
    run,
    second_world,
    start_bots,
)
from tests.support.api import MatchClient
from tests.support.server import turnback
from workers.jobs import run_job


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.jsonl"


def test_a_restored_store_reads_the_same_and_play_goes_on(world, redis_url, file):
    judge = world.api.key("judge")
    live, _, _ = furnish(world)
    other, other_url = second_world(redis_url)

    assert "1 tournament and 5 matches" in run(redis_url, "backup", file)
    assert "1 tournament and 5 matches" in run(other_url, "restore", file)

    assert everything_readable(other) == everything_readable(world)
    again = MatchClient(other.api, live.id, live.tokens)
    assert again.position()["seats"][0]["name"] == NAME
    assert again.step()["seq"] == live.position()["seq"] + 1
    assert other.api.get(f"{live.path}?as=all", judge)["viewer"] == "all"
    assert "house_rule" in other.runtime.catalog.cards(other.runtime.matches.at(live.id, 1).game)
    assert not [token for token in [judge, *live.tokens] if token in file.read_text()]


def test_a_bot_moves_after_a_restore_and_no_clock_has_run_meanwhile(world, redis_url, file):
    timed = world.api.new_match(clock={"bank_s": 60}, first=0)
    botted = world.api.new_match(seats=[{"name": "A", "bot": "random"}, {"name": "B"}], first=0)
    seq = botted.position()["seq"]
    world.now_ms += 10_000
    world.beat()
    back_up(world.runtime, file)
    other, other_url = second_world(redis_url)
    run(other_url, "restore", file)

    other.now_ms = world.now_ms + 86_400_000
    other.beat()
    other.sent.extend(other.runtime.store.due.everything())
    other.work()

    assert other.api.get(botted.path)["seq"] > seq
    position = other.api.get(timed.path)
    assert position["status"] == "playing"
    assert position["seats"][position["waiting_on"][0]]["clock_ms"] == 50_000


@pytest.mark.parametrize("seed", range(4))
def test_a_backup_that_play_overtakes_restores_to_a_whole_tournament(world, redis_url, file, seed):
    """Workers get some jobs done before each of the backup's commands."""
    rng, path = Random(seed), start_bots(world)

    def work(jobs):
        for _ in range(jobs):
            if world.sent:
                # As in another process, which does not hold the backup's lock.
                Context().run(run_job, world.worker, world.sent.popleft())

    work(seed * 4)
    client = connect(redis_url)
    execute = client.execute_command
    client.execute_command = lambda *a, **k: work(rng.randrange(3)) or execute(*a, **k)
    back_up(Runtime(world.settings, client=client), file)
    other, other_url = second_world(redis_url)
    run(other_url, "restore", file)

    tournament = finish(other, path)
    stored = {stream.id for stream in other.runtime.store.streams("match")}
    assert stored == set(tournament.games)
    assert len(stored) >= 3


def test_a_match_is_saved_as_far_as_its_tournament_has_heard_of_it(world, redis_url, file):
    """The tournament is played out just after its matches' lengths were noted."""
    path = start_bots(world)
    runtime = world.new_runtime()
    note = runtime.store.lengths
    runtime.store.lengths = lambda streams: (note(streams), world.work())[0]
    back_up(runtime, file)
    other, other_url = second_world(redis_url)

    assert "1 tournament and 3 matches" in run(other_url, "restore", file)
    assert finish(other, path).winner == world.api.get(path)["winner"]


def test_a_match_is_not_saved_with_an_order_that_its_tournament_lacks(world, redis_url, file):
    """The round is unpaired, which voids its matches, just after the tournament was read."""
    path = start_bots(world)
    while not list(world.runtime.store.streams("match")):
        run_job(world.worker, world.sent.popleft())
    world.sent.clear()
    runtime = world.new_runtime()
    read = runtime.store.length_and_record

    def read_then_unpair(stream):
        found = read(stream)
        if stream.kind == "tournament":
            world.api.post(f"{path}/rounds/1/unpair", world.api.admin, {"reason": "Mispaired"})
            world.work()
        return found

    runtime.store.length_and_record = read_then_unpair
    back_up(runtime, file)
    other, other_url = second_world(redis_url)
    run(other_url, "restore", file)

    assert len(world.api.get("/matches?status=void", world.api.admin)["matches"]) == 2
    assert other.api.get("/matches?status=void", other.api.admin)["matches"] == []
    assert finish(other, path).winner


@pytest.mark.parametrize(
    "harm",
    [lambda data: data[:-100], lambda data: data.replace(b"Player 1", b"Player 7")],
    ids=["cut", "edited"],
)
def test_a_bad_backup_is_refused_before_anything_is_written(world, redis_url, file, harm):
    world.api.new_match().play(3)
    run(redis_url, "backup", file)
    file.write_bytes(harm(file.read_bytes()))
    other, other_url = second_world(redis_url)

    assert "damaged" in run(other_url, "restore", file, fails=True)
    assert other.client.dbsize() == 0


def test_a_log_that_does_not_replay_stops_a_restore_unless_it_is_forced(world, redis_url, file):
    good, bad = world.api.new_match(), world.api.new_match("wartide")
    run(redis_url, "backup", file)
    body = b"".join(file.read_bytes().splitlines(keepends=True)[:-1])
    body = body.replace(b'"game":"wartide"', b'"game":"plug-in"')
    file.write_bytes(body + b'{"sha256":"%s"}' % sha256(body).hexdigest().encode())
    other, other_url = second_world(redis_url)

    assert f"{bad.id} does not replay at event 1" in run(other_url, "restore", file, fails=True)
    assert other.client.dbsize() == 0

    run(other_url, "restore", file, "--force")
    assert other.api.get(good.path) == good.position()
    assert other.runtime.store.head_seq(other.runtime.matches.stream(bad.id)) > 0


@pytest.mark.parametrize(
    "fill",
    [lambda w: w.api.new_match(), lambda w: w.api.key("judge"), import_a_card, start_bots],
    ids=["match", "key", "card", "tournament"],
)
def test_a_restore_needs_an_empty_store(world, redis_url, file, fill):
    world.api.new_match()
    run(redis_url, "backup", file)
    other, other_url = second_world(redis_url)
    fill(other)
    before = set(other.client.keys())

    assert "needs an empty store" in run(other_url, "restore", file, fails=True)
    assert set(other.client.keys()) == before


def test_the_admin_key_of_a_first_start_gives_way_to_the_backups(world, redis_url, file):
    keys = StaffKeys(world.client)
    keys.issue_admin_token(replace=False)
    run(redis_url, "backup", file)
    other, other_url = second_world(redis_url)
    StaffKeys(other.client).issue_admin_token(replace=False)

    run(other_url, "restore", file)

    assert StaffKeys(other.client).all() == keys.all()


def test_an_interrupted_restore_is_unusable_until_it_is_run_again(
    world, redis_url, file, monkeypatch
):
    run(redis_url, "backup", file.with_name("older"))
    for _ in range(3):
        world.api.new_match()
    run(redis_url, "backup", file)
    other, other_url = second_world(redis_url)
    adopt = restoring.adopt

    def adopt_one(runtime, log):
        adopt(runtime, log)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(restoring, "adopt", adopt_one)
        run(other_url, "restore", file, fails=True)

    for command in ("serve", "web", "worker"):
        port = free_port()
        refusal = turnback(command, "--redis-url", other_url, "--port", port, timeout=120)
        assert "restore into this store has not finished" in refusal.stderr
    assert "has not finished" in run(other_url, "backup", file.with_name("half"), fails=True)
    assert "another backup" in run(other_url, "restore", file.with_name("older"), fails=True)
    run(other_url, "restore", file)
    assert everything_readable(other) == everything_readable(world)


def test_checking_a_backup_writes_nothing(world, redis_url, file):
    world.api.new_match()
    run(redis_url, "backup", file)
    other, other_url = second_world(redis_url)

    assert "holds 0 tournaments and 1 match." in run(other_url, "restore", file, "--check")
    assert other.client.dbsize() == 0


def test_a_mistyped_data_folder_does_not_replace_a_good_backup(tmp_path, file):
    file.write_text("the good one")

    result = CliRunner().invoke(main, ["backup", str(file), "--data", str(tmp_path / "typo")])

    assert "There is no store in" in result.output
    assert file.read_text() == "the good one"


def run_for(world, seconds):
    for _ in range(seconds):
        world.now_ms += 1000
        world.beat()
        world.pass_time(0)


def test_a_wait_for_entropy_goes_on_after_a_restore_and_a_rebuild(world, redis_url, tmp_path):
    world.beat()
    first, second = (world.api.new_match(fair_deal=True) for _ in range(2))
    first.ready(0)
    run(redis_url, "backup", tmp_path / "backup.jsonl")
    other, other_url = second_world(redis_url)
    run(other_url, "restore", tmp_path / "backup.jsonl")
    run(other_url, "rebuild")
    other.now_ms += 86_400_000
    run_for(other, 28)

    restored = MatchClient(other.api, first.id, first.tokens).ready(1, "b")

    assert restored["table"] == first.ready(1, "b")["table"]
    run_for(other, 4)
    assert other.api.get(second.path)["status"] == "playing"
