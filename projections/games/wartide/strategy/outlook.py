"""How a bot sees the board: what fields, units and positions are worth, from public facts."""

from collections.abc import Mapping
from functools import cached_property

from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.wartide.cards import Stat
from projections.games.wartide.effects.board import enemy_homes, routes
from projections.games.wartide.effects.fields import is_supported
from projections.games.wartide.effects.units import Attack, attacks, stat
from projections.games.wartide.state import State, Unit, allied

#: What taking a field is worth by its distance from the enemy's home, and from one's own.
_ADVANCE = (35.0, 5.0, 1.5, 0.6)
_RELIEF = (25.0, 6.5, 1.5)
_ANY_FIELD = 0.5
_PER_INCOME = 0.5
#: The share of a field's worth that standing guard on it earns.
_GUARD = 0.1
#: The same for a field that is contested, or that a friend is already taking.
_PRESS = 0.3
_PER_STEP = 0.15
#: The share of a kill that wounding earns, for wounds that add up to one.
_WOUND = 0.4
#: The share of a unit that is lost by ending where an enemy on the board can strike it dead.
_EXPOSURE = 0.2
_UNIT_BASE = 2.0
_UNIT_PER_COST = 0.55


class Outlook:
    """Made for one decision. A point is about what a cheap card is worth."""

    def __init__(self, state: State, seat: Seat) -> None:
        self.state = state
        self.seat = seat
        self.friends: list[Unit] = []
        self.enemies: list[Unit] = []
        for unit in state.units.values():
            (self.friends if allied(seat, unit.seat) else self.enemies).append(unit)
        self.enemy_spaces = [unit.space for unit in self.enemies]

    @cached_property
    def to_goal(self) -> list[int]:
        """By space, the steps to the nearest enemy home."""
        return self._steps_to(enemy_homes(self.state, self.seat))

    @cached_property
    def to_home(self) -> list[int]:
        return self._steps_to(enemy_homes(self.state, self.seat + 1))

    @cached_property
    def front(self) -> int:
        """The steps from this side's homes to the nearest enemy field."""
        to_home, rival = self.to_home, self.seat + 1
        fields = self.state.board.values()
        return min(to_home[field.space] for field in fields if allied(rival, field.controller))

    @cached_property
    def health(self) -> dict[str, int]:
        """What is left of each enemy."""
        return {unit.card.id: self.health_left(unit) for unit in self.enemies}

    @cached_property
    def armour(self) -> dict[str, int]:
        return {unit.card.id: stat(self.state, unit, "armour") for unit in self.enemies}

    @cached_property
    def threats(self) -> list[tuple[list[int], int, int]]:
        """For each enemy, its distance to every space, its reach next turn, and its damage."""
        state = self.state
        return [
            (
                state.grid.distance[enemy.space],
                stat(state, enemy, "movement") + stat(state, enemy, "range"),
                stat(state, enemy, "damage"),
            )
            for enemy in self.enemies
        ]

    def health_left(self, unit: Unit) -> int:
        return stat(self.state, unit, "health") - unit.damage_taken

    def unit_worth(self, unit: Unit) -> float:
        return _UNIT_BASE + _UNIT_PER_COST * (self.state.defs[unit.card.key].cost + len(unit.gear))

    def field_worth(self, space: Space) -> float:
        """What it is worth to hold a field rather than leave it to the enemy."""
        field = self.state.board[space]
        worth = _ANY_FIELD
        if field.face_up and field.card is not None:
            worth += _PER_INCOME * self.state.defs[field.card.key].income
        if self.to_goal[space] < len(_ADVANCE):
            worth += _ADVANCE[self.to_goal[space]]
        if self.to_home[space] < len(_RELIEF):
            worth += _RELIEF[self.to_home[space]]
        return worth

    def post_worth(self, unit: Unit, space: Space) -> float:
        """What a unit gains by ending the turn on a space, leaving its attacks aside."""
        state = self.state
        worth = -_PER_STEP * self.to_goal[space]
        incoming = sum([hit for distance, reach, hit in self.threats if distance[space] <= reach])
        if incoming:
            worth -= _EXPOSURE * self.unit_worth(unit) * min(1, incoming / self.health_left(unit))
        company = [o for o in self.friends if o.space == space and self._is_posted(o, unit)]
        if is_supported(state, self.seat, space):
            if space not in self.enemy_spaces and not any(o.seat == self.seat for o in company):
                return worth + self.field_worth(space)
            return worth + _PRESS * self.field_worth(space) / (1 + len(company))
        if is_supported(state, self.seat + 1, space):
            return worth + _GUARD * self.field_worth(space) / (1 + len(company))
        return worth

    def harm_worth(self, enemy: Unit, damage: int, health: int, entering: Space = -1) -> float:
        """What damage to an enemy is worth, with a friend `entering` a space to capture it."""
        worth = self.unit_worth(enemy)
        space = enemy.space
        is_held = space == entering or any(unit.space == space for unit in self.friends)
        if is_held and is_supported(self.state, self.seat, space):
            worth += self.field_worth(space) / self.enemy_spaces.count(space)
        return worth if damage >= health else _WOUND * worth * damage / health

    def strike_worth(self, strikes: list[Attack], space: Space) -> float:
        """The worth of making each attack from a space at its best target."""
        distance = self.state.grid.distance[space]
        health = dict(self.health)
        total = 0.0
        for attack in strikes:
            best, victim, dealt = 0.0, "", 0
            for enemy in self.enemies:
                if distance[enemy.space] <= attack.range and health[id_ := enemy.card.id] > 0:
                    damage = attack.damage - self.armour[id_]
                    worth = self.harm_worth(enemy, damage, health[id_], space)
                    if worth > best:
                        best, victim, dealt = worth, id_, damage
            if victim:
                health[victim] -= dealt
                total += best
        return total

    def activation_worth(self, unit: Unit, bonuses: Mapping[Stat | None, int]) -> float:
        """The best that a friend could do in one activation, with these bonuses."""
        own, *weapons = attacks(self.state, unit)
        own.damage += bonuses.get("damage", 0)
        own.range += bonuses.get("range", 0)
        steps = stat(self.state, unit, "movement") + bonuses.get("movement", 0)
        return max(
            self.post_worth(unit, space) + self.strike_worth([own, *weapons], space)
            for space in routes(self.state, unit.space, steps)
        )

    def _is_posted(self, other: Unit, mover: Unit) -> bool:
        """Whether another friend will stay where it is for the rest of the turn."""
        state = self.state
        return other is not mover and (
            other.seat != state.active or other.activated_on == state.turn
        )

    def _steps_to(self, homes: list[Space]) -> list[int]:
        grid, board = self.state.grid, self.state.board
        if len(board) == len(grid.spaces):
            by_home = [grid.distance[home] for home in homes]
        else:
            walks = [routes(self.state, home, len(board)) for home in homes]
            by_home = [[walk.get(s, len(board)) for s in grid.spaces] for walk in walks]
        return by_home[0] if len(by_home) == 1 else list(map(min, *by_home))
