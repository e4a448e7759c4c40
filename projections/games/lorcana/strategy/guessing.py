"""A seat's guess at the opposing deck, for the worlds that it imagines."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from projections.games.kit.cards import Deck
from projections.games.kit.redeal import guess_from_starters
from projections.games.lorcana.cards import LorcanaCard
from projections.games.lorcana.state import DRAFT, GATEWAY, SEALED, State

_USUAL_COPIES = 4
_USUAL_INKS = 2


def guess_unseen(
    world: State,
    starters: Sequence[Deck[LorcanaCard]],
    shown: Counter[str],
    count: int,
    rng: Random,
) -> list[str]:
    """`count` cards, from `shown` and the shipped cards alone.

    A built deck is taken to hold full sets of what it has shown. Shipped cards stand in for the
    rest, in its inks once it has shown them all.
    """
    is_starter = any(all(n <= deck.cards.get(k, 0) for k, n in shown.items()) for deck in starters)
    if is_starter or world.mode in (GATEWAY, SEALED, DRAFT):
        return guess_from_starters(starters, shown, count, rng)
    keys = [
        key
        for key in sorted(shown)
        for _ in range(min(world.defs[key].max_copies, _USUAL_COPIES) - shown[key])
    ]
    inks = {ink for key in shown for ink in world.defs[key].inks}
    stand_ins = [
        key
        for deck in starters
        for key in deck.keys()  # noqa: SIM118
        if key not in shown and (len(inks) < _USUAL_INKS or inks.issuperset(deck.defs[key].inks))
    ] or starters[0].keys()
    lacking = max(count - len(keys), 0)
    return keys + rng.sample(stand_ins * (1 + lacking // len(stand_ins)), lacking)
