"""Fair deals at a tournament's tables: time, no-shows, penalties, and games that are made again."""

import pytest
from click.testing import CliRunner

from events.envelope import BadLogError
from events.export import read_logs
from projections.tournament.exports import verify_tournament
from service.cli import main
from tests.support.forging import forged, logs_of
from tests.support.leagues import League
from tests.support.tournaments import Event

GRACE_S = 30
WHY = {"reason": "Because"}


@pytest.fixture
def world(shared_world):
    return shared_world


def fair(world, *tables, **settings):
    tables = tables or ["AB"]
    event = Event(world, "".join(tables), game="dolven", fair_deal=True, **settings)
    event.pair(1, *tables)
    return event


def dealt(event, name="A"):
    game = event.game(1, name)
    game.ready(0)
    game.ready(1)
    event.work()
    return game


def replaced_by(game):
    return game.events()[0]["data"]["fair_deal"]["replaces"]


def test_every_game_of_a_table_waits_for_its_own_entropy(world):
    event = fair(world)
    assert event.game(1, "A").position()["status"] == "waiting"
    dealt(event)
    event.lose_game(1, "B")

    second = event.game(1, "A")

    assert (second.position()["status"], second.position()["waiting_on"]) == ("waiting", [])
    assert replaced_by(second) == []
    assert dealt(event).position()["waiting_on"] == [1]
    event.lose_game(1, "B")
    assert event.get()["fair_deal"] is True
    assert event.verified().rounds[0].finished


def test_released_clients_and_bots_play_a_table_after_each_grace(world):
    event = Event(world, "A", game="dolven", fair_deal=True, best_of=1)
    event.add("B", bot="random")
    event.pair(1)

    world.pass_time(GRACE_S)

    game = event.lose_game(1, "A")
    assert game.events()[1]["data"] == {"missing": [game.tokens.index(event.tokens["A"])]}
    assert event.verified().rounds[0].finished


def test_a_members_token_gives_entropy(world):
    event = League(world, "AB").event("AB", game="dolven", fair_deal=True)
    event.pair(1)

    assert dealt(event).position()["status"] == "playing"


def test_the_setting_is_fixed_once_a_game_is_made(world):
    event = Event(world, "AB", game="dolven")
    event.call("PATCH", "", {"fair_deal": True})
    event.pair(1)
    event.post("/rounds/1/unpair")

    assert event.call("PATCH", "", {"fair_deal": False}, expect=409)["code"] == "too_late"


def test_a_table_gets_back_the_time_that_it_waited(world):
    event = fair(world, round_minutes=1, no_show_minutes=None)
    world.pass_time(20)
    game = dealt(event)

    world.pass_time(59)

    assert game.position()["last_turn"] is None
    table = event.table(1, "A")
    assert (table["extra_ms"], table["waited_ms"]) == (20_000, 20_000)
    world.pass_time(2)
    assert game.position()["last_turn"] is not None


def test_the_time_for_turning_up_runs_from_the_deal_and_entropy_shows_presence(world):
    event = League(world, "AB").event("AB", game="dolven", fair_deal=True, no_show_minutes=0.25)
    event.pair(1, "AB")
    dealt(event)
    event.lose_game(1, "B")
    world.pass_time(5)
    second = event.game(1, "A")
    second.ready(0)
    world.pass_time(GRACE_S)

    world.pass_time(14)
    assert second.position()["result"] is None
    world.pass_time(2)

    assert second.position()["result"] == {"winners": [0], "reason": "no_show"}


def test_a_held_game_has_its_whole_grace_once_it_is_let_go(world):
    event = fair(world)
    first = dealt(event)
    event.lose_game(1, "B")
    second = event.game(1, "A")
    world.pass_time(10)
    call = first.dispute(1, 3)

    world.pass_time(120)
    assert second.position()["deal"]["grace_ends_at"] is None
    first.judge(f"disputes/{call['id']}/ruling", {"outcome": "dismiss", **WHY})
    world.pass_time(GRACE_S - 1)

    assert dealt(event).position()["status"] == "playing"
    table = event.table(1, "A")
    assert (table["extra_ms"], table["waited_ms"]) == (159_000, 39_000)


def test_a_game_loss_ends_a_waiting_game_and_rescinding_it_brings_the_wait_back(world):
    event = fair(world, best_of=1)
    game = event.game(1, "A")
    game.ready(0)
    penalty = event.post("/penalties", {"player": event.ids["B"], "kind": "game_loss", **WHY})
    assert game.position()["result"] == {"winners": [0], "reason": "game_loss"}
    world.pass_time(2 * GRACE_S)

    event.post(f"/penalties/{penalty['id']}/rescind", WHY)

    assert game.position()["deal"]["awaited"] == [1]
    assert game.ready(1)["status"] == "playing"
    event.work()
    assert event.verified().status == "running"


def test_a_game_made_again_names_each_one_that_it_replaces_whoever_the_opponent(world):
    event = fair(world, "AB", "CD", "EF")
    untouched, begun, played = event.game(1, "A"), event.game(1, "C"), dealt(event, "E")
    begun.ready(0)

    event.post("/rounds/1/unpair", WHY)
    event.pair(1, "AC", "BE", "DF")

    assert begun.ready(1, expect=409)["code"] == "void"
    assert replaced_by(event.game(1, "A")) == [
        {"match": untouched.id, "had_entropy": False, "was_dealt": False},
        {"match": begun.id, "had_entropy": True, "was_dealt": False},
    ]
    assert replaced_by(event.game(1, "E"))[1] == {
        "match": played.id,
        "had_entropy": True,
        "was_dealt": True,
    }
    told = f"This game replaces match {begun.id}, which was voided after entropy was given."
    assert told in event.game(1, "A").events()[0]["text"]
    event.verified()


def test_a_later_game_that_a_rewind_voids_is_named_by_the_next_of_its_number(world):
    event = fair(world)
    first = dealt(event)
    event.lose_game(1, "B")
    second = dealt(event)
    first.judge("rewind", {"to": 3, "remedy": "keep", "later_games": "void", **WHY})

    event.lose_game(1, "B")

    assert [replaced["match"] for replaced in replaced_by(event.game(1, "A"))] == [second.id]


def test_a_final_that_is_paired_again_in_a_later_round_names_the_void_one(world):
    event = Event(world, "ABCDEFGH", game="dolven", fair_deal=True, format="single_elimination")
    event.pair(1)
    event.result(1, "A", 0, 0, kind="double_loss", **WHY)
    for number, winners in ((1, "BCD"), (2, "B")):
        for name in winners:
            event.result(number, name, **WHY)
        event.pair(number + 1)
    void = event.game(3, "B")
    void.ready(0)

    event.result(1, "A", downstream="void", **WHY)
    assert event.pair(3) == {"AD"}
    event.result(3, "A", **WHY)

    assert event.pair(4) == {"AB"}
    assert replaced_by(event.game(4, "B")) == [
        {"match": void.id, "had_entropy": True, "was_dealt": False}
    ]
    event.verified()


def test_verify_refuses_a_game_made_again_that_hides_it(world):
    event = fair(world)
    dealt(event)
    event.lose_game(1, "B")
    first = event.game(1, "A", 0)
    event.game(1, "A").ready(0)
    first.judge("rewind", {"to": 3, "remedy": "keep", "later_games": "void", **WHY})
    event.lose_game(1, "B")
    logs = logs_of(event.export())
    created = logs[-1][1]["data"]
    terms, refusal = created["fair_deal"], f"in match {created['match']}, it(s `fair| does not)"
    denied = {**terms["replaces"][0], "had_entropy": False}

    for hiding in (None, {**terms, "replaces": []}, {**terms, "replaces": [denied]}):
        created["fair_deal"] = hiding
        with pytest.raises(BadLogError, match=refusal):
            verify_tournament(read_logs(forged(logs)))


def test_verify_lists_missing_entropy_reshuffles_and_games_made_again(world, tmp_path):
    def verify(export):
        (tmp_path / "export.jsonl").write_bytes(export)
        result = CliRunner().invoke(main, ["verify", str(tmp_path / "export.jsonl")])
        assert result.exit_code == 0, result.output
        return result.output.splitlines()

    event = fair(world)
    void = event.game(1, "A")
    event.post("/rounds/1/unpair", WHY)
    event.pair(1, "AB")
    game = event.game(1, "A")
    game.ready(1)
    world.pass_time(GRACE_S)
    game.rewind(3, "reshuffle")
    reshuffled = "The reshuffle at seq 4 took no new entropy, so the server could foresee it."
    again = f"This game replaces match {void.id}, which was voided before any entropy was given."

    assert {
        "Fair deal: committed at seq 1, with entropy from B at seq 2.",
        "Entropy is missing from A.",
        again,
        reshuffled,
    } <= set(verify(game.export()))
    assert "Nothing was dealt." in verify(void.export())
    assert {
        "Matches with a fair deal: 2.",
        f"Match {game.id}: {again}",
        f"Match {game.id}: {reshuffled}",
        f"Match {game.id}: The deal goes ahead without entropy from A.",
    } <= set(verify(event.export()))


def test_a_game_whose_log_is_damaged_can_still_be_made_again(world):
    event = fair(world)
    damaged = event.game(1, "A")
    key = world.runtime.matches.stream(damaged.id).keys.events
    ((_, fields),) = world.client.xrange(key)
    world.client.xadd(key, dict.fromkeys(fields, b"{"), id="2-0")
    world.restart()

    event.post("/rounds/1/unpair", WHY)
    event.pair(1, "AB")

    assert replaced_by(event.game(1, "A")) == [
        {"match": damaged.id, "had_entropy": True, "was_dealt": True}
    ]
