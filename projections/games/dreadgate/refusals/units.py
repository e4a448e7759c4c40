"""Why a unit cannot maneuver, attack, block or use its talent."""

from collections.abc import Callable
from typing import TypeAlias

from projections.games.contract import Refusal
from projections.games.dreadgate.board import (
    FAR,
    GRID,
    LINE_DISTANCE,
    STEPS,
    air_speed,
    find_unit,
    fixture_at,
    get_unit,
    present,
    units_at,
)
from projections.games.dreadgate.movement import destinations, has_maneuver_left
from projections.games.dreadgate.reach import attack_targets, can_hit, has_attack_left
from projections.games.dreadgate.state import State, Unit
from projections.games.dreadgate.targets import can_aim, source_of_unit
from projections.games.dreadgate.words.card_text import DIRECTION_NAMES
from projections.games.kit.effects import Vocabulary
from projections.games.kit.grid import Space
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

#: Gives None where only the action's form is at fault.
Explainer: TypeAlias = Callable[[State, Seat, Action], Refusal | None]

EXPLAINERS: Vocabulary[Explainer] = Vocabulary()


def name_of(state: State, unit: Unit) -> str:
    return state.defs[unit.card.key].name


def space_named(name: object) -> Space | None:
    return GRID.by_name.get(name) if isinstance(name, str) else None


def own_ready_unit(state: State, seat: Seat, action: Action, rule: str) -> Unit | Refusal:
    unit = find_unit(state, action.get("unit"))
    if unit is None or (unit.owner ^ seat) & 1:
        return Refusal(rule, "Give `unit` the id of one of your units on the board.")
    if unit.owner != seat:
        return Refusal("DG-G38", f"{name_of(state, unit)} is your teammate's; use your own units.")
    if unit.occupied:
        if unit.attacks and action["type"] in ("begin_attack", "add_attacker"):
            return Refusal("DG-61", f"{name_of(state, unit)} has no attack left this turn.")
        rule = "DG-G14" if unit.attacks and action["type"] == "begin_maneuver" else "DG-73"
        return Refusal(rule, f"{name_of(state, unit)} is occupied until your next reset.")
    return unit


def why_no_hit(state: State, attacker: Unit, target: Unit | None) -> Refusal | None:
    design = state.defs[attacker.card.key]
    if target is None or not (target.owner ^ attacker.owner) & 1:
        return Refusal("DG-G13", "Give `unit` the id of an enemy unit on the board.")
    if can_hit(attacker, design, target):
        return None
    distance = LINE_DISTANCE[design.strikes][attacker.space][target.space]
    name = name_of(state, target)
    if distance == FAR:
        lines = DIRECTION_NAMES[design.strikes]
        return Refusal("DG-G13", f"{design.name} attacks in a line, {lines}; {name} is on none.")
    if distance > attacker.range:
        return Refusal("DG-60", f"{name} is {distance} away; the range is {attacker.range}.")
    return Refusal("DG-G18", f"{name} is airborne: attack from 2 or more away, or from the air.")


def _why_no_attack(state: State, unit: Unit) -> Refusal | None:
    design = state.defs[unit.card.key]
    if unit.fresh and not design.haste:
        return Refusal("DG-44", f"{design.name} was deployed this turn; it can attack next turn.")
    if not has_attack_left(unit, design):
        return Refusal("DG-61", f"{design.name} has no attack left this turn.")
    return None


@EXPLAINERS.word("begin_attack")
def _begin_attack(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = own_ready_unit(state, seat, action, "DG-60")
    if isinstance(unit, Refusal):
        return unit
    if (refusal := _why_no_attack(state, unit)) or attack_targets(state, unit):
        return refusal
    for other in state.units:
        if (refusal := why_no_hit(state, unit, other)) and refusal.rule == "DG-G18":
            return refusal
    return Refusal("DG-60", f"No enemy is within the range and lines of {name_of(state, unit)}.")


@EXPLAINERS.word("add_attacker")
def _add_attacker(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit, attack = own_ready_unit(state, seat, action, "DG-G20"), present(state.attack)
    if isinstance(unit, Refusal):
        return unit
    if unit.card.id in attack.attackers:
        return Refusal("DG-G20", f"{name_of(state, unit)} is already in this attack.")
    if refusal := why_no_hit(state, unit, get_unit(state, attack.target)):
        return Refusal("DG-G20", f"Each attacker must reach the target alone. {refusal.message}")
    return _why_no_attack(state, unit)


@EXPLAINERS.word("block")
def _block(state: State, seat: Seat, action: Action) -> Refusal | None:
    if action.get("attacker") in present(state.attack).attackers:
        return None
    return Refusal("DG-68", "Give `attacker` the id of one unit in this attack, or send no_block.")


@EXPLAINERS.word("use_talent")
def _use_talent(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = own_ready_unit(state, seat, action, "DG-G21")
    if isinstance(unit, Refusal):
        return unit
    design = state.defs[unit.card.key]
    if design.talent is None:
        return Refusal("DG-G21", f"{design.name} has no talent to use.")
    if unit.used_talent:
        return Refusal("DG-G21", f"{design.name} has used its talent this turn.")
    if design.talent.is_attack and (refusal := _why_no_attack(state, unit)):
        return refusal
    if not can_aim(state, source_of_unit(unit), design.talent_aims):
        return Refusal("DG-G10", f"The talent of {design.name} has no legal target.")
    return None


@EXPLAINERS.word("begin_maneuver")
def _begin_maneuver(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = own_ready_unit(state, seat, action, "DG-50")
    if isinstance(unit, Refusal):
        return unit
    design = state.defs[unit.card.key]
    if unit.fresh and not design.haste:
        return Refusal("DG-44", f"{design.name} was deployed this turn; it can move next turn.")
    if not has_maneuver_left(unit, design):
        return Refusal("DG-51", f"{design.name} has no maneuver left this turn.")
    if not destinations(state, unit):
        return Refusal("DG-50", f"{design.name} has no vacant space within its speed.")
    return None


@EXPLAINERS.word("maneuver")
def _maneuver(state: State, seat: Seat, action: Action) -> Refusal | None:
    unit = get_unit(state, present(state.maneuver).unit)
    to, airborne = space_named(action.get("to")), action.get("airborne")
    if to is None:
        return Refusal("DG-26", "Give `to` a space from a1 to e5.")
    if not isinstance(airborne, bool):
        return Refusal("DG-50", "Set `airborne` to true or false: how the unit ends its move.")
    if (to, airborne) in destinations(state, unit):
        return None
    if airborne and not state.defs[unit.card.key].flying:
        return Refusal("DG-54", f"{name_of(state, unit)} cannot fly; set `airborne` to false.")
    return _why_no_stop(state, unit, to, airborne) or _why_no_path(state, unit, to, airborne)


def _why_no_stop(state: State, unit: Unit, to: Space, airborne: bool) -> Refusal | None:
    others = [other for other in units_at(state, to) if other is not unit]
    name = GRID.names[to]
    if to == state.gate and (airborne or unit.airborne):
        return Refusal("DG-58", "Land next to the gate first, and enter it with another maneuver.")
    if airborne and (others or fixture_at(state, to)):
        return Refusal("DG-55", f"An airborne unit cannot stop on {name}, which holds a card.")
    if to == unit.space and airborne == unit.airborne:
        return Refusal("DG-50", f"{name_of(state, unit)} is on {name} already; choose another.")
    if others and not state.defs[unit.card.key].infiltrate:
        return Refusal("DG-50", f"A maneuver ends on a vacant space, and {name} holds a unit.")
    if others and (len(others) > 1 or others[0].airborne or not (others[0].owner ^ unit.owner) & 1):
        return Refusal("DG-G15", "Infiltrate needs a space with exactly one non-airborne enemy.")
    return None


def _why_no_path(state: State, unit: Unit, to: Space, airborne: bool) -> Refusal:
    design = state.defs[unit.card.key]
    steps, name = STEPS[design.moves][unit.space][to], GRID.names[to]
    flies = airborne or unit.airborne
    speed = air_speed(state, unit) if flies else unit.speed
    if steps > speed:
        limit = f"up to {speed} {DIRECTION_NAMES[design.moves]}"
        return Refusal("DG-50", f"{design.name} moves {limit}; {name} is out of reach.")
    if airborne != unit.airborne and steps == speed:
        return Refusal("DG-57", f"Taking off or landing uses a step, so {name} is 1 too far.")
    if flies or (design.flying and to == state.gate):
        return Refusal(
            "DG-G17", "A flyer cannot cross the gate, and enters it only from beside it."
        )
    if to in GRID.reachable(unit.space, speed, set(GRID.spaces) - {state.gate}, design.moves):
        return Refusal("DG-G12", f"Units bar every path to {name}; choose another space.")
    if to == state.gate:
        return Refusal("DG-G12", "Units bar every path to the gate; choose another space.")
    return Refusal("DG-53", f"No path goes through the gate, so {name} is out of reach.")
