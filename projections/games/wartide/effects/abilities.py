"""Carrying out card text: events as they resolve, income, and triggers."""

from collections.abc import Callable, Iterator, Sequence

from projections.games.kit.effects import Modifier, Vocabulary
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.kit.windows import opponents
from projections.games.kit.zones import move, put
from projections.games.wartide.cards import Design, Effect, Timing
from projections.games.wartide.effects.board import find_field, routes
from projections.games.wartide.effects.endings import draw_card
from projections.games.wartide.effects.fields import destroy_field, set_off_field
from projections.games.wartide.effects.units import (
    discard,
    is_on_side,
    lift,
    relocate,
    remove_dead,
    report,
    set_off,
    wound,
)
from projections.games.wartide.state import State, Target, Triggered, Unit

_ON_UNIT: Vocabulary[Callable[[State, Effect, Unit], None]] = Vocabulary()
#: Each takes its own targets, if it has any, off the front of the card's.
_ON_TABLE: Vocabulary[Callable[[State, Effect, Seat, Iterator[Target]], None]] = Vocabulary()


def carry_out(state: State, seat: Seat, design: Design, targets: Sequence[Target]) -> None:
    """An event's lines, in order. A line whose target an earlier one removed does nothing."""
    remaining = iter(targets)
    units: list[Unit] = []
    for line in design.effects:
        if state.result is not None or state.players[seat].home is None:
            return
        if line.effect in _ON_TABLE:
            _ON_TABLE[line.effect](state, line, seat, remaining)
            continue
        if line.target == "same":
            units = [unit for unit in units if unit.card.id in state.units]
        else:
            target = 0 if line.target == "all_units" else next(remaining)
            units = _units_at(state, line, seat, target)
        _affect(state, line, units)


def units_meant(state: State, line: Effect, seat: Seat, centre: Space) -> list[Unit]:
    """Those that a line about an area applies to."""
    distance = state.grid.distance[centre]
    radius = {"units_on": 0, "units_near": 1}.get(line.target, len(distance))
    units = state.units.values()
    return [u for u in units if distance[u.space] <= radius and is_on_side(u, line.side, seat)]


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


def fire_turn_triggers(state: State, timing: Timing) -> None:
    """The active player's triggers, oldest card first (WT-G15)."""
    seat, defs = state.active, state.defs
    for field in state.board.values():
        if field.face_up and field.controller == seat:
            set_off_field(state, timing, field)
    for unit in state.units.values():
        if unit.seat == seat and (unit.gear or defs[unit.card.key].triggers):
            set_off(state, timing, unit)
    if state.triggered:
        # A card gets its id as it is played, and ids count upwards.
        state.triggered.sort(key=lambda due: (len(due.id), due.id))
        fire_triggers(state)


def fire_triggers(state: State) -> None:
    """Carry out all that is due, and then all that this sets off."""
    while state.triggered:
        due = state.triggered.pop(0)
        for line in state.defs[due.key].effects:
            if line.timing == due.timing and _still_works(state, due):
                _trigger(state, line, due)


def _still_works(state: State, due: Triggered) -> bool:
    if state.result is not None or state.players[due.seat].home is None:
        return False
    return due.timing not in ("turn_start", "turn_end") or not due.unit or due.unit in state.units


def _trigger(state: State, line: Effect, due: Triggered) -> None:
    if line.target == "owner":
        state.emit("triggered", seat=due.seat, card=due.key, id=due.id)
        _ON_TABLE[line.effect](state, line, due.seat, iter(()))
        return
    named = {"self": due.unit, "bearer": due.unit, "other_unit": due.other}
    units = _units_at(state, line, due.seat, named.get(line.target, due.field))
    if line.effect == "heal":
        units = [unit for unit in units if unit.damage_taken]
    if units:
        state.emit("triggered", seat=due.seat, card=due.key, id=due.id)
        _affect(state, line, units)


def _units_at(state: State, line: Effect, seat: Seat, target: Target) -> list[Unit]:
    if isinstance(target, str):
        return [state.units[target]] if target in state.units else []
    if line.target == "all_units":
        return units_meant(state, line, seat, 0)
    field = find_field(state, target)
    return units_meant(state, line, seat, field.space) if field else []


def _affect(state: State, line: Effect, units: Sequence[Unit]) -> None:
    for unit in units:
        _ON_UNIT[line.effect](state, line, unit)
    if line.effect != "recall":
        remove_dead(state, units)


@_ON_UNIT.word("ready")
def _ready(state: State, line: Effect, unit: Unit) -> None:
    unit.activated_on = 0
    report(state, "readied", unit)


@_ON_UNIT.word("recall")
def _recall(state: State, line: Effect, unit: Unit) -> None:
    lift(state, unit, "recalled")
    put(state, state.players[unit.seat].hand, unit.card)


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


@_ON_TABLE.word("recover")
def _recover(state: State, line: Effect, seat: Seat, _: Iterator[Target]) -> None:
    player = state.players[seat]
    units = [card for card in player.discard.cards if state.defs[card.key].type == "unit"]
    for card in units[-line.n :]:
        move(state, card, player.discard, player.hand)
        state.emit("recovered", seat=seat, card=card.key)


@_ON_TABLE.word("mill")
def _mill(state: State, line: Effect, seat: Seat, _: Iterator[Target]) -> None:
    for opponent in opponents(seat, state.seats):
        player = state.players[opponent]
        cards = player.deck.cards[-line.n :][::-1]
        if cards and player.home is not None:
            for card in cards:
                move(state, card, player.deck, player.discard)
            state.emit("milled", seat=opponent, cards=[card.key for card in cards])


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
