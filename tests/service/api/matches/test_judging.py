import json

import pytest

from projections.match import judging
from tests.support.games import every_table, holds_a_sealed_throw
from tests.support.stored import changed_keys, everything_stored

PASSIVE = ("end_deployment", "end_turn")


@pytest.fixture
def match(api):
    return api.new_match(seed="judging", first=0)


def drawn(receipt):
    """The newest card in the viewer's hand."""
    hand = next(z for z in receipt["table"]["zones"] if z["name"] == "hand" and z["cards"])
    return hand["cards"][-1]


def test_a_dispute_pauses_play_until_it_is_dismissed(api, match):
    dispute = match.dispute(1, 1, expect=201)

    assert match.position()["status"] == "paused"
    assert match.answer(0, 1, {"type": "end_deployment"}, expect=409)["code"] == "paused"
    assert match.dispute(1, 1, expect=409)["code"] == "dispute_open"
    assert match.judge("resume", expect=409)["code"] == "dispute_open"
    (queued,) = api.get("/disputes?status=open", api.admin)["disputes"]
    assert (queued["id"], queued["match"], queued["seat"]) == (dispute["id"], match.id, 1)

    ruling = f"disputes/{dispute['id']}/ruling"
    assert match.judge(ruling, {"outcome": "dismiss", "reason": "Legal"})["status"] == "playing"

    match.answer(0, 1, {"type": "end_deployment"})
    match.judge(ruling, {"outcome": "dismiss", "reason": "Again"}, expect=409)
    assert api.get("/disputes", api.admin)["disputes"] == []
    assert (
        api.get(f"{match.path}/disputes", match.tokens[0])["disputes"][0]["ruling"]["reason"]
        == "Legal"
    )


def test_a_disputes_reason_is_for_its_author_and_judges(api, match):
    api.post(f"{match.path}/disputes", match.tokens[0], {"seq": 1, "reason": "I hold a Giant"})

    def reason(token):
        return api.get(f"{match.path}/disputes", token)["disputes"][0]["reason"]

    assert [reason(token) for token in (*match.tokens, None)] == ["I hold a Giant", None, None]
    assert reason(api.admin) == "I hold a Giant"
    assert "Giant" not in json.dumps(match.events(1)[1:])


def test_a_ruling_that_fails_leaves_the_dispute_open(match):
    dispute = match.dispute(0, 1)

    match.judge(
        f"disputes/{dispute['id']}/ruling",
        {"outcome": "rewind", "to": 99, "reason": "r"},
        expect=422,
    )
    match.judge(
        "disputes/unknown/ruling", {"outcome": "rewind", "to": 1, "reason": "r"}, expect=404
    )

    assert (match.position()["seq"], match.position()["open_disputes"]) == (2, 1)


def test_a_judges_queue_holds_only_what_they_may_judge(api):
    mine, theirs = api.key("organizer"), api.key("organizer")
    match = api.new_match(token=mine)
    match.dispute(0, 1)

    counts = [
        len(api.get("/disputes", key)["disputes"]) for key in (mine, theirs, api.key("judge"))
    ]
    assert counts == [1, 0, 1]


def test_case_12_a_rewind_out_of_a_half_made_choice_restores_the_table(match):
    turn_start = match.play(4, PASSIVE)["seq"]
    match.step(("deploy",))
    match.step(("announce_combo", "cast"))
    seat, abandoned = match.open_decision()
    assert abandoned["actions"][0]["action"]["type"] in ("pick_combo_card", "choose_host")

    match.rewind(turn_start)

    assert match.judge_view()["table"] == match.judge_view(at=turn_start)["table"]
    ids = [card["id"] for zone in match.judge_view()["table"]["zones"] for card in zone["cards"]]
    assert len(ids) == len(set(ids)) == 64
    match.answer(seat, abandoned["id"], abandoned["actions"][0]["action"], expect=409)


def test_an_answer_that_was_rewound_gets_no_receipt(match):
    match.answer(0, 1, {"type": "end_deployment"})
    match.rewind(1)

    assert match.answer(0, 1, {"type": "end_deployment"}, expect=409)["code"] == "rewound"
    assert match.answer(0, 3, {"type": "end_deployment"})["seq"] == 4


def test_case_13_the_preview_says_who_saw_a_draw_and_changes_only_the_audit(world, match):
    before = match.play(3, PASSIVE)["seq"]
    match.step(PASSIVE)
    card = drawn(match.position(0))

    stored = everything_stored(world.client)

    preview = match.judge("rewind?preview=true", {"to": before})

    keys = world.runtime.matches.stream(match.id).keys
    after = everything_stored(world.client)
    assert changed_keys(stored, after) == {keys.record, keys.writes}
    assert changed_keys(stored[keys.record], after[keys.record]) == {
        b"look:admin:rewind preview:0",
        b"version",
    }
    assert preview["undone"] == [before + 1]
    assert [(s["seat"], s["seq"]) for s in preview["seen"]] == [(0, before + 1)]
    assert card["name"] in preview["seen"][0]["text"]
    assert (preview["suggested_remedy"], preview["tournament_impact"]) == ("reshuffle", None)
    assert match.position()["seq"] == before + 1

    ruling = match.rewind(before, "keep")
    match.step(PASSIVE)
    assert drawn(match.position(0))["card"] == card["card"]
    told = [event for event in match.events(1) if event["seq"] > before]
    assert card["name"] not in json.dumps([told, ruling])


def test_case_13_a_reshuffle_varies_the_draw_and_keeps_the_hands(api):
    same_card_again = 0
    for seed in range(50):
        match = api.new_match(seed=str(seed), first=1)
        match.answer(1, 1, {"type": "end_deployment"})
        match.answer(1, 2, {"type": "end_turn"})
        first_draw = drawn(match.position(0))["card"]

        match.rewind(2, "reshuffle")

        assert all(match.position(s)["table"] == match.position(s, at=2)["table"] for s in (0, 1))
        match.answer(1, 4, {"type": "end_turn"})
        same_card_again += drawn(match.position(0))["card"] == first_draw
    # At most 4 of the 27 cards are copies of it.
    assert same_card_again < 15


def test_a_preview_suggests_keep_when_nothing_was_seen(match):
    match.answer(0, 1, {"type": "end_deployment"})

    preview = match.judge("rewind?preview=true", {"to": 1})

    assert (preview["seen"], preview["suggested_remedy"]) == ([], "keep")


def test_a_match_takes_only_so_many_rewinds_and_can_still_be_settled(match, monkeypatch):
    monkeypatch.setattr(judging, "MAX_REWINDS", 1)
    match.rewind(1)

    assert match.rewind(1, expect=409)["code"] == "too_many_rewinds"
    assert match.judge("award", {"winners": [], "reason": "Stuck"})["status"] == "finished"


def test_case_14_a_finished_match_can_be_rewound_until_it_is_revealed(api, match):
    match.play(6)
    match.judge("reveal", expect=409)
    match.concede(0)
    assert match.rewind(4)["status"] == "playing"
    match.step()
    match.concede(0)
    dispute = match.dispute(0, 4)
    assert match.judge("reveal", expect=409)["code"] == "dispute_open"
    match.judge(f"disputes/{dispute['id']}/ruling", {"outcome": "dismiss", "reason": "No"})

    assert match.judge("reveal")["seed"] == "judging"

    assert match.rewind(4, expect=409)["code"] == "revealed"
    assert match.dispute(0, 4, expect=409)["code"] == "revealed"
    by_judge = match.judge("disputes", {"seq": 4, "reason": "Cheating came to light"})
    award = {"outcome": "award", "winners": [0], "reason": "Cheating"}
    after = match.judge(f"disputes/{by_judge['id']}/ruling", award)
    assert after["result"] == {"winners": [0], "reason": "award"}
    api.post(f"{match.path}/fork", json={"at": 4, "seats": [{}, {}]}, expect=201)


def test_a_rewind_is_undone_by_rewinding_to_the_abandoned_line(match):
    original = match.play(6)["seq"]
    match.rewind(3, "reshuffle")
    detour = match.play(2)["seq"]

    preview = match.judge("rewind?preview=true", {"to": original})
    match.rewind(original)

    assert (preview["undone"], preview["restored"]) == ([8, 9, 10], [4, 5, 6, 7])
    assert match.judge_view()["table"] == match.judge_view(at=original)["table"]
    assert [e["seq"] for e in match.events() if e["abandoned"]] == [8, 9, detour]


def test_pauses_and_disputes_survive_a_rewind(match):
    match.play(2)
    match.judge("pause")
    match.dispute(0, 2)

    after = match.rewind(1)

    assert (after["status"], after["open_disputes"]) == ("paused", 1)
    assert [e["type"] for e in match.events() if e["abandoned"]] == ["action_taken"] * 2


def test_an_award_goes_to_a_whole_side(api):
    match = api.new_match("wartide", 4, mode="2v2")

    match.judge("award", {"winners": [0, 1], "reason": "Both"}, expect=422)
    assert match.judge("award", {"winners": [3], "reason": "Late"})["result"]["winners"] == [1, 3]


def test_a_look_at_secrets_is_on_record_for_the_players(api, match):
    looker, previewer, bystander = (api.key("judge", name=name) for name in "LPB")
    api.get(match.path, bystander)
    api.get(f"{match.path}?as=1", looker)
    api.get(f"{match.path}/frames?as=all", looker)
    api.post(f"{match.path}/rewind?preview=true", previewer, {"to": 1})
    match.export()

    looks = api.get(f"{match.path}/audit", match.tokens[1])["looks"]

    assert {(look["name"], look["what"]) for look in looks} == {
        ("L", "view as 1"),
        ("L", "view as all"),
        ("P", "rewind preview"),
        ("Admin", "export"),
    }
    assert match.position()["seq"] == 1


@pytest.mark.parametrize(("game", "mode", "seats"), every_table())
def test_a_rewind_to_any_moment_of_any_game_gives_that_position(api, game, mode, seats):
    match = api.new_match(game.id, seats, mode=mode, seed="any moment")
    last = match.play(60)["seq"]

    for to in range(1, last, 2):
        if holds_a_sealed_throw(match.judge_view(at=to)["table"]):
            continue
        match.rewind(to)
        then, now = match.judge_view(at=to), match.judge_view()
        assert (now["table"], now["waiting_on"]) == (then["table"], then["waiting_on"])
        match.rewind(to, "reshuffle")
        seat = then["waiting_on"][0]
        then, now = match.position(seat, at=to), match.position(seat)
        assert (now["table"], now["decision"]["actions"]) == (
            then["table"],
            then["decision"]["actions"],
        )
