"""Who may attack, and whom (DG-59 to DG-61, DG-G13, DG-G18, DG-G21)."""

from projections.games.dreadgate.board import LINE_DISTANCE, get_unit
from projections.games.dreadgate.designs import Design
from projections.games.dreadgate.state import Attack, State, Unit
from projections.games.dreadgate.vocabulary import Target


def has_attack_left(unit: Unit, design: Design) -> bool:
    if unit.occupied or (unit.fresh and not design.haste):
        return False
    return unit.attacks < (2 if design.double_attack else 1)


def can_hit(attacker: Unit, design: Design, target: Unit) -> bool:
    distance = LINE_DISTANCE[design.strikes][attacker.space][target.space]
    return distance <= attacker.range and (distance > 1 or attacker.airborne or not target.airborne)


def talent_can_hit(user: Unit, design: Design, wanted: Target, target: Unit) -> bool:
    """A damaging talent runs along the unit's lines, and reaches airborne units at any distance."""
    if wanted.max_vitality is not None and target.vitality > wanted.max_vitality:
        return False
    return LINE_DISTANCE[design.strikes][user.space][target.space] <= (wanted.range or user.range)


def attack_targets(state: State, attacker: Unit) -> list[Unit]:
    design = state.defs[attacker.card.key]
    return [
        unit
        for unit in state.units
        if (unit.owner ^ attacker.owner) & 1 and can_hit(attacker, design, unit)
    ]


def could_join(state: State, attack: Attack) -> list[Unit]:
    """The active player's other units that could make this attack alone (DG-G20)."""
    target = get_unit(state, attack.target)
    return [
        unit
        for unit in state.units
        if unit.owner == state.active
        and unit.card.id not in attack.attackers
        and has_attack_left(unit, design := state.defs[unit.card.key])
        and can_hit(unit, design, target)
    ]
