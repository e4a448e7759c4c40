"""The 5x5 board: its geometry, what stands where, and the stats that follow from it."""

from typing import TypeVar

from projections.games.dreadgate.cards import GROUND_SPEED
from projections.games.dreadgate.cards.vocabulary import Target, Trigger
from projections.games.dreadgate.state import Lasting, State, Unit
from projections.games.kit.effects import Modifier, bonus
from projections.games.kit.grid import Directions, Grid, Space
from projections.games.kit.viewers import Seat

T = TypeVar("T")

GRID = Grid(5, 5)
NAMES = GRID.names
CENTRE = GRID.by_name["c3"]
INNER = [space for space in GRID.spaces if len(GRID.neighbours["all"][space]) == 8]
EDGE = [space for space in GRID.spaces if space not in INNER]
FAR = 99


def _line_distances(directions: Directions, start: Space) -> list[int]:
    distances = [FAR] * len(GRID.spaces)
    # Two units on one space are in melee (DG-G15).
    distances[start] = 1
    for line in GRID.lines[directions][start]:
        for distance, space in enumerate(line, start=1):
            distances[space] = distance
    return distances


def _step_counts(directions: Directions, start: Space) -> list[int]:
    reached = GRID.reachable(start, FAR, GRID.spaces, directions)
    return [reached.get(space, FAR) for space in GRID.spaces]


#: `[directions][a][b]` is the distance along one straight line, or `FAR`.
LINE_DISTANCE = {d: [_line_distances(d, space) for space in GRID.spaces] for d in GRID.lines}
#: `[directions][a][b]` is the fewest steps on an empty board, or `FAR`.
STEPS = {d: [_step_counts(d, space) for space in GRID.spaces] for d in GRID.lines}


def present(value: T | None) -> T:
    """Something that the current step guarantees, such as the attack during a block."""
    if value is None:
        raise LookupError("The position lacks what its step is about.")
    return value


def find_unit(state: State, unit_id: object) -> Unit | None:
    for unit in state.units:
        if unit.card.id == unit_id:
            return unit
    return None


def get_unit(state: State, unit_id: object) -> Unit:
    for unit in state.units:
        if unit.card.id == unit_id:
            return unit
    raise LookupError(f"No unit on the board has the id {unit_id}.")


def units_at(state: State, space: Space) -> list[Unit]:
    return [unit for unit in state.units if unit.space == space]


def fixture_at(state: State, space: Space) -> Lasting | None:
    for fixture in state.fixtures:
        if fixture.space == space:
            return fixture
    return None


def spaces_with_cards(state: State) -> set[Space]:
    """The spaces that hold a unit, a fixture or the gate."""
    spaces = {unit.space for unit in state.units} | {fixture.space for fixture in state.fixtures}
    if state.gate is not None:
        spaces.add(state.gate)
    return spaces


def on_side(target: Target, seat: Seat, other: Seat) -> bool:
    """Whether `other` is on the side that a card of `seat` asks for."""
    return target.side == "any" or (target.side == "enemy") == bool((seat ^ other) & 1)


def refresh(state: State, unit: Unit) -> None:
    """Work out a unit's stats again, after it moved or gained or lost anything."""
    design = state.defs[unit.card.key]
    speed = GROUND_SPEED if design.flying and not unit.airborne else design.speed
    changes = _changes(state, unit)
    if not changes:
        unit.attack, unit.defense = design.attack, design.defense
        unit.speed, unit.range = speed, design.range
        return
    unit.attack = max(0, design.attack + bonus(changes, "attack"))
    unit.defense = max(0, design.defense + bonus(changes, "defense"))
    unit.speed = max(0, speed + bonus(changes, "speed"))
    unit.range = max(0, design.range + bonus(changes, "range"))


def air_speed(state: State, unit: Unit) -> int:
    """A flyer's speed in the air, where it would be on no fixture."""
    if unit.airborne:
        return unit.speed
    changes = _changes(state, unit, with_fixture=False)
    return max(0, state.defs[unit.card.key].speed + bonus(changes, "speed"))


def _changes(state: State, unit: Unit, with_fixture: bool = True) -> list[Modifier]:
    changes = list(unit.modifiers)
    for attachment in unit.attachments:
        changes += _standing(state, attachment, "while_attached", unit)
    if with_fixture and (fixture := fixture_at(state, unit.space)):
        changes += _standing(state, fixture, "while_here", unit)
    return changes


def _standing(state: State, lasting: Lasting, trigger: Trigger, unit: Unit) -> list[Modifier]:
    changes = []
    for ability in state.defs[lasting.card.key].by_trigger.get(trigger, ()):
        if on_side(ability.target, lasting.owner, unit.owner):
            for effect in ability.effects:
                changes.append(Modifier(present(effect.stat), effect.n, trigger))
    return changes
