"""Every kind of Shift, from a card file that words it as printed cards do."""

import json

import pytest

from projections.games.lorcana import GAME
from tests.projections.games.lorcana.real import NO, body
from tests.projections.games.lorcana.table import action, item

PAY = "You may pay 2 ⬡ to play this on top of"
DUO = f"Duo Shift 2 ⬡ ({PAY} two of your characters, one named Salt and one named Pepper.)"
COMBO = (
    f"Combo Shift 2 ⬡ ({PAY} one of your characters named Salt, one named Pepper, or one of each.)"
)
TEMPORARY = (
    f"Temporary Shift 2 ⬡ ({PAY} one of your characters named Moth. At the end of your turn, remove"
    " all damage from this character and return only this card to your hand.)"
)
ONTO_ITEM = f"Shift 2 ⬡ ({PAY} one of your items named Cocoon.)"


def imported(text, name="Moth"):
    record = {
        "id": 1,
        "name": name,
        "version": "Invented",
        "fullName": f"{name} - Invented",
        "type": "Character",
        "color": "Amber",
        "cost": 20,
        "inkwell": True,
        "strength": 4,
        "willpower": 6,
        "lore": 2,
        "subtypes": ["Floodborn"],
        "fullText": text,
        "fullTextSections": [text],
    }
    (definition,) = GAME.read_cards(json.dumps({"cards": [record]}).encode())
    assert definition.unsupported is None, definition.unsupported
    return definition


def bases(t, definition):
    """Take the card up, and list what it can be shifted onto."""
    return t.do("play", card=t.add(definition)).offered("shift_onto")


def test_a_classification_shift_goes_by_classification_and_not_by_name(t):
    t.put(body(name="Moth"))
    t.rival(body(classifications=("Beetle",)))
    beetle = t.put(body(classifications=("Beetle",)), damage=1)
    upper = imported(f"Beetle Shift 2 ⬡ ({PAY} one of your Beetle characters.)")
    assert bases(t, upper) == [beetle.id]
    t.answer(beetle)
    assert (beetle.key, beetle.damage, t.me.ready_ink) == (upper.id, 1, 8)
    assert t.can("quest", beetle)


def test_universal_shift_takes_any_character_of_yours(t):
    t.put(item())
    t.rival()
    anyone = t.put()
    upper = imported(f"Universal Shift 2 ⬡ ({PAY} any one of your characters.)")
    assert bases(t, upper) == [anyone.id]
    t.answer(anyone)
    assert anyone.strength == 4


def test_duo_shift_needs_one_character_for_each_name(t):
    duo = imported(DUO, "Salt & Pepper")
    salt, _ = t.put(body(name="Salt")), t.put(body(name="Salt"))
    held = t.add(duo)
    assert not t.can("play", held)
    pepper = t.put(body(name="Pepper"))
    t.do("play", card=held).answer(salt)
    assert t.actions == [{"type": "shift_onto", "character": pepper.id}]
    t.answer(pepper)
    assert (len(t.me.play), t.find(duo).cards_under, t.me.ready_ink) == (2, 2, 8)
    assert t.can("quest", t.find(duo))


@pytest.mark.parametrize("text", [DUO, COMBO])
@pytest.mark.parametrize("condition", ["exerted", "drying"])
@pytest.mark.parametrize("which", [0, 1])
def test_a_pair_is_exerted_or_drying_if_either_was(t, text, condition, which):
    pair = [t.put(body(name="Salt")), t.put(body(name="Pepper"))]
    setattr(pair[which], condition, True)
    t.shift(imported(text, "Salt & Pepper"), *pair)
    (top,) = t.me.play
    assert (top.exerted, top.drying) == (condition == "exerted", condition == "drying")


def test_a_pair_keeps_all_that_lay_under_both_and_leaves_as_one(t):
    pair = [t.put(body(2, 3, "Boost 1", name=name), damage=1) for name in ("Salt", "Pepper")]
    t.boost(pair[0]).boost(pair[1])
    t.play(action("Chosen character gets +1 {S} this turn."), pair[1])
    t.shift(imported(DUO, "Salt & Pepper"), *pair)
    (top,) = t.me.play
    assert (top.cards_under, top.damage, top.strength) == (4, 2, 5)
    t.play(action("Return chosen character to their player's hand."), top)
    assert t.count("hand") == 5


def test_combo_shift_may_take_only_one(t):
    combo, salt = imported(COMBO, "Salt & Pepper"), t.put(body(name="Salt"))
    pepper = t.put(body(name="Pepper"))
    t.shift(combo, salt, NO)
    assert t.me.play == [salt, pepper] and (salt.key, salt.cards_under) == (combo.id, 1)


def test_combo_shift_asks_for_no_second_where_there_is_none(t):
    pepper = t.put(body(name="Pepper"))
    t.shift(imported(COMBO, "Salt & Pepper"), pepper)
    assert t.idle and pepper.strength == 4


def test_temporary_shift_ends_with_the_turn_and_takes_the_damage_away(t):
    lower, upper = body(2, 3, name="Moth"), imported(TEMPORARY)
    moth = t.put(lower)
    t.shift(upper, moth).fight(moth, t.rival(body(5, 9), exerted=True)).end_turn()
    assert (moth.key, moth.damage, moth.strength, moth.exerted) == (lower.id, 0, 2, True)
    assert t.in_play(moth) and t.keys("hand") == [upper.id]


def test_a_temporary_shifter_that_was_paid_for_in_full_stays(t):
    t.set_ink(20)
    moth = t.play(imported(TEMPORARY))
    assert t.end_turn().in_play(moth)


def test_a_temporary_shifter_that_was_banished_does_not_come_back(t):
    moth = t.put(body(name="Moth"))
    t.shift(imported(TEMPORARY), moth).play(action("Banish chosen character."), moth)
    t.end_turn()
    assert (t.count("hand"), t.count("discard")) == (0, 3)


@pytest.mark.parametrize("is_new", [False, True])
def test_a_shift_onto_an_item_is_dry_if_the_item_was_there_as_the_turn_began(t, is_new):
    t.put(item())
    t.put(body(name="Cocoon"))
    cocoon = (t.play if is_new else t.put)(item(name="Cocoon"))
    assert bases(t, imported(ONTO_ITEM)) == [cocoon.id]
    t.answer(cocoon)
    assert t.shown(cocoon)["type"] == "character"
    assert t.can("quest", cocoon) != is_new


def test_a_shift_onto_an_exerted_item_is_exerted(t):
    cocoon = t.put(item(name="Cocoon"), exerted=True)
    t.shift(imported(ONTO_ITEM), cocoon)
    assert cocoon.exerted
