"""Which official clarifications have a test. One is known by its card and its place there."""

from projections.games.lorcana.cards.files import card_id

TESTED = set()


def entry(name):
    """`Lantern` is a card's first clarification, and `Lantern #2` its second."""
    card, _, number = name.partition(" #")
    return card_id(card), int(number or 1)


def clarifies(*names):
    TESTED.update(map(entry, names))
    return lambda test: test
