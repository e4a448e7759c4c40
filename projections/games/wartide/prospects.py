"""Who is likely to win, judged as a turn starts."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from projections.games.kit.grid import Space
from projections.games.kit.prospects import DuelProspects
from projections.games.kit.viewers import Seat
from projections.games.wartide.cards import Design
from projections.games.wartide.effects.abilities import income
from projections.games.wartide.effects.endings import side_of
from projections.games.wartide.effects.units import attacks, stat
from projections.games.wartide.state import State, Unit, allied
from projections.games.wartide.strategy.outlook import Outlook

#: Log-odds for the side to move and for the other, fitted by `benchmarks.prospects`.
_WEIGHTS = {
    "to_move": (-0.983, 0.0),
    "units": (0.11, 0.184),
    "root_units": (-0.039, -0.037),
    "damage": (0.033, 0.017),
    "health": (0.265, 0.248),
    "reach": (-0.007, -0.023),
    "steps_to_goal": (-0.049, -0.019),
    "prey": (0.086, -0.01),
    "root_income": (1.965, 1.582),
    "resources": (-0.207, -0.067),
    "spendable": (0.135, 0.129),
    "hand": (0.803, 0.405),
    "units_in_hand": (0.235, 0.17),
    "income_in_hand": (0.267, 0.234),
    "fields": (0.088, 0.15),
    "one_step_from_goal": (0.229, 0.104),
    "two_steps_from_goal": (0.062, -0.068),
    "three_steps_from_goal": (-0.153, -0.125),
    "fields_in_reach": (0.159, -0.013),
    "advance_in_reach": (-0.12, -0.51),
    "home_in_reach": (2.878, 0.623),
    "relief_in_reach": (0.465, 0.343),
    "short_deck": (-0.454, -1.122),
    "deck": (0.942, 0.927),
    "mill": (1.799, 1.371),
}


def _describe(state: State, side: Seat) -> tuple[float, ...]:
    seats = [seat for seat in side_of(state, side) if state.players[seat].home is not None]
    if state.result is not None:
        return (0.0,) * len(_WEIGHTS)
    players = [state.players[seat] for seat in seats]
    look = Outlook(state, seats[0])
    army = [_Fighter.of(state, unit) for unit in look.friends]
    hand = [state.defs[card.key] for player in players for card in player.hand.cards]
    earnings = sum([income(state, seat) for seat in seats])
    is_moving = allied(side, state.active)
    resources = sum([player.resources for player in players])
    held = [space for space, field in state.board.items() if allied(side, field.controller)]
    gap = min([look.to_goal[space] for space in held])
    chances = _capture_chances(look, army, held)
    return (
        is_moving,
        len(army),
        sqrt(len(army)),
        sum([fighter.damage for fighter in army]),
        sum([look.health_left(unit) for unit in look.friends]),
        sum([fighter.movement + fighter.range for fighter in army]),
        sum([look.to_goal[unit.space] for unit in look.friends]),
        _prey(look, army),
        sqrt(earnings),
        sqrt(resources),
        min(sum([card.cost for card in hand]), resources if is_moving else resources + earnings),
        sqrt(len(hand)),
        sqrt(sum([card.cost for card in hand if card.type == "unit"])),
        sum([card.income for card in hand]),
        len(held),
        gap <= 1,
        gap == 2,
        gap == 3,
        min(len(army), sum(chances.values())),
        max([p / gap for space, p in chances.items() if look.to_goal[space] < gap], default=0),
        max([p for space, p in chances.items() if look.to_goal[space] == 0], default=0),
        sum([p for space, p in chances.items() if look.to_home[space] <= 1]),
        sum([max(0, 4 - len(player.deck.cards)) for player in players]),
        sum([sqrt(len(player.deck.cards)) for player in players]),
        _mill(state, side, hand, look.friends),
    )


def _mill(state: State, side: Seat, hand: Sequence[Design], army: Sequence[Unit]) -> float:
    """The share of the enemy's decks that this side's cards threaten to discard."""
    designs = [*hand, *[state.defs[unit.card.key] for unit in army]]
    left = sum([len(player.deck.cards) for player in state.players[1 - side % 2 :: 2]])
    return min(1.0, sum([design.mills for design in designs]) / (left + 1))


class _Fighter(NamedTuple):
    #: To every space.
    distance: list[int]
    movement: int
    range: int
    #: Of all its attacks together.
    damage: int

    @classmethod
    def of(cls, state: State, unit: Unit) -> "_Fighter":
        strikes = attacks(state, unit)
        damage = sum([attack.damage for attack in strikes])
        distance = state.grid.distance[unit.space]
        return cls(distance, stat(state, unit, "movement"), strikes[0].range, damage)


def _prey(look: Outlook, army: Sequence[_Fighter]) -> float:
    """The worth of the enemies that the army could kill in a turn, dearest first."""
    idle, total = list(army), 0.0
    for enemy in sorted(look.enemies, key=look.unit_worth, reverse=True):
        left, squad = look.health[enemy.card.id], []
        for fighter in idle:
            if left > 0 and fighter.distance[enemy.space] <= fighter.movement + fighter.range:
                left -= fighter.damage
                squad.append(fighter)
        if left <= 0:
            total += look.unit_worth(enemy)
            idle = [fighter for fighter in idle if fighter not in squad]
    return total


def _capture_chances(
    look: Outlook, army: Sequence[_Fighter], held: Sequence[Space]
) -> dict[Space, float]:
    """For each bordering field that a unit can reach, 1 if its guards can be cleared, or less."""
    neighbours = look.state.grid.neighbours["orthogonal"]
    border = {near for space in held for near in neighbours[space]}.difference(held)
    chances = {}
    for space in border.intersection(look.state.board):
        if any(fighter.distance[space] <= fighter.movement for fighter in army):
            guards = sum([look.health[e.card.id] for e in look.enemies if e.space == space])
            fire = sum([f.damage for f in army if f.distance[space] <= f.movement + f.range])
            chances[space] = 1.0 if not guards else 0.8 if fire >= guards else 0.4 * fire / guards
    return chances


PROSPECTS = DuelProspects(_describe, _WEIGHTS)
