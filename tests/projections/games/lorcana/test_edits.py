"""Edits in Lorcana: state checks, abilities, stacks, lasting changes and half-made choices."""

import pytest
from msgspec.structs import replace

from projections.games.kit.state import Result
from projections.games.lorcana import GAME
from tests.projections.games.lorcana.table import (
    Table,
    action,
    card,
    item,
    location,
    new_game,
    song,
)
from tests.support.edits import Edits, counter, move, pick, put

edit = Edits(GAME)
GREETER = card("When you play this character, gain 2 lore.")
MARTYR = card("When this character is banished, gain 1 lore.")


@pytest.fixture(params=[1, 2], ids=["rules-1", "rules-2"])
def t(request):
    return Table(rules=request.param)


def counters(t, seat=0):
    return GAME.view(t.state, seat)["counters"][seat]


def give(piece, what, until="end_of_turn", **amount):
    return {"op": "give", "card": piece.id, "what": what, "until": until, **amount}


def test_lore_at_the_goal_wins(t):
    edit(t, counter(1, "lore", 19))
    assert t.state.result is None
    edit(t, counter(1, "lore", 1))
    assert t.state.result == Result([1], "lore")


def test_lethal_damage_banishes_once_the_whole_list_is_done(t):
    piece = t.put(MARTYR)
    edit(t, put(piece.id, "damage", 3), give(piece, "willpower", amount=1))
    assert t.shown(piece)["damage"] == 3
    assert "banished" in edit.types(t, {"op": "end_effects", "card": piece.id})
    assert (t.keys("discard"), counters(t)["lore"]) == ([MARTYR.id], 1)


@pytest.mark.parametrize(("triggers", "lore"), [(False, 0), (True, 2 + 1 + 4)])
def test_an_edit_sets_off_abilities_only_if_asked(t, triggers, lore):
    martyr = t.put(MARTYR)
    t.put(card("Whenever you draw a card, gain 4 lore."))
    edit(t, move(t.add(GREETER), "play", triggers))
    edit(t, move(martyr.id, "discard", triggers))
    edit(t, move(pick("deck", 0), "hand", triggers))
    assert (counters(t)["lore"], t.state.question) == (lore, "main")


def test_a_static_ability_comes_and_goes_with_its_card(t):
    friend = t.put()
    edit(t, move(t.add(card("Your other characters get +1 {S}.")), "play"))
    assert t.shown(friend)["strength"] == 3
    edit(t, move(pick("play", 0), "hand"))
    assert t.shown(friend)["strength"] == 2


def test_an_action_is_played_for_free_through_playing(t):
    spell = t.add(action("Gain 3 lore.", cost=9))
    assert "does not stay in play" in edit.refused(t, move(spell, "play"))
    edit(t, move(spell, "playing", triggers=True))
    assert (counters(t)["lore"], counters(t)["ready_ink"], len(t.keys("discard"))) == (3, 10, 1)


def test_ink_comes_in_ready_and_exerted_ink_leaves_first(t):
    edit(t, move(pick("deck", 0), "inkwell"), counter(0, "exerted_ink", 1))
    assert counters(t) == {"lore": 0, "ready_ink": 10, "exerted_ink": 1}
    edit(t, *[move(pick("inkwell", 0), "hand")] * 2)
    assert counters(t) == {"lore": 0, "ready_ink": 9, "exerted_ink": 0}


def test_the_cards_under_a_card_go_where_it_goes(t):
    holder = t.put()
    edit(t, move(t.add(GREETER), "under", on=holder.id))
    edit(t, move(pick("deck", 0), "facedown_under", on=holder.id))
    assert (len(t.shown(holder)["under"]), t.shown(holder)["facedown_under"]) == (1, 1)
    edit(t, move(holder.id, "hand"))
    hand = t.seen("hand", 0, 1)
    assert (hand["count"], {c["card"] for c in hand["known"]}) == (3, {holder.key, GREETER.id})


def test_impossible_states_are_refused(t):
    piece, tool, theirs = t.put(), t.put(item()), t.rival(location())
    assert edit.refused(t, put(tool.id, "damage", 1)) == "An Item takes no damage."
    assert "own player's" in edit.refused(t, put(piece.id, "at", theirs.id))
    assert "neither ready" in edit.refused(t, put(theirs.id, "exerted", True))
    assert "not in `play`" in edit.refused(t, put(t.add(), "damage", 1))
    assert "its owner has in play" in edit.refused(t, move(piece.id, "under", on=theirs.id))
    assert "kept a hand" in edit.refused(t, move(piece.id, "set_aside"))
    assert "has no strength" in edit.refused(t, give(tool, "strength", amount=1))
    assert "needs an `amount`" in edit.refused(t, give(piece, "Resist"))


@pytest.mark.parametrize(
    ("until", "by_turn"),
    [
        ("end_of_turn", [4, 2, 2, 2]),
        ("end_of_next_turn", [4, 4, 2, 2]),
        ("during_its_next_turn", [2, 4, 2, 2]),
        ("leaves_play", [4, 4, 4, 4]),
    ],
)
def test_a_gift_lasts_as_long_as_it_says(t, until, by_turn):
    piece = t.rival()
    edit(t, give(piece, "strength", until, amount=2))
    assert [t.end_turn(min(n, 1)).shown(piece)["strength"] for n in range(4)] == by_turn


def test_given_keywords_and_prohibitions_work(t):
    piece = t.put(card("Evasive", name="Pip"), drying=True)
    t.rival(exerted=True)
    facts = edit(t, give(piece, "Rush"), give(piece, "Resist", amount=2), give(piece, "no Evasive"))
    assert edit.told(t, facts, 1)[1] == "By hand: Ann's Pip gains Resist +2 this turn."
    assert (t.shown(piece)["keywords"], "challenge" in t.types) == (["Rush", "Resist +2"], True)
    edit(t, give(piece, "cannot challenge"))
    assert "challenge" not in t.types


def test_the_mulligan_goes_on_after_an_edit(t):
    t.state = new_game("official", first=0, rules=t.state.rules)
    t.do("set_aside", card=t.seen("hand", 0, 0)["cards"][0]["id"])
    edit(t, move(pick("set_aside", 0), "hand"), move(pick("deck", 0), "hand"))
    assert (t.state.question, len(t.offered("set_aside"))) == ("mulligan", 8)
    t.do("keep_hand").do("keep_hand")
    assert (t.state.turn, len(t.keys("hand"))) == (1, 8)


def test_a_target_is_asked_again_among_what_is_left_or_not_at_all(t):
    one, other = t.rival(), t.rival()
    t.play(action("Deal 2 damage to chosen character. Gain 1 lore."))
    edit(t, move(one.id, "hand"))
    assert t.offered("choose_target") == [other.id]
    edit(t, put(other.id, "damage", 3))
    assert (t.state.question, counters(t)["lore"], len(t.keys("discard"))) == ("main", 1, 1)


def test_an_unrelated_edit_does_not_hasten_the_checks_of_an_ability(t):
    victim = t.rival()
    t.play(action("Deal 3 damage to chosen character. Exert chosen character."), victim)
    edit(t, counter(1, "lore", 1))
    assert t.offered("choose_target") == [victim.id]


def test_a_challenge_is_withdrawn_when_nothing_is_left_to_challenge(t):
    challenger, one, other = t.put(), t.rival(exerted=True), t.rival(exerted=True)
    t.do("challenge", character=challenger)
    edit(t, put(one.id, "exerted", False))
    assert t.offered("choose_defender") == [other.id]
    assert "choice_withdrawn" in edit.types(t, move(other.id, "discard"))
    assert t.offered("quest") == [challenger.id]


def test_a_card_that_can_no_longer_be_paid_for_goes_back_to_the_hand(t):
    tune, singer = song(cost=3), t.put(card(cost=3))
    t.play(tune)
    edit(t, counter(0, "ready_ink", -8))
    assert t.types == {"sing_with"}
    edit(t, put(singer.id, "exerted", True))
    assert (t.state.question, t.keys("hand"), counters(t)["ready_ink"]) == ("main", [tune.id], 2)


@pytest.mark.parametrize("held", [card(name="Spare"), item()], ids=["can-pay", "cannot-pay"])
def test_whether_a_card_goes_back_does_not_tell_what_the_hand_could_pay(t, held):
    t.put(card(name="Pim"))
    t.add(held)
    t.play(card("Shift: Discard a character card", name="Pim", cost=6))

    assert "choice_withdrawn" in edit.types(t, counter(0, "ready_ink", -8))
    assert t.state.question == "main"


def test_a_shift_that_only_the_hand_could_ever_pay_goes_on_until_the_hand_loses_a_card(t):
    base = t.put(card(name="Pim"))
    t.add(card(name="Spare"))
    other = t.add(item())
    t.play(card("Shift: Discard a character card", name="Pim", cost=11))

    edit(t, counter(0, "lore", 1))
    assert t.offered("shift_onto") == [base.id]
    assert "choice_withdrawn" in edit.types(t, move(other, "discard"))


def test_singers_are_chosen_anew_when_one_of_them_leaves(t):
    singers = [t.put(card(cost=2)) for _ in range(3)]
    t.play(song("Sing Together 4", "Gain 1 lore.", cost=4)).do("sing_with", character=singers[0])
    edit(t, move(singers[0].id, "discard"))
    t.do("sing_with", character=singers[1]).do("sing_with", character=singers[2])
    assert counters(t)["lore"] == 1


def test_a_shift_onto_two_is_paid_anew_when_the_second_base_leaves(t):
    first, second = t.put(card(name="Ash")), t.put(card(name="Bay"))
    t.play(replace(card("Shift 1", name="Ash & Bay"), shift_pair="both"))
    t.do("shift_onto", character=first)
    assert t.offered("shift_onto") == [second.id]
    edit(t, move(second.id, "hand"))
    assert (t.types, t.state.bases) == ({"pay_ink"}, [])
