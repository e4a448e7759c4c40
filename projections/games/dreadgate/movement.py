"""Who may maneuver, and where to (DG-50 to DG-58)."""

from projections.games.dreadgate.board import GRID, air_speed, spaces_with_cards, units_at
from projections.games.dreadgate.designs import Design
from projections.games.dreadgate.state import State, Unit
from projections.games.kit.grid import Space

#: A space, and whether the unit ends there airborne.
Destination = tuple[Space, bool]

_ALL_SPACES = frozenset(GRID.spaces)


def has_maneuver_left(unit: Unit, design: Design) -> bool:
    if unit.occupied or (unit.fresh and not design.haste):
        return False
    return unit.maneuvers < (2 if design.swift else 1)


def can_go_somewhere(state: State, unit: Unit, design: Design, held: set[Space]) -> bool:
    """A quick `bool(destinations(...))`, given the spaces that hold units."""
    neighbours = GRID.neighbours[design.moves][unit.space]
    if unit.speed and (unit.airborne or not held.issuperset(neighbours)):
        return True
    return bool(destinations(state, unit))


def destinations(state: State, unit: Unit) -> list[Destination]:
    design = state.defs[unit.card.key]
    held = {other.space for other in state.units if other is not unit}
    stops = _ALL_SPACES - held
    if design.infiltrate:
        stops |= {space for space in held if _can_infiltrate(state, unit, space)}
    found = [] if unit.airborne else _walks(state, unit, design, held, stops)
    if design.flying:
        found += _flights(state, unit, design, held, stops)
    found.sort()
    return found


def _can_infiltrate(state: State, unit: Unit, space: Space) -> bool:
    there = units_at(state, space)
    return len(there) == 1 and bool((there[0].owner ^ unit.owner) & 1) and not there[0].airborne


def _walks(
    state: State, unit: Unit, design: Design, held: set[Space], stops: frozenset[Space]
) -> list[Destination]:
    gate = state.gate
    reached = GRID.reachable(
        unit.space, unit.speed, stops, design.moves, lambda s: s != gate and s not in held
    )
    del reached[unit.space]
    if design.flying and gate is not None and reached.get(gate, 0) > 1:
        del reached[gate]
    return [(space, False) for space in reached]


def _flights(
    state: State, unit: Unit, design: Design, held: set[Space], stops: frozenset[Space]
) -> list[Destination]:
    """Taking off or landing uses up one step (DG-57)."""
    speed = air_speed(state, unit)
    if not speed:
        return []
    sky = _ALL_SPACES - {state.gate}
    reached = GRID.reachable(unit.space, speed if unit.airborne else speed - 1, sky, design.moves)
    crowded = spaces_with_cards(state)
    if not unit.airborne:
        if unit.space not in held and all(f.space != unit.space for f in state.fixtures):
            crowded.remove(unit.space)
        return [(space, True) for space in reached if space not in crowded]
    landings = [(s, False) for s, steps in reached.items() if steps < speed and s in stops]
    return landings + [(space, True) for space in reached if space not in crowded]
