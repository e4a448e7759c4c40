"""Where rules 2 differ from rules 1, under which old matches go on."""

import pytest

from tests.projections.games.lorcana.table import Table, action, card, location, song

ENCORE = (
    "Whenever this character sings a song, you may play that song again from your discard for"
    " free, then put it on the bottom of your deck."
)
BACKFIRE = (
    "Deal 1 damage to chosen character of yours to deal 3 damage to another chosen character."
)
SHIELD = (
    "Whenever one of your other characters with cost 3 or less would be dealt damage, put that"
    " many damage counters on this character instead."
)
both_rules = pytest.mark.parametrize("rules", [1, 2])


@both_rules
def test_a_song_played_again_goes_under_the_deck(rules):
    t, tune = Table(rules=rules), song()
    singer = t.put(card(ENCORE))
    t.do("play", card=t.add(tune)).do("sing_with", character=singer).do("accept")
    assert t.me.lore == 2
    assert (t.keys("deck")[0] == tune.id) == (rules == 2)
    assert t.keys("discard") == ([] if rules == 2 else [tune.id])


@pytest.mark.parametrize("mode", ["core", "infinity", "sealed", "draft"])
def test_the_comprehensive_rules_lose_an_empty_deck_only_as_its_turn_ends(mode):
    t = Table(mode, rules=2)
    t.foe.deck.cards.clear()
    t.end_turn().play(action("Draw 2 cards."))
    assert t.state.result is None and t.state.active == 1
    t.end_turn()
    assert (t.state.result.winners, t.state.result.reason) == ([0], "empty_deck")


def test_a_deck_that_is_refilled_in_time_does_not_lose():
    t = Table("core", rules=2)
    t.me.deck.cards.clear()
    t.play(action("Shuffle chosen character into their player's deck."), t.put()).end_turn()
    assert t.state.result is None


@both_rules
def test_the_gateway_rulebook_loses_an_empty_deck_only_on_a_draw(rules):
    t = Table("official", rules=rules)
    t.me.deck.cards.clear()
    t.end_turn()
    assert t.state.result is None
    t.end_turn()
    assert (t.state.result.winners, t.state.result.reason) == ([1], "empty_deck")


@both_rules
@pytest.mark.parametrize("guard", ["resist", "shield"])
def test_damage_that_is_not_taken_still_pays(rules, guard):
    t = Table(rules=rules)
    own, foe = t.put(card("Resist +2") if guard == "resist" else card()), t.rival(card(willpower=9))
    if guard == "shield":
        t.put(card(SHIELD))
    t.play(action(BACKFIRE), own)
    if rules == 2:
        t.choose(foe)
    assert t.state.question == "main"
    assert (own.damage, foe.damage) == (0, 3 if rules == 2 else 0)


@both_rules
def test_a_declined_once_a_turn_ability_is_offered_again(rules):
    t = Table(rules=rules)
    t.put(card("Once during your turn, whenever you play an action, you may draw a card."))
    t.play(action("Gain 1 lore.")).do("decline").play(action("Gain 1 lore."))
    if rules == 2:
        t.do("accept").play(action("Gain 1 lore."))
    assert t.state.question == "main"
    assert len(t.keys("hand")) == (rules == 2)


@pytest.mark.parametrize(("mode", "lore"), [("core", 2), ("official", 0)])
@pytest.mark.parametrize("harm", ["deal 3 damage to", "put 3 damage counters on"])
def test_an_abilitys_damage_banishes_in_a_challenge_under_the_comprehensive_rules(mode, lore, harm):
    t = Table(mode, rules=2)
    archer = t.put(
        card(
            f"Whenever this character challenges, {harm} chosen character.",
            "Whenever this character banishes another character in a challenge, gain 2 lore.",
        )
    )
    bystander, foe = t.rival(), t.rival(card(strength=0, willpower=5), exerted=True)
    t.fight(archer, foe).choose(bystander)
    assert t.me.lore == 0
    archer.exerted = False
    t.fight(archer, foe).choose(foe)
    assert (t.foe.play, t.me.lore) == ([], lore)


@pytest.mark.parametrize(("mode", "deciders"), [("core", [0, 0, 1, 1]), ("official", [0] * 4)])
def test_under_the_comprehensive_rules_each_player_orders_their_own_cards(mode, deciders):
    t, asked = Table(mode, rules=2), []
    for seat in (0, 1, 0, 1):
        t.put(seat=seat)
    t.play(action("Put all characters on the bottom of their players' decks in any order."))
    while t.state.question == "target":
        asked.append(t.decider)
        t.choose(t.offered("choose_target")[0])
    assert asked == deciders and t.state.pieces() == []


@both_rules
def test_a_character_can_move_back_for_free(rules):
    t = Table(rules=rules)
    here, there = t.put(location(move_cost=0)), t.put(location(move_cost=0))
    walker = t.put(at=here.id)
    t.move(walker, there)
    if rules == 2:
        t.move(walker, here)
        assert walker.at == here.id
    else:
        assert t.refused("move", character=walker) == "LC-G12"


@both_rules
def test_nothing_is_within_the_cost_of_a_card_that_was_never_chosen(rules):
    t = Table(rules=rules)
    t.add(song(cost=0))
    t.play(
        action(
            "Exert chosen opposing character. Then, you may play a song with cost equal to or less"
            " than the exerted character's cost for free."
        )
    )
    assert ("choose_card" in t.do("accept").types) == (rules == 1)
