from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import MatchClient

END = {"type": "end_deployment"}


@pytest.fixture
def match(api):
    return api.new_match(seed="playing", first=0)


def through_another_process(world, match):
    return MatchClient(world.another_web_process(), match.id, match.tokens)


def test_an_answer_returns_the_position_just_after_it(match):
    receipt = match.answer(0, 1, END)

    assert (receipt["seq"], receipt["decision"]["id"]) == (2, 2)
    assert receipt == {**match.position(0), "signed": receipt["signed"]}
    assert receipt["hash"] == match.events()[1]["hash"]


def test_the_same_answer_again_gets_the_first_receipt_however_late(world, match):
    receipt = match.answer(0, 1, END)
    match.play(5)
    match.concede()
    world.restart()

    assert match.answer(0, 1, END) == receipt
    assert match.position()["seq"] == 8


@pytest.mark.parametrize(
    ("seat", "decision", "action", "status", "code"),
    [
        (0, 1, {"type": "end_turn"}, 409, "already_answered"),
        (0, 99, {"type": "end_turn"}, 409, "stale_decision"),
        (1, 2, {"type": "end_turn"}, 409, "not_your_turn"),
        (0, 2, {"type": "deploy", "card": "k1"}, 422, "illegal_action"),
        (0, 2, {"type": "concede"}, 422, "illegal_action"),
        (0, 2, {"type": ["end_turn"]}, 422, "invalid"),
        (0, "2", {"type": "end_turn"}, 422, "invalid"),
        (0, 2, "end_turn", 422, "invalid"),
    ],
)
def test_a_bad_answer_is_refused_and_writes_nothing(match, seat, decision, action, status, code):
    match.answer(0, 1, END)
    before = match.position(0)

    problem = match.answer(seat, decision, action, expect=status)

    assert (problem["status"], problem["code"]) == (status, code)
    assert match.position(0) == before


def test_an_illegal_action_names_its_rule(match):
    listed = {entry["action"].get("card") for entry in match.position(0)["decision"]["actions"]}
    hand = next(z for z in match.position(0)["table"]["zones"] if z["name"] == "hand")["cards"]
    dear = next(c for c in hand if c["id"] not in listed and c["type"] == "mercenary")

    problem = match.answer(0, 1, {"type": "deploy", "card": dear["id"]}, expect=422)

    assert problem["rule"] == "DV-19"


def test_of_many_racing_answers_one_is_stored(world, match):
    actions = [listed["action"] for listed in match.position(0)["decision"]["actions"]]
    assert len(actions) > 1
    racers = [(through_another_process(world, match), action) for action in actions * 3]

    def race(racer):
        client, action = racer
        body = {"decision": 1, "action": action}
        return client.api.send("POST", f"{match.path}/actions", match.tokens[0], json=body)

    with ThreadPoolExecutor(len(racers)) as pool:
        responses = list(pool.map(race, racers))

    (stored,) = match.events(0)[1:]
    expected = [200 if action == stored["action"] else 409 for _, action in racers]
    assert [response.status_code for response in responses] == expected


def test_both_seats_mulligan_at_once_and_the_order_changes_nothing(world, api):
    def mulligan(client, seat):
        decision = client.position(seat, at=1)["decision"]
        action = next(a["action"] for a in decision["actions"] if a["action"].get("cards"))
        after = client.answer(seat, decision["id"], action)
        client.answer(seat, after["decision"]["id"], {"type": "keep"})

    forwards, backwards, raced = (api.new_match("wartide", seed="both") for _ in range(3))
    for seat in (0, 1):
        mulligan(forwards, seat)
        mulligan(backwards, 1 - seat)
    with ThreadPoolExecutor(2) as pool:
        clients = [through_another_process(world, raced) for _ in range(2)]
        list(pool.map(mulligan, clients, (0, 1)))

    assert forwards.judge_view()["table"]["turn"] == 1
    assert forwards.judge_view()["table"] == backwards.judge_view()["table"]
    assert forwards.judge_view()["table"] == raced.judge_view()["table"]


def test_either_seat_may_concede_at_any_time_but_only_once(api, match):
    after = match.concede(1)

    assert (after["status"], after["result"]["winners"]) == ("finished", [0])
    assert (after["waiting_on"], after["revealed"]) == ([], False)
    api.post(f"{match.path}/concede", match.tokens[0], expect=409)


def test_a_reissued_token_replaces_the_old_one_in_every_process(world, api, match):
    elsewhere = through_another_process(world, match)
    elsewhere.position(0)

    fresh = match.judge("seats/0/token")["token"]

    elsewhere.answer(0, 1, END, expect=401)
    elsewhere.answer(0, 1, {"type": "nonsense"}, expect=401)
    api.get(match.path, match.tokens[0], expect=401)
    assert api.get(match.path, fresh)["viewer"] == "0"
    assert api.get(f"{match.path}/audit", fresh)["looks"][0]["what"] == "a new token for seat 0"


def test_a_token_plays_only_its_own_match(api, match):
    stranger = MatchClient(api, match.id, api.new_match().tokens)

    stranger.answer(0, 1, END, expect=403)
    assert stranger.position(0)["viewer"] == "public"


def test_a_preview_is_never_carried_out_by_a_route_that_has_none(api, match):
    api.post(f"{match.path}/concede?preview=true", match.tokens[0], expect=422)

    assert match.position()["status"] == "playing"
