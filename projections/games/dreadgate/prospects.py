"""Who is likely to win: fitted as a turn starts for Standard, and rough for the other formats."""

from collections import Counter
from collections.abc import Sequence
from math import exp, sqrt

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.effects.board import STEPS
from projections.games.dreadgate.state import BEYOND_TO_WIN, KILLS_TO_WIN, Side, State, Unit
from projections.games.dreadgate.strategy.outlook import maneuvers_to
from projections.games.kit.prospects import DuelProspects
from projections.games.kit.viewers import Seat

#: Log-odds for the side to move and for the other, fitted by `benchmarks.prospects`.
_WEIGHTS = {
    "to_move": (0.209, 0.0),
    "beyond": (0.048, 0.053),
    "beyond_squared": (0.044, 0.043),
    "kills": (0.087, 0.095),
    "kills_squared": (0.035, 0.038),
    "units": (-0.494, -0.458),
    "vitality": (0.123, 0.144),
    "attack": (-0.032, -0.038),
    "defense": (0.031, 0.021),
    "influence": (0.238, 0.174),
    "talent_points": (0.106, 0.082),
    "at_the_gate": (0.041, 0.036),
    "two_maneuvers_away": (0.033, 0.032),
    "enough_on_the_board": (0.299, 0.226),
    "race_squared": (0.019, 0.009),
    "enough_at_the_gate": (2.31, 0.894),
    "prey": (0.054, -0.001),
    "prey_is_enough": (0.985, 0.294),
    "hunt_squared": (0.025, 0.017),
    "bounty": (-0.029, -0.033),
    "hand": (0.08, 0.078),
    "root_hand": (0.074, 0.049),
    "vitality_in_hand": (0.006, 0.013),
    "influence_in_hand": (0.012, 0.011),
    "talents_in_hand": (0.06, 0.082),
    "vitality_in_deck": (0.004, 0.005),
}


def _describe(state: State, side: Side) -> tuple[float, ...]:
    defs, players = state.defs, state.players[side::2]
    units = [(unit, defs[unit.card.key]) for unit in state.units if unit.owner & 1 == side]
    hand = [defs[card.key] for player in players for card in player.hand.cards]
    reserves = [card for card in hand if card.type == "unit"]
    in_hand = sum([card.vitality for card in reserves])
    in_deck = sum([defs[card.key].vitality for player in players for card in player.deck.cards])
    vitality = sum([unit.vitality for unit, _ in units])
    at_the_gate, two_away = _marching(state, units)
    beyond, kills = state.beyond[side], state.kills[side]
    prey = _prey(state, side, units)
    return (
        side == state.active & 1,
        beyond,
        beyond**2 / BEYOND_TO_WIN,
        kills,
        kills**2 / KILLS_TO_WIN,
        len(units),
        vitality,
        sum([unit.attack for unit, _ in units]),
        sum([unit.defense for unit, _ in units if not unit.occupied]),
        sqrt(sum([design.influence for _, design in units])),
        sqrt(sum([design.talent_points for _, design in units])),
        at_the_gate,
        two_away,
        beyond + vitality >= BEYOND_TO_WIN,
        min(beyond + vitality, BEYOND_TO_WIN) ** 2 / BEYOND_TO_WIN,
        beyond + at_the_gate >= BEYOND_TO_WIN,
        prey,
        kills + prey >= KILLS_TO_WIN,
        min(kills + prey, KILLS_TO_WIN) ** 2 / KILLS_TO_WIN,
        sum([design.vitality for _, design in units]) * state.kills[1 - side] / KILLS_TO_WIN,
        len(hand),
        sqrt(len(hand)),
        sqrt(in_hand),
        max([card.influence for card in reserves], default=0),
        len([card for card in hand if card.type == "talent"]),
        in_deck,
    )


def _marching(state: State, units: Sequence[tuple[Unit, Design]]) -> tuple[int, int]:
    """The vitality that is one maneuver from the gate, and two."""
    by_distance: Counter[int] = Counter()
    if state.gate is not None:
        for unit, design in units:
            away = maneuvers_to(state.gate, design, unit.speed, unit.space, unit.airborne)
            by_distance[away] += unit.vitality
    return by_distance[1], by_distance[2]


def _prey(state: State, side: Side, units: Sequence[tuple[Unit, Design]]) -> int:
    """The most kill points that one attack could score, with a maneuver for each attacker."""
    best = 0
    for enemy in state.units:
        if enemy.owner & 1 != side:
            steps = STEPS["all"][enemy.space]
            damage = sum([u.attack for u, _ in units if steps[u.space] <= u.range + u.speed])
            if damage >= enemy.vitality + (0 if enemy.occupied else enemy.defense):
                best = max(best, state.defs[enemy.card.key].vitality)
    return best


PROSPECTS = DuelProspects(_describe, _WEIGHTS)


def evaluate(state: State, seat: Seat) -> float:
    if state.contest == "standard":
        return PROSPECTS.win_chance(state, seat)
    side = seat & 1
    ours, theirs = _strength(state, side), _strength(state, 1 - side)
    if state.to_the_last:
        lead = 5.5 * (ours - theirs) / (ours + theirs + 10)
    else:
        lead = 0.06 * (ours - theirs)
    return 1 / (1 + exp(-max(-20.0, min(lead, 20.0))))


def _strength(state: State, side: Side) -> float:
    """In points: what is scored, and a share of what is on the board or in hand."""
    players = state.players[side::2]
    on_board = sum(unit.vitality for unit in state.units if unit.owner & 1 == side)
    tempo = sum(len(player.hand.cards) for player in players)
    if state.active & 1 == side:
        tempo += state.ap
    if state.play is not None and state.play.seat & 1 == side:
        tempo += state.play.paid
    if state.to_the_last:
        return 1.3 * on_board + sum(player.reserve_vitality for player in players) + 0.2 * tempo
    return state.beyond[side] + 0.7 * on_board + 0.35 * tempo
