"""Playing and inking from the discard and the inkwell, and paying with other things than ink."""

import pytest

from tests.projections.games.lorcana.real import NO, YES, body
from tests.projections.games.lorcana.table import action, item, song

RETURNER = body(
    2,
    3,
    "At the start of your turn, if this card is in your discard, you may play him and he enters"
    " play exerted.",
    cost=3,
)


def test_a_card_plays_itself_from_the_discard_for_its_cost(t):
    t.add(RETURNER, "discard")
    assert t.end_turn().idle
    t.end_turn().answer(YES)
    assert t.find(RETURNER).exerted and (t.me.ready_ink, t.count("discard")) == (7, 0)


def test_a_card_in_the_discard_that_cannot_be_paid_for_stays(t):
    t.add(RETURNER, "discard")
    t.set_ink(2)
    assert t.end_turn(2).types == {"decline"}
    t.answer(NO)
    assert t.has("discard", RETURNER)


def test_an_ability_for_the_discard_does_nothing_in_play_or_in_hand(t):
    t.put(RETURNER)
    t.add(RETURNER)
    assert t.end_turn(2).idle


def test_a_free_play_from_the_discard_triggers_and_allows_no_shift(t):
    t.put(body(name="Moth"))
    moth = body(2, 3, "Shift 1", "When you play this character, gain 1 lore.", name="Moth", cost=9)
    t.add(moth, "discard")
    t.add(theirs := body(), "discard", 1)
    t.play(action("Play a character with cost 9 or less from your discard for free."))
    assert not t.offers(theirs)
    t.answer(moth)
    assert (len(t.me.play), t.me.lore, t.me.ready_ink) == (2, 1, 9)


def test_an_action_from_the_discard_resolves_before_it_goes_under_the_deck(t):
    text = (
        "{E} — Play an action from your discard for free, then put that action card on the bottom"
        " of your deck instead of into your discard."
    )
    t.me.deck.cards.clear()
    t.add(spell := action("Draw a card."), "discard")
    t.use(t.put(item(text)), spell)
    assert (t.keys("deck"), t.count("hand"), t.count("discard")) == ([spell.id], 0, 0)


def test_inking_from_the_discard_is_the_turns_inking(t):
    inkable, other = t.add(body(), "discard"), t.add(body(inkable=False), "discard")
    theirs, held = t.add(body(), "discard", 1), t.add(body())
    assert not t.can("ink", inkable)
    t.put(body(2, 3, "During your turn, you can ink cards from your discard."))
    assert not t.can("ink", other) and not t.can("ink", theirs)
    t.do("ink", card=inkable)
    assert (t.me.ready_ink, t.count("discard")) == (11, 1) and not t.can("ink", held)


def test_a_look_at_the_inkwell_shows_the_opponent_only_what_is_played(t):
    text = "{E} — Look at the cards in your inkwell. You may play a character from there for free."
    t.add(guest := body(), "inkwell")
    t.add(secret := item(), "inkwell")
    t.use(t.put(item(text)))
    assert t.seen("looked_at", 0, 1)["cards"] is None
    t.settle(guest)
    assert t.find(guest) and t.count("inkwell") == 11 and not t.was_shown(secret)


def test_exerting_items_pays_in_place_of_ink(t):
    dear = body(2, 3, "You may exert 2 items of yours to play this character for free.", cost=20)
    held, first, _ = t.add(dear), t.put(item()), t.put(item(), exerted=True)
    assert not t.can("play", held)
    second = t.put(item())
    t.do("play", card=held).do("pay_instead").answer(first, second)
    assert t.find(dear) and first.exerted and second.exerted and t.me.ready_ink == 10


@pytest.mark.parametrize("way", ["pay_ink", "pay_instead"])
def test_another_price_is_a_choice(t, way):
    text = "You may banish chosen item of yours to play this character for free."
    tool, held = t.put(item()), t.add(body(2, 3, text, cost=4))
    assert t.do("play", card=held).types == {"pay_ink", "pay_instead"}
    t.do(way).insist()
    assert (t.in_play(tool), t.me.ready_ink) == ((True, 6) if way == "pay_ink" else (False, 10))


def test_a_forbidden_song_cannot_be_sung_or_played_for_free(t):
    t.put(body(cost=5))
    t.rival(body(2, 3, "Opponents can't play actions."))
    tune = song()
    assert not t.can("play", t.add(tune))
    t.use(t.put(item("{E} — Play a song for free."))).insist()
    assert t.me.lore == 0 and t.has("hand", tune)
