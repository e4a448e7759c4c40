"""A card drawn with the last AP (DG-35, DG-G4)."""

from projections.games.dreadgate import GAME
from projections.games.kit.viewers import PUBLIC
from tests.projections.games.dreadgate.positions import (
    CHAFF,
    Position,
    chaff,
    creature,
    do,
    spell,
    talent,
    unit,
)
from tests.projections.games.dreadgate.test_strategy import best


def drawn_last(card, rules=2):
    game = Position(
        hands=[[talent("held")]], decks=[[*chaff(3), card, CHAFF]], a1=unit(0), a2=unit(1)
    )
    return game.under(rules).act("draw").act("draw").act("draw").act("draw")


def test_it_can_be_played_and_then_the_turn_ends():
    game = drawn_last(creature(vitality=3))
    assert (game.asked, game.step, game.counter("ap")) == (0, "main", [0, 0])
    game.cast("creature", "@e5")
    assert (game.at("e5")["card"], game.asked, game.table()["turn"]) == ("creature", 1, 6)


def test_nothing_else_can_be_done_but_to_end_the_turn():
    game = drawn_last(talent("idle"))
    assert game.types() == {"play", "end_turn"}
    assert game.rule("play", card="held") == "DG-G4"
    assert game.rule("draw") == "DG-33"
    assert game.rule("begin_attack", unit="a1") == "DG-33"
    assert game.end_turns().table()["turn"] == 6


def test_a_card_that_gives_ap_reopens_the_turn():
    game = drawn_last(spell("self", do("gain_ap"))).cast("spell").cast("held")
    assert (game.counter("ap"), game.table()["turn"]) == ([1, 0], 5)


def test_others_cannot_tell_whether_it_is_playable():
    playable, too_dear = drawn_last(talent("idle")), drawn_last(CHAFF)
    assert too_dear.types() == {"end_turn"}
    assert playable.table(PUBLIC) == too_dear.table(PUBLIC)
    assert GAME.in_window(too_dear.state, 0)


def test_under_rules_1_the_turn_ends_with_the_draw():
    game = drawn_last(talent("idle"), rules=1)
    assert (game.asked, game.table()["turn"]) == (1, 6)


def test_a_bot_plays_it_only_if_it_is_worth_playing():
    assert best(drawn_last(spell("unit", do("kill"), side="enemy")))["type"] == "play"
    assert best(drawn_last(talent("idle")))["type"] == "end_turn"
