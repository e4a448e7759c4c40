"""Where a maneuver can end (DG-50 to DG-58)."""

from functools import cache

from projections.games.dreadgate.effects.board import GRID, NAMES, air_speed, fixture_at, get_unit
from projections.games.dreadgate.state import State, Unit
from projections.games.kit.grid import Directions, Space
from projections.games.kit.moves import Objection

#: A space, and whether the unit ends there airborne.
Destination = tuple[Space, bool]

_SPACES = frozenset(GRID.spaces)
_HOLDS_A_CARD = Objection(
    "DG-55", lambda _, __, end: f"An airborne unit cannot stop on {NAMES[end[0]]}: it holds a card."
)
_HOLDS_A_UNIT = Objection(
    "DG-50", lambda _, __, end: f"A maneuver ends on a vacant space; {NAMES[end[0]]} holds a unit."
)
_NO_LONE_ENEMY = Objection(
    "DG-G15", "Infiltrate needs a space with exactly one non-airborne enemy."
)


def destinations(state: State, unit: Unit) -> list[Destination]:
    return [end for end in path_ends(state, unit) if not cannot_stop(state, unit.card.id, end)]


def path_ends(state: State, unit: Unit) -> list[Destination]:
    """All that a unit has a path to, in order, whether or not it may stop there."""
    design, gate = state.defs[unit.card.key], state.gate
    ends: list[Destination] = []
    if not unit.airborne and unit.speed == 1:
        ends = [(space, False) for space in GRID.neighbours[design.moves][unit.space]]
    elif not unit.airborne:
        clear = _SPACES.difference([gate], [other.space for other in state.units])
        reached = GRID.reachable(unit.space, unit.speed, _SPACES, design.moves, clear.__contains__)
        for space, steps in reached.items():
            if steps == 1 or (steps and not (design.flying and space == gate)):
                ends.append((space, False))
    if design.flying and (speed := air_speed(state, unit)):
        ends += _flights(unit.space, unit.airborne, speed, design.moves, gate)
    return sorted(ends)


def cannot_stop(state: State, mover: str, end: Destination) -> Objection | None:
    space, airborne = end
    host = None
    for other in state.units:
        if other.space == space and other.card.id != mover:
            unit = get_unit(state, mover)
            if airborne:
                return _HOLDS_A_CARD
            if not state.defs[unit.card.key].infiltrate:
                return _HOLDS_A_UNIT
            if host or other.airborne or not (other.owner ^ unit.owner) & 1:
                return _NO_LONE_ENEMY
            host = other
    return _HOLDS_A_CARD if airborne and fixture_at(state, space) else None


@cache
def _flights(
    start: Space, airborne: bool, speed: int, moves: Directions, gate: Space | None
) -> list[Destination]:
    """Taking off or landing uses up one step (DG-57)."""
    reached = GRID.reachable(start, speed, _SPACES - {gate}, moves)
    changes = [(space, not airborne) for space, steps in reached.items() if steps < speed]
    return sorted(changes + [(space, True) for space in reached if airborne and space != start])
