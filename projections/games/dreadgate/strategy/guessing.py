"""Making a resampled world agree with all that its viewer knows."""

from random import Random

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.state import Player, State
from projections.games.kit.viewers import Viewer, sees


def forget_deck_lists(world: State, viewer: Viewer) -> None:
    for player in world.players:
        if not sees(player.hand.seen_by, viewer):
            player.deck_list = {}


def fit_to_public_facts(world: State, viewer: Viewer, rng: Random) -> None:
    """Give others as many hidden units as they announced."""
    for seat, player in enumerate(world.players):
        if world.to_the_last and not player.out and not sees(player.hand.seen_by, viewer):
            deployed = sum(unit.owner == seat for unit in world.units)
            _fit_army(world, player, player.units_left - deployed, viewer, rng)


def _fit_army(world: State, player: Player, undeployed: int, viewer: Viewer, rng: Random) -> None:
    defs = world.defs
    reserve = player.hand.cards + player.deck.cards + player.recycling.cards
    hidden = [card for card in reserve if not sees(card.known, viewer)]
    seen = player.playing.cards + [card for card in reserve if sees(card.known, viewer)]
    guessed = [defs[card.key] for card in hidden + player.set_aside.cards]
    seen_units = [card.key for card in seen if defs[card.key].type == "unit"]
    if world.contest == "stage_two":
        keys = list(player.survivors)
        for key in seen_units:
            keys.remove(key)
    else:
        units = [design for design in guessed if design.type == "unit"]
        keys = _fill(units, undeployed - len(seen_units), guessed, rng)
    others = [design for design in guessed if design.type != "unit" and not design.mentions_gate]
    keys += _fill(others, len(hidden) - len(keys), guessed, rng)
    keys.sort(key=lambda _: rng.random())
    for card, key in zip(hidden, keys, strict=False):
        card.key = key


def _fill(wanted: list[Design], count: int, fallback: list[Design], rng: Random) -> list[str]:
    """`count` cards, repeating some where the guess holds too few."""
    if count > len(wanted) and fallback:
        wanted = wanted + rng.choices(wanted or fallback, k=count - len(wanted))
    return [design.id for design in wanted[: max(0, count)]]
