"""The server commits first, each person adds entropy, and only then is anything dealt."""

import json
from hashlib import sha256

import pytest

from events.envelope import BadLogError, timestamp
from events.export import read_only_log
from projections.match.exports import verify_match
from tests.support.api import MatchClient
from tests.support.forging import forged, logs_of
from tests.support.games import every_game

GRACE_S = 30
A_PERSON_AND_A_BOT = [{"name": "Ann"}, {"name": "Bo", "bot": "random"}]


@pytest.fixture
def world(shared_world):
    return shared_world


def fair(api, *given, **settings):
    """A match in which the first seats have given this entropy."""
    match = api.new_match(fair_deal=True, **settings)
    for seat, entropy in enumerate(given):
        match.ready(seat, entropy)
    return match


def verified(export):
    return verify_match(read_only_log(export)).match


def types(match):
    return [event["type"] for event in match.events()]


@pytest.mark.parametrize("game", every_game())
def test_the_deal_is_that_of_the_committed_seed_and_everyones_entropy(api, game):
    given = [f'"{seat}" é\u2028\x00😀 ' for seat in range(max(2, game.modes[0].seats[0]))]
    match = fair(api, *given[:-1], game=game.id, seats=len(given), seed="s")
    waiting = match.judge_view()

    dealt = match.ready(len(given) - 1, given[-1])

    assert (waiting["status"], waiting["table"]["zones"]) == ("waiting", [])
    assert waiting["commitment"] == sha256(b"s").hexdigest()
    assert waiting["deal"]["awaited"] == [len(given) - 1]
    assert (dealt["status"], dealt["fair_deal"], "deal" in dealt) == ("playing", True, False)
    as_released = api.new_match(game.id, [{"entropy": text} for text in given], seed="s")
    assert match.judge_view()["table"] == as_released.judge_view()["table"]
    ((_, _, *later),) = logs_of(match.export())
    assert [event["data"]["entropy"] for event in later] == given
    mix = json.dumps(["s", given, None], separators=(",", ":"), ensure_ascii=False)
    assert verified(match.export()).play.table.rng.key == sha256(mix.encode()).digest()


def test_a_match_without_it_deals_at_once_and_takes_no_entropy(api):
    match = api.new_match()

    assert match.ready(0, expect=409)["code"] == "not_fair_deal"
    assert match.position()["status"] == "playing"
    assert {"fair_deal", "deal"}.isdisjoint(match.position() | match.events()[0]["data"])


def test_nothing_is_played_and_no_clock_runs_before_the_deal(world):
    match = fair(world.api, "a", clock={"bank_s": 5}, first=0)

    world.pass_time(GRACE_S - 1)

    assert match.answer(0, 1, {"type": "end_turn"}, expect=409)["code"] == "waiting"
    assert [seat["clock_ms"] for seat in match.ready(1)["seats"]] == [5000, 5000]
    world.pass_time(4)
    assert match.position()["status"] == "playing"


def test_entropy_waits_for_the_last_deck_and_the_grace_begins_with_it(world):
    match = fair(world.api, seats=[{"entropy": "too soon"}, {"invite": True}])
    world.pass_time(10 * GRACE_S)
    assert match.ready(0, expect=409)["code"] == "seats_open"
    assert "deal" not in match.position()

    body = {"invite": match.created["seats"][1]["invite"], "name": "B", "entropy": "too soon"}
    match.tokens[1] = world.api.post(f"{match.path}/join", None, body)["token"]
    ends_at = timestamp(world.now_ms + GRACE_S * 1000)
    world.pass_time(GRACE_S - 1)

    assert match.position()["deal"] == {
        "committed_seq": 2,
        "awaited": [0, 1],
        "grace_ends_at": ends_at,
    }
    match.ready(1)
    assert match.ready(0)["status"] == "playing"


def test_after_the_grace_the_deal_goes_ahead_and_the_log_says_who_gave_nothing(world):
    match = fair(world.api, "a", seed="s")
    world.pass_time(GRACE_S - 0.1)
    assert match.position()["status"] == "waiting"

    world.pass_time(0.2)

    ended = match.events()[-1]
    assert (ended["type"], ended["data"]) == ("grace_ended", {"missing": [1]})
    assert "The deal goes ahead without entropy from Player 1." in ended["text"]
    as_released = world.api.new_match(seats=[{"entropy": "a"}, {}], seed="s")
    assert match.judge_view()["table"] == as_released.judge_view()["table"]
    assert match.ready(1, expect=409)["code"] == "too_late"


def test_a_repeat_gets_the_first_answer_and_other_entropy_is_refused(api):
    match = fair(api)
    first = match.ready(0, "")

    assert match.ready(0, "b", expect=409)["code"] == "already_ready"
    match.ready(1)
    match.play(2)
    assert match.ready(0, "") == first
    assert match.ready(0, "b", expect=409)["code"] == "already_ready"
    assert types(match).count("entropy_given") == 2


@pytest.mark.parametrize("body", [{}, {"entropy": None}, {"entropy": 7}, {"entropy": "x" * 257}])
def test_entropy_is_text_of_up_to_256_characters(api, body):
    match = fair(api, "😀" * 256)

    refusal = api.post(f"{match.path}/ready", match.tokens[1], body, expect=422)

    assert list(refusal["errors"]) == ["entropy"]
    assert verified(match.export()).status == "waiting"


def test_the_last_seat_cannot_preview_the_hand_that_its_entropy_would_give(api):
    match = fair(api, "a")

    assert match.ready(1, params={"preview": "true"}, expect=422)["code"] == "no_preview"
    assert match.position()["status"] == "waiting"


def test_entropy_is_in_no_answer_but_the_export(api):
    match = fair(api)
    answers = [match.ready(0, "SECRET 0"), match.ready(0, "SECRET 2", expect=409)]
    answers += [match.position(1), match.ready(1, "SECRET 1"), match.play(2)]
    answers.append(match.judge("rewind", {"to": 3}, params={"preview": "true"}))
    for part in ("", "/events", "/frames", "/cards", "/audit"):
        answers.append(api.get(match.path + part, api.admin, params={"as": "all"}))
        answers.append(api.get(match.path + part, match.tokens[1]))

    assert "SECRET" not in json.dumps(answers)
    assert match.export().count(b"SECRET") == 2


def test_bots_give_none_and_are_not_waited_for(world):
    bots = fair(world.api, seats=[{"bot": "random"}] * 2)
    assert (bots.position()["status"], bots.position()["seq"]) == ("playing", 1)
    bots.judge("award", {"winners": [], "reason": "They need not play"})

    match = fair(world.api, "a", seats=A_PERSON_AND_A_BOT, first=1)
    world.work()

    assert types(match)[:3] == ["match_created", "entropy_given", "action_taken"]


def test_whoever_chooses_who_starts_does_so_before_any_card_is_dealt(api):
    match = fair(api, "a", "b", first={"chosen_by": 1})

    assert match.position(1)["table"]["zones"] == []
    assert match.answer(1, 3, {"type": "choose_first", "seat": 0})["table"]["active"] == 0


def test_no_rewind_takes_entropy_back_or_draws_another_deal_unseen(api):
    match = fair(api, "a", "b", first={"chosen_by": 0})
    choice = {"type": "choose_first", "seat": 0}
    hand = match.answer(0, 3, choice)["table"]

    assert "from event 3" in match.rewind(2, expect=422)["detail"]
    assert api.post(f"{match.path}/proposals", match.tokens[0], {"rewind_to": 1}, expect=422)
    match.rewind(3)
    assert match.ready(0, "again", expect=409)["code"] == "already_ready"
    assert match.answer(0, 5, choice)["table"] == hand


def test_an_award_during_the_wait_can_be_undone_but_not_with_a_reshuffle(world):
    match = fair(world.api, "a")
    match.judge("award", {"winners": [0], "reason": "Late"})
    world.pass_time(2 * GRACE_S)
    assert match.ready(1, expect=409)["code"] == "finished"

    assert list(match.rewind(2, "reshuffle", expect=422)["errors"]) == ["remedy"]
    match.rewind(1)
    world.pass_time(GRACE_S - 1)

    assert match.position()["deal"]["awaited"] == [1]
    assert match.ready(1)["status"] == "playing"
    assert verified(match.export()).status == "playing"


def test_a_fork_goes_on_with_the_deal_and_waits_for_nobody(api):
    match = fair(api, "a", "b")
    match.concede()
    match.judge("reveal")

    match.judge("fork", {"at": 2, "seats": [{}, {}]}, expect=422)
    fork = MatchClient(api, match.judge("fork", {"at": 3, "seats": [{}, {}]})["id"], [])

    assert fork.position()["status"] == "playing"
    assert fork.judge_view()["table"] == match.judge_view(at=3)["table"]


def test_an_imported_match_that_was_waiting_is_never_dealt(world):
    export = fair(world.api, "a").export()
    copy = world.api.post("/matches/import", world.api.admin, content=export)

    world.pass_time(2 * GRACE_S)

    assert world.api.get(f"/matches/{copy['id']}")["seq"] == 2


def _renumbered(header, events):
    return forged([[header, *({**event, "seq": seq} for seq, event in enumerate(events, start=1))]])


def _with(event, **data):
    return {**event, "data": {**event["data"], **data}}


def test_verify_refuses_a_log_that_breaks_the_protocol(world):
    match = fair(world.api, seats=[{}, {"invite": True}])
    world.api.post(
        f"{match.path}/join", None, {"invite": match.created["seats"][1]["invite"], "name": "B"}
    )
    match.ready(0)
    world.pass_time(GRACE_S)
    ((header, created, joined, given, ended),) = logs_of(match.export())
    bots_seat = _with(joined, entrant={**joined["data"]["entrant"], "bot": "random"})
    by_seat_1 = {**given, "actor": "seat:1"}
    forgeries = {
        "the decks must be fixed first": [created, given, joined, ended],
        "has given other entropy": [created, joined, given, _with(given, entropy="b"), ended],
        "Only a seat": [created, joined, {**given, "actor": "system"}, ended],
        "Only a person's seat": [created, bots_seat, by_seat_1],
        "is not over": [created, joined, given, {**ended, "at": given["at"]}],
        r"without entropy are \[1\]": [created, joined, given, _with(ended, missing=[])],
        r"without entropy are \[0, 1\]": [created, joined, ended],
        "drift": [created, joined, _with(given, entropy="another"), ended],
        "no more entropy": [created, joined, given, ended, {**by_seat_1, "at": ended["at"]}],
        "cannot be its actor": [created, joined, given, {**ended, "actor": "seat:0"}],
        "grace_ms": [_with(created, fair_deal={"grace_ms": 1}), joined],
    }

    assert verified(_renumbered(header, [created, joined, given, ended])).status == "playing"
    for reason, events in forgeries.items():
        with pytest.raises(BadLogError, match=reason):
            verified(_renumbered(header, events))


def test_verify_refuses_a_bot_that_chose_who_starts_once_the_server_could_foresee_the_deal(world):
    match = fair(world.api, "a", seats=A_PERSON_AND_A_BOT, first={"chosen_by": 1})
    world.work()
    ((header, created, given, chosen, *_),) = logs_of(match.export())
    other_way = _with(chosen, action={"type": "choose_first", "seat": 0})

    assert verified(_renumbered(header, [created, given, chosen])).play.table.first == 1
    with pytest.raises(BadLogError, match="Choose the seat that starts"):
        verified(_renumbered(header, [created, given, other_way]))
