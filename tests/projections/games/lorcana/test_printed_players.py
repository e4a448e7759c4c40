"""A card is printed for its own player, whoever carries out each step."""

import pytest

from projections.games.lorcana.words.printer import rules_lines
from tests.projections.games.lorcana.table import action


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "Each opponent loses 2 lore and you gain 2 lore.",
            "Your opponent must lose 2 lore, then you gain 2 lore.",
        ),
        (
            "Each opponent loses 1 lore for each item you have in play.",
            "Your opponent must lose [the number of your items] lore.",
        ),
        (
            "Each opponent may banish one of their items. If they don't, you gain 2 lore.",
            "Your opponent may banish a chosen item of theirs; otherwise you must gain 2 lore.",
        ),
        (
            "Opponents can't play songs until the start of your next turn.",
            "Your opponent cannot play songs until your next turn.",
        ),
        ("Each player discards their hand.", "Each player must discard each card in their hand."),
    ],
)
def test_each_step_of_a_card_says_whose_it_is(text, words):
    assert rules_lines(action(text)) == [words]
