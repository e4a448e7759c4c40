from events.due import member_for
from events.keys import Stream
from events.listing import listing_member
from projections.match.projection import facet
from tests.service.data.support import everything_readable, finish, furnish, run, start_bots
from workers.jobs import run_job

DERIVED = ("*:snapshots", "*:summary", "*:listing:*", "*:due", "*:marks", "*:inbox", "*:index*")


def test_all_that_is_derived_comes_back_from_the_logs(world, redis_url):
    furnish(world)
    waiting = start_bots(world)
    before, snapshots = everything_readable(world), set(world.client.keys("*:snapshots"))
    world.sent.clear()
    world.client.delete(*[key for pattern in DERIVED for key in world.client.keys(pattern)])

    assert "Rebuilt 2 tournaments and 5 matches" in run(redis_url, "rebuild")

    assert set(world.client.keys("*:snapshots")) == snapshots != set()
    assert everything_readable(world) == before
    assert finish(world, waiting).winner


def test_wrong_entries_and_those_of_streams_that_are_gone_are_dropped(world, redis_url):
    match = world.api.new_match()
    for stream in (Stream("match", match.id), Stream("match", "gone")):
        wrong = listing_member(facet(None, "finished", None), 1, stream.id)
        world.client.zadd(stream.keys.listing, {wrong: 0})
        world.client.zadd(stream.keys.due, {member_for(stream, "clock"): 1})
        world.client.set(stream.keys.summary, "{}")

    assert "Rebuilt 0 tournaments and 1 match" in run(redis_url, "rebuild")

    assert world.api.get("/matches?status=finished", world.api.admin)["matches"] == []
    assert world.api.get("/matches", world.api.admin)["matches"][0]["id"] == match.id
    assert world.runtime.store.due.everything() == []


def test_a_tournaments_match_that_a_failover_lost_is_created_again(world, redis_url):
    path = start_bots(world)
    while not (matches := list(world.runtime.store.streams("match"))):
        run_job(world.worker, world.sent.popleft())
    world.client.delete(*world.client.keys(f"*{matches[0].id}*"))

    run(redis_url, "rebuild")

    assert finish(world, path).winner


def test_a_log_that_does_not_replay_is_named_and_the_rest_are_rebuilt(world, redis_url):
    good, bad = world.api.new_match(), world.api.new_match()
    world.client.xadd(Stream("match", bad.id).keys.events, {"h": "", "e": "{}"}, id="99-0")
    world.client.delete(Stream("match", good.id).keys.summary)

    said = run(redis_url, "rebuild", fails=True)

    assert f"match {bad.id} was not rebuilt" in said
    assert world.client.exists(Stream("match", good.id).keys.summary)
