"""Abilities that fire by themselves. They take no choices and open no windows (DG-G34)."""

from projections.games.dreadgate.cards.vocabulary import Ability, Trigger
from projections.games.dreadgate.effects.abilities import resolve, subjects
from projections.games.dreadgate.effects.endings import check_victory
from projections.games.dreadgate.effects.targets import Source, source_of_unit
from projections.games.dreadgate.state import NOWHERE, Death, Lasting, State, Unit


def settle(state: State) -> None:
    """Follow up a whole attack, maneuver or effect: victory first, then death triggers."""
    check_victory(state)
    while state.deaths:
        deaths, state.deaths = state.deaths, []
        for death in sorted(deaths, key=lambda death: _precedence(state, death)):
            if not state.halted:
                source = Source(death.owner, death.key, death.space)
                _fire(state, source, state.defs[death.key].by_trigger["on_death"])
                check_victory(state)


def fire_deploy_trigger(state: State, unit: Unit) -> None:
    if abilities := state.defs[unit.card.key].by_trigger.get("on_deploy"):
        _fire(state, source_of_unit(unit), abilities)
        settle(state)


def fire_turn_triggers(state: State, trigger: Trigger) -> None:
    """Fire the active player's cards, and any card on a space that one of their units visits."""
    defs, active, visited = state.defs, state.active, set()
    due: list[tuple[Unit | Lasting, Unit | None]] = []
    for each in state.units:
        if each.owner == active:
            visited.add(each.space)
            if trigger in defs[each.card.key].by_trigger:
                due.append((each, each))
        for lasting in each.attachments:
            if lasting.owner == active and trigger in defs[lasting.card.key].by_trigger:
                due.append((lasting, each))
    for lasting in state.fixtures:
        design = defs[lasting.card.key]
        works_unvisited = lasting.owner == active and design.type != "place"
        if (works_unvisited or lasting.space in visited) and trigger in design.by_trigger:
            due.append((lasting, None))
    if len(due) > 1:
        due.sort(key=lambda pair: _precedence(state, pair[0]))
    for piece, unit in due:
        if state.halted or not _in_play(state, piece, unit):
            continue
        source = Source(piece.owner, piece.card.key, (unit or piece).space, unit)
        abilities = [a for a in defs[source.key].by_trigger[trigger] if _is_due(state, source, a)]
        if abilities:
            _fire(state, source, abilities)
            settle(state)


def _precedence(state: State, piece: Unit | Lasting | Death) -> tuple[int, int]:
    return (piece.owner - state.active) % state.seats, piece.since


def _in_play(state: State, piece: Unit | Lasting, unit: Unit | None) -> bool:
    if unit is None:
        return piece in state.fixtures
    return unit.space != NOWHERE and (piece is unit or piece in unit.attachments)


def _is_due(state: State, source: Source, ability: Ability) -> bool:
    if ability.target.kind == "visitor":
        return bool(subjects(state, source, ability.target))
    return source.seat == state.active


def _fire(state: State, source: Source, abilities: list[Ability]) -> None:
    state.emit("triggered", seat=source.seat, card=source.key, trigger=abilities[0].trigger)
    for ability in abilities:
        resolve(state, source, ability)
