"""What a card, a move or an attack may be aimed at, when announced and again as it resolves."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from projections.games.kit.effects import Vocabulary
from projections.games.kit.grid import Grid, Space
from projections.games.kit.moves import Objection
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.wartide.cards import Aim, Design, Effect
from projections.games.wartide.effects.board import back_row, find_field, has_way_out, routes
from projections.games.wartide.effects.units import is_on_side, range_of
from projections.games.wartide.state import MAX_GEAR, Announced, State, Target, Unit

#: Nobody chooses these: they are whatever the reaction answers.
IMPLIED = ("acting_unit", "announced_event")


class Option(Struct, gc=False):
    """Something that could be named, with the rule that forbids it, if one does."""

    #: A card's instance id, or a space.
    target: str | Space
    name: str
    objection: Objection | None = None
    #: How far away it is, and how far is allowed.
    distance: int = 0
    reach: int = 0


def _about(rule: str, message: str) -> Objection:
    return Objection(rule, lambda _state, _seat, option: message.format(option))


FULL_OF_GEAR = Objection("WT-G9", f"That unit already holds {MAX_GEAR} pieces of equipment.")
_CUT_OFF = Objection("WT-34", "That unit is surrounded by holes and cannot move.")
_HOLE = {
    rule: _about(rule, "{0.name} is a hole; choose a space that has a field.")
    for rule in ("WT-33", "WT-34")
}
_NO_ROUTE = _about("WT-34", "Every route to {0.name} that is short enough crosses a hole.")
_STAYS = "The unit is already on {0.name}; a move must go to another field."
_TOO_FAR = "{0.name} is {0.distance} steps away, none diagonal, and the unit may take {0.reach}."
_BAD_MOVE = {rule: (_about(rule, _STAYS), _about(rule, _TOO_FAR)) for rule in ("WT-27", "WT-G11")}
_FRIEND = Objection("WT-G12", "Only enemy units can be attacked.")
_ITSELF = Objection("WT-G12", "A unit cannot attack itself.")
_OUT_OF_RANGE = _about("WT-28", "That unit is {0.distance} away and the range is {0.reach}.")

_CANDIDATES: Vocabulary[Callable[[State, Seat, Effect | None], Iterable[Option]]] = Vocabulary()


def being_aimed(state: State) -> Announced:
    assert state.aiming is not None
    return state.aiming


def next_aim(state: State) -> Aim:
    """The target that the card being played needs next."""
    item = state.aiming
    assert item is not None and item.card is not None
    return state.defs[item.card.key].aims[len(item.targets)]


def candidates(
    state: State, seat: Seat, aim: Aim, named: Sequence[Target] = ()
) -> Iterable[Option]:
    """All that a card's next target could be, after those already `named`."""
    if aim.kind == "destination" and aim.effect is not None:
        return destinations(
            state, state.units[str(named[-1])], aim.effect.n, "WT-G11"
        ).by_name.values()
    return _CANDIDATES[aim.kind](state, seat, aim.effect)


def allowed(options: Iterable[Option]) -> list[str | Space]:
    return [option.target for option in options if option.objection is None]


def any_allowed(options: Iterable[Option]) -> bool:
    for option in options:  # noqa: SIM110 (a playout's hottest loop, and `any` is slower)
        if option.objection is None:
            return True
    return False


def has_targets(state: State, seat: Seat, event: Design) -> bool:
    """Whether the play of an event could be completed (WT-G15)."""
    for kind, effect in event.aims:
        if kind != "destination" and not any_allowed(_CANDIDATES[kind](state, seat, effect)):
            return False
    return True


def still_legal(state: State, seat: Seat, design: Design, targets: Sequence[Target]) -> bool:
    """Whether every target named for a card that is not on the stack still holds (WT-G24)."""
    for place, (aim, target) in enumerate(zip(design.aims, targets, strict=False)):
        now = target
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
        elif now not in allowed(candidates(state, seat, aim)):
            return False
    return True


class Ways(NamedTuple):
    """Every space as the end of a move, by name, and those of them that are allowed."""

    by_name: dict[str, Option]
    open: list[Option]


def destinations(state: State, unit: Unit, steps: int, rule: str = "WT-27") -> Ways:
    """For a move that `rule` governs. The result is shared."""
    return _destinations(state.grid, tuple(state.board), unit.space, steps, rule)


@lru_cache(maxsize=1024)
def _destinations(
    grid: Grid, fields: tuple[Space, ...], start: Space, steps: int, rule: str
) -> Ways:
    reached, (stays, too_far) = grid.reachable(start, steps, fields), _BAD_MOVE[rule]
    options = {}
    for space, name in enumerate(grid.names):
        distance = grid.distance[start][space]
        if space in reached:
            objection = None if distance else stays
        elif space in fields:
            objection = too_far if distance > steps else _NO_ROUTE
        else:
            objection = _HOLE["WT-34"]
        options[name] = Option(space, name, objection, distance, steps)
    return Ways(options, [option for option in options.values() if option.objection is None])


def attack_targets(state: State, source: Card) -> Iterable[Option]:
    unit = state.units[state.acting]
    reach = range_of(state, unit, source)
    distances, side = state.grid.distance[unit.space], unit.seat % 2
    for id_, other in state.units.items():
        distance = distances[other.space]
        objection = _OUT_OF_RANGE if distance > reach else None
        if state.rules == 1 and other.seat % 2 == side:
            objection = _FRIEND
        elif other is unit:
            objection = _ITSELF
        yield Option(id_, id_, objection, distance, reach)


def _spaces(state: State, spaces: Sequence[Space]) -> list[Option]:
    names = state.grid.names
    return [Option(space, names[space]) for space in spaces]


@_CANDIDATES.word("back_row")
def _back_row(state: State, seat: Seat, _: Effect | None) -> Iterable[Option]:
    return _spaces(state, back_row(state, seat))


@_CANDIDATES.word("bearer_or_back_row")
def _bearer_or_back_row(state: State, seat: Seat, _: Effect | None) -> Iterable[Option]:
    return [
        Option(id_, id_, FULL_OF_GEAR if state.is_full(unit) else None)
        for id_, unit in state.units.items()
        if unit.seat == seat
    ] + _spaces(state, back_row(state, seat))


@_CANDIDATES.word("own_field")
def _own_field(state: State, seat: Seat, _: Effect | None) -> Iterable[Option]:
    return _spaces(state, [s for s, field in state.board.items() if field.controller == seat])


@_CANDIDATES.word("field")
def _any_field(state: State, seat: Seat, _: Effect | None) -> Iterable[Option]:
    for space, name in enumerate(state.grid.names):
        yield Option(space, name, None if space in state.board else _HOLE["WT-33"])


@_CANDIDATES.word("unit")
def _unit(state: State, seat: Seat, effect: Effect | None) -> Iterable[Option]:
    assert effect is not None
    for id_, unit in state.units.items():
        if is_on_side(unit, effect.side, seat):
            is_stuck = effect.effect == "move" and not has_way_out(state, unit.space)
            yield Option(id_, id_, _CUT_OFF if is_stuck else None)


@_CANDIDATES.word("acting_unit")
def _acting_unit(state: State, seat: Seat, effect: Effect | None) -> Iterable[Option]:
    acting = state.stack[-1].unit if state.stack else ""
    return [option for option in _unit(state, seat, effect) if option.target == acting]


@_CANDIDATES.word("announced_event")
def _announced_event(state: State, seat: Seat, _: Effect | None) -> Iterable[Option]:
    card = state.stack[-1].card if state.stack else None
    return [Option(card.id, card.id)] if card and state.defs[card.key].type == "event" else []
