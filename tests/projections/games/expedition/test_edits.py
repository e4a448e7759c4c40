from random import Random

from projections.games.expedition import GAME
from projections.games.kit.rng import Rng
from tests.projections.games.expedition.support import FOE, MISS, Run, enemy, fallen, sheet
from tests.support.edits import Edits, counter, move, pick, put, show

edit = Edits(GAME)


def character(seat, **changes):
    return {"op": "character", "seat": seat, **changes}


def test_defeating_the_last_enemy_ends_the_combat_in_the_middle_of_a_roll():
    run = Run(sheet(), combats=2).with_chits(1).attack(MISS)
    assert run.step == "chits"
    edit(run, put(run.foe()["id"], "wounds", 0))
    assert (run.table["phase"], run.table["pending"]["step"]) == ("interlude", "interlude")


def test_a_roll_is_settled_when_the_reserve_is_emptied():
    run = Run(sheet()).with_chits(1).attack((12, 1, 1))
    edit(run, {"op": "reserve", "value": 0})
    assert (run.step, run.foe()["wounds"]) == ("turn", 9)


def test_a_character_who_falls_loses_the_turn_and_one_who_is_healed_wakes():
    run = Run(sheet(), sheet(), cards=[1, 2])
    edit(run, counter(1, "wounds", -5))
    assert (run.hero(1)["status"], run.waiting) == ("unconscious", [2])
    edit(run, counter(1, "wounds", 2))
    assert run.hero(1)["status"] == "able"


def test_impossible_numbers_are_refused():
    run = Run(sheet(), sheet(), enemies=[enemy(wounds=4)])
    assert "above 5" in edit.refused(run, counter(1, "wounds", 1))
    assert "above 0" in edit.refused(run, character(2, status="dead"), counter(2, "wounds", 1))
    assert "no character" in edit.refused(run, counter(0, "wounds", -1))
    assert "at most 4" in edit.refused(run, put(run.foe()["id"], "wounds", 5))
    assert "set its wounds" in edit.refused(run, move(run.foe()["id"], "deck"))


def test_a_sealed_throw_outlasts_an_edit_unless_the_save_is_needed_no_more():
    run = fallen(combats=2).do("throw", seat=0, sign="rock")
    edit(run, character(2, shadowed=True))
    assert run.waiting == [1]
    edit(run, character(1, status="able"))
    assert (run.table["phase"], run.hero(1)["wounds"], run.state.throws) == ("interlude", 1, {})


def test_an_enemys_attack_is_off_once_its_card_is_put_back():
    run = Run(sheet(), sheet(), cards=[FOE, 2])
    assert run.step == "enemy_target"
    edit(run, move(pick("turned", None), "deck", at="bottom"))
    assert (run.step, run.waiting) == ("turn", [2])


def test_a_card_that_was_shown_keeps_its_place_for_those_who_saw_it():
    run = Run(sheet(), sheet(), cards=[1, FOE])
    edit(run, show(pick("deck", None), 2))
    placed = [
        [
            card["title"]
            for card in GAME.view(run.state, seat)["zones"][0]["known"]
            if "from_top" in card
        ]
        for seat in (1, 2)
    ]
    assert placed == [[], ["enemy_attack"]]
    GAME.reshuffle(run.state, Rng(b"other"))
    tops = {GAME.resample(run.state, 2, Random(n)).deck.cards[-1].marks for n in range(8)}
    assert tops == {FOE}
