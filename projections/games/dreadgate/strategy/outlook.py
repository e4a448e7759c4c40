"""What harm to a unit is worth, and what a space is worth to a unit."""

from functools import cache

from projections.games.dreadgate.cards import AIR_SPEED, Design
from projections.games.dreadgate.effects.board import FAR, GRID, LINE_DISTANCE, STEPS
from projections.games.dreadgate.moves.units import cannot_attack_now
from projections.games.dreadgate.state import (
    BEYOND_TO_END_STAGE,
    BEYOND_TO_WIN,
    KILLS_TO_WIN,
    State,
    Unit,
)
from projections.games.kit.grid import Directions, Space
from projections.games.kit.viewers import Seat

WIN = 30.0
#: Being one maneuver nearer the gate. It beats drawing a card.
PROGRESS = 1.4
#: Past this many maneuvers a goal is as good as out of reach.
_HORIZON = 5


def goal(state: State) -> int:
    return BEYOND_TO_WIN if state.contest == "standard" else BEYOND_TO_END_STAGE


def kill_value(state: State, unit: Unit) -> float:
    if state.to_the_last:
        return 0.8 * unit.vitality + 0.4 * unit.attack + 1.5
    design = state.defs[unit.card.key]
    value = 0.8 * unit.vitality + 0.5 * design.influence + 0.5
    if state.contest == "standard":
        kills = state.kills[1 - (unit.owner & 1)]
        if kills + design.vitality >= KILLS_TO_WIN:
            return WIN
        value += design.vitality * (0.6 + 0.7 * kills / KILLS_TO_WIN)
    return value


def harm(state: State, unit: Unit, damage: int) -> float:
    """What dealing this much damage to a unit is worth to its enemies."""
    if damage <= 0:
        return 0.0
    value = kill_value(state, unit) if damage >= unit.vitality else 0.7 * damage
    needed = goal(state) - state.beyond[unit.owner & 1]
    averts_defeat = unit.vitality >= needed > unit.vitality - damage
    return value + 5 if averts_defeat and state.gate is not None else value


def attack_value(state: State, target: Unit, total: int, strongest: int) -> float:
    """Assumes that the target blocks the strongest attacker if it can."""
    if target.occupied:
        return harm(state, target, total)
    # Even a blow that does nothing leaves the blocker open to the next.
    return harm(state, target, total - min(target.defense, strongest)) + 0.2


def gate_value(state: State, unit: Unit) -> float:
    if state.beyond[unit.owner & 1] + unit.vitality >= goal(state):
        return WIN
    return 0.8 + 0.35 * unit.vitality


def maneuvers_to(gate: Space, design: Design, speed: int, space: Space, airborne: bool) -> int:
    steps = STEPS[design.moves][space][gate]
    if airborne:
        return 2 if steps <= AIR_SPEED else min(steps, _HORIZON)
    return min(-(-steps // (1 if design.flying else speed or 1)), _HORIZON)


class Outlook:
    """One seat's reading of the board, worked out once for all the actions of a decision."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state = state
        self.seat = seat
        defs, player = state.defs, state.players[seat]
        self.enemies = [(u, defs[u.card.key]) for u in state.units if (u.owner ^ seat) & 1]
        self.has_reserves = any(
            defs[card.key].type == "unit"
            for zone in (player.hand, player.deck)
            for card in zone.cards
        )
        #: A card in hand is mostly a point toward the next unit.
        self.card_value = (1.0 if state.to_the_last else 0.8) if self.has_reserves else 0.1
        # With nothing left to wait for, hanging back only runs into the turn limit.
        self.caution = 0.3 if self.has_reserves and player.deck.cards else 0.05

    def space_value(self, unit: Unit, design: Design, space: Space, airborne: bool) -> float:
        """For one of this seat's units, and any space but the gate."""
        gate = self.state.gate
        away = _HORIZON if gate is None else maneuvers_to(gate, design, unit.speed, space, airborne)
        value = -PROGRESS * away * (0.2 if self.is_needed_at_home(unit, design) else 1)
        if away == _HORIZON:
            eagerness = 0.5 if self.has_reserves else PROGRESS
            value -= eagerness * self._steps_to_a_fight(unit, design, space, airborne)
        return value - self.caution * self._danger(unit, space, airborne)

    def best_attack(self, unit: Unit, design: Design, space: Space, airborne: bool) -> float:
        """The best that a unit could do alone from a space, this turn."""
        best = 0.0
        if not cannot_attack_now(unit, design):
            distances = LINE_DISTANCE[design.strikes][space]
            for enemy, _ in self.enemies:
                distance = distances[enemy.space]
                if distance <= unit.range and (distance > 1 or airborne or not enemy.airborne):
                    best = max(best, attack_value(self.state, enemy, unit.attack, unit.attack))
        return best

    def is_needed_at_home(self, unit: Unit, design: Design) -> bool:
        """A legend earns more by paying for others, until the board holds enough to finish."""
        if not design.influence or not self.has_reserves or unit.vitality < design.vitality - 1:
            return False
        state, side = self.state, self.seat & 1
        marching = sum(u.vitality for u in state.units if u.owner & 1 == side)
        return state.gate is not None and state.beyond[side] + marching < goal(state)

    def _danger(self, unit: Unit, space: Space, airborne: bool) -> float:
        damage = 0.0
        for enemy, design in self.enemies:
            distance = LINE_DISTANCE[design.strikes][enemy.space][space]
            if airborne and enemy.range < 2 and not design.flying:
                continue
            if distance <= enemy.range:
                damage += enemy.attack
            elif STEPS["all"][enemy.space][space] <= enemy.range + enemy.speed:
                damage += 0.7 * enemy.attack
        return harm(self.state, unit, round(damage) - unit.defense) if damage else 0.0

    def _steps_to_a_fight(self, unit: Unit, design: Design, space: Space, airborne: bool) -> int:
        fewest = _HORIZON
        for enemy, _ in self.enemies:
            nearest = 2 if enemy.airborne and not airborne else 1
            table = _approach(design.moves, design.strikes, nearest, unit.range, enemy.space)
            fewest = min(fewest, table[space])
        return fewest


@cache
def _approach(
    moves: Directions, strikes: Directions, nearest: int, farthest: int, target: Space
) -> list[int]:
    """From each space, the steps to one from which the target can be hit."""
    distances = LINE_DISTANCE[strikes][target]
    posts = [s for s in GRID.spaces if s != target and nearest <= distances[s] <= farthest]
    steps = [min((STEPS[moves][s][post] for post in posts), default=FAR) for s in GRID.spaces]
    if nearest == 1:
        steps[target] = 0
    return steps
