"""Penalties: what the policy suggests, losses given at once, rescinding, and private notes."""

import pytest

from tests.support.stored import everything_stored
from tests.support.tournaments import Event

SECRET = "suspect stalling"


def give(event, name, kind=None, expect=201, **more):
    body = {"player": event.ids[name], "kind": kind, "reason": "As seen", **more}
    return event.post("/penalties", body, expect=expect)


def rescind(event, penalty, **options):
    return event.post(f"/penalties/{penalty['id']}/rescind", {"reason": "Wrong player"}, **options)


def result_at(event, number, name):
    result = event.table(number, name)["result"]
    return result and (result["wins_a"], result["wins_b"], result["kind"])


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        (None, ["caution", "caution", "warning", "game_loss", "match_loss", "dq"]),
        ("casual", ["caution", "caution", "warning", "game_loss", "match_loss", "dq"]),
        ("competitive", ["caution", "warning", "game_loss", "match_loss", "dq", "dq"]),
    ],
)
def test_the_policy_chooses_the_penalty(world, policy, expected):
    event = Event(world, "A", policy=policy)
    infractions = ("missed_trigger", "slow_play", "late_3", "outside_help", "wagering", "cheating")

    assert [give(event, "A", infraction=each)["kind"] for each in infractions] == expected


def test_a_third_warning_for_the_same_infraction_is_a_game_loss(world):
    event = Event(world, "AB", policy="competitive")
    give(event, "B", infraction="slow_play")
    give(event, "A", infraction="rule_error")
    give(event, "A", "caution", infraction="slow_play")
    rescind(event, give(event, "A", infraction="slow_play"))

    kinds = [give(event, "A", infraction="slow_play")["kind"] for _ in range(2)]
    policy = event.get("/policy", player=event.ids["A"])
    kinds += [give(event, "A", kind, infraction="slow_play")["kind"] for kind in (None, "warning")]

    assert kinds == ["warning", "warning", "game_loss", "warning"]
    slow_play = next(row for row in policy["infractions"] if row["id"] == "slow_play")
    assert (slow_play["earlier_warnings"], slow_play["suggested"]) == (2, "game_loss")
    event.get("/policy", by="B", player=event.ids["A"], expect=403)


def test_a_caution_is_not_recorded_against_the_player(world):
    event = Event(world, "AB", policy="casual")
    give(event, "A", infraction="slow_play")

    assert event.get("/penalties")["penalties"] == event.get("/me", by="A")["penalties"] == []
    assert event.get("/penalties", by="B", cautions="true")["penalties"] == []
    assert len(event.get("/penalties", cautions="true")["penalties"]) == 1
    assert event.get("/events", by="")["events"][-1]["facts"] == []


def test_an_organizers_own_table_replaces_the_usual_one_until_it_is_taken_back(world):
    event = Event(world, "A", policy="competitive")
    phone = {"id": "phone", "name": "Phone at the table", "penalty": "warning"}
    event.call("PUT", "/policy", {"infractions": [phone, phone]}, expect=422)
    event.call("PUT", "/policy", {"infractions": [phone], "upgrade_at": 2})

    given = [give(event, "A", infraction="phone") for _ in range(2)]
    refusal = give(event, "A", infraction="slow_play", expect=422)
    event.call("DELETE", "/policy")

    assert [penalty["kind"] for penalty in given] == ["warning", "game_loss"]
    assert given[0]["infraction_name"] == "Phone at the table"
    assert "phone" in refusal["detail"]
    assert give(event, "A", infraction="slow_play")["kind"] == "warning"
    assert len(event.verified().penalties) == 3


def test_a_penalty_that_cannot_be_given_stores_nothing(world):
    event = Event(world, "A")
    before = everything_stored(world.client)

    for body in [
        {"reason": "No kind"},
        {"kind": "warning"},
        {"infraction": "slow_play", "dispute": "none"},
        {"infraction": "slow_play", "dispute": "none", "match": "none"},
        {"infraction": "slow_play", "opponent_too": True},
        {"infraction": "slow_play", "player": "nobody"},
    ]:
        event.post("/penalties", {"player": event.ids["A"], "note": SECRET, **body}, expect=422)

    assert everything_stored(world.client) == before


def test_penalties_are_listed_by_player_and_marked_once_rescinded(world):
    event = Event(world, "AB")
    wrong, _, _ = (give(event, name, "warning") for name in "AAB")
    rescind(event, wrong)

    listed = event.get("/penalties", by="", player=event.ids["A"])["penalties"]

    assert [(row["name"], row["rescinded"]) for row in listed] == [("A", True), ("A", False)]
    assert rescind(event, wrong, expect=409)["code"] == "already_rescinded"
    event.get("/penalties", player="nobody", expect=404)


@pytest.mark.parametrize(
    ("policy", "apart_s", "left"), [("casual", 30, 0), ("casual", 600, 2), (None, 0, 2)]
)
def test_game_losses_given_at_once_are_recorded_and_cancel(world, policy, apart_s, left):
    event = Event(world, "AB", policy=policy)
    event.pair(1)
    give(event, "A", "game_loss")
    world.pass_time(apart_s)
    give(event, "B", "game_loss")

    assert len(event.table(1, "A")["game_losses"]) == left
    assert [row["cancelled"] for row in event.get("/penalties")["penalties"]] == [not left] * 2


def test_owed_game_losses_cancel_when_their_players_meet_and_one_returns_if_the_other_goes(world):
    event = Event(world, "AB", policy="casual")
    wrong, _ = give(event, "A", "game_loss"), give(event, "B", "game_loss")
    event.pair(1)
    assert event.table(1, "A")["game_losses"] == []

    rescind(event, wrong)

    assert event.table(1, "A")["game_losses"] == [event.ids["B"]]


@pytest.mark.parametrize("in_one_call", [True, False])
def test_cancelled_game_losses_leave_an_online_game_as_it_was(world, in_one_call):
    event = Event(world, "AB", policy="competitive", game="dolven")
    event.pair(1)
    game = event.game(1, "A")
    game.play(3)
    before = game.judge_view()["table"]

    give(event, "A", infraction="late_3", opponent_too=in_one_call)
    if not in_one_call:
        give(event, "B", infraction="late_3")

    assert event.table(1, "A")["matches"] == [game.id]
    assert (game.position()["status"], game.judge_view()["table"]) == ("playing", before)
    event.verified()


@pytest.mark.parametrize("settings", [{}, {"game": "dolven"}])
def test_match_losses_do_not_cancel_and_each_can_be_rescinded_alone(world, settings):
    event = Event(world, "AB", policy="casual", **settings)
    event.pair(1, "AB")

    first = give(event, "A", infraction="late_10", opponent_too=True)
    assert result_at(event, 1, "A") == (0, 0, "double_loss")
    rescind(event, first)

    assert result_at(event, 1, "A") == (2, 0, "forfeit")
    if settings:
        assert event.game(1, "A", 0).position()["result"]["winners"] == [0]
    event.verified()


@pytest.mark.parametrize("kind", ["game_loss", "match_loss", "dq"])
def test_rescinding_lets_an_online_game_go_on_from_where_it_was(world, kind):
    event = Event(world, "ABCD", game="dolven")
    event.pair(1, "AB", "CD")
    game = event.game(1, "A")
    game.play(3)
    before = game.judge_view()["table"]
    penalty = give(event, "A", kind)
    assert game.position()["result"]["winners"] == [1]

    rescind(event, penalty)

    table = event.table(1, "A")
    assert (table["status"], table["matches"], table["game_losses"]) == ("open", [game.id], [])
    assert (game.position()["status"], game.judge_view()["table"]) == ("playing", before)
    assert not event.standings()["A"]["dropped"]
    give(event, "A", "game_loss")
    assert event.table(1, "A")["games"][0]["winner"] == event.ids["B"]
    event.verified()


def test_a_revealed_game_that_a_rescinded_penalty_ended_is_played_again(world):
    event = Event(world, "AB", game="dolven")
    event.pair(1)
    game, penalty = event.game(1, "A"), give(event, "A", "match_loss")
    game.judge("reveal")

    rescind(event, penalty)

    assert game.position()["status"] == "void"
    assert event.game(1, "A").position()["status"] == "playing"


@pytest.mark.parametrize("kind", ["game_loss", "match_loss"])
@pytest.mark.parametrize("when", ["owed", "served", "owed again", "reseated"])
def test_a_rescinded_loss_does_not_fall_on_the_next_table(world, kind, when):
    event = Event(world, "ABCD", rounds=3)
    event.play(1, "AB", "CD")
    penalty = give(event, "A", kind)
    if when != "owed":
        event.pair(2, "AC", "BD")
    if when in ("owed again", "reseated"):
        event.post("/rounds/2/unpair", {"reason": "Too early"})
    if when == "reseated":
        event.pair(2, "BC", "DA")

    assert not rescind(event, penalty)["rescission"]["result_stands"]

    if when in ("owed", "owed again"):
        event.pair(2, "AC", "BD")
    table = event.table(2, "A")
    assert (table["status"], table["game_losses"]) == ("open", [])


def test_a_forfeit_stands_once_a_later_round_is_published_and_the_judge_is_told(world):
    event = Event(world, "ABCD", rounds=3)
    event.pair(1, "AB", "CD")
    penalty = give(event, "A", "match_loss")
    event.finish(1)
    event.pair(2)

    answer = rescind(event, penalty)

    assert answer["rescission"]["result_stands"]
    assert answer["fell_on"] == {"round": 1, "table": 1}
    assert result_at(event, 1, "A") == (0, 2, "forfeit")


def test_a_disqualification_no_longer_stands_after_reinstating(world, api):
    event = Event(world, "ABCD")
    event.pair(1, "AB", "CD")
    penalty = give(event, "A", "dq")
    event.player("A", "reinstate", by=api.key("scorekeeper"), expect=403)

    event.player("A", "reinstate")

    assert event.get("/penalties", by="")["penalties"][0]["rescinded"]
    assert result_at(event, 1, "A") == (0, 2, "forfeit")
    rescind(event, penalty)
    assert result_at(event, 1, "A") is None


def test_a_player_who_had_dropped_stays_out_when_their_disqualification_is_rescinded(world):
    event = Event(world, "AB")
    event.player("A", "drop")

    rescind(event, give(event, "A", "dq"))

    assert event.get(f"/players/{event.ids['A']}")["drop_cause"] == "dropped"


@pytest.mark.parametrize(("lost", "status"), [(0, "contested"), (1, "confirmed")])
def test_reports_that_leave_out_a_game_loss_go_to_staff(world, lost, status):
    event = Event(world, "AB")
    event.pair(1)
    penalty = give(event, "A", "game_loss")

    event.result(1, "A", 2, lost, by="A")
    event.result(1, "A", 2, lost, by="B")

    assert event.table(1, "A")["status"] == status
    rescind(event, penalty)
    assert event.table(1, "A")["status"] == "confirmed"


def test_a_private_note_is_for_judges_alone_and_erasing_leaves_no_trace(world, api):
    event = Event(world, "AB", rounds=1)
    event.pair(1)
    body = {"player": event.ids["A"], "infraction": "marked_cards", "note": SECRET}
    penalty = event.post("/penalties", body, headers={"Idempotency-Key": "once"})
    event.finish(1)
    event.post("/reveal")

    assert event.get("/penalties", by=api.key("judge"))["penalties"][0]["note"] == SECRET
    for reader in ("", "A", api.key("scorekeeper"), api.key("caster", delay_s=0)):
        assert SECRET not in str([event.get(path, by=reader) for path in ("/penalties", "/events")])
    assert SECRET not in str(event.get("/me", by="A")) + event.export().decode()
    event.call("DELETE", f"/notes/{penalty['id']}", expect=204)
    client = world.client
    read = {b"string": client.get, b"hash": client.hvals, b"stream": client.xrange}
    stored = [read[kind](key) for key in client.scan_iter() if (kind := client.type(key)) in read]
    assert "marked_cards" in str(stored)
    assert SECRET not in str(stored)


def test_notes_about_a_player_are_erased_with_their_name(world):
    event = Event(world, "AB")
    for name in "AB":
        give(event, name, "warning", note=f"About {name}")

    event.player("A", "erase")

    assert [row["note"] for row in event.get("/penalties")["penalties"]] == [None, "About B"]
