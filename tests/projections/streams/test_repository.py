import zlib

import pytest

from events.envelope import BadLogError
from events.store import STEADY_PART
from projections.games.registry import find_game
from projections.match.events import Paused, Resumed
from projections.match.projection import MATCHES
from projections.streams import snapshots
from projections.streams.projection import Dump


@pytest.fixture
def match(api):
    match = api.new_match(seed="repository")
    match.play(40)
    match.rewind(10, "reshuffle")
    match.play(30)
    return match


def every_state(world, match):
    matches, last = world.new_runtime().matches, match.position()["seq"]
    return [MATCHES.dump(matches.at(match.id, seq)) for seq in range(1, last + 1)]


def snapshot_seqs(world, match):
    key = world.runtime.matches.stream(match.id).keys.snapshots
    return [seq for _, seq in world.client.zrange(key, 0, -1, withscores=True) if seq]


def test_loading_from_snapshots_agrees_with_replay_from_the_start(world, match):
    log = world.runtime.store.read(world.runtime.matches.stream(match.id))
    replayed = [MATCHES.dump(state) for _, _, state in MATCHES.replay(match.id, log)]

    assert snapshot_seqs(world, match) == [16, 32, 42, 48, 64]
    assert every_state(world, match) == replayed


def test_snapshots_from_other_code_are_ignored_and_replaced(world, match, monkeypatch):
    before = every_state(world, match)
    stream = world.runtime.matches.stream(match.id)
    world.runtime.store.replace_snapshots(stream, snapshots.pack(64, Dump(b"another layout")))
    monkeypatch.setattr(snapshots, "_code_fingerprint", lambda: b"upgraded")

    assert every_state(world, match) == before
    assert snapshots.unpack(world.runtime.store.snapshot(stream, None)) == before[63]


@pytest.mark.parametrize("other", [b"", b"not zlib", zlib.compress(b"other cards")])
def test_snapshots_whose_steady_part_is_lost_or_not_theirs_are_replaced(world, match, other):
    before = every_state(world, match)
    stream = world.runtime.matches.stream(match.id)
    world.runtime.store.replace_snapshots(stream, {STEADY_PART: other})

    assert every_state(world, match) == before
    assert snapshots.unpack(world.runtime.store.snapshot(stream, None)) == before[63]


def test_rebuild_restores_all_that_is_derived(world, api, match):
    waiting_on_bot = api.new_match(seats=[{"bot": "random"}, {"bot": "random"}])
    listing, due = api.get("/matches"), world.runtime.store.due.up_to(None)
    for each in (match, waiting_on_bot):
        keys = world.runtime.matches.stream(each.id).keys
        world.client.delete(keys.snapshots, keys.summary, keys.due, keys.listing)
    assert api.get("/matches")["matches"] == []

    for each in (match, waiting_on_bot):
        world.new_runtime().matches.rebuild(each.id)

    assert api.get("/matches") == listing
    assert world.runtime.store.due.up_to(None) == due
    assert snapshot_seqs(world, match) == [16, 32, 42, 48, 64]


def test_a_writer_with_a_stale_cache_decides_on_the_present(world, api):
    match = api.new_match()
    other_process = world.new_runtime().matches
    other_process.write(match.id, lambda tx: tx.emit(Paused(), "judge:x"))

    # Its cache says that nothing is paused, which would refuse this.
    world.runtime.matches.write(match.id, lambda tx: tx.emit(Resumed(), "judge:x"))

    assert [event["type"] for event in match.events()] == ["match_created", "paused", "resumed"]


def test_a_decision_that_fails_midway_leaves_no_trace(world, api):
    match = api.new_match()

    def fail_after_emitting(transaction):
        transaction.emit(Paused(), "judge:x")
        raise RuntimeError

    with pytest.raises(RuntimeError):
        world.runtime.matches.write(match.id, fail_after_emitting)

    assert (match.position()["seq"], match.position()["status"]) == (1, "playing")


def test_a_cache_that_is_ahead_of_the_store_is_dropped(world, api):
    match = api.new_match()
    key = world.runtime.matches.stream(match.id).keys.events
    replica = world.client.dump(key)
    match.play(3)

    world.client.restore(key, 0, replica, replace=True)

    assert match.position()["seq"] == 1
    assert match.step()["seq"] == 2


def test_rules_that_no_longer_give_the_stored_facts_are_reported_as_drift(world, api, monkeypatch):
    match = api.new_match()
    match.play(2)
    game = find_game("dolven")
    play = game.play
    monkeypatch.setattr(game, "play", lambda s, *move: (play(s, *move), s.emit("extra")))

    with pytest.raises(BadLogError, match="event 2: drift"):
        world.new_runtime().matches.at(match.id, 3)
    world.restart()
    assert api.get(match.path, expect=500)["code"] == "drift"


@pytest.mark.parametrize(
    "reach",
    [
        lambda matches, own, other: matches.read(other, lambda _: None),
        lambda matches, own, other: matches.read(own, lambda _: None),
        lambda matches, own, other: matches.write(other, lambda _: None),
        lambda matches, own, other: matches.at(other, 1),
        lambda matches, own, other: matches.store.record(matches.stream(other)),
    ],
)
def test_nothing_else_is_locked_or_read_while_a_stream_is_held(world, api, reach):
    matches, own, other = world.runtime.matches, api.new_match().id, api.new_match().id

    for hold in (matches.read, matches.write):
        with pytest.raises(AssertionError, match="is held"):
            hold(own, lambda _: reach(matches, own, other))

    assert matches.read(own, lambda loaded: loaded.state.seq) == 1


@pytest.mark.parametrize("leak", [lambda held: held.state, lambda held: (1, held.state)])
def test_a_cached_state_cannot_be_taken_out_of_its_lock(world, api, leak):
    matches, match_id = world.runtime.matches, api.new_match().id

    for hold in (matches.read, matches.write):
        with pytest.raises(AssertionError, match="must not leave"):
            hold(match_id, leak)


def test_a_record_that_was_read_is_not_changed_by_a_later_write(world, api):
    matches, match_id = world.runtime.matches, api.new_match().id
    record = matches.read(match_id, lambda loaded: loaded.record)

    matches.write(match_id, lambda transaction: transaction.set("name:0", "Renamed"))

    assert record["name:0"] == "Player 0"
