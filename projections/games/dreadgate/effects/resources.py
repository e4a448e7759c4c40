"""What units can pay toward a card (DG-36 to DG-41, DG-G6, DG-G7)."""

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.state import State, Unit
from projections.games.kit.viewers import Seat

#: The resource that pays for each type of card. None pays for a place.
RESOURCES = {"unit": "influence", "talent": "talent_points", "item": "gold"}


def supply(state: State, unit: Unit, card: Design) -> int:
    """All that one unit could pay toward a card."""
    if unit.occupied or card.type == "place":
        return 0
    if card.type == "item":
        return unit.gold
    payer = state.defs[unit.card.key]
    if card.type == "talent":
        return payer.talent_points
    return payer.influence if card.craft == "universal" or card.craft == payer.craft else 0


def total_supply(state: State, seat: Seat, card: Design) -> int:
    total = 0
    for unit in state.units:
        if unit.owner == seat and not unit.occupied:
            total += supply(state, unit, card)
    return total
