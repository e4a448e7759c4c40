"""A rule that a record holds outside its plain text is never silently lost."""

import json

import pytest

from projections.games.lorcana import GAME

QUEST = "Whenever this character quests, draw a card."
SHIFT = "Shift 1 (You may pay 1 {{I}} to play this on top of one of your {}.)"
COMMON = {"name": "Pim", "cost": 2, "strength": 1, "willpower": 2, "lore": 1, "inkwell": True}
LORCANA_JSON = COMMON | {"type": "Character", "color": "Ruby", "fullText": QUEST}
LORCAST = COMMON | {"type": ["Character"], "ink": "Ruby", "text": QUEST}


@pytest.mark.parametrize(
    ("sound", "change", "cause"),
    [
        (LORCAST, {"keywords": ["Glide"]}, "Glide"),
        (LORCANA_JSON, {"keywordAbilities": ["Glide"]}, "Glide"),
        (LORCANA_JSON, {"fullTextSections": [QUEST], "abilities": [{"keyword": "Glide"}]}, "Glide"),
        (LORCANA_JSON, {"effects": [QUEST.replace("a card", "2 cards")]}, "disagree"),
        (LORCAST, {"text": f"Overload 2 — {QUEST}"}, "Overload 2"),
        (LORCAST, {"text": SHIFT.format("items")}, "items"),
        (LORCAST, {"text": SHIFT.format("Mage characters")}, "Mage"),
        (LORCAST, {"text": SHIFT.format("characters named Zed")}, "Zed"),
        (LORCAST, {"text": SHIFT.format("characters")}, "Shift"),
    ],
)
def test_the_card_is_unsupported_and_its_neighbour_is_not(sound, change, cause):
    records = [sound, sound | change | {"name": "Tam"}]
    good, bad = GAME.read_cards(json.dumps(records).encode())
    assert good.unsupported is None
    assert cause in bad.unsupported


def _card(record):
    (card,) = GAME.read_cards(json.dumps([record]).encode())
    assert card.unsupported is None
    return card


@pytest.mark.parametrize("base", ["characters named Pim", "Pim characters"])
def test_shift_onto_a_namesake_is_the_plain_keyword(base):
    assert _card(LORCAST | {"text": SHIFT.format(base)}).keywords == ("Shift 1",)


def test_an_action_that_says_it_can_be_sung_is_a_song():
    text = "(A character with cost 2 or more can {E} to sing this song for free.)\nDraw a card."
    assert _card(LORCAST | {"type": ["Action"], "text": text}).classifications == ("Song",)


def test_options_that_are_listed_apart_stay_one_choice():
    sections = ["Choose one:", "• Draw a card.", "• Gain 1 lore."]
    record = {"type": "Action", "fullText": "\n".join(sections), "fullTextSections": sections}
    (ability,) = _card(LORCANA_JSON | record).abilities
    assert [option.do for option in ability.effects[0].effects] == ["draw", "gain_lore"]


@pytest.mark.parametrize(
    "gift",
    [
        "Rush. (She can challenge the turn she's played.)",
        "Support. (Whenever she quests, you may add her {S} to another chosen character's {S}"
        " this turn.)",
    ],
)
def test_a_reminder_may_say_he_or_she(gift):
    assert _card(LORCAST | {"text": f"While this character has damage, she gains {gift}"}).abilities
