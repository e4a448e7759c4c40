"""The rules of thumb on the mechanics of the later sets, and on the opponent's cards."""

from random import Random

import pytest

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.table import Table, action, card, item, location, song
from workers.bots import BOTS
from workers.bots.contract import Budget, Question
from workers.bots.rollout import Plan, Rollouts

ACCEPT, DECLINE, END = {"type": "accept"}, {"type": "decline"}, {"type": "end_turn"}
GROWS = "This character gets +1 {L} for each card under him."
RAISES_GOAL = "Opponents need 25 lore to win the game."


def core(ink=10):
    """With the turn's card already inked."""
    table = Table("core", ink, GAME.rules)
    table.state.inked = 1
    return table


def best(table, bot="greedy"):
    question = Question.about(GAME, table.state, table.decider)
    return BOTS[bot](question, Random(0), Budget(simulations=12))


def follow(table, bot="greedy"):
    """Let the bot play to the end of the turn. Returns the types of its actions."""
    types = []
    while table.state.result is None and (choice := best(table, bot)) != END:
        types.append(choice.pop("type"))
        table.do(types[-1], **choice)
    return types


def aimed_at(piece):
    return {"type": "choose_target", "card": piece.id}


def test_it_boosts_before_it_quests():
    table = core()
    table.put(card("Boost 1", GROWS))
    assert follow(table) == ["boost", "quest"]
    assert table.me.lore == 2


def test_it_boosts_only_while_another_card_does_something():
    table = core()
    table.put(card("Boost 1", "While there's a card under this character, he gets +1 {L}."))
    assert "boost" in follow(table)
    table.end_turn(2)
    assert "boost" in table.types
    assert "boost" not in follow(table)


def test_it_keeps_its_ink_for_a_character_rather_than_boost():
    table = core(ink=5)
    table.put(card("Boost 1", GROWS, lore=4))
    table.add(card(cost=5))
    assert sorted(follow(table)) == ["play", "quest"]


def test_it_boosts_for_a_trigger_only_when_that_has_work_to_do():
    table = core()
    text = "Whenever you put a card under this character, deal 2 damage to each opposing character."
    table.put(card("Boost 2", text), exerted=True)
    assert best(table) == END
    table.rival()
    assert best(table)["type"] == "boost"


@pytest.mark.parametrize(
    ("shift", "base"),
    [
        ("Shift 2", {"name": "Pim"}),
        ("Universal Shift 2", {}),
        ("Puppy Shift 2", {"classifications": ("Puppy",)}),
    ],
)
def test_it_shifts_and_quests_with_the_new_card(shift, base):
    table = core(ink=2)
    table.put(card(**base))
    table.add(card(shift, name="Pim", cost=6, lore=3))
    assert follow(table) == ["play", "shift_onto", "quest"]
    assert table.me.lore == 3


def test_with_ink_to_spare_it_keeps_both_characters():
    table = core()
    table.put(card(name="Pim", lore=2), exerted=True)
    table.add(card("Shift 2", name="Pim", cost=6))
    assert follow(table) == ["play", "pay_ink"]


def test_it_pays_for_a_shift_with_its_least_useful_card():
    table = core(ink=0)
    table.put(card(name="Pim"))
    good, poor = card(cost=2), card(cost=9)
    table.add(good), table.add(poor)
    table.add(card("Shift: Discard a character card", name="Pim", cost=6, lore=3))
    follow(table)
    assert (table.keys("hand"), table.keys("discard")) == ([good.id], [poor.id])


def test_it_sings_with_the_character_that_would_gain_least_lore():
    table = core(ink=0)
    table.put(card(cost=3, lore=3)), table.put(card(cost=3, lore=1))
    table.add(song("Draw 2 cards.", cost=3))
    follow(table)
    assert (table.me.lore, len(table.keys("hand"))) == (3, 2)


def test_it_does_not_sing_a_song_worth_less_than_the_quest():
    table = core(ink=0)
    table.put(card(cost=3, lore=3))
    table.add(song("Draw a card.", cost=3))
    assert follow(table) == ["quest"]


def test_it_sings_together_with_no_more_voices_than_it_needs():
    table = core(ink=0)
    singers = [table.put(card(cost=cost)) for cost in (1, 4, 1, 3)]
    table.rival(card(lore=3)), table.rival(card(lore=3))
    table.add(song("Sing Together 7", "Banish all opposing characters.", cost=7))
    follow(table)
    sang = {fact["id"] for fact in table.facts if fact["type"] == "sang"}
    assert (sang, table.foe.play) == ({singers[1].id, singers[3].id}, [])


def test_it_pays_another_price_only_when_the_ink_is_wanted():
    text = "You may banish chosen item of yours to play this character for free."
    for ink, way in ((10, "pay_ink"), (5, "pay_instead")):
        table = core(ink)
        table.put(item()), table.add(card(cost=5))
        assert best(table.play(card(text, cost=5))) == {"type": way}


def test_an_evasive_character_fears_an_alert_one():
    for texts, wanted in (((), "quest"), (("Alert",), "end_turn")):
        table = core()
        table.put(card("Evasive", strength=0, willpower=8))
        table.rival(card(*texts, strength=8, lore=0))
        assert best(table)["type"] == wanted


def test_it_aims_a_small_action_at_a_character_that_will_vanish():
    table = core()
    table.rival(card(lore=2, willpower=5))
    ghost = table.rival(card("Vanish", willpower=5))
    assert best(table.play(action("Deal 1 damage to chosen character."))) == aimed_at(ghost)


def test_it_inks_from_the_discard_rather_than_the_hand():
    table = core(ink=3)
    table.state.inked = 0
    table.put(card("You can ink cards from your discard."))
    table.add(card(cost=8)), table.add(card(cost=8))
    spent = table.add(zone="discard")
    assert best(table) == {"type": "ink", "card": spent}


def test_it_plays_a_character_back_from_the_discard():
    table = core()
    text = "At the start of your turn, if this card is in your discard, you may play her."
    table.add(card(text), "discard")
    assert best(table.end_turn(2)) == ACCEPT


def test_it_resolves_first_the_trigger_that_gives_the_other_its_work():
    table = core()
    for text in (
        "banish each opposing damaged character",
        "deal 1 damage to each opposing character",
    ):
        table.put(item(f"Whenever you play a character, {text}."))
    table.rival()
    follow(table.play(card()))
    assert table.foe.play == []


def test_it_moves_damage_to_where_it_banishes():
    table = core()
    table.put(), table.rival(card(willpower=6))
    hurt, frail = table.put(damage=2), table.rival(card(willpower=2))
    text = "Move up to 2 damage counters from chosen character to chosen opposing character."
    follow(table.play(action(text)))
    assert (hurt.damage, frail in table.foe.play) == (0, False)


def test_it_chooses_a_card_for_what_the_next_sentence_does():
    table = core()
    table.rival(card(lore=3), damage=1)
    hurt = table.rival(card(willpower=5), damage=4)
    table.play(action("Choose an opposing character. Gain lore equal to the damage on them."))
    assert best(table) == aimed_at(hurt)


def test_it_chooses_the_player_whom_an_effect_suits():
    for text, seat in (("draws 2 cards", 0), ("loses 2 lore", 1)):
        table = core()
        table.me.lore = table.foe.lore = 5
        table.play(action(f"Chosen player {text}."))
        assert best(table) == {"type": "choose_player", "seat": seat}


def test_made_to_banish_a_character_it_gives_up_its_weakest():
    table = core()
    table.rival(card(lore=3))
    weak = table.rival()
    table.play(action("Each opponent chooses and banishes one of their characters."))
    assert (table.decider, best(table)) == (1, aimed_at(weak))


def test_offered_a_bargain_it_pays_only_what_is_cheaper_than_the_threat():
    text = "Each opponent may discard a card. For each opponent who doesn't, you gain {} lore."
    for lore, answer in ((1, DECLINE), (4, ACCEPT)):
        table = core()
        table.add(card(cost=4), seat=1)
        table.play(action(text.format(lore)))
        assert (table.decider, best(table)) == (1, answer)


def test_it_does_not_race_to_20_when_it_needs_25():
    table = core()
    table.me.lore = 19
    level = GAME.evaluate(table.state, 0)
    table.put(card(strength=9, willpower=9)), table.rival(card(lore=3), exerted=True)
    assert best(table)["type"] == "quest"
    table.rival(card(RAISES_GOAL, lore=0))
    assert best(table)["type"] == "challenge"
    assert GAME.evaluate(table.state, 0) < level


def test_past_20_lore_it_banishes_what_raises_the_goal():
    table = core()
    table.rival(card(lore=4))
    keeper = table.rival(card(RAISES_GOAL, lore=0))
    table.me.lore = 21
    assert best(table.play(action("Banish chosen character."))) == aimed_at(keeper)


def test_it_leaves_the_last_cards_in_its_deck():
    for left, wanted in ((10, {"play", "boost", "activate"}), (2, set())):
        table = core()
        del table.me.deck.cards[left:]
        table.put(card("Boost 1", GROWS), exerted=True), table.put(item("{E} — Draw a card."))
        table.add(action("Draw a card."))
        assert set(follow(table)) == wanted


@pytest.mark.parametrize("bot", ["greedy", "search"])
def test_free_moves_do_not_go_back_and_forth(bot):
    table = core()
    for _ in range(2):
        table.put(location("Characters get +1 {S} while here.", move_cost=0))
    table.put()
    assert follow(table, bot).count("move") <= 1


def test_a_rollout_that_shuns_the_end_of_the_turn_still_reaches_it(monkeypatch):
    table = core()
    here, _ = (table.put(location(move_cost=0)) for _ in range(2))
    mover = table.put(at=here.id, exerted=True)
    monkeypatch.setattr(GAME, "evaluate", lambda line, _: line.turn)
    plan = Plan({"type": "move", "character": mover.id}, shunned=END)
    assert Rollouts(GAME, 0, lambda: False).worth_of(plan, table.state, 1) == table.state.turn + 1
