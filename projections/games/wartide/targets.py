"""What a card may be aimed at, when it is played and again as it resolves."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from projections.games.kit.effects import Vocabulary
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.wartide.board import (
    back_row,
    destinations,
    find_field,
    has_way_out,
    routes,
)
from projections.games.wartide.cards import Aim, Design, Effect
from projections.games.wartide.state import MAX_GEAR, MAX_UNITS, State, Target, Unit
from projections.games.wartide.units import is_on_side

#: A card's instance id, or a space.
Option: TypeAlias = str | Space

#: Nobody chooses these: they are whatever the reaction answers.
IMPLIED = ("acting_unit", "announced_event")

_OPTIONS: Vocabulary[Callable[[State, Seat, Effect | None], Sequence[Option]]] = Vocabulary()


def options(state: State, seat: Seat, aim: Aim, named: Sequence[Target]) -> Sequence[Option]:
    """The legal choices for a card's next target, after those already `named`."""
    if aim.kind == "destination" and aim.effect is not None:
        return destinations(state, state.units[str(named[-1])].space, aim.effect.n)
    return _OPTIONS[aim.kind](state, seat, aim.effect)


def has_targets(state: State, seat: Seat, design: Design) -> bool:
    """Whether a play could be completed (WT-G15)."""
    if design.type == "unit":
        return has_room(state, seat)
    if design.type == "event":
        for kind, effect in design.aims:
            if kind != "destination" and not _OPTIONS[kind](state, seat, effect):
                return False
    # Equipment and fields can always go to the home.
    return True


def has_room(state: State, seat: Seat) -> bool:
    """WT-G9."""
    units = state.units
    return len(units) < MAX_UNITS or sum(unit.seat == seat for unit in units.values()) < MAX_UNITS


def still_legal(state: State, seat: Seat, design: Design, targets: Sequence[Target]) -> bool:
    """Whether every target of a card that has just left the stack still holds (WT-G24)."""
    for place, (aim, target) in enumerate(zip(design.aims, targets, strict=True)):
        now: Option = target
        if isinstance(target, int):
            field = find_field(state, target)
            if field is None:
                return False
            now = field.space
        if aim.kind == "destination" and aim.effect is not None:
            # The unit may have been brought there meanwhile, which is a route of no steps.
            mover = state.units[str(targets[place - 1])]
            if now not in routes(state, mover.space, aim.effect.n):
                return False
        elif now not in _OPTIONS[aim.kind](state, seat, aim.effect):
            return False
    return True


@_OPTIONS.word("back_row")
def _back_row(state: State, seat: Seat, _: Effect | None) -> Sequence[Option]:
    return back_row(state, seat)


@_OPTIONS.word("bearer_or_back_row")
def _bearer_or_back_row(state: State, seat: Seat, _: Effect | None) -> Sequence[Option]:
    units = state.units.items()
    bearers = [id_ for id_, unit in units if unit.seat == seat and len(unit.gear) < MAX_GEAR]
    return [*bearers, *back_row(state, seat)]


@_OPTIONS.word("own_field")
def _own_field(state: State, seat: Seat, _: Effect | None) -> Sequence[Option]:
    return [space for space, field in state.board.items() if field.controller == seat]


@_OPTIONS.word("field")
def _any_field(state: State, seat: Seat, _: Effect | None) -> Sequence[Option]:
    return list(state.board)


@_OPTIONS.word("unit")
def _unit(state: State, seat: Seat, effect: Effect | None) -> Sequence[Option]:
    return [id_ for id_, unit in state.units.items() if _suits(state, seat, effect, unit)]


@_OPTIONS.word("acting_unit")
def _acting_unit(state: State, seat: Seat, effect: Effect | None) -> Sequence[Option]:
    unit = state.units.get(state.stack[-1].unit) if state.stack else None
    return [unit.card.id] if unit is not None and _suits(state, seat, effect, unit) else []


@_OPTIONS.word("announced_event")
def _announced_event(state: State, seat: Seat, _: Effect | None) -> Sequence[Option]:
    card = state.stack[-1].card if state.stack else None
    return [card.id] if card is not None and state.defs[card.key].type == "event" else []


def _suits(state: State, seat: Seat, effect: Effect | None, unit: Unit) -> bool:
    assert effect is not None
    if not is_on_side(unit, effect.side, seat):
        return False
    return effect.effect != "move" or has_way_out(state, unit.space)
