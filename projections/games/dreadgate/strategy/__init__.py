"""Rules of thumb for bots, in points: one point is about one vitality in the Beyond.

An action that opens a choice scores as its best continuation.
"""

from collections.abc import Callable, Sequence

from projections.games.dreadgate.cards import Design
from projections.games.dreadgate.effects.abilities import heading_between
from projections.games.dreadgate.effects.board import GRID, find_unit, get_unit, present
from projections.games.dreadgate.effects.movement import destinations
from projections.games.dreadgate.effects.resolution import attack_damage
from projections.games.dreadgate.effects.resources import supply, total_supply
from projections.games.dreadgate.effects.targets import (
    Source,
    attack_targets,
    source_of_play,
    source_of_unit,
)
from projections.games.dreadgate.moves.units import could_join
from projections.games.dreadgate.state import Attack, Pick, State, Unit
from projections.games.dreadgate.strategy.outlook import Outlook, attack_value, gate_value, harm
from projections.games.dreadgate.strategy.plays import effects_value, pick_value, push_value
from projections.games.kit.effects import Vocabulary
from projections.games.kit.grid import Space
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat

#: Fewer cards than this in hand and deck could not pay for the dearest unit.
_FEWEST_TO_PAY = 8
_FULL_HAND = 16

_RATERS: Vocabulary[Callable[[Outlook, Action], float]] = Vocabulary()


def rate_actions(state: State, seat: Seat, actions: Sequence[Action]) -> list[float]:
    if len(actions) == 1:
        return [0.0]
    outlook = Outlook(state, seat)
    return [_RATERS[action["type"]](outlook, action) for action in actions]


@_RATERS.word("end_turn")
@_RATERS.word("pass")
@_RATERS.word("commit_attack")
def _neutral(outlook: Outlook, action: Action) -> float:
    return 0.0


@_RATERS.word("draw")
def _draw(outlook: Outlook, action: Action) -> float:
    return outlook.card_value + 0.3


@_RATERS.word("play")
def _play(outlook: Outlook, action: Action) -> float:
    state, seat = outlook.state, outlook.seat
    player = state.players[seat]
    design = state.defs[present(player.hand.find(action["card"])).key]
    recycled = max(0, design.cost - total_supply(state, seat, design))
    if design.type == "unit":
        gain = _unit_gain(outlook, design) - outlook.card_value * recycled
    elif outlook.has_reserves and len(player.hand.cards + player.deck.cards) < _FEWEST_TO_PAY:
        return -1.0
    else:
        gain = effects_value(outlook, Source(seat, design.id), design, design.play_aims)
        gain -= outlook.card_value * (recycled + 1) + 0.1 * (design.cost - recycled)
    if gain <= 0 or state.window is not None:
        return gain
    # The last AP ends the turn, so cards come before it. A unit waits until then for more draws.
    if state.ap == 1:
        return gain + 4
    return 0.1 * gain if design.type == "unit" and not design.haste else gain + 1


def _unit_gain(outlook: Outlook, design: Design) -> float:
    state = outlook.state
    player = state.players[outlook.seat]
    gain = design.vitality + 0.8 * design.influence + 0.2 * design.talent_points
    if state.to_the_last:
        return gain + 0.3 * design.attack + 3 * player.empty_turns
    # A unit paid for by recycling alone is poor value, so dig for a legend while that is cheap.
    can_wait = player.deck.cards and len(player.hand.cards) < _FULL_HAND
    return gain - 1.6 if can_wait else gain


@_RATERS.word("use_talent")
def _use_talent(outlook: Outlook, action: Action) -> float:
    unit = get_unit(outlook.state, action["unit"])
    design = outlook.state.defs[unit.card.key]
    value = effects_value(outlook, source_of_unit(unit), design, design.talent_aims)
    if present(design.talent).is_attack:
        return value
    # It costs no AP, but occupies the unit: best used after its maneuver, before the last AP.
    value -= 0.6 if unit.maneuvers or unit.fresh else 1.4
    return value + 4 if value > 0 and outlook.state.ap == 1 else value


@_RATERS.word("choose_target")
def _choose_target(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    if state.step == "attack_target":
        attacker = get_unit(state, present(state.attack).attackers[0])
        return _attack_value(state, attacker, get_unit(state, action["unit"]))
    play = present(state.play)
    aims = state.aims(play)
    aim = aims[len(play.picks)]
    if aim.kind == "direction":
        pushed = get_unit(state, play.picks[-1].value)
        effects = present(aims[len(play.picks) - 1].ability).effects
        steps = next(effect.n for effect in effects if effect.do == "push")
        heading = heading_between(pushed.space, GRID.by_name[action["space"]])
        return push_value(outlook, pushed, heading, steps)
    pick = next(Pick(field, value) for field, value in action.items() if field != "type")
    return pick_value(outlook, source_of_play(state, play), aim, pick)


@_RATERS.word("pay_recycle")
def _pay_recycle(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    design = state.defs[present(state.players[outlook.seat].hand.find(action["card"])).key]
    if design.type == "unit":
        return -0.25 * design.vitality - 0.3 * design.influence
    if design.type == "talent":
        return -0.7 - 0.1 * design.cost - 0.3 * design.instant
    return -0.5 if design.stays_on == "unit" else -0.3


@_RATERS.word("pay_gold")
@_RATERS.word("pay_occupy")
def _pay_from_unit(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    unit, play = get_unit(state, action["unit"]), present(state.play)
    design = state.defs[play.key]
    return 0.5 * min(supply(state, unit, design), design.cost - play.paid)


@_RATERS.word("begin_maneuver")
def _begin_maneuver(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    unit = get_unit(state, action["unit"])
    best = max(_destination_value(outlook, unit, *end) for end in destinations(state, unit))
    return best - _destination_value(outlook, unit, unit.space, unit.airborne, moved=False) - 0.1


@_RATERS.word("maneuver")
def _maneuver(outlook: Outlook, action: Action) -> float:
    unit = get_unit(outlook.state, present(outlook.state.maneuver).unit)
    return _destination_value(outlook, unit, GRID.by_name[action["to"]], action["airborne"])


def _destination_value(
    outlook: Outlook, unit: Unit, space: Space, airborne: bool, moved: bool = True
) -> float:
    state = outlook.state
    design = state.defs[unit.card.key]
    if space == state.gate:
        return -3.0 if outlook.is_needed_at_home(unit, design) else gate_value(state, unit)
    value = outlook.space_value(unit, design, space, airborne)
    if state.ap > moved:
        value += 0.8 * outlook.best_attack(unit, design, space, airborne)
    return value


@_RATERS.word("begin_attack")
def _begin_attack(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    attacker = get_unit(state, action["unit"])
    return max(_attack_value(state, attacker, target) for target in attack_targets(state, attacker))


def _attack_value(state: State, attacker: Unit, target: Unit) -> float:
    """Alone, or with all who could join if that does more."""
    joiners = could_join(state, Attack([attacker.card.id], target.card.id))
    powers = [attacker.attack] + [unit.attack for unit in joiners]
    alone = attack_value(state, target, attacker.attack, attacker.attack)
    together = attack_value(state, target, sum(powers), max(powers)) - 0.5 * len(joiners)
    retaliation = 0 if target.occupied else state.defs[target.card.key].retaliate
    return max(alone, together) - 0.5 * harm(state, attacker, retaliation)


@_RATERS.word("add_attacker")
def _add_attacker(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    attack = present(state.attack)
    target, extra = get_unit(state, attack.target), get_unit(state, action["unit"]).attack
    powers = [get_unit(state, unit_id).attack for unit_id in attack.attackers]
    after = attack_value(state, target, sum(powers) + extra, max(*powers, extra))
    return after - attack_value(state, target, sum(powers), max(powers)) - 0.5


@_RATERS.word("block")
@_RATERS.word("no_block")
def _block(outlook: Outlook, action: Action) -> float:
    state = outlook.state
    attack = present(state.attack)
    target, blocked = get_unit(state, attack.target), find_unit(state, action.get("attacker"))
    loss = harm(state, target, attack_damage(state, attack, blocked))
    if blocked is None:
        return -loss
    return harm(state, blocked, state.defs[target.card.key].retaliate) - loss - 0.1
