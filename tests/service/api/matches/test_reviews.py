"""Asking for reviews: who may, when, and what becomes of them."""

import json
from itertools import count

import pytest
from click.testing import CliRunner

from events.keys import Stream, partition_of
from projections.commands.logs import rebuild_store, remove_log
from projections.commands.matches import reviews
from projections.commands.matches.review_store import review_key
from service.cli import main
from tests.support.api import MatchClient
from tests.support.by_hand import ODD_DECK, counter, edit, import_odd_cards
from tests.support.forging import forged, logs_of
from tests.support.reviews import give_up_a_win
from tests.support.tournaments import Event
from workers.jobs import job_for, run_job
from workers.review.grading import Judgement

NULLS = {"accuracy": None, "luck": None}


@pytest.fixture(autouse=True)
def _no_move_is_left_out(caplog):
    yield
    assert [r.getMessage() for r in caplog.get_records("call") if "review" in r.name] == []


def ask(match, token=None, expect=202):
    return match.api.post(f"{match.path}/review", token, expect=expect)


def read(match, token=None, expect=200):
    return match.api.get(f"{match.path}/review", token, expect=expect)


def reviewed(world, match, token=None):
    ask(match, token)
    world.work()
    review = read(match, token)
    assert review["status"] == "done"
    return review


def short_match(api, moves=4, reveal="end"):
    match = api.new_match("lorcana", seed="short", first=0, reveal=reveal)
    match.play(moves, ("ink",))
    match.concede()
    return match


def fork_of(match, at):
    made = match.api.post(f"{match.path}/fork", match.api.admin, {"at": at, "seats": [{}, {}]})
    return MatchClient(match.api, made["id"], [seat["token"] for seat in made["seats"]])


def copy_of(match):
    made = match.api.post("/matches/import", match.api.admin, content=match.export())
    return MatchClient(match.api, made["id"], [])


def run_review(tmp_path, match, *arguments):
    (file := tmp_path / "match.jsonl").write_bytes(match.export())
    return CliRunner().invoke(main, ["review", str(file), *arguments], catch_exceptions=False)


def test_a_win_given_up_is_a_blunder_whose_better_move_wins_a_fork(world, api):
    match, seat, seq = give_up_a_win(api, reveal="end")

    move = reviewed(world, match)["moves"][-1]

    assert (move["seq"], move["seat"], move["win_chance"]) == (seq, seat, 1)
    assert (move["grade"], move["missed_win"]) == ("blunder", True)
    assert move["better"]["action"]["type"] == "quest"
    fork = fork_of(match, seq - 1)
    after = fork.answer(seat, fork.position(seat)["decision"]["id"], move["better"]["action"])
    assert after["result"]["winners"] == [seat]


def test_the_command_gives_what_workers_give_a_move_at_a_time(world, api, tmp_path, monkeypatch):
    monkeypatch.setattr("workers.review.job._SLICE_S", 0)
    monkeypatch.setattr("workers.review.job._EVENTS_A_SLICE", 2)
    match, seat, seq = give_up_a_win(api, reveal="end")

    review = reviewed(world, match)

    assert json.loads(run_review(tmp_path, match, "--json").output) == review
    printed = run_review(tmp_path, match, "--seat", str(seat)).output
    assert f"seq {seq}, Player {seat}: blunder." in printed
    assert f"Player {1 - seat}" not in printed


def test_until_the_reveal_a_seat_gets_its_own_moves_and_nobody_else_gets_any(world, api):
    match = short_match(api, reveal="staff")

    own = reviewed(world, match, match.tokens[1])

    assert {move["seat"] for move in own["moves"]} == {1}
    assert own["seats"][0] == NULLS
    assert {move["seat"] for move in read(match, match.tokens[0])["moves"]} == {0}
    for token in (None, api.admin, api.key("caster", delay_s=0)):
        assert read(match, token, 403)["code"] == ask(match, token, 409)["code"] == "not_revealed"
    match.judge("reveal")
    whole = read(match)
    assert whole["status"] == "done"
    assert [move for move in whole["moves"] if move["seat"] == 1] == own["moves"]
    assert {move["seat"] for move in whole["moves"]} == {0, 1}


def test_a_rewind_discards_the_review_and_the_next_is_of_the_line_that_stands(world, api, tmp_path):
    match = short_match(api, reveal="staff")
    token = match.tokens[0]
    reviewed(world, match, token)

    rewound = match.rewind(1)["seq"]

    assert read(match, token, 409)["code"] == ask(match, token, 409)["code"] == "not_finished"
    assert "once it is over" in run_review(tmp_path, match).output
    match.step(("ink",))
    match.concede()
    assert read(match, token, 404)["code"] == "no_review"
    assert [move["seq"] for move in reviewed(world, match, token)["moves"]] == [rewound + 1]
    match.dispute(1, 1)
    assert read(match, token, 409)["code"] == "not_finished"


def test_an_edit_needs_a_rewind_and_the_next_review_has_the_edited_table(world, api):
    match = short_match(api, reveal="staff")
    token = match.tokens[0]
    before = reviewed(world, match, token)

    assert edit(match, counter(0, "lore", 19), expect=409)["code"] == "finished"
    assert read(match, token) == before
    match.rewind(1)
    edit(match, counter(0, "lore", 19))
    match.step(("ink",))
    match.concede()

    (move,) = reviewed(world, match, token)["moves"]
    assert before["moves"][0]["win_chance"] < 0.8 < move["win_chance"]


def test_a_play_is_judged_whole_despite_a_cancel_a_hint_and_a_pause(world, api, monkeypatch):
    def steps_judged_together(*, interrupted):
        seats = [{"name": "Ann"}, {"bot": "random"}]
        match = api.new_match("dreadgate", seats, first=0, seed="cancel", reveal="end")
        token = match.tokens[0]

        def post(verb):
            api.post(f"{match.path}/{verb}", token, {"decision": match.open_decision()[1]["id"]})

        if interrupted:
            match.step(("play",))
            post("cancel")
        position = match.step(("play",))
        if interrupted:
            post("hint")
            match.judge("pause")
            match.judge("resume")
        while "cancel_to" in (position["decision"] or {}):
            position = match.step(("choose_target", "recycle"))
        match.concede()
        judged.clear()
        reviewed(world, match)
        return list(judged)

    def judge(question, played, rest, rng):
        judged.append([played, *rest])
        return Judgement(0.5)

    judged = []
    monkeypatch.setattr("workers.review.seats.judge", judge)

    plain = steps_judged_together(interrupted=False)

    assert plain[0][0]["type"] == "play" and len(plain[0]) > 1
    assert steps_judged_together(interrupted=True) == plain


def test_a_fair_deal_is_reviewed_from_its_first_move_and_an_undealt_one_is_empty(world, api):
    dealt, undealt = (api.new_match("lorcana", first=0, fair_deal=True) for _ in range(2))
    dealt.ready(0)
    begun = dealt.ready(1)["seq"]
    dealt.step(("ink",))
    for match in (dealt, undealt):
        match.judge("award", {"winners": [0], "reason": "Time"})
        match.judge("reveal")

    assert [move["seq"] for move in reviewed(world, dealt)["moves"]] == [begun + 1]
    assert reviewed(world, undealt)["moves"] == []


def test_a_forged_id_in_a_file_names_no_other_key(world, api):
    match = short_match(api, 1)
    # The two ids must fall in one partition.
    suffix = next(n for n in count() if partition_of(f"{n}:record") == partition_of(str(n)))
    world.client.hset(Stream("match", str(suffix)).keys.record, "version", "1")
    ((header, created, *rest),) = logs_of(match.export())
    header["id"] = created["data"]["match"] = f"{suffix}:record"
    copy = api.post("/matches/import", api.admin, content=forged([[header, created, *rest]]))

    assert len(reviewed(world, MatchClient(api, copy["id"], []))["moves"]) == 1


def test_no_game_of_a_table_in_play_is_reviewed_nor_a_fork_or_copy_of_one(world, api):
    event = Event(world, "AB", game="lorcana", best_of=3)
    event.pair(1, "AB")
    event.game(1, "A").play(3)
    first = event.lose_game(1, "A")
    assert ask(first, first.tokens[0], 409)["code"] == "table_in_play"
    first.judge("reveal")
    fork = fork_of(first, 3)
    assert ask(fork, fork.tokens[0], 409)["code"] == "not_finished"
    fork.concede()
    relatives = (first, fork, copy_of(first), copy_of(fork))

    assert {ask(match, api.admin, 409)["code"] for match in relatives} == {"table_in_play"}

    second = event.lose_game(1, "A")
    for match in relatives:
        reviewed(world, match)
    reviewed(world, second, second.tokens[0])


def test_a_card_played_by_hand_gets_no_grade(world, api):
    import_odd_cards(api)
    seats = [{"deck_list": ODD_DECK}] * 2
    match = api.new_match("lorcana", seats, mode="core", by_hand=True, seed="odd", reveal="end")
    match.play(7, ("keep_hand", "play"))
    match.concede()
    by_hand = {e["seq"] for e in match.events() if "reminder" in [f["type"] for f in e["facts"]]}

    moves = [move for move in reviewed(world, match)["moves"] if move["seq"] in by_hand]

    assert {(move["loss"], move["grade"]) for move in moves} == {(0, None)}


def test_a_party_is_reviewed_without_its_referee(world, api):
    match = api.new_match("expedition", 3, seed="party")
    match.play(8)
    match.judge("award", {"winners": [], "reason": "Time"})
    match.judge("reveal")

    review = reviewed(world, match)

    assert review["seats"][0] == NULLS
    assert {move["seat"] for move in review["moves"]} == {1, 2}


def test_until_the_reveal_a_team_mate_gets_only_its_own_moves(world, api):
    match = api.new_match("dreadgate", 4, mode="standard_2v2", seed="teams", first=0)
    while match.open_decision()[0] != 2 or match.position(2)["table"]["active"] != 2:
        match.step(("end_turn",))
    match.step(("end_turn",))
    match.judge("award", {"winners": [0], "reason": "Time"})

    own = reviewed(world, match, match.tokens[2])

    assert {move["seat"] for move in own["moves"]} == {2}
    assert [seat != NULLS for seat in own["seats"]] == [False, False, True, False]


def test_reviews_wait_for_live_bots_and_a_visitors_for_all_others(world, api):
    by_staff, by_visitor = short_match(api, 1), short_match(api, 1)
    world.work()
    api.post("/matches", None, {"game": "dolven", "first": 0, "seats": [{"bot": "random"}, {}]})
    ask(by_staff, api.admin)
    for _ in range(3):
        ask(by_visitor)

    bot, staff, visitor = map(job_for, world.sent)

    assert bot.queue == staff.queue == visitor.queue == "bots"
    assert bot.priority < staff.priority < visitor.priority


@pytest.mark.parametrize(("limit", "status"), [("MOST_EACH", 429), ("MOST_FOR_VISITORS", 503)])
def test_visitors_have_only_so_many_under_way(world, api, monkeypatch, limit, status):
    monkeypatch.setattr(reviews, limit, 1)
    first, second, third = (short_match(api, 1) for _ in range(3))
    ask(first)

    assert ask(second, expect=status)["code"] == "too_many_reviews"
    read(second, expect=404)
    ask(first)
    ask(third, api.admin)
    world.work()
    ask(second)


def test_rebuild_keeps_a_review_going_and_drops_a_damaged_one(world, api):
    match, damaged = short_match(api), short_match(api, 1)
    reviewed(world, damaged)
    world.client.hset(review_key(damaged.id), mapping={"0": "?", "1": "?"})
    assert ask(match)["status"] == "working"
    world.sent.clear()

    rebuild_store(world.new_runtime())
    world.sent.clear()
    world.pass_time(3)

    assert read(match)["status"] == "done"
    assert not world.client.exists(review_key(damaged.id))
    assert world.runtime.store.due.everything() == []


def test_removing_a_match_removes_its_review_even_one_under_way(world, api):
    match = short_match(api)
    ask(match)
    run_job(world.worker, world.sent.pop())
    stream = world.runtime.matches.stream(match.id)

    assert remove_log(world.runtime, stream, *world.runtime.store.length_and_record(stream))
    world.work()

    assert world.client.keys(f"*{match.id}*") == []
    assert world.runtime.store.due.everything() == []
