"""Carrying out card text: events as they resolve, income, and triggers."""

from collections.abc import Callable, Iterator, Sequence

from projections.games.kit.effects import Modifier, Vocabulary
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.wartide.cards import Design, Effect, Timing
from projections.games.wartide.effects.board import find_field, routes
from projections.games.wartide.effects.endings import draw_card
from projections.games.wartide.effects.fields import destroy_field
from projections.games.wartide.effects.units import (
    discard,
    is_on_side,
    relocate,
    remove_dead,
    report,
    units_on,
    wound,
)
from projections.games.wartide.state import Field, State, Target, Unit

_ON_UNIT: Vocabulary[Callable[[State, Effect, Unit], None]] = Vocabulary()
#: Each takes its own targets, if it has any, off the front of the card's.
_ON_TABLE: Vocabulary[Callable[[State, Effect, Seat, Iterator[Target]], None]] = Vocabulary()


def carry_out(state: State, seat: Seat, design: Design, targets: Sequence[Target]) -> None:
    """An event's lines, in order. A line whose target an earlier one removed does nothing."""
    remaining = iter(targets)
    for line in design.effects:
        if state.result is not None or state.players[seat].home is None:
            return
        if line.effect in _ON_TABLE:
            _ON_TABLE[line.effect](state, line, seat, remaining)
            continue
        target = next(remaining)
        if isinstance(target, str):
            _affect(state, line, [state.units[target]] if target in state.units else [])
        elif (field := find_field(state, target)) is not None:
            _affect(state, line, _units_meant(state, line, seat, field.space))


def income(state: State, seat: Seat) -> int:
    """WT-11, WT-G7."""
    defs, total = state.defs, 0
    for field in state.board.values():
        if field.face_up and field.controller == seat and field.card is not None:
            design = defs[field.card.key]
            total += design.income + design.home_income * field.home_bonus
    for unit in state.units.values():
        if unit.seat == seat:
            total += defs[unit.card.key].income
            for item in unit.gear:
                total += defs[item.key].income
    return total


def fire_triggers(state: State, timing: Timing) -> None:
    """The active player's triggers, oldest card first (WT-G15)."""
    seat, defs = state.active, state.defs
    due: list[tuple[Card, Field | Unit]] = [
        (field.card, field)
        for field in state.board.values()
        if field.face_up and field.controller == seat and field.card
        if timing in defs[field.card.key].triggers
    ]
    for unit in state.units.values():
        if unit.seat == seat:
            for card in (unit.card, *unit.gear):
                if timing in defs[card.key].triggers:
                    due.append((card, unit))
    # A card gets its id as it is played, and ids count upwards.
    due.sort(key=lambda entry: (len(entry[0].id), entry[0].id))
    for card, holder in due:
        for line in defs[card.key].effects:
            if line.timing == timing and _is_in_play(state, seat, holder):
                _trigger(state, line, card, holder)


def _is_in_play(state: State, seat: Seat, holder: Field | Unit) -> bool:
    if state.players[seat].home is None:
        return False
    return isinstance(holder, Field) or holder.card.id in state.units


def _trigger(state: State, line: Effect, card: Card, holder: Field | Unit) -> None:
    seat = state.active
    if line.target == "owner":
        state.emit("triggered", seat=seat, card=card.key, id=card.id)
        _ON_TABLE[line.effect](state, line, seat, iter(()))
        return
    if line.target == "bearer" and isinstance(holder, Unit):
        units = [holder]
    else:
        units = _units_meant(state, line, seat, holder.space)
    if line.effect == "heal":
        units = [unit for unit in units if unit.damage_taken]
    if units:
        state.emit("triggered", seat=seat, card=card.key, id=card.id)
        _affect(state, line, units)


def _units_meant(state: State, line: Effect, seat: Seat, space: Space) -> list[Unit]:
    return [unit for unit in units_on(state, space) if is_on_side(unit, line.side, seat)]


def _affect(state: State, line: Effect, units: Sequence[Unit]) -> None:
    for unit in units:
        _ON_UNIT[line.effect](state, line, unit)
    remove_dead(state, units)


@_ON_UNIT.word("damage")
def _damage(state: State, line: Effect, unit: Unit) -> None:
    wound(state, unit, line.n)


@_ON_UNIT.word("heal")
def _heal(state: State, line: Effect, unit: Unit) -> None:
    amount = min(line.n, unit.damage_taken)
    unit.damage_taken -= amount
    report(state, "healed", unit, amount=amount)


@_ON_UNIT.word("modify")
def _modify(state: State, line: Effect, unit: Unit) -> None:
    assert line.stat is not None
    unit.modifiers.append(Modifier(line.stat, line.n, line.duration))
    report(state, "modified", unit, stat=line.stat, amount=line.n, duration=line.duration)


@_ON_TABLE.word("gain")
def _gain(state: State, line: Effect, seat: Seat, _: Iterator[Target]) -> None:
    player = state.players[seat]
    player.resources += line.n
    state.emit("gained", seat=seat, amount=line.n, total=player.resources)


@_ON_TABLE.word("draw")
def _draw(state: State, line: Effect, seat: Seat, _: Iterator[Target]) -> None:
    for _count in range(line.n):
        if state.players[seat].home is not None:
            draw_card(state, seat)


@_ON_TABLE.word("move")
def _move(state: State, line: Effect, seat: Seat, targets: Iterator[Target]) -> None:
    unit = state.units.get(str(next(targets)))
    field = find_field(state, int(next(targets)))
    if unit is None or field is None or field.space == unit.space:
        return
    if field.space in routes(state, unit.space, line.n):
        relocate(state, unit, field.space)


@_ON_TABLE.word("cancel")
def _cancel(state: State, line: Effect, seat: Seat, targets: Iterator[Target]) -> None:
    target = next(targets)
    for place, item in enumerate(state.stack):
        if item.card is not None and item.card.id == target:
            del state.stack[place]
            discard(state, item.card)
            state.emit("cancelled", seat=item.seat, card=item.card.key, id=item.card.id)
            return


@_ON_TABLE.word("destroy_field")
def _destroy_field(state: State, line: Effect, seat: Seat, targets: Iterator[Target]) -> None:
    field = find_field(state, int(next(targets)))
    if field is not None:
        destroy_field(state, field, seat)
