"""Online tables: their games, time, no-shows, and what judges do to them."""

import pytest

from tests.support.tournaments import Event
from workers.jobs import run_job

MINUTE = 60


def online(world, names="AB", **settings):
    event = Event(world, names, game="dolven", **settings)
    event.pair(1)
    return event


def score(event, number, name):
    result = event.table(number, name)["result"]
    return result and (result["wins_a"], result["wins_b"], result["draws"], result["kind"])


def both_act(game):
    """Play until each seat has made a decision."""
    acted = set()
    while len(acted) < 2:
        acted.add(game.open_decision()[0])
        game.step()


def in_game_three(world, **settings):
    """A, in seat 0, won game 1 and lost game 2."""
    event = online(world, "ABCD", format="single_elimination", **settings)
    event.lose_game(1, "D")
    event.game(1, "A").play(3)
    second = event.lose_game(1, "A")
    return event, second, event.game(1, "A")


def test_a_table_creates_its_games_and_the_loser_chooses_who_starts(world):
    event = online(world)
    first = event.lose_game(1, "B")

    second = event.game(1, "A").position(1)

    assert [seat["name"] for seat in first.position()["seats"]] == ["A", "B"]
    assert second["tournament"] == {
        "id": event.id,
        "round": 1,
        "table": 1,
        "game": 2,
        "score": [1, 0],
    }
    assert second["waiting_on"] == [1]
    assert second["decision"]["actions"][0]["action"]["type"] == "choose_first"
    assert event.get("/me", by="B")["match"] == second["id"]
    event.lose_game(1, "B")
    assert score(event, 1, "A") == (2, 0, 0, "played")
    assert len(event.table(1, "A")["matches"]) == 2


def test_in_a_cut_the_higher_seed_chooses_for_game_one(world):
    event = online(world, rounds=1, top_cut=2, best_of=1)
    event.lose_game(1, "A")
    event.post("/cut")
    event.pair(2)

    position = event.game(2, "B").position(0)

    assert (position["seats"][0]["name"], position["waiting_on"]) == ("B", [0])
    assert position["decision"]["actions"][0]["action"]["type"] == "choose_first"


def test_a_match_can_be_fetched_as_soon_as_its_id_is_shown(world):
    event = online(world)
    event.game(1, "A").concede(0)
    while len(event.table(1, "A")["matches"]) < 2:
        run_job(world.worker, world.sent.popleft())

    assert event.game(1, "A").position()["tournament"]["game"] == 2


def test_bots_and_a_person_play_a_bracket_to_its_end(world):
    event = Event(
        world,
        "A",
        format="single_elimination",
        game="dolven",
        best_of=1,
        auto_advance=True,
        check_in=True,
    )
    for seed, name in enumerate("BCDE", start=2):
        event.add(name, bot="random", seed=seed)
    event.player("A", "check-in", by="A")
    event.pair(1)
    event.lose_game(2, "A")

    assert event.get()["winner_name"] in set("BCDE")
    assert len(event.verified().games) >= 4


def test_tables_that_finish_together_are_collected_by_one_job_even_if_tasks_are_lost(world):
    event = online(world, "ABCDEFGH", best_of=1)
    for name in "ABCD":
        event.game(1, name).concede(1)
    world.sent.clear()

    world.pass_time(3)

    assert event.round(1)["status"] == "finished"
    assert world.worker.store.due.up_to(None) == []


@pytest.mark.parametrize("present", [0, 1])
def test_a_no_show_loses_the_table_whoever_has_to_move_first(world, present):
    event = online(world)
    game = event.game(1, "A")
    while game.position(present)["decision"]:
        decision = game.position(present)["decision"]
        game.answer(present, decision["id"], decision["actions"][-1]["action"])

    world.pass_time(10 * MINUTE - 1)
    assert score(event, 1, "A") is None
    world.pass_time(1)

    assert score(event, 1, "A") == ((2, 0, 0, "no_show_b"), (0, 2, 0, "no_show_a"))[present]


def test_when_neither_turns_up_both_lose(world):
    event = online(world)

    world.pass_time(10 * MINUTE)

    assert event.points() == {"A": 0, "B": 0}
    assert event.round(1)["status"] == "finished"


def test_an_outage_makes_nobody_a_no_show_and_the_round_gets_its_time_back_once(world):
    event = online(world, "ABCD")
    world.beat()
    world.now_ms += 30 * MINUTE * 1000
    world.beat()

    world.pass_time(0)

    assert score(event, 1, "A") is None
    assert event.round(1)["ends_at"] == "2026-12-25T11:20:00.000Z"


def test_after_time_is_called_the_extra_turns_are_played_and_the_game_is_a_draw(world):
    event = online(world, on_time={"extra_turns": 2}, no_show_minutes=None)
    event.lose_game(1, "B")
    game = event.game(1, "A")
    while game.position()["table"]["turn"] < 1:
        game.step()

    world.pass_time(50 * MINUTE)
    turns = set()
    while (position := game.position())["status"] == "playing":
        turns.add(position["table"]["turn"])
        game.step()
    world.work()

    assert turns == {1, 2, 3}
    assert position["result"] == {**position["result"], "winners": [], "reason": "time"}
    assert score(event, 1, "A") == (1, 0, 1, "played")


@pytest.mark.parametrize(("format_", "draws"), [("swiss", 1), ("single_elimination", 0)])
def test_extra_turns_that_nobody_plays_end_in_a_draw_or_the_tie_break(world, format_, draws):
    event = online(world, format=format_, no_show_minutes=None)
    both_act(event.game(1, "A"))

    world.pass_time(50 * MINUTE)
    world.pass_time(15 * MINUTE - 1)
    assert score(event, 1, "A") is None
    world.pass_time(1)

    wins_a, wins_b, drawn, _ = score(event, 1, "A")
    assert (wins_a + wins_b, drawn) == (1 - draws, draws)


def test_a_player_who_stalls_in_the_extra_turns_loses_the_game(world):
    event = online(world)
    game = event.game(1, "A")
    both_act(game)
    while len(awaited := game.position()["waiting_on"]) > 1:
        game.step()

    world.pass_time(50 * MINUTE)
    world.pass_time(10 * MINUTE)

    assert game.position()["result"]["winners"] == [1 - awaited[0]]
    assert event.round(1)["status"] == "finished"


def test_an_extension_puts_off_the_call_and_a_shorter_timer_brings_it_forward(world):
    event = online(world, "ABCD", no_show_minutes=None)

    def is_called(name):
        return event.game(1, name).events()[-1]["type"] == "time_called"

    event.post("/rounds/1/timer", {"action": "start", "seconds": 60})
    event.post("/rounds/1/timer", {"action": "extend", "seconds": 60, "table": 2})
    world.pass_time(60)
    assert (is_called("A"), is_called("B")) == (True, False)
    world.pass_time(60)
    assert is_called("B")


def test_the_tournaments_clock_runs_in_its_games(world):
    event = online(world, best_of=1, clock={"bank_s": 30})

    world.pass_time(30)

    assert event.game(1, "A").position()["result"]["reason"] == "timeout"
    assert event.round(1)["status"] == "finished"


def test_a_drop_forfeits_the_game_and_a_return_starts_a_new_one(world):
    event = online(world, "ABCD")
    game = event.game(1, "A")

    event.player("A", "drop")
    assert game.position()["result"]["winners"] == [1]
    assert score(event, 1, "A") == (0, 2, 0, "forfeit")
    event.player("A", "reinstate")

    assert event.game(1, "A").position()["status"] == "playing"
    assert score(event, 1, "A") is None


def test_a_game_loss_awards_one_game(world):
    event = online(world)

    event.post("/penalties", {"player": event.ids["A"], "kind": "game_loss", "reason": "Late"})

    assert event.game(1, "A").position()["tournament"]["score"] == [0, 1]


def test_players_may_agree_on_a_draw_and_report_nothing_else(world):
    event = online(world)
    game = event.game(1, "A")

    event.result(1, "A", by="A", expect=403)
    for name in "AB":
        event.result(1, name, 0, 0, kind="intentional_draw", by=name)

    assert event.points() == {"A": 1, "B": 1}
    assert game.position()["status"] == "void"


def test_a_result_from_staff_outranks_the_games(world):
    event = online(world, best_of=1)
    game = event.lose_game(1, "A")
    event.result(1, "A", 1, 0, reason="Outside help")

    game.rewind(1)
    game.concede(0)
    world.work()

    assert event.points() == {"A": 3, "B": 0}


def test_a_dispute_pauses_the_tables_other_game_before_any_worker_runs(world):
    event, second, third = in_game_three(world)

    dispute = second.dispute(0, 2)

    assert third.position()["status"] == "paused"
    assert event.game(1, "B").position()["status"] == "playing"
    world.pass_time(5 * MINUTE)
    second.judge(f"disputes/{dispute['id']}/ruling", {"outcome": "dismiss", "reason": "Legal"})
    assert third.position()["status"] == "playing"
    assert event.table(1, "A")["extra_ms"] == 5 * MINUTE * 1000


def test_a_table_gets_back_the_time_for_which_a_judge_paused_its_game(world):
    event = online(world, no_show_minutes=None)
    game = event.game(1, "A")
    world.pass_time(45 * MINUTE)

    game.judge("pause")
    assert event.table(1, "A")["games"][0]["status"] == "paused"
    world.pass_time(30 * MINUTE)
    game.judge("resume")
    world.work()
    world.pass_time(4 * MINUTE)

    assert game.events()[-1]["type"] == "resumed"
    assert event.table(1, "A")["ends_at"] == "2026-12-25T11:20:00.000Z"
    assert event.verified().status == "running"


def test_a_dispute_about_a_whole_online_table_pauses_its_game(world):
    event = online(world)

    dispute = event.post("/rounds/1/tables/1/disputes", {"reason": "Outside help"}, by="A")
    assert event.game(1, "A").position()["status"] == "paused"
    event.post(f"/disputes/{dispute['id']}/ruling", {"outcome": "dismiss", "reason": "None found"})

    assert event.game(1, "A").position()["status"] == "playing"


def test_a_dispute_about_a_finished_table_holds_the_next_round(world):
    event = online(world, "ABCD", best_of=1, auto_advance=True)
    game = event.lose_game(1, "A")
    dispute = game.dispute(0, 1)
    event.lose_game(1, "B")
    assert event.get()["round"] == 1

    award = {"outcome": "award", "reason": "Cheating", "winners": [0]}
    game.judge(f"disputes/{dispute['id']}/ruling", award)
    world.work()

    assert event.pairs(2) == {"AD", "BC"}


def test_a_kept_game_waits_for_the_rewound_one_and_then_goes_on(world):
    event, second, third = in_game_three(world)
    rewind = {"to": 2, "remedy": "keep", "reason": "Misclick"}

    impact = second.judge("rewind", rewind, params={"preview": "true"})["tournament_impact"]
    refusal = second.judge("rewind", rewind, expect=409)
    second.judge("rewind", {**rewind, "later_games": "keep"})

    assert impact == {
        "score_before": [1, 1],
        "score_after": [1, 0],
        "later_matches": [{"id": third.id, "status": "playing"}],
        "downstream_tables": [],
    }
    assert third.id in refusal["detail"]
    assert third.position()["status"] == "paused"
    assert event.get("/me", by="A")["match"] == second.id
    event.lose_game(1, "A", 1)
    assert third.position()["status"] == "playing"


def test_a_kept_game_is_voided_once_it_is_not_needed(world):
    event, second, third = in_game_three(world)
    second.judge("rewind", {"to": 2, "remedy": "keep", "reason": "Misclick", "later_games": "keep"})

    event.lose_game(1, "D", 1)

    assert third.position()["status"] == "void"
    assert score(event, 1, "A") == (2, 0, 0, "played")


def test_a_judges_choice_survives_a_crash_before_the_table_hears_of_it(world, monkeypatch):
    event, second, third = in_game_three(world)
    monkeypatch.setattr("projections.commands.tournaments.rulings.settle_table", lambda *_: None)
    second.judge("rewind", {"to": 2, "remedy": "keep", "reason": "Misclick", "later_games": "void"})
    world.sent.clear()
    assert third.position()["status"] == "playing"

    world.pass_time(3)
    event.lose_game(1, "A")

    assert third.position()["status"] == "void"
    assert event.game(1, "A").id != third.id


@pytest.mark.parametrize(("downstream", "final"), [("void", "BD"), ("keep", "AB")])
def test_a_rewind_in_a_semifinal_withdraws_its_result_and_the_final_follows_the_judge(
    world, downstream, final
):
    event = online(world, "ABCD", format="single_elimination", best_of=1, auto_advance=True)
    semifinal = event.lose_game(1, "D")
    event.lose_game(1, "C")
    old_final = event.game(2, "A")
    rewind = {"to": 1, "remedy": "keep", "reason": "Conceded by mistake"}

    refusal = semifinal.judge("rewind", rewind, expect=409)
    semifinal.judge("rewind", {**rewind, "downstream": downstream})

    assert refusal["downstream_tables"][0]["matches"] == [old_final.id]
    assert score(event, 1, "A") is None
    assert old_final.position()["status"] == {"void": "void", "keep": "playing"}[downstream]
    event.lose_game(1, "A")
    assert event.pairs(2) == {final}
    event.lose_game(2, "B")
    assert event.verified().winner == event.ids[final.replace("B", "")]


def test_a_game_rewound_long_after_it_ended_gets_its_time_back(world):
    event = online(world, best_of=1, no_show_minutes=None)
    world.pass_time(20 * MINUTE)
    game = event.lose_game(1, "A")
    world.pass_time(120 * MINUTE)

    game.rewind(1)
    world.pass_time(1)

    assert game.events()[-1]["type"] == "rewound"
    assert event.table(1, "A")["ends_at"] == "2026-12-25T12:50:00.000Z"
