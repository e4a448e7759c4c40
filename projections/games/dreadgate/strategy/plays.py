"""What playing a card, or using a unit's talent, is worth."""

from projections.games.dreadgate.cards import GROUND_SPEED, Aim, Design
from projections.games.dreadgate.cards.vocabulary import (
    CHOSEN_TARGETS,
    PLAYER_VERBS,
    Ability,
    Effect,
)
from projections.games.dreadgate.effects.abilities import (
    Heading,
    heading_between,
    push_end,
    subjects,
)
from projections.games.dreadgate.effects.board import GRID, STEPS, fixture_at, get_unit, present
from projections.games.dreadgate.effects.targets import Source, attack_targets, newest_item, options
from projections.games.dreadgate.moves.units import cannot_attack_now
from projections.games.dreadgate.state import Pick, State, Unit
from projections.games.dreadgate.strategy.outlook import (
    PROGRESS,
    Outlook,
    attack_value,
    gate_value,
    harm,
    maneuvers_to,
)
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card

#: How often a lasting card's turn trigger is expected to fire to some purpose.
_REPEATS = 1.2


def effects_value(outlook: Outlook, source: Source, design: Design, aims: list[Aim]) -> float:
    """With the best pick for each target."""
    value = 0.0
    for aim in aims:
        if aim.kind != "direction":
            picks = options(outlook.state, source, aim)
            value += max((pick_value(outlook, source, aim, pick) for pick in picks), default=0.0)
    if not design.stays_on:
        for ability in design.abilities:
            if ability.trigger in ("on_play", "activated"):
                value += _ability_value(outlook, source, ability)
    return value


def pick_value(outlook: Outlook, source: Source, aim: Aim, pick: Pick) -> float:
    state = outlook.state
    if pick.field == "player":
        effects = present(aim.ability).effects
        return sum(_player_value(outlook, effect, int(pick.value)) for effect in effects)
    if pick.field == "space":
        return _space_pick_value(outlook, source, aim, GRID.by_name[str(pick.value)])
    unit = get_unit(state, pick.value)
    if aim.kind == "host":
        return _lasting_value(outlook, Source(source.seat, source.key, unit.space, unit))
    if aim.kind == "item":
        return _loss_value(outlook, present(newest_item(state, unit)).card)
    effects = present(aim.ability).effects
    if aim.kind == "strike":
        return attack_value(state, unit, effects[0].n, effects[0].n)
    return sum(_unit_value(outlook, effect, unit) for effect in effects)


def push_value(outlook: Outlook, unit: Unit, heading: Heading, steps: int) -> float:
    state = outlook.state
    end = push_end(state, unit, heading, steps)
    if end == unit.space:
        return 0.0
    if end == state.gate:
        gain = gate_value(state, unit)
    else:
        gain = -_disruption(state, unit)
        if state.gate is not None:
            before = _maneuvers(state, unit, unit.space, state.gate)
            gain += PROGRESS * (before - _maneuvers(state, unit, end, state.gate))
    return _sign(outlook, unit.owner) * gain


def _sign(outlook: Outlook, seat: Seat) -> int:
    return -1 if (seat ^ outlook.seat) & 1 else 1


def _maneuvers(state: State, unit: Unit, space: Space, gate: Space) -> int:
    return maneuvers_to(gate, state.defs[unit.card.key], unit.speed, space, unit.airborne)


def _disruption(state: State, unit: Unit) -> float:
    """What its owner loses if this unit's declared maneuver is stopped."""
    maneuver = state.maneuver
    if maneuver is None or maneuver.unit != unit.card.id:
        return 0.0
    return min(gate_value(state, unit), 8.0) if maneuver.to == state.gate else 1.0


def _loss_value(outlook: Outlook, card: Card) -> float:
    return -0.5 * _sign(outlook, present(card.owner)) * outlook.state.defs[card.key].cost


def _space_pick_value(outlook: Outlook, source: Source, aim: Aim, space: Space) -> float:
    state = outlook.state
    if aim.kind == "edge":
        return _deployment_value(outlook, state.defs[source.key], space)
    if aim.kind == "site":
        return _lasting_value(outlook, Source(source.seat, source.key, space))
    if aim.kind != "space":
        return _loss_value(outlook, present(fixture_at(state, space)).card)
    value, gate = 0.0, present(state.gate)
    for unit in state.units:
        nearer = _maneuvers(state, unit, unit.space, gate)
        nearer -= _maneuvers(state, unit, unit.space, space)
        value += _sign(outlook, unit.owner) * (nearer - 0.5 * _disruption(state, unit))
    return value


def _deployment_value(outlook: Outlook, design: Design, space: Space) -> float:
    card = Card("", design.id, outlook.seat)
    unit = Unit(card, outlook.seat, 0, space, design.vitality, 0, design.flying)
    unit.attack, unit.defense, unit.range = design.attack, design.defense, design.range
    unit.speed = GROUND_SPEED if design.flying else design.speed
    value = outlook.space_value(unit, design, space, design.flying)
    return value + outlook.best_attack(unit, design, space, design.flying)


def _lasting_value(outlook: Outlook, source: Source) -> float:
    value = 0.0
    for ability in outlook.state.defs[source.key].abilities:
        if ability.target.kind == "visitor":
            value += _visit_value(outlook, source.space)
        else:
            repeats = _REPEATS if ability.trigger in ("turn_start", "turn_end") else 1.0
            value += repeats * _ability_value(outlook, source, ability)
    return value


def _visit_value(outlook: Outlook, space: Space) -> float:
    """A card on a space helps whoever is near enough to step on it."""
    near = [unit for unit in outlook.state.units if STEPS["all"][unit.space][space] == 1]
    return 0.4 * sum(_sign(outlook, unit.owner) for unit in near)


def _ability_value(outlook: Outlook, source: Source, ability: Ability) -> float:
    """For an ability that takes no choice; the others are valued by their picks."""
    if ability.target.kind in CHOSEN_TARGETS:
        return 0.0
    value = 0.0
    for effect in ability.effects:
        if effect.do in PLAYER_VERBS:
            value += _player_value(outlook, effect, source.seat)
            continue
        for unit in subjects(outlook.state, source, ability.target):
            value += _unit_value(outlook, effect, unit, ability.trigger == "while_attached")
    return value


def _player_value(outlook: Outlook, effect: Effect, seat: Seat) -> float:
    state = outlook.state
    player = state.players[seat]
    if effect.do == "draw":
        gain = outlook.card_value * min(effect.n, len(player.deck.cards))
    elif effect.do == "recycle_random":
        gain = -0.7 * min(effect.n, len(player.hand.cards))
    else:
        gain = 0.7 * state.ap_gained(effect.n) * (seat == state.active)
    return _sign(outlook, seat) * gain


def _unit_value(outlook: Outlook, effect: Effect, unit: Unit, standing: bool = False) -> float:
    if effect.do == "push":
        neighbours = GRID.neighbours["all"][unit.space]
        headings = (heading_between(unit.space, toward) for toward in neighbours)
        return max(push_value(outlook, unit, heading, effect.n) for heading in headings)
    return _sign(outlook, unit.owner) * _benefit(outlook.state, effect, unit, standing)


def _benefit(state: State, effect: Effect, unit: Unit, standing: bool) -> float:
    """To the unit's owner."""
    match effect.do:
        case "damage":
            return -harm(state, unit, effect.n)
        case "kill":
            return -harm(state, unit, unit.vitality)
        case "heal":
            return 0.8 * max(0, min(effect.n, state.defs[unit.card.key].vitality - unit.vitality))
        case "gain_vitality":
            return 0.9 * effect.n
        case "modify":
            return effect.n * _stat_value(state, effect, unit, standing)
        case "occupy":
            return 0.0 if unit.occupied else -0.3 - _disruption(state, unit)
        case "unoccupy":
            return unit.occupied * (0.6 * unit.defense if _is_attacked(state, unit) else 0.3)
        case _:
            return -0.3 * unit.airborne


def _stat_value(state: State, effect: Effect, unit: Unit, standing: bool) -> float:
    """One point of a stat."""
    lasts = standing or effect.duration == "round"
    if effect.stat == "speed":
        return (1.3 if unit.speed == 1 else 0.4) if lasts else 0.4
    value = (0.8 if standing and state.to_the_last else 0.25) if lasts else 0.0
    if effect.stat == "defense":
        return value + 0.6 * _is_attacked(state, unit)
    ready = unit.owner == state.active and not cannot_attack_now(unit, state.defs[unit.card.key])
    return value + 0.6 if ready and attack_targets(state, unit) else value


def _is_attacked(state: State, unit: Unit) -> bool:
    return state.attack is not None and state.attack.target == unit.card.id
