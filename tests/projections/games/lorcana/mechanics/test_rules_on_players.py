"""Cards that change what a player may do, sees, or needs."""

import json

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.real import body
from tests.projections.games.lorcana.table import action, item, location


def test_a_higher_goal_holds_while_its_card_does(t):
    warden = t.rival(body(2, 3, "Opponents need 23 lore to win the game."))
    t.me.lore = 19
    t.quest(t.put(body(lore=3)))
    counters = GAME.view(t.state, 0)["counters"]
    assert t.state.result is None and [each.get("lore_to_win") for each in counters] == [23, None]
    t.play(action("Banish chosen character."), warden)
    assert t.state.result.winners == [0]


def test_skipping_the_draw_step_stops_no_other_draw(t):
    t.put(body(2, 3, "Skip your Draw step."))
    t.end_turn(2)
    assert (t.count("hand"), t.count("hand", 1)) == (0, 1)
    t.play(action("Draw a card."))
    assert t.count("hand") == 1


def test_a_player_who_cannot_lose_lore_keeps_it(t):
    t.rival(body(2, 3, "You can't lose lore."))
    t.foe.lore = 5
    t.play(action("Each opponent loses 2 lore."))
    assert t.foe.lore == 5


def test_a_player_who_cannot_gain_lore_still_quests(t):
    text = "Opponents can't gain lore unless one of their characters has challenged this turn."
    foe, early = t.rival(body(0, 9, text), exerted=True), t.put()
    t.quest(early)
    assert early.exerted and t.me.lore == 0
    t.fight(t.put(), foe).quest(t.put())
    assert t.me.lore == 1


def test_a_player_picks_the_characters_that_may_ready(t):
    first, second = t.rival(exerted=True), t.rival(exerted=True)
    tool = t.rival(item(), exerted=True)
    text = (
        "Each opponent can't ready more than 1 of their characters at the start of their next turn."
    )
    t.play(action(text))
    assert t.end_turn().decider == 1
    t.answer(second)
    assert [each.exerted for each in (first, second, tool)] == [True, False, False]
    t.quest(second).end_turn(2)
    assert not first.exerted and not second.exerted


def test_a_face_up_top_card_is_shown_to_both_and_the_next_is_not(t):
    t.stack(top := body(), second := body(), third := body())
    t.play(location("You play with the top card of your deck face up."))
    assert json.dumps(top.id) in json.dumps(t.seen("deck", 0, 1)) and not t.was_shown(second)
    t.play(action("Draw a card."))
    assert t.was_shown(second) and not t.was_shown(third)


def test_a_look_at_the_other_deck_is_kept_from_its_owner(t):
    t.stack(top := body(), under := body(), seat=1)
    text = (
        "Look at the top 2 cards of chosen player's deck. Put one on the top of their deck and the"
        " rest on the bottom of their deck in any order."
    )
    t.play(action(text), 1)
    assert t.decider == 0 and t.seen("looked_at", 1, 1)["cards"] is None
    t.answer(under).insist()
    assert (t.keys("deck", 1)[0], t.keys("deck", 1)[-1]) == (top.id, under.id)
    assert json.dumps(under.id) not in json.dumps(GAME.view(t.state, 1))
    assert all(1 not in fact.get("seen_by", ()) for fact in t.facts) and not t.was_shown(under)


def test_ink_that_returns_at_random_is_seen_by_its_player_alone(t):
    text = "Return 3 cards at random from your inkwell to your hand."
    t.play(action(text))
    assert (t.count("hand"), t.count("inkwell")) == (3, 7) and t.me.ready_ink in (6, 7)
    assert [fact["seen_by"] for fact in t.facts if fact["type"] == "took_ink"] == [[0]]


def test_a_character_that_must_be_chosen_is_the_only_choice_where_it_fits(t):
    decoy = t.rival(
        body(2, 9, "Opponents must choose this character for actions or abilities if able.")
    )
    other, own = t.rival(damage=1), t.put()
    t.play(action("Exert chosen character."))
    assert t.offered("choose_target") == [decoy.id]
    t.answer(decoy).play(action("Banish chosen damaged character."), other)
    t.end_turn().play(action("Exert chosen character."), own)
    assert t.banished(other) and own.exerted


def test_a_gained_classification_is_shown_and_counts(t):
    t.put(body(2, 3, "Your Pirate characters get +2 {S}."))
    own = t.put()
    t.put(item("Your characters gain the Pirate classification."))
    assert (t.shown(own)["classifications"], own.strength) == (["Pirate"], 4)
