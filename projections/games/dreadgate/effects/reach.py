"""Whom a unit can hit (DG-59, DG-60, DG-G13, DG-G18, DG-G21)."""

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.cards.vocabulary import Target
from projections.games.dreadgate.effects.board import LINE_DISTANCE
from projections.games.dreadgate.state import State, Unit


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
