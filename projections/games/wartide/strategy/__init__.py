"""Rules of thumb for every decision."""

from collections.abc import Callable, Sequence

from projections.games.kit.effects import Vocabulary
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.wartide.effects.targets import being_aimed, next_aim
from projections.games.wartide.effects.units import attack_with, attacks
from projections.games.wartide.state import State
from projections.games.wartide.strategy.outlook import Outlook
from projections.games.wartide.strategy.plays import BEFORE_ACTIVATIONS, play_worth, target_worth

_RATE: Vocabulary[Callable[[Outlook, Sequence[Action]], list[float]]] = Vocabulary()


def rate_actions(state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
    return _RATE[state.step](Outlook(state, seat), actions)


@_RATE.word("mulligan")
def _mulligan(look: Outlook, actions: Sequence[Action]) -> list[float]:
    """A mulligan costs a card, so it pays only for a hand with little to play early."""
    state = look.state
    gains = {}
    for card in state.players[look.seat].hand.cards:
        design = state.defs[card.key]
        is_early = design.cost <= 3 and design.type in ("unit", "field")
        gains[card.id] = -1.0 if is_early else 0.5 if design.type != "unit" else 0.2
    cost = 2.2 + 7 - len(gains)
    return [
        sum([gains[card] for card in action["cards"]]) - cost if "cards" in action else 0.0
        for action in actions
    ]


@_RATE.word("main")
@_RATE.word("react")
@_RATE.word("capture_event")
def _plays_and_activations(look: Outlook, actions: Sequence[Action]) -> list[float]:
    state = look.state
    keys = {card.id: card.key for card in state.players[look.seat].hand.cards}
    by_design: dict[str, float] = {}
    scores = []
    for action in actions:
        kind = action["type"]
        if kind == "play":
            key = keys[action["card"]]
            if key not in by_design:
                by_design[key] = play_worth(look, state.defs[key])
            scores.append(by_design[key])
        elif kind == "activate":
            # Those with the fewest options go first, and the rest fill the gaps they leave.
            printed = state.defs[state.units[action["unit"]].card.key].printed
            reach = printed["movement"] + printed["range"]
            scores.append(BEFORE_ACTIVATIONS - 0.5 - 0.02 * reach - 0.004 * printed["damage"])
        elif kind == "begin_equip":
            is_fresh = state.units[action["unit"]].activated_on != state.turn
            scores.append(BEFORE_ACTIVATIONS + 0.6 if is_fresh else 0.5)
        else:
            scores.append(0.0)
    return scores


@_RATE.word("target")
def _target(look: Outlook, actions: Sequence[Action]) -> list[float]:
    state = look.state
    item, aim = being_aimed(state), next_aim(state)
    assert item.card is not None
    design, spaces = state.defs[item.card.key], state.grid.by_name
    choices = [action.get("unit") or spaces[action["space"]] for action in actions]
    return [target_worth(look, design, aim, item.targets, choice) for choice in choices]


@_RATE.word("pick_up")
def _pick_up(look: Outlook, actions: Sequence[Action]) -> list[float]:
    state = look.state
    loose = state.board[state.units[state.acting].space].loose
    costs = {item.id: state.defs[item.key].cost for item in loose}
    return [0.5 * costs[action["card"]] for action in actions]


@_RATE.word("move")
def _move(look: Outlook, actions: Sequence[Action]) -> list[float]:
    state = look.state
    unit = state.units[state.acting]
    strikes = attacks(state, unit)
    spaces = [state.grid.by_name[a["to"]] if "to" in a else unit.space for a in actions]
    return [look.post_worth(unit, space) + look.strike_worth(strikes, space) for space in spaces]


@_RATE.word("attack")
def _attack(look: Outlook, actions: Sequence[Action]) -> list[float]:
    unit = look.state.units[look.state.acting]
    strikes = attacks(look.state, unit)
    # An attack that can reach only friends is worse than none.
    worth = {each.source.id: look.strike_worth([each], unit.space) or -1.0 for each in strikes}
    return [worth[action["source"]] if "source" in action else 0.0 for action in actions]


@_RATE.word("attack_target")
def _attack_target(look: Outlook, actions: Sequence[Action]) -> list[float]:
    state = look.state
    attack = attack_with(state, state.units[state.acting], being_aimed(state).source)
    assert attack is not None
    return [
        look.harm_worth(unit, attack.damage - look.armour[id_], look.health[id_])
        if (id_ := unit.card.id) in look.health
        else -look.unit_worth(unit)
        for unit in [state.units[action["unit"]] for action in actions]
    ]
