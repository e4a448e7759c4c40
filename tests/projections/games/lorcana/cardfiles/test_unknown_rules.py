"""A rule that a record holds outside its plain text is never silently lost."""

import json

import pytest

from projections.games.lorcana import GAME

QUEST = "Whenever this character quests, draw a card."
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
        (
            LORCAST,
            {"text": "Shift 1 (You may pay 1 {I} to play this on top of one of your items.)"},
            "on top of",
        ),
    ],
)
def test_the_card_is_unsupported_and_its_neighbour_is_not(sound, change, cause):
    records = [sound, sound | change | {"name": "Tam"}]
    good, bad = GAME.read_cards(json.dumps(records).encode())
    assert good.unsupported is None
    assert cause in bad.unsupported
