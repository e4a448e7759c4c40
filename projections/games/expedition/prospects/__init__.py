"""The party's chance of winning, judged as a turn starts."""

from importlib.resources import files
from operator import itemgetter

import msgspec

from projections.games.expedition.effects.combat import add_enemies
from projections.games.expedition.prospects.features import features
from projections.games.expedition.state import State
from projections.games.kit.prospects import Prospects


class _Fitted(msgspec.Struct):
    """As `benchmarks.expedition_prospects` writes it."""

    weights: dict[str, list[float]]
    units: list[float]


def _load() -> Prospects[State]:
    data = (files("projections.games.expedition") / "data" / "prospects.json").read_bytes()
    fitted = msgspec.json.decode(data, type=_Fitted)
    in_order = itemgetter(*fitted.weights)
    return Prospects(lambda state: in_order(features(state)), fitted.weights, fitted.units)


PROSPECTS = _load()


def win_chance(state: State) -> float:
    if state.result is not None:
        return float(bool(state.result.winners))
    if not state.able_seats() or (state.phase == "death_saves" and not state.won_combat):
        return 0.0
    if state.foes:
        return PROSPECTS.chance(state)
    if not state.ahead:
        return 1.0
    return PROSPECTS.chance(_in_next_combat(state))


def _in_next_combat(state: State) -> State:
    """The party as it stands, before the next combat's enemies and a full deck."""
    deck = msgspec.structs.replace(state.deck, cards=list(state.deck.cards))
    facing = msgspec.structs.replace(state, deck=deck, foes=[], ahead=state.ahead[1:])
    add_enemies(facing, state.ahead[0].variants[0].enemies)
    return facing
