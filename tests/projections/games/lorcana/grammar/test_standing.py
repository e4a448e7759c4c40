"""Triggers, conditions, durations and static abilities, written as text and then played."""

import pytest

from tests.projections.games.lorcana.table import FILLER, Table, action, card, item, location, song

#: Each does one thing at a table where `hero` is seat 0's and `foe` is an exerted rival.
DEEDS = {
    "quest": lambda t, hero, foe: t.quest(hero),
    "fight": lambda t, hero, foe: t.fight(hero, foe),
    "raid": lambda t, hero, foe: t.fight(hero, t.rival(location())),
    "sing": lambda t, hero, foe: t.play(song("Shuffle your deck.")).do("sing_with", character=hero),
    "move": lambda t, hero, foe: t.move(hero, t.put(location())),
    "item": lambda t, hero, foe: t.play(item()),
    "ink": lambda t, hero, foe: t.do("ink", card=t.add()),
    "draw": lambda t, hero, foe: t.play(action("Draw 2 cards.")),
    "discard": lambda t, hero, foe: (t.add(), t.add(), t.play(action("Discard your hand."))),
    "banish": lambda t, hero, foe: t.play(action("Banish chosen character."), hero),
    "bounce": lambda t, hero, foe: t.play(
        action("Return chosen character to their player's hand."), hero
    ),
    "heal": lambda t, hero, foe: t.play(action("Remove 1 damage from chosen character."), hero),
    "pass": lambda t, hero, foe: t.end_turn(),
}


@pytest.mark.parametrize(
    ("trigger", "expected"),
    [
        ("Whenever this character quests", {"quest": 1}),
        ("Whenever this character quests or challenges", {"quest": 1, "fight": 1, "raid": 1}),
        ("Whenever he challenges another character", {"fight": 1}),
        ("Whenever one of your characters challenges a location", {"raid": 1}),
        ("Whenever one of your other characters quests", {}),
        ("Whenever this character banishes another character in a challenge", {"fight": 1}),
        ("Whenever this character deals damage to a location in a challenge", {"raid": 1}),
        ("Whenever an opposing character is challenged and banished", {"fight": 1}),
        ("Whenever an opposing character challenges and is banished", {}),
        ("Whenever this character is dealt damage", {"fight": 1}),
        ("Whenever this character sings a song", {"sing": 1}),
        ("Whenever one or more of your characters sings a song", {"sing": 1}),
        ("Whenever this character moves to a location", {"move": 1}),
        ("Whenever you play an item or a song", {"item": 1, "sing": 1}),
        ("Whenever a card is put into your inkwell", {"ink": 1}),
        ("Whenever you draw a card", {"draw": 2}),
        ("Once per turn, whenever you draw a card", {"draw": 1}),
        ("During each opponent's turn, whenever they draw a card", {"pass": 1}),
        ("Whenever you discard a card", {"discard": 2}),
        ("Whenever you discard 1 or more cards", {"discard": 1}),
        ("When this character is banished", {"banish": 1}),
        ("When this character is banished in a challenge", {}),
        ("When this character leaves play", {"banish": 1, "bounce": 1}),
        ("Whenever one of your characters is returned to your hand from play", {"bounce": 1}),
        ("Whenever you remove damage from one of your characters", {"heal": 1}),
        ("Whenever you choose this character for an action", {"banish": 1, "bounce": 1, "heal": 1}),
        ("Whenever an opponent chooses this character for an action or ability", {}),
        ("At the end of your turn", {"pass": 1}),
        ("At the start of your turn", {}),
        ("At the start of each player's turn", {"pass": 1}),
    ],
)
def test_a_trigger_fires_on_its_own_events_and_no_others(trigger, expected):
    hero_card, fired = card(f"{trigger}, gain 1 lore.", lore=0, willpower=9), {}
    for name, deed in DEEDS.items():
        table = Table()
        deed(table, table.put(hero_card, damage=1), table.rival(exerted=True, damage=1))
        while table.state.question == "trigger":
            table.do("resolve_trigger", entry=table.offered("resolve_trigger")[0])
        if table.me.lore:
            fired[name] = table.me.lore
    assert fired == expected


@pytest.mark.parametrize(
    ("condition", "make_true"),
    [
        ("you have another character in play", lambda t: t.put()),
        ("you have 2 or more items in play", lambda t: (t.put(item()), t.put(item()))),
        ("you have characters named Pim and Pom in play", lambda t: t.put(card(name="Pom"))),
        ("you have a card in your hand and it's your turn", lambda t: t.add()),
        ("an opponent has no cards in their hand", lambda t: t.foe.hand.cards.clear()),
        ("an opponent has more lore than you", lambda t: setattr(t.foe, "lore", 5)),
        ("an opposing character has damage", lambda t: t.rival(damage=1)),
        ("there's an item card in your discard", lambda t: t.add(item(), "discard")),
        ("this character has 3 {S} or more", lambda t: t.put(item("Your characters get +1 {S}."))),
        ("you've played an item this turn", lambda t: t.play(item())),
        ("all cards in your inkwell are exerted", lambda t: setattr(t.me, "ready_ink", 0)),
        (
            "an item was banished this turn",
            lambda t: t.use(t.put(item("Banish this item — Draw a card."))),
        ),
    ],
)
@pytest.mark.parametrize(
    "template",
    [
        "Whenever this character quests, if %s, gain 4 lore.",
        "While %s, this character gets +4 {L}.",
    ],
)
def test_a_condition_holds_only_once_it_is_made_true(template, condition, make_true):
    gains = []
    for prepare in (lambda table: None, make_true):
        table = Table()
        table.add(seat=1)
        hero = table.put(card(template % condition, name="Pim"))
        prepare(table)
        gains.append(table.quest(hero).me.lore)
    assert gains == [1, 5]


@pytest.mark.parametrize(
    ("duration", "strengths"),
    [
        ("this turn", [3, 2, 2, 2]),
        ("until the start of your next turn", [3, 3, 2, 2]),
        ("during their next turn", [2, 3, 2, 2]),
    ],
)
def test_durations(duration, strengths):
    table = Table()
    theirs = table.rival()
    table.play(action(f"Chosen character gets +1 {{S}} {duration}."), theirs)
    assert [
        table.end_turn(min(turn, 1)).shown(theirs)["strength"] for turn in range(4)
    ] == strengths


def test_a_bonus_stays_with_those_present_but_a_prohibition_binds_latecomers():
    table = Table()
    table.rival(exerted=True)
    table.play(action("Your characters get +1 {S} and can't challenge this turn.")).play(
        card("Rush")
    )
    assert (table.me.play[0].strength, table.types) == (2, {"end_turn"})


def test_the_nth_play_of_a_turn_triggers_once():
    table = Table()
    table.put(card("Whenever you play a second item in a turn, gain 1 lore."))
    assert [table.play(item()).me.lore for _ in range(3)] == [0, 1, 1]


def test_pronouns_find_the_triggering_card_and_gendered_ones_find_this_card():
    table = Table()
    text = (
        "Whenever this character challenges a damaged character, she gets +2 {S}"
        " this turn and they get -2 {S} this turn."
    )
    mine = table.put(card(text))
    theirs = table.rival(card(willpower=9), exerted=True, damage=1)
    table.fight(mine, theirs)
    assert (mine.damage, theirs.damage) == (0, 5)


def test_a_banished_card_can_be_fetched_from_the_discard_by_its_trigger():
    table = Table()
    table.put(item("Whenever one of your characters is banished, return that card to your hand."))
    piece = table.put()
    assert table.play(action("Banish chosen character."), piece).keys("hand") == [piece.key]


def test_that_much_is_the_amount_in_the_trigger():
    table = Table()
    piece = table.put(card("Whenever this character is dealt damage, gain that much lore."))
    assert table.play(action("Deal 2 damage to chosen character."), piece).me.lore == 2


def test_if_you_used_shift():
    upper = card(
        "Shift 1",
        "When you play this character, if you used Shift to play her, gain 3 lore.",
        name="Pim",
    )
    table = Table().play(upper).do("pay_ink")
    assert table.me.lore == 0
    assert table.play(upper).do("shift_onto", character=table.me.play[0]).me.lore == 3


def test_an_action_can_set_up_a_trigger_for_the_turn():
    table = Table()
    chosen, other = table.put(), table.put()
    text = "Chosen character gets +1 {S} this turn. Whenever they quest this turn, gain 5 lore."
    assert table.play(action(text), chosen).quest(other).me.lore == 1
    assert table.quest(chosen).me.lore == 7
    assert table.end_turn(2).quest(chosen).me.lore == 8


def test_granted_abilities_belong_to_the_card_that_gains_them():
    table = Table()
    giver = table.put(item('Your characters gain "{E} — This character gets +3 {S} this turn."'))
    piece = table.put()
    table.use(piece)
    assert (piece.exerted, piece.strength, giver.exerted) == (True, 5, False)


def test_statics_that_read_keywords_and_stats_apply_after_those_that_set_them():
    table = Table()
    piece = table.put(card("While this character has 4 {S} or more, he gets +2 {L}."))
    table.put(item("Your characters with Evasive get +2 {S}."))
    table.put(item("Your characters with Rush gain Evasive."))
    table.put(item("Your characters with Ward gain Rush."))
    table.put(item("Your characters gain Ward."))
    assert (piece.strength, piece.lore) == (4, 3)
    table.rival(item("Opposing characters lose Evasive and can't gain Evasive."))
    assert (piece.strength, piece.lore) == (2, 1)


def test_a_static_can_depend_on_whose_turn_it_is_and_on_a_challenge():
    table = Table()
    mine = table.put(card("During your turn, this character gains Evasive.", willpower=9))
    text = "While being challenged, this character gets +3 {S}."
    theirs = table.rival(card("Evasive", text), exerted=True)
    table.fight(mine, theirs).end_turn()
    assert (mine.damage, theirs.strength, table.shown(mine)["keywords"]) == (5, 2, [])


def test_some_challengers_can_be_barred():
    table = Table()
    table.put(card(cost=2))
    dear = table.put(card(cost=3))
    table.rival(
        card("Characters with cost 2 or less can't challenge this character."), exerted=True
    )
    assert table.offered("challenge") == [dear.id]


def test_damage_can_be_prevented_for_one_challenge_or_taken_by_another():
    table = Table()
    text = "Whenever this character challenges, he takes no damage from the challenge."
    mine, theirs = table.put(card(text)), table.rival(exerted=True)
    shield = (
        "Whenever one of your other characters would be dealt damage, put that many"
        " damage counters on this character instead."
    )
    absorber = table.rival(card(shield))
    table.fight(mine, theirs)
    assert (mine.damage, theirs.damage, absorber.damage, table.shown(mine)["cannot"]) == (
        0,
        0,
        2,
        [],
    )


def test_cards_can_enter_play_exerted_or_damaged():
    table = Table()
    table.rival(item("Opposing characters with Rush enter play exerted."))
    table.play(card("Rush")).play(card("This character enters play with 2 damage."))
    assert [(p.exerted, p.damage) for p in table.me.play] == [(True, 0), (False, 2)]


def test_cost_cuts_add_up_and_one_for_the_next_card_is_used_once():
    table = Table()
    table.put(item("You pay 1 {I} less to play Mage characters."))
    table.play(action("You pay 2 {I} less for the next character you play this turn.", cost=0))
    mage = card(
        "For each item you have in play, you pay 1 {I} less to play this character.",
        cost=5,
        classifications=("Mage",),
    )
    assert [table.play(each).me.ready_ink for each in (location(), mage, mage, card())] == [
        9,
        8,
        5,
        4,
    ]


def test_moves_can_be_made_cheaper_or_free():
    table = Table()
    place = table.put(location("Your Mage characters may move here for free.", move_cost=3))
    table.put(item("You pay 1 {I} less to move your characters to a location."))
    assert table.move(table.put(card(classifications=("Mage",))), place).me.ready_ink == 10
    assert table.move(table.put(), place).me.ready_ink == 8


def test_players_can_be_forbidden_to_play_or_to_gain_lore():
    table = Table()
    table.rival(item("Opponents can't play actions.", "Opponents can't gain lore."))
    assert table.refused("play", card=table.add(action("Draw a card."))) == "LC-41"
    assert table.quest(table.put()).play(item()).me.lore == 0


@pytest.mark.parametrize("mode", ["gateway", "official"])
def test_extra_ink_and_inking_anything(mode):
    table = Table(mode)
    table.rival(
        card(
            "During your turn, you may put an additional card from your hand into your"
            " inkwell facedown."
        )
    )
    table.rival(card("All cards in your hand count as having ◉."))
    held = [table.add(card(inkable=False), seat=1) for _ in range(2)]
    table.end_turn().do("ink", card=held[0]).do("ink", card=held[1])
    assert (table.keys("hand", 1), "ink" in table.types) == ([FILLER.id], False)


def test_singing_can_be_helped_or_forbidden():
    table = Table(ink=0)
    helped = table.put(card("Your characters count as having +2 cost to sing songs."))
    table.put(card("This character can't {E} to sing songs."))
    assert table.play(song(cost=3)).offered("sing_with") == [helped.id]


def test_a_character_that_must_quest_holds_up_the_turn():
    table = Table()
    theirs = table.rival()
    table.play(action("Chosen character must quest during their next turn if able."), theirs)
    assert table.end_turn().refused("end_turn") == "LC-40"
    assert table.quest(theirs).end_turn().state.active == 0


def test_healing_can_be_forbidden_and_items_warded():
    table = Table()
    hurt = table.put(damage=2)
    table.rival(
        item(
            "Damage counters can't be removed.",
            "Opponents can't choose your items for abilities or effects.",
        )
    )
    table.play(action("Remove 2 damage from chosen character. Banish chosen item."), hurt)
    assert (hurt.damage, table.state.question) == (2, "main")


def test_a_card_that_is_leaving_play_is_judged_as_it_stood():
    table = Table()
    place = table.put(location("Whenever a character is banished while here, gain 2 lore."))
    text = "While this character is exerted, when he is banished, gain 1 lore."
    away, guest = table.put(card(text), exerted=True), table.put(at=place.id)
    assert table.play(action("Banish chosen character."), away).me.lore == 1
    assert table.play(action("Banish chosen character."), guest).me.lore == 3


def test_the_loser_of_a_challenge_is_found_in_the_discard():
    table = Table()
    text = (
        "Whenever this character banishes a damaged character in a challenge,"
        " put that card on the bottom of their player's deck."
    )
    theirs = table.rival(exerted=True, damage=1)
    assert table.fight(table.put(card(text)), theirs).keys("deck", 1)[0] == theirs.key


def test_another_character_in_a_challenge_trigger_is_neither_fighter():
    table = Table()
    text = (
        "Whenever this character deals damage to another character in a challenge,"
        " deal the same amount of damage to another chosen character."
    )
    defender, bystander = table.rival(exerted=True), table.rival()
    assert table.fight(table.put(card(text)), defender).offered("choose_target") == [bystander.id]
    table.choose(bystander)
    assert bystander.damage == 2


def test_you_is_the_cards_player_inside_an_opponents_effect():
    table = Table()
    table.put(), table.put(), table.rival()
    table.play(action("Each opponent gains 1 lore for each character you have in play."))
    assert table.foe.lore == 2


def test_support_and_a_triggering_cards_player():
    table = Table()
    table.rival(item("Whenever a character is chosen for Support, its player gains 3 lore."))
    helper, friend = table.put(card("Support", lore=0)), table.put()
    assert (table.quest(helper).do("accept").choose(friend).me.lore, table.foe.lore) == (3, 0)


def test_a_prohibition_can_lapse_at_a_location():
    table = Table()
    place = table.rival(location())
    sheltered, exposed = table.rival(exerted=True, at=place.id), table.rival(exerted=True)
    text = "2 chosen characters can't ready at the start of their next turn"
    table.play(action(f"{text} unless they're at a location."), sheltered, exposed).end_turn()
    assert (sheltered.exerted, exposed.exerted) == (False, True)


def test_an_ability_can_become_free_of_ink():
    table = Table(ink=0)
    text = "If you have a character in play, you may use this item's Spark ability for free."
    flint = table.put(item(text, "{E}, 2 {I} — Gain 1 lore."))
    assert "activate" not in table.types
    table.put()
    assert (table.use(flint, 1).me.lore, flint.exerted) == (1, True)
