"""Which real cards have been played in a test, and for which of their abilities."""

from collections import defaultdict

import pytest

from projections.games.lorcana.cards.files import card_id

#: What a card does besides its keywords.
TEXT = "text"
TESTED = defaultdict(set)


def plays(*names, keyword=TEXT):
    """Run a test for each of these cards, as `name`. A dict gives each card a number, `n`."""
    numbers = names[0] if isinstance(names[0], dict) else None
    for name in numbers or names:
        TESTED[card_id(name)].add(keyword)
    if numbers:
        return pytest.mark.parametrize(("name", "n"), list(numbers.items()))
    return pytest.mark.parametrize("name", names)
