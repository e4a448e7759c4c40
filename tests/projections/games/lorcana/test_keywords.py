"""Songs, Items, Locations and the keywords."""

import pytest

from tests.projections.games.lorcana.table import Table, action, card, item, location, song


def test_lc_48_a_song_can_be_paid_for_with_ink():
    table = Table().play(song(cost=3))
    assert table.actions == [{"type": "pay_ink"}]
    table.do("pay_ink")
    assert (table.me.ready_ink, table.me.lore) == (7, 1)


def test_lc_49_singing_exerts_a_ready_dry_character_of_enough_cost():
    table = Table(ink=0)
    singer, cheap = table.put(card(cost=3)), table.put(card(cost=2))
    wet = table.put(card(cost=3), drying=True)
    table.put(item("Whenever you play a song, gain 2 lore."))
    table.play(song(cost=3))
    assert table.actions == [{"type": "sing_with", "character": singer.id}]
    assert table.refused("sing_with", character=cheap) == "LC-49"
    assert table.refused("sing_with", character=wet) == "LC-27"
    assert table.refused("pay_ink") == "LC-25"
    table.do("sing_with", character=singer)
    assert (singer.exerted, table.me.lore) == (True, 3)


def test_sing_together_adds_up_the_singers():
    table = Table(ink=0)
    first, second = table.put(card(cost=3)), table.put(card("Singer 4", cost=1))
    assert table.refused("play", card=table.add(song("Sing Together 8", cost=8))) == "LC-25"
    spare = table.put(card(cost=1))
    table.play(song("Sing Together 7", "Gain 5 lore.", cost=7)).do("sing_with", character=first)
    assert table.types == {"sing_with"}
    table.do("sing_with", character=second).do("decline")
    assert (first.exerted, second.exerted, spare.exerted, table.me.lore) == (True, True, False, 5)


def test_lc_50_an_item_is_usable_at_once_and_neither_quests_nor_fights():
    table = Table().play(item("{E} — Gain 1 lore."))
    (gadget,) = table.me.play
    assert table.refused("quest", character=gadget) == "LC-50"
    assert table.use(gadget).me.lore == 1
    theirs = table.rival(item(), exerted=True)
    table.rival(exerted=True)
    table.do("challenge", character=table.put())
    assert table.refused("choose_defender", card=theirs) == "LC-50"


def test_lc_51_a_location_is_neither_ready_nor_exerted():
    table = Table().play(location(move_cost=2, lore=1))
    (place,) = table.me.play
    shown = table.shown(place)
    assert (shown["move_cost"], shown["willpower"], shown["lore"]) == (2, 5, 1)
    assert "exerted" not in shown
    assert table.refused("quest", character=place) == "LC-51"


def test_lc_52_locations_give_their_lore_before_start_of_turn_triggers():
    table = Table()
    table.rival(location(lore=2))
    table.rival(
        location("At the start of your turn, if you have 3 or more lore, gain 4 lore.", lore=1)
    )
    assert table.end_turn().foe.lore == 7


def test_lc_53_lc_54_a_character_pays_to_move_to_one_of_its_own_locations():
    table = Table(ink=5)
    near, far = table.put(location()), table.put(location(move_cost=2))
    theirs, tired, other = (
        table.rival(location()),
        table.put(exerted=True, drying=True),
        table.put(),
    )
    table.move(tired, near).move(other, far).do("move", character=tired)
    assert table.refused("choose_location", location=theirs) == "LC-53"
    assert table.refused("choose_location", location=near) == "LC-53"
    table.do("choose_location", location=far)
    assert (tired.at, other.at, table.me.ready_ink) == (far.id, far.id, 0)
    assert table.refused("move", character=other) == "LC-53"


def test_lc_55_lc_56_a_location_is_always_open_to_challenge_and_strands_its_characters():
    table = Table()
    place = table.rival(location("Characters get +1 {S} while here."))
    guest, mine = table.rival(at=place.id), table.put(card(strength=5))
    assert guest.strength == 3
    table.fight(mine, place)
    assert (mine.damage, table.foe.play, guest.at, guest.strength) == (0, [guest], None, 2)


def test_lc_57_rush_lets_a_drying_character_challenge_and_nothing_else():
    table = Table()
    rusher = table.put(card("Rush", "{E} — Draw a card."), drying=True)
    table.rival(exerted=True)
    table.add(song(cost=0))
    assert table.types == {"ink", "play", "challenge", "end_turn"}
    assert table.refused("quest", character=rusher) == "LC-27"


def test_lc_58_challenger_counts_only_for_the_challenger():
    table = Table()
    brawler = card("Challenger +2", willpower=9)
    mine, theirs = table.put(brawler), table.rival(brawler, exerted=True)
    table.fight(mine, theirs)
    assert (theirs.damage, mine.damage, table.shown(mine)["strength"]) == (4, 2, 2)


def test_lc_59_support_lends_its_current_strength_for_the_turn():
    table = Table()
    helper, friend = table.put(card("Support")), table.put()
    table.play(action("Chosen character gets +1 {S} this turn."), helper)
    table.quest(helper).do("accept")
    assert table.offered("choose_target") == [friend.id]
    table.choose(friend)
    assert friend.strength == 5
    table.end_turn()
    assert friend.strength == 2


def test_lc_60_only_evasive_challenges_evasive():
    table = Table()
    plain, flier = table.put(), table.put(card("Evasive"))
    table.rival(card("Evasive"), exerted=True)
    assert table.offered("challenge") == [flier.id]
    assert table.refused("challenge", character=plain) == "LC-60"


@pytest.mark.parametrize("exerted", [True, False])
def test_lc_61_a_bodyguard_may_enter_exerted(exerted):
    table = Table().play(card("Bodyguard"))
    assert table.refused("end_turn") == "LC-61"
    assert table.do("enter", exerted=exerted).me.play[0].exerted is exerted


def test_lc_62_lc_g10_a_bodyguard_draws_challenges_from_characters_but_not_locations():
    table = Table()
    guard, ward = table.rival(card("Bodyguard"), exerted=True), table.rival(exerted=True)
    place = table.rival(location())
    table.do("challenge", character=table.put())
    assert table.offered("choose_defender") == [guard.id, place.id]
    assert table.refused("choose_defender", card=ward) == "LC-62"


def test_lc_g10_a_ready_or_unreachable_bodyguard_protects_nobody():
    table = Table()
    table.rival(card("Bodyguard"))
    table.rival(card("Bodyguard", "Evasive"), exerted=True)
    exposed = table.rival(exerted=True)
    assert table.do("challenge", character=table.put()).offered("choose_defender") == [exposed.id]


def test_lc_63_ward_stops_only_the_opponents_choices():
    table = Table()
    warded = card("Ward", willpower=9)
    mine, theirs = table.put(warded), table.rival(warded, exerted=True)
    table.play(action("Deal 1 damage to chosen character."))
    assert table.refused("choose_target", card=theirs) == "LC-63"
    table.choose(mine).play(action("Deal 1 damage to each opposing character.")).fight(mine, theirs)
    assert theirs.damage == 3


def test_lc_64_resist_lessens_each_instance_and_zero_is_no_damage():
    table = Table()
    tough = table.rival(card("Resist +2", "Whenever this character is dealt damage, gain 1 lore."))
    table.play(action("Deal 2 damage to chosen character. Deal 1 damage to them."), tough)
    assert (tough.damage, table.foe.lore) == (0, 0)
    table.play(action("Deal 3 damage to chosen character."), tough)
    assert (tough.damage, table.foe.lore) == (1, 1)


def test_lc_65_reckless_cannot_quest_and_must_challenge_if_able():
    table = Table()
    wild = table.put(card("Reckless"))
    assert table.types == {"end_turn"}
    assert table.refused("quest", character=wild) == "LC-65"
    table.rival(exerted=True)
    assert table.refused("end_turn") == "LC-65"


def test_lc_g10_a_location_binds_reckless_which_may_sing_instead():
    table = Table()
    wild = table.put(card("Reckless"))
    table.rival(location())
    assert table.refused("end_turn") == "LC-65"
    assert table.play(song()).do("sing_with", character=wild).types == {"end_turn"}


def test_lc_66_singer_counts_for_singing_alone():
    table = Table()
    singer = table.put(card("Singer 5", cost=2))
    assert table.play(song(cost=5)).offered("sing_with") == [singer.id]
    table.do("pay_ink").play(action("Banish chosen character with cost 2 or less."), singer)
    assert table.me.play == []


def test_lc_67_shift_plays_onto_an_own_character_of_the_same_name():
    table = Table(ink=3)
    base, stranger = table.put(card(name="Pim")), table.put()
    table.rival(card(name="Pim"))
    table.play(card("Shift 3", "When you play this character, gain 2 lore.", name="Pim", cost=5))
    assert table.actions == [{"type": "shift_onto", "character": base.id}]
    assert table.refused("shift_onto", character=stranger) == "LC-67"
    table.do("shift_onto", character=base)
    assert (table.me.ready_ink, table.me.lore, len(table.me.play)) == (0, 2, 2)


@pytest.mark.parametrize(("exerted", "drying"), [(True, False), (False, True)])
def test_lc_68_a_shifted_card_keeps_everything_but_the_text(exerted, drying):
    table = Table()
    place = table.put(location())
    lower = card("Evasive", name="Pim")
    base = table.put(lower, damage=1, exerted=exerted, drying=drying, at=place.id)
    table.play(action("Chosen character gets +2 {S} this turn."), base)
    table.play(card("Shift 1", name="Pim", strength=5)).do("shift_onto", character=base)
    shown = table.shown(table.me.play[1])
    assert (shown["damage"], shown["exerted"], shown["drying"]) == (1, exerted, drying)
    assert (shown["at"], shown["strength"], shown["keywords"]) == (place.id, 7, [])
    assert [each["card"] for each in shown["under"]] == [lower.id]


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("Banish chosen character.", "discard"),
        ("Return chosen character to their player's hand.", "hand"),
        ("Put chosen character into their player's inkwell facedown.", "inkwell"),
        ("Shuffle chosen character into their player's deck.", "deck"),
    ],
)
def test_lc_69_a_stack_leaves_play_together(text, zone):
    table = Table()
    lower, upper = card(name="Pim"), card("Shift 1", name="Pim")
    base = table.put(lower)
    table.play(upper).do("shift_onto", character=base).play(action(text), table.me.play[0])
    assert {lower.id, upper.id} <= set(table.keys(zone))


def test_shift_by_discard_needs_another_fitting_card_and_no_ink():
    table = Table(ink=0)
    base = table.put(card(name="Pim"))
    upper = table.add(card("Shift: Discard a character card", name="Pim", cost=6))
    assert table.refused("play", card=upper) == "LC-25"
    fodder = card()
    table.add(fodder)
    table.do("play", card=upper).do("shift_onto", character=base).pick(fodder)
    assert (table.keys("discard"), len(table.me.play[0].under)) == ([fodder.id], 1)


@pytest.mark.parametrize(
    "text",
    [
        "This character counts as being named both Pim and Pom.",
        "You may play any character with Shift on this character as if this"
        " character had any name.",
    ],
)
def test_text_can_widen_what_may_be_shifted_onto_a_character(text):
    table = Table()
    base = table.put(card(text))
    assert table.play(card("Shift 1", name="Pom")).offered("shift_onto") == [base.id]


def test_lc_70_only_challenger_and_resist_add_up():
    table = Table()
    piece = table.put(card("Challenger +1", "Resist +1", "Support", "Singer 5"))
    gift = "Chosen character gains Challenger +2, Resist +1, Support and Singer 4 this turn."
    table.play(action(gift), piece)
    assert table.shown(piece)["keywords"] == ["Support", "Challenger +3", "Resist +2", "Singer 5"]
    assert table.quest(piece).do("decline").state.question == "main"
