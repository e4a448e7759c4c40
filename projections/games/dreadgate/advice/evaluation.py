"""A rough chance of winning."""

from math import exp

from projections.games.dreadgate.prospects import PROSPECTS
from projections.games.dreadgate.state import Side, State
from projections.games.kit.viewers import Seat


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
