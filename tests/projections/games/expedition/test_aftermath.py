"""Death Saves, fates and interludes."""

from collections import Counter

import pytest

from projections.games.expedition import GAME
from projections.games.kit.facts import Names
from tests.projections.games.expedition.support import (
    FOE,
    HIT,
    MISS,
    Run,
    doomed,
    enemy,
    fallen,
    sheet,
    strike,
)

PRIEST = sheet(skills={"lore": 2}, spells=["mend", "stay_death", "raise_dead"])


def test_ex_45_ex_46_player_and_moderator_throw_together():
    run = fallen()
    assert run.waiting == [0, 1]
    assert run.offered("throw", "sign") == ["rock", "paper", "scissors"]
    assert run.refused("throw", sign="lizard") == "EX-46"
    (revealed,) = run.save("rock", "scissors").told("throws_revealed")
    assert (revealed["player"], revealed["moderator"]) == ("rock", "scissors")


@pytest.mark.parametrize(
    ("strong", "weak"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
)
def test_ex_47_ex_48_ex_49_ex_50_a_win_wakes_a_tie_is_stable_and_a_loss_is_mortal(strong, weak):
    won, tied = fallen().save(strong, weak), fallen().save(weak, weak)
    assert (won.hero(1)["wounds"], won.hero(1)["status"]) == (1, "able")
    assert (tied.hero(1)["wounds"], tied.hero(1)["status"], tied.step) == (0, "stable", "interlude")
    assert fallen().save(weak, strong).step == "fate"


def test_ex_g20_one_healed_in_time_makes_no_save():
    run = Run(sheet(), PRIEST, enemies=[enemy(strike(9), wounds=1)], cards=[FOE, 2, 2])
    run.do("enemy_target", character=1, dice=MISS).use("mend", 1).do("end_turn").attack(HIT)
    assert run.step == "interlude"


def test_ex_g20_one_stable_since_an_earlier_combat_makes_no_save():
    run = fallen(combats=2).save("rock", "rock").finish_interlude().begin(2).attack(HIT)
    assert run.step == "interlude"


def test_ex_g20_saves_go_in_seat_order_and_each_fate_comes_before_the_next():
    run = Run(sheet(), sheet(), enemies=[enemy(strike(9), strike(9))], cards=[FOE, FOE + 1])
    run.do("enemy_target", character=2, dice=MISS).do("enemy_target", character=1, dice=MISS)
    assert run.save("rock", "paper").waiting == [1]
    assert run.do("choose_fate", fate="die").waiting == [0, 2]


@pytest.mark.parametrize(("first", "other"), [(0, 1), (1, 0)])
def test_ex_g21_either_may_throw_first_and_a_throw_is_final(first, other):
    run = fallen()
    assert run.refused("spend_chit", die=0) == "EX-G21"
    assert run.do("throw", seat=first, sign="rock").waiting == [other]


@pytest.mark.parametrize("seat", [0, 1])
def test_ex_g21_a_timeout_throws_at_random(seat):
    signs = Counter()
    for key in range(90):
        run = fallen()
        run.state.rng.key = bytes([key])
        GAME.on_timeout(run.state, seat)
        assert run.waiting == [1 - seat]
        signs[run.state.throws[seat]] += 1
    assert len(signs) == 3
    assert min(signs.values()) >= 18


def test_ex_g21_a_rewind_into_an_open_save_discards_the_throws():
    run = fallen().do("throw", seat=1, sign="rock")
    GAME.on_rewind(run.state)
    assert run.waiting == [0, 1]


def test_ex_51_ex_52_the_player_chooses_a_fate_and_may_die_with_last_words():
    run = fallen().save("rock", "paper")
    assert (run.waiting, run.offered("choose_fate", "fate")) == ([1], ["die", "dying", "shadowed"])
    assert run.refused("choose_fate", fate="live") == "EX-51"
    run.do("choose_fate", fate="die", last_words="Go on.")
    assert (run.hero(1)["status"], run.told("died")[0]["last_words"]) == ("dead", "Go on.")


@pytest.mark.parametrize(
    "words", ["<script>alert(1)</script>", "{seat} %s {0.x}", "=1+1\n💀", "x" * 280]
)
def test_last_words_stay_the_text_that_was_sent(words):
    run = doomed("die", last_words=words)
    sentence = GAME.tell(run.told("died")[0], Names(["M", "A", "B"], run.state.defs))
    assert sentence == f"A dies. Last words: “{words}”"


@pytest.mark.parametrize("words", ["x" * 281, 7, ["a"], {"a": 1}, "\ud800"])
def test_ex_g22_last_words_are_text_of_at_most_280_characters(words):
    run = fallen().save("rock", "paper")
    assert run.refused("choose_fate", fate="die", last_words=words) == "EX-G22"


def test_ex_g22_no_death_scene_after_a_lost_combat_or_for_one_who_lives():
    lost = Run(sheet(wounds=1), cards=[FOE]).do("enemy_target", character=1, dice=MISS)
    assert lost.save("rock", "paper").refused("choose_fate", fate="die", last_words="a") == "EX-G22"
    won = fallen().save("rock", "paper")
    assert won.refused("choose_fate", fate="shadowed", last_words="a") == "EX-G22"
    assert won.do("choose_fate", fate="shadowed", last_words="").hero(1)["shadowed"] is True


def test_ex_53_ex_54_ex_g23_the_dying_wake_at_one_wound_and_never_act():
    run = doomed("dying", PRIEST, combats=2)
    assert run.hero(1)["wounds"] == 0
    run.use("mend", 1).use("mend", 1)
    assert (run.hero(1)["wounds"], run.hero(1)["status"]) == (1, "dying")
    run.finish_interlude().begin(1, FOE)
    assert run.told("card_turned")[0]["skipped"] is True
    assert run.offered("enemy_target", "character") == [2]


def test_ex_54_ex_g22_ex_g23_the_dying_die_on_the_return_and_speak_then():
    run = doomed("dying", last_words="Home.")
    assert "Home." not in repr([run.facts, run.table])
    run.finish_interlude()
    assert (run.hero(1)["status"], run.told("died")[0]["last_words"]) == ("dead", "Home.")
    assert (run.state.result.winners, run.state.result.marks) == ([1, 2], {"dead": [1]})


def test_ex_g23_the_dying_die_when_the_match_is_lost_too():
    run = doomed("dying", combats=2)
    GAME.on_timeout(run.state, 2)
    assert run.hero(1)["status"] == "dead"


@pytest.mark.parametrize(("dice", "status"), [((9, 9, 1), "stable"), ((9, 8, 8), "dead")])
def test_ex_55_ex_g24_stay_death_needs_two_successes_at_eleven(dice, status):
    run = doomed("dying", PRIEST).use("stay_death", 1, dice)
    assert run.hero(1)["status"] == status
    assert run.refused("use", ability="stay_death") == "EX-G13"


def test_ex_g24_one_saved_while_awake_is_able():
    assert (
        doomed("dying", PRIEST).use("mend", 1).use("stay_death", 1, HIT).hero(1)["status"] == "able"
    )


def test_ex_g10_ex_g24_the_rites_are_for_interludes_which_have_no_chits():
    run = Run(sheet(), PRIEST, enemies=[enemy(strike(9), wounds=1)], cards=[FOE, 2])
    assert (
        run.do("enemy_target", character=1, dice=MISS).refused("use", ability="raise_dead")
        == "EX-G24"
    )
    run.with_chits(9).attack(HIT).save("rock", "paper").do("choose_fate", fate="dying")
    assert run.use("stay_death", 1, (8, 8, 8)).hero(1)["status"] == "dead"


def test_ex_56_ex_g25_the_shadowed_are_stable_and_marked_in_the_result():
    run = doomed("shadowed")
    assert [run.hero(1)[name] for name in ("wounds", "status", "shadowed")] == [0, "stable", True]
    assert run.finish_interlude().state.result.marks == {"shadowed": [1]}


def test_ex_57_ex_g25_a_shadowed_character_still_saves_and_dies_at_once_on_a_loss():
    assert fallen(sheet(shadowed=True)).save("paper", "rock").hero(1)["status"] == "able"
    run = fallen(sheet(shadowed=True)).save("rock", "paper")
    assert (run.hero(1)["status"], run.step) == ("dead", "interlude")


def test_ex_58_healing_does_nothing_for_the_dead():
    run = doomed("die", PRIEST).do("use", ability="mend")
    assert run.refused("choose_target", target=1) == "EX-58"


@pytest.mark.parametrize(("wounds", "left"), [(5, 3), (2, 1)])
def test_ex_58_ex_g24_raising_the_dead_costs_the_caster_two_maximum_wounds(wounds, left):
    run = doomed("die", {**PRIEST, "wounds": wounds}).use("raise_dead", 1)
    assert [run.hero(1)[name] for name in ("wounds", "status", "shadowed")] == [1, "able", True]
    assert (run.hero(2)["wounds"], run.hero(2)["max_wounds"]) == (left, left)


def test_ex_g9_the_able_heal_in_seat_order_and_wounds_and_charges_carry_over():
    run = fallen(friend=sheet(spells=["mend", "good-omen"]), combats=2).save("paper", "rock")
    assert (run.waiting, run.do("finish_interlude").waiting) == ([1], [2])
    assert run.refused("use", ability="good-omen") == "EX-G9"
    run.use("mend", 1).finish_interlude().begin()
    assert (run.hero(1)["wounds"], run.hero(2)["abilities"][0]["charges"]) == (3, 1)
