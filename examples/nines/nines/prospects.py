from nines.cards import SIZE
from nines.state import State
from projections.games.kit.viewers import Seat


def win_chance(state: State, seat: Seat) -> float:
    return 0.5 + (state.tricks[seat] - state.tricks[1 - seat]) / (SIZE + 1)
