"""Turns, ink, playing cards, quests, challenges and the end of the game."""

from random import Random

import pytest

from projections.games.kit.state import Result
from projections.games.kit.viewers import PUBLIC
from projections.games.lorcana import GAME
from tests.projections.games.lorcana.table import Table, action, card, item, location, new_game


def test_lc_12_lc_13_lc_14_lc_15_a_turn_readies_dries_and_draws():
    table = Table()
    mine, theirs = table.put(exerted=True), table.rival(exerted=True, drying=True)
    table.rival(card("At the start of your turn, gain 1 lore."))
    table.me.ready_ink = table.foe.ready_ink = 2
    table.end_turn()
    assert (table.state.active, table.state.turn) == (1, 4)
    assert (theirs.exerted, theirs.drying, table.foe.ready_ink) == (False, False, 10)
    assert (mine.exerted, table.me.ready_ink) == (True, 2)
    assert [f["type"] for f in table.facts][-2:] == ["lore_changed", "drew"]


@pytest.mark.parametrize("mode", ["gateway", "official"])
def test_lc_15_only_the_very_first_turn_has_no_draw(mode):
    state = new_game(mode, first=0)
    while state.turn < 2:
        GAME.play(state, state.decider, GAME.actions(state, state.decider)[-1])
    assert [len(player.hand.cards) for player in state.players] == [7, 8]


def test_lc_16_gateway_inks_in_its_own_step():
    table = Table("gateway").end_turn()
    assert table.types == {"ink", "skip_ink"}
    assert table.refused("end_turn") == "LC-16"
    table.do("skip_ink")
    assert table.refused("ink", card=table.foe.hand.cards[0].id) == "LC-16"


def test_lc_g11_the_ink_step_opens_with_nothing_to_ink():
    table = Table("gateway")
    table.add(card(inkable=False), "deck", seat=1)
    assert table.end_turn().actions == [{"type": "skip_ink"}]


def test_lc_17_lc_18_official_turn_actions_come_in_any_order():
    table = Table()
    first, second = table.put(), table.put()
    table.quest(first).play(card()).do("ink", card=table.add()).play(card()).quest(second)
    assert (table.me.lore, len(table.me.play), table.me.ready_ink) == (2, 4, 9)
    assert table.refused("skip_ink") == "LC-17"


def test_lc_19_end_of_turn_triggers_see_this_turns_effects():
    table = Table()
    piece = table.put(card("At the end of your turn, gain lore equal to this character's {S}."))
    table.play(action("Chosen character gets +3 {S} this turn."), piece).end_turn()
    assert (table.me.lore, piece.strength) == (5, 2)


def test_lc_20_lc_29_questing_exerts_and_gains_lore_for_no_ink():
    table = Table()
    piece = table.put(card(lore=3))
    table.quest(piece)
    assert (piece.exerted, table.me.lore, table.me.ready_ink) == (True, 3, 10)
    assert table.refused("quest", character=piece) == "LC-20"
    assert table.refused("quest", character=table.rival()) == "LC-29"


def test_lc_21_one_inkable_card_a_turn():
    table = Table()
    assert table.refused("ink", card=table.add(card(inkable=False))) == "LC-21"
    table.do("ink", card=table.add())
    assert table.refused("ink", card=table.add()) == "LC-21"


def test_lc_22_lc_23_inked_cards_are_shown_and_are_each_one_ink_at_once():
    table = Table(ink=0)
    dear = card(cost=9)
    table.do("ink", card=table.add(dear))
    assert table.facts == [{"type": "inked", "seat": 0, "card": dear.id}]
    assert table.refused("play", card=table.add(card(cost=2))) == "LC-25"
    table.play(card(cost=1)).end_turn(2)
    assert (table.keys("inkwell"), table.me.ready_ink) == ([dear.id], 1)


def test_lc_24_lc_g5_lc_g8_no_view_shows_ink_and_no_text_reaches_it():
    table = Table(ink=0)
    held = table.add()
    table.do("ink", card=held)
    assert table.me.inkwell.cards[0].id != held
    for viewer in (0, 1, PUBLIC):
        assert table.seen("inkwell", 0, viewer) == {
            "name": "inkwell", "seat": 0, "count": 1, "cards": None,
        }  # fmt: skip
    with pytest.raises(AssertionError, match="Not understood"):
        action("Return a character card from your inkwell to your hand.")


def test_lc_g5_ink_from_an_effect_is_unseen_and_leaves_the_turns_ink():
    table = Table()
    table.play(action("Put the top card of your deck into your inkwell facedown and exerted."))
    assert {"type": "put", "seat": 0, "source": "deck", "to": "inkwell"} in table.facts
    table.do("ink", card=table.add())
    assert GAME.view(table.state, 0)["counters"][0] == {
        "lore": 0,
        "ready_ink": 10,
        "exerted_ink": 2,
    }


def test_lc_25_lc_26_a_character_costs_its_ink_and_enters_ready_and_drying():
    table = Table(ink=4).play(card(cost=3))
    (piece,) = table.me.play
    assert (table.me.ready_ink, piece.exerted, piece.drying) == (1, False, True)
    assert table.refused("play", card=table.add(card(cost=2))) == "LC-25"


def test_lc_27_a_drying_character_cannot_exert_itself_but_its_other_abilities_work():
    table = Table()
    piece = table.put(card("{E} — Draw a card.", "1 {I} — Gain 1 lore."), drying=True)
    table.rival(exerted=True)
    assert table.refused("quest", character=piece) == "LC-27"
    assert table.refused("challenge", character=piece) == "LC-27"
    assert table.refused("activate", card=piece, ability=0) == "LC-27"
    assert table.use(piece, 1).me.lore == 1


def test_lc_g6_lc_37_an_effect_can_exert_a_drying_character_to_be_challenged():
    table = Table()
    mine, wet = table.put(), table.rival(drying=True)
    table.play(action("Exert chosen character."), wet).fight(mine, wet)
    assert wet.damage == 2
    table.play(action("Ready chosen character."), mine).quest(mine)
    assert table.me.lore == 1


def test_lc_28_an_action_resolves_and_is_discarded_face_up():
    spell = action("Gain 2 lore.")
    table = Table().play(spell)
    assert table.me.lore == 2
    assert [c["card"] for c in table.seen("discard", 0, 1)["cards"]] == [spell.id]


def test_lc_30_only_an_exerted_opposing_character_can_be_challenged():
    table = Table()
    mine, ready = table.put(), table.rival()
    assert table.refused("challenge", character=mine) == "LC-30"
    exerted = table.rival(exerted=True)
    table.do("challenge", character=mine)
    assert table.offered("choose_defender") == [exerted.id]
    assert table.refused("choose_defender", card=ready) == "LC-30"
    table.do("choose_defender", card=exerted)
    assert mine.exerted


def test_lc_31_lc_33_both_deal_damage_at_once():
    table = Table()
    mine, theirs = table.put(card(strength=3)), table.rival(card(strength=4), exerted=True)
    table.fight(mine, theirs)
    assert (table.keys("discard"), table.keys("discard", 1)) == ([mine.key], [theirs.key])


def test_lc_32_damage_stays_from_turn_to_turn():
    table = Table()
    mine, theirs = table.put(), table.rival(card(strength=1), exerted=True)
    table.fight(mine, theirs).end_turn(2)
    assert (mine.damage, theirs.damage) == (1, 2)


def test_lc_34_nothing_goes_below_zero():
    table = Table()
    weak, quiet, theirs = table.put(), table.put(), table.rival(exerted=True, damage=1)
    table.me.lore = table.foe.lore = 1
    table.play(
        action("Your characters get -5 {S} and -5 {L} this turn. Each opponent loses 3 lore.")
    )
    table.fight(weak, theirs).quest(quiet)
    assert (theirs.damage, table.me.lore, table.foe.lore) == (1, 1, 0)


def test_lc_35_no_damage_is_dealt_if_a_trigger_removes_a_fighter():
    table = Table()
    text = "Whenever this character is challenged, deal 3 damage to the challenging character."
    mine, theirs = table.put(), table.rival(card(text), exerted=True)
    table.fight(mine, theirs)
    assert (table.me.play, theirs.damage) == ([], 0)


def test_lc_71_twenty_lore_wins_on_either_turn():
    table = Table()
    table.foe.lore = 19
    theirs = table.rival(card("When this character is banished, gain 1 lore."))
    table.play(action("Banish chosen character."), theirs)
    assert table.state.result == Result([1], "lore")


def test_lc_72_lc_g14_only_a_failed_draw_loses():
    table = Table()
    del table.foe.deck.cards[1:]
    assert table.end_turn(2).state.result is None
    assert table.end_turn().state.result == Result([0], "empty_deck")


def test_lc_73_lc_g14_gateway_draws_nothing_from_an_empty_deck():
    table = Table("gateway")
    table.foe.deck.cards.clear()
    table.end_turn()
    assert (table.state.result, table.foe.hand.cards, table.types) == (None, [], {"skip_ink"})


def test_lc_74_the_game_is_drawn_when_turn_200_ends():
    table = Table()
    table.state.turn = 199
    assert table.end_turn().state.result is None
    assert table.end_turn().state.result == Result([], "turn_limit")
    assert table.state.turn == 200


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("Each player gains 20 lore.", Result([0], "lore")),
        ("Each player draws 11 cards.", Result([0], "empty_deck")),
        ("Each opponent draws 11 cards and gains 20 lore.", Result([1], "lore")),
    ],
)
def test_lc_g13_winning_beats_losing_and_ties_go_to_the_active_player(text, result):
    assert Table().play(action(text)).state.result == result


def test_lc_g13_the_waiting_player_may_concede():
    state = Table().state
    GAME.on_concede(state, 1)
    assert state.result == Result([0], "concession")


def test_lc_g15_time_compares_lore_then_lore_in_play_then_decks():
    table = Table()

    def winners(needs_winner=False):
        return GAME.tiebreak(table.state, needs_winner).winners

    assert (winners(), winners(needs_winner=True)) == ([], [1])
    table.add(zone="deck")
    assert winners() == [0]
    table.rival(location(lore=1))
    assert winners() == [1]
    table.me.lore = 1
    assert winners() == [0]


def test_lc_g15_the_bag_is_finished_first():
    table = Table()
    table.foe.lore = 1
    table.play(item("When you play this item, you may gain 2 lore."))
    assert GAME.tiebreak(table.state, False) == Result([0], "tiebreak")


@pytest.mark.parametrize("text", ["Banish chosen character.", "You may lose 1 lore."])
def test_lc_g15_an_open_question_is_answered_in_its_players_interest(text):
    table = Table()
    table.me.lore = table.foe.lore = 1
    table.put()
    table.rival()
    table.add(zone="deck")
    table.play(action(text))
    assert GAME.tiebreak(table.state, False).winners == [0]


def test_a_refusal_is_the_same_wherever_a_hidden_card_is():
    table = Table()
    hidden = [table.add(seat=1), table.add(zone="deck"), table.add(zone="inkwell"), "k9999"]
    for kind in ("play", "ink"):
        assert len({GAME.apply(table.state, 0, {"type": kind, "card": i}) for i in hidden}) == 1


def test_a_resampled_world_keeps_inked_cards_out_of_the_deck():
    table = Table(ink=0)
    inked = card()
    table.do("ink", card=table.add(inked))
    worlds = [GAME.resample(table.state, 0, Random(seed)) for seed in range(10)]
    assert {world.players[0].inkwell.cards[0].key for world in worlds} == {inked.id}
