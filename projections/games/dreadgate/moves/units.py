"""The units and spaces that a maneuver or an attack can name, and the rules that refuse one."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from operator import attrgetter

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.effects.board import (
    FAR,
    GRID,
    LINE_DISTANCE,
    NAMES,
    STEPS,
    air_speed,
    find_unit,
    get_unit,
    present,
)
from projections.games.dreadgate.effects.movement import (
    Destination,
    cannot_stop,
    destinations,
    path_ends,
)
from projections.games.dreadgate.effects.targets import can_aim, can_hit, source_of_unit
from projections.games.dreadgate.state import Attack, State, Unit
from projections.games.dreadgate.words.cards import DIRECTION_NAMES
from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

_unit_id = attrgetter("card.id")
_NAME_OWN = "Give `unit` the id of one of your units."


def about_unit(rule: str, sentence: str) -> Objection:
    """An objection whose sentence has `{}` for the name of the unit that it refuses."""
    return Objection(rule, lambda state, _, unit: sentence.format(state.defs[unit.card.key].name))


def own_units(rule_of: Callable[[Action], str]) -> Candidates[State, Unit]:
    def missing(state: State, seat: Seat, action: Action) -> Objection:
        unit = find_unit(state, action["unit"])
        if unit is None or (unit.owner ^ seat) & 1:
            return Objection(rule_of(action), "That is not one of your units.", usage=_NAME_OWN)
        return Objection("DG-G38", "That unit is your teammate's; use your own units.")

    return Candidates(
        lambda state, seat: [u for u in state.units if u.owner == seat], "unit", missing, _unit_id
    )


OCCUPIED = about_unit("DG-73", "{} is occupied until your next reset.")

# Maneuvers

_ATTACKED_FIRST = about_unit("DG-G14", "{} has attacked, and is occupied until your next reset.")
_TOO_NEW_TO_MOVE = about_unit("DG-44", "{} was deployed this turn; it can move next turn.")
_NO_MANEUVER_LEFT = about_unit("DG-51", "{} has no maneuver left this turn.")
_BOXED_IN = about_unit("DG-50", "{} has no vacant space within its speed.")


def cannot_maneuver(state: State, _: Seat, unit: Unit) -> Objection | None:
    if unit.occupied:
        return _ATTACKED_FIRST if unit.attacks else OCCUPIED
    design = state.defs[unit.card.key]
    if unit.fresh and not design.haste:
        return _TOO_NEW_TO_MOVE
    if unit.maneuvers >= (2 if design.swift else 1):
        return _NO_MANEUVER_LEFT
    # Searching for paths is slow, and a unit that can land or take one step needs no search.
    if unit.speed:
        beside = GRID.neighbours[design.moves][unit.space]
        if unit.airborne or len(state.units) <= len(beside):
            return None
        if not {other.space for other in state.units}.issuperset(beside):
            return None
    return None if destinations(state, unit) else _BOXED_IN


def _mover(state: State) -> Unit:
    return get_unit(state, present(state.maneuver).unit)


def cannot_end_there(state: State, _: Seat, end: Destination) -> Objection | None:
    assert state.maneuver is not None
    return cannot_stop(state, state.maneuver.unit, end)


def _no_path(state: State, seat: Seat, action: Action) -> Objection:
    """Why a destination is not among the ends of the mover's paths."""
    unit, name, airborne = _mover(state), action.get("to"), action.get("airborne")
    design = state.defs[unit.card.key]
    if name not in NAMES:
        return Objection("DG-26", "Give `to` a space from a1 to e5.")
    if not isinstance(airborne, bool):
        return Objection("DG-50", "Set `airborne` to true or false: how the unit ends its move.")
    if airborne and not design.flying:
        return Objection("DG-54", f"{design.name} cannot fly; set `airborne` to false.")
    to, flies = GRID.by_name[action["to"]], airborne or unit.airborne
    if to == state.gate and flies:
        return Objection("DG-58", "Land beside the gate first, and enter it with another maneuver.")
    if taken := cannot_stop(state, unit.card.id, (to, airborne)):
        return Objection(taken.rule, taken.refusal(state, seat, (to, airborne)).message)
    steps = STEPS[design.moves][unit.space][to]
    speed = air_speed(state, unit) if flies else unit.speed
    if not steps and airborne == unit.airborne:
        return Objection("DG-50", f"{design.name} is on {name} already; choose another space.")
    if steps > speed:
        limit = f"up to {speed} {DIRECTION_NAMES[design.moves]}"
        return Objection("DG-50", f"{design.name} moves {limit}; {name} is out of reach.")
    if airborne != unit.airborne and steps == speed:
        return Objection("DG-57", f"Taking off or landing uses a step, so {name} is 1 too far.")
    if flies or (design.flying and to == state.gate):
        return Objection("DG-G17", "A flyer cannot cross the gate, and enters it from beside it.")
    around_gate = GRID.reachable(unit.space, speed, set(GRID.spaces) - {state.gate}, design.moves)
    if to == state.gate or to in around_gate:
        return Objection("DG-G12", f"Units bar every path to {name}; choose another space.")
    return Objection("DG-53", f"No path goes through the gate, so {name} is out of reach.")


PATH_ENDS: Candidates[State, Destination] = Candidates(
    lambda state, _: path_ends(state, _mover(state)),
    None,
    _no_path,
    cache(lambda end: {"to": NAMES[end[0]], "airborne": end[1]}),
)

# Attacks

_TOO_NEW_TO_ATTACK = about_unit("DG-44", "{} was deployed this turn; it can attack next turn.")
_NO_ATTACK_LEFT = about_unit("DG-61", "{} has no attack left this turn.")
_NO_ENEMY = about_unit("DG-60", "No enemy is within the range and lines of {}.")
_ONLY_AIRBORNE = about_unit(
    "DG-G18", "The enemy beside {} is airborne: attack from 2 or more away, or from the air."
)
_OFF_LINE, _TOO_FAR, _AIRBORNE = (
    Objection(rule, lambda state, _, target: _why_out_of_reach(state, _leader(state), target))
    for rule in ("DG-G13", "DG-60", "DG-G18")
)
_JOINED = about_unit("DG-G20", "{} is already in this attack.")
_CANNOT_REACH = Objection(
    "DG-G20",
    lambda state, seat, unit: (
        "Each attacker must reach the target alone. "
        + _why_out_of_reach(state, unit, get_unit(state, state.attack.target))
    ),
)

ENEMIES: Candidates[State, Unit] = Candidates(
    lambda state, seat: [unit for unit in state.units if (unit.owner ^ seat) & 1],
    "unit",
    Objection(
        "DG-G13",
        "Only an enemy can be attacked.",
        usage="Give `unit` the id of an enemy unit on the board.",
    ),
    _unit_id,
)
ATTACKERS: Candidates[State, str] = Candidates(
    lambda state, _: present(state.attack).attackers,
    "attacker",
    Objection(
        "DG-68",
        "Only a unit in this attack can be blocked.",
        usage="Give `attacker` the id of one unit in this attack, or send no_block.",
    ),
    str,
)


def cannot_attack_now(unit: Unit, design: Design) -> Objection | None:
    """Whatever the target."""
    if unit.occupied:
        return _NO_ATTACK_LEFT if unit.attacks else OCCUPIED
    if unit.fresh and not design.haste:
        return _TOO_NEW_TO_ATTACK
    return _NO_ATTACK_LEFT if unit.attacks >= (2 if design.double_attack else 1) else None


def cannot_attack(state: State, seat: Seat, unit: Unit) -> Objection | None:
    design = state.defs[unit.card.key]
    if objection := cannot_attack_now(unit, design):
        return objection
    objection, distances = _NO_ENEMY, LINE_DISTANCE[design.strikes][unit.space]
    for other in state.units:
        if (other.owner ^ seat) & 1 and distances[other.space] <= unit.range:
            if can_hit(unit, design, other):
                return None
            objection = _ONLY_AIRBORNE
    return objection


def cannot_be_attacked(state: State, _: Seat, target: Unit) -> Objection | None:
    attacker = _leader(state)
    design = state.defs[attacker.card.key]
    if can_hit(attacker, design, target):
        return None
    distance = LINE_DISTANCE[design.strikes][attacker.space][target.space]
    return _OFF_LINE if distance == FAR else _TOO_FAR if distance > attacker.range else _AIRBORNE


def _leader(state: State) -> Unit:
    return get_unit(state, present(state.attack).attackers[0])


def _why_out_of_reach(state: State, attacker: Unit, target: Unit) -> str:
    design, name = state.defs[attacker.card.key], state.defs[target.card.key].name
    distance = LINE_DISTANCE[design.strikes][attacker.space][target.space]
    if distance == FAR:
        lines = DIRECTION_NAMES[design.strikes]
        return f"{design.name} attacks in a line, {lines}; {name} is on none."
    if distance > attacker.range:
        return f"{name} is {distance} away; the range is {attacker.range}."
    return f"{name} is airborne: attack from 2 or more away, or from the air."


def cannot_join(state: State, attack: Attack, unit: Unit) -> Objection | None:
    """Each unit of a coordinated attack must be able to make it alone."""
    if unit.card.id in attack.attackers:
        return _JOINED
    design = state.defs[unit.card.key]
    if objection := cannot_attack_now(unit, design):
        return objection
    return None if can_hit(unit, design, get_unit(state, attack.target)) else _CANNOT_REACH


def could_join(state: State, attack: Attack) -> list[Unit]:
    return [u for u in state.units if u.owner == state.active and not cannot_join(state, attack, u)]


# Talents printed on units

_NO_TALENT = replace(about_unit("DG-G21", "{} has no talent to use."), is_other_move=True)
_TALENT_USED = about_unit("DG-G21", "{} has used its talent this turn.")
_NO_TARGET = about_unit("DG-G10", "The talent of {} has no legal target.")


def cannot_use_talent(state: State, _: Seat, unit: Unit) -> Objection | None:
    if unit.occupied:
        return OCCUPIED
    design = state.defs[unit.card.key]
    if design.talent is None:
        return _NO_TALENT
    if unit.used_talent:
        return _TALENT_USED
    if design.talent.is_attack and (objection := cannot_attack_now(unit, design)):
        return objection
    return None if can_aim(state, source_of_unit(unit), design.talent_aims) else _NO_TARGET
