"""What a viewer does not know: the deck's order, sealed throws, last words and what lies ahead."""

from collections.abc import Callable
from functools import cache
from random import Random

from projections.games.expedition.cards import Combat, Scenario
from projections.games.expedition.cards.catalog import SHIPPED, of_kind
from projections.games.expedition.effects.aftermath import SIGNS
from projections.games.expedition.effects.flow import for_party
from projections.games.expedition.state import MODERATOR, State
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import ALL, NOBODY, Audience, Viewer, only


def forget(world: State, viewer: Viewer, rng: Random) -> None:
    """Replace, in a copy of the state, all that the viewer does not know."""
    world.rng = Rng(rng.randbytes(32))
    knowers = NOBODY if viewer == ALL else only(viewer)
    reorder_deck(world, lambda cards: cards.sort(key=lambda _: rng.random()), knowers)
    if viewer == ALL:
        return
    for seat in sorted(world.throws):
        if seat != viewer:
            world.throws[seat] = rng.choice(SIGNS)
    for hero in world.heroes:
        if hero.seat != viewer:
            hero.last_words = ""
    if viewer == MODERATOR:
        return
    stand_ins = _shipped_combats(len(world.heroes))
    world.ahead = [rng.choice(stand_ins) for _ in world.ahead]
    seen = [card.key for card in world.deck.cards + world.turned.cards]
    seen += world.approaches
    for hero in world.heroes:
        seen += (hero.card, *hero.abilities)
    world.defs = {**SHIPPED, **{key: world.defs[key] for key in seen}}


def reorder_deck(
    state: State, shuffle: Callable[[list[tuple[int, str]]], None], knowers: Audience
) -> None:
    """Deal the same cards to the same ids in a new order that owes nothing to the old one.

    A card stays where it is if an edit showed it to any of `knowers`. The kit's redeal will not do:
    it would part an Opposition card from its enemy.
    """
    cards = [card for card in state.deck.cards if not card.known & knowers]
    faces = sorted([(card.marks, card.key) for card in cards])
    shuffle(faces)
    for card, (marks, key) in zip(cards, faces, strict=True):
        card.marks, card.key = marks, key


@cache
def _shipped_combats(players: int) -> list[Combat]:
    return [for_party(combat, players) for story in of_kind(Scenario) for combat in story.combats]
