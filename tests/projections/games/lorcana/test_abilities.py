"""Abilities, the bag, and what they may and may not reveal."""

from random import Random

import msgspec
import pytest

from projections.games.kit.facts import redact
from projections.games.kit.rng import Rng
from projections.games.lorcana import GAME
from projections.games.lorcana.cards.vocabulary import Ability
from tests.projections.games.lorcana.table import FILLER, Table, action, card, item, location

BANISH = action("Banish chosen character.")
MOURNER = card("When this character is banished, gain 1 lore.")
LOOK = action(
    "Look at the top 3 cards of your deck. Put one into your hand, one on the top of your deck,"
    " and the rest on the bottom of your deck in any order."
)


def test_lc_36_an_ability_is_free_used_on_your_turn_and_touches_cards_in_play():
    table = Table()
    wand = table.put(item("{E} — Exert chosen character."))
    theirs, their_wand = table.rival(), table.rival(item("{E} — Draw a card."))
    table.add(card(), "discard")
    assert table.refused("activate", card=their_wand, ability=0) == "LC-42"
    assert table.use(wand).offered("choose_target") == [theirs.id]
    assert table.me.ready_ink == 10


def test_lc_38_lc_g7_a_drying_card_triggers_through_the_bag_on_the_other_turn():
    table = Table("gateway")
    table.rival(card("Whenever an opponent plays an action, you may gain 1 lore."), drying=True)
    table.add(action("Draw a card."), seat=1)
    table.play(action("Draw a card."))
    assert (table.decider, table.types) == (1, {"accept", "decline"})
    assert table.do("accept").foe.lore == 1


def test_lc_39_chosen_means_either_side_within_the_stated_limits():
    table = Table()
    mine, theirs, ready = table.put(exerted=True), table.rival(exerted=True), table.rival()
    table.play(action("Banish chosen exerted character."))
    assert table.offered("choose_target") == [mine.id, theirs.id]
    assert table.refused("choose_target", card=ready) == "LC-39"


def test_lc_40_card_text_overrides_the_rules():
    table = Table()
    ready = table.rival()
    table.fight(table.put(card("This character can challenge ready characters.")), ready)
    assert ready.damage == 2


def test_lc_41_a_prohibition_beats_a_permission():
    table = Table()
    mine = table.put(card("This character can challenge ready characters."))
    table.rival(card("This character can't be challenged."), exerted=True)
    assert table.refused("challenge", character=mine) == "LC-41"


def test_lc_41_lc_g9_an_effect_does_as_much_as_it_can():
    table = Table().play(action("Banish chosen character. Discard 2 cards. Gain 1 lore."))
    assert (table.me.lore, table.types) == (1, {"end_turn"})


def test_lc_g9_a_mandatory_choice_must_be_made_and_a_may_can_be_declined():
    table = Table()
    mine = table.put()
    table.play(action("You may banish chosen character.")).do("decline").play(BANISH)
    assert table.refused("decline") == "LC-G9"
    assert table.choose(mine).me.play == []


def test_lc_42_the_whole_cost_is_paid_first():
    table = Table(ink=2)
    bomb = table.put(item("{E}, 2 {I}, Banish this item — Banish chosen item."))
    other = table.put(item("3 {I} — Draw a card."))
    assert table.refused("activate", card=other, ability=0) == "LC-42"
    assert table.use(bomb).offered("choose_target") == [other.id]
    assert (table.me.ready_ink, table.keys("discard")) == (0, [bomb.key])


def test_lc_43_triggers_wait_for_the_whole_effect():
    table = Table()
    mine, theirs = table.put(MOURNER), table.rival()
    table.play(action("Banish chosen character. Exert chosen character."), mine)
    assert (table.me.lore, len(GAME.view(table.state, 1)["bag"])) == (0, 1)
    assert table.choose(theirs).me.lore == 1


def test_lc_44_lc_45_the_active_player_orders_their_entries_then_the_opponent():
    table = Table()
    for seat in (0, 0, 1, 1):
        table.put(MOURNER, seat)
    table.play(action("Banish all characters."))
    assert table.refused("end_turn") == "LC-45"
    assert table.refused("resolve_trigger", entry=table.state.bag[-1].id) == "LC-44"
    table.do("resolve_trigger", entry=table.offered("resolve_trigger")[1])
    assert (table.me.lore, table.foe.lore, table.decider) == (2, 0, 1)
    table.do("resolve_trigger", entry=table.offered("resolve_trigger")[0])
    assert (table.foe.lore, table.decider) == (2, 0)


def test_lc_45_the_opponent_empties_their_side_before_it_passes_back():
    table = Table()
    mine = table.put(MOURNER)
    avenger = table.rival(card("When this character is banished, banish chosen character."))
    theirs = table.rival(card("Whenever an opposing character is banished, gain 1 lore."))
    table.play(BANISH, avenger).choose(mine)
    assert [f["card"] for f in table.facts if f["type"] == "resolving"][1:] == [
        theirs.key,
        mine.key,
    ]


def test_lc_46_checks_repeat_until_stable_and_a_win_comes_before_banishing():
    table = Table()
    prop = table.rival(card("Your other characters get +2 {W}."))
    table.rival(damage=3)
    assert table.play(action("Deal 3 damage to chosen character."), prop).foe.play == []
    doomed = table.rival()
    table.play(action("Deal 3 damage to chosen character. Gain 20 lore."), doomed)
    assert (table.state.result.winners, table.foe.play) == ([0], [doomed])


def test_lc_47_a_card_that_leaves_play_still_triggers_and_comes_back_clean():
    table = Table()
    piece = table.put(card("When this character leaves play, gain 1 lore."), damage=2)
    table.play(
        action("Chosen character of yours gets +3 {S} this turn. Return them to your hand."), piece
    )
    table.do("play", card=table.me.hand.cards[0].id)
    assert (table.me.lore, table.me.play[0].damage, table.me.play[0].strength) == (1, 0, 2)


def test_lc_g11_a_choice_from_hand_opens_whenever_the_hand_has_cards():
    spell = action("Each opponent chooses and discards an item card.")
    table = Table().play(spell)
    assert table.decider == 0
    table.add(card(), seat=1)
    table.play(spell)
    assert (table.decider, table.actions) == (1, [{"type": "decline"}])
    assert table.refused("choose_card", card=table.foe.hand.cards[0].id) == "LC-G11"


def test_lc_g12_an_activated_ability_must_have_a_cost():
    with pytest.raises(msgspec.ValidationError, match="LC-G12"):
        msgspec.convert({"trigger": "activated", "effects": [{"do": "draw"}]}, Ability)


def test_lc_g12_no_free_move_back_to_where_it_has_been_this_turn():
    table = Table()
    start, other = table.put(location(move_cost=0)), table.put(location(move_cost=0))
    walker = table.put(at=start.id)
    table.move(walker, other)
    assert table.refused("move", character=walker) == "LC-G12"
    assert table.end_turn(2).move(walker, start).me.ready_ink == 10


def test_lc_g12_lc_g8_after_150_actions_only_end_turn_is_left():
    table = Table()
    table.put(card("Reckless"))
    table.rival(exerted=True)
    pump = table.put(item("1 {I} — Ready all cards in your inkwell."))
    for _ in range(150):
        table.use(pump)
    assert table.actions == [{"type": "end_turn"}]
    assert table.refused("activate", card=pump, ability=0) == "LC-G12"


def test_lc_g12_a_loop_of_triggers_stops_after_100_entries():
    table = Table()
    looper = table.put(
        card(
            "Whenever this character is exerted, ready this character.",
            "Whenever you ready this character, exert this character.",
        )
    )
    kinds = [fact["type"] for fact in table.quest(looper).facts]
    assert (kinds.count("resolving"), kinds[-1], table.state.question) == (
        100,
        "bag_dropped",
        "main",
    )


@pytest.fixture
def looked():
    table = Table()
    cards = [card() for _ in range(8)]
    for each in cards:
        table.add(each, "deck")
    table.play(LOOK)
    return table, cards[-3:]


def test_lc_g17_only_the_looking_player_sees_the_cards(looked):
    table, (low, middle, top) = looked
    assert [c["card"] for c in table.seen("looked_at", 0, 0)["cards"]] == [
        top.id,
        middle.id,
        low.id,
    ]
    assert table.seen("looked_at", 0, 1)["cards"] is None
    table.pick(middle).pick(low)
    assert table.keys("hand") == [middle.id]
    assert [(k["card"], k["from_top"]) for k in table.seen("deck", 0, 0)["known"]] == [
        (low.id, [1, 1]),
        (top.id, [17, 17]),
    ]
    told = repr([redact(fact, 1) for fact in table.facts]) + repr(GAME.view(table.state, 1))
    assert not [each for each in (low, middle, top) if repr(each.id) in told]


@pytest.mark.parametrize(("end", "side"), [("bottom", "under"), ("top", "above")])
def test_a_prompt_to_order_cards_says_where_each_next_one_goes(end, side):
    table, cards = Table(), [card() for _ in range(3)]
    for each in cards:
        table.add(each, "deck")
    text = f"Look at the top 3 cards of your deck. Put them on the {end} of your deck in any order."

    table.play(action(text))
    assert GAME.prompt(table.state, 0).endswith(f"each goes {side} the one before.")
    table.pick(cards[1]).pick(cards[2])

    known = sorted(table.seen("deck", 0, 0)["known"], key=lambda entry: entry["from_top"])
    downwards = [entry["card"] for entry in known]
    chosen = [cards[1].id, cards[2].id, cards[0].id]
    assert downwards == (chosen if side == "under" else chosen[::-1])


def test_lc_g17_resample_and_reshuffle_keep_what_was_learned_until_a_shuffle(looked):
    table, (low, middle, top) = looked
    table.pick(middle).pick(low)
    worlds = [GAME.resample(table.state, 0, Random(seed)) for seed in range(8)]
    for seed in range(8):
        worlds.append(GAME.copy(table.state))
        GAME.reshuffle(worlds[-1], Rng(bytes([seed]) * 32))
    decks = [[c.key for c in world.players[0].deck.cards] for world in worlds]
    assert {(keys[0], keys[-1]) for keys in decks} == {(top.id, low.id)}
    assert len({tuple(keys) for keys in decks}) == 16
    assert "known" not in table.play(action("Shuffle your deck.")).seen("deck", 0, 0)


def test_a_laid_out_hand_is_picked_from_under_new_ids():
    table = Table()
    wanted = item()
    old_ids = [table.add(wanted, seat=1), table.add(FILLER, seat=1)]
    table.play(
        action("Chosen opponent reveals their hand and discards an item card of your choice.")
    )
    assert (table.decider, len(table.actions)) == (0, 1)
    assert table.offered("choose_card")[0] not in old_ids
    table.pick(wanted)
    assert (table.keys("discard", 1), table.keys("hand", 1)) == ([wanted.id], [FILLER.id])
    assert table.seen("hand", 1, 0)["known"] == [{"card": FILLER.id, "name": "Filler"}]


def test_that_character_reaches_back_past_discarded_cards():
    t = Table(rules=2)
    foe = t.rival()
    t.add(), t.add()
    text = "Exert chosen character. Choose and discard 2 cards and banish that character."
    t.play(action(text), foe).pick(FILLER).pick(FILLER)
    assert t.keys("discard", 1) == [foe.key]


@pytest.mark.parametrize(("rules", "lore"), [(1, 1), (2, 0)])
def test_a_card_sees_itself_played_only_under_rules_1(rules, lore):
    t = Table(rules=rules)
    t.play(card("Whenever you play a character, gain 1 lore."))
    assert t.me.lore == lore
    t.play(card())
    assert t.me.lore == lore + 1
