"""What a card, an attack or a unit's talent may be aimed at."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from msgspec import Struct

from projections.games.dreadgate.cards import Aim, Design
from projections.games.dreadgate.cards.vocabulary import Target
from projections.games.dreadgate.effects.board import (
    EDGE,
    GRID,
    INNER,
    LINE_DISTANCE,
    NAMES,
    STEPS,
    find_unit,
    get_unit,
    on_side,
    present,
    spaces_with_cards,
)
from projections.games.dreadgate.state import NOWHERE, Lasting, Pick, Play, State, Unit
from projections.games.kit.effects import Vocabulary
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat

SPACE_PICKS = [Pick("space", name) for name in NAMES]
_unit_pick = lru_cache(partial(Pick, "unit"))


class Source(Struct, gc=False):
    """Where an effect comes from."""

    seat: Seat
    key: str
    space: Space = NOWHERE
    #: The unit that the card is, or is attached to.
    unit: Unit | None = None


def source_of_unit(unit: Unit) -> Source:
    return Source(unit.owner, unit.card.key, unit.space, unit)


def source_of_play(state: State, play: Play) -> Source:
    if play.user is None:
        return Source(play.seat, play.key)
    return source_of_unit(get_unit(state, play.user))


def fits(state: State, source: Source, wanted: Target, unit: Unit) -> bool:
    if not on_side(wanted, source.seat, unit.owner):
        return False
    if wanted.max_vitality is not None and unit.vitality > wanted.max_vitality:
        return False
    return wanted.range is None or _in_range(state, source, wanted.range, unit.space)


def can_hit(attacker: Unit, design: Design, target: Unit) -> bool:
    distance = LINE_DISTANCE[design.strikes][attacker.space][target.space]
    return distance <= attacker.range and (distance > 1 or attacker.airborne or not target.airborne)


def talent_can_hit(user: Unit, design: Design, wanted: Target, target: Unit) -> bool:
    """A damaging talent runs along the unit's lines, and reaches airborne units at any distance."""
    if wanted.max_vitality is not None and target.vitality > wanted.max_vitality:
        return False
    return LINE_DISTANCE[design.strikes][user.space][target.space] <= (wanted.range or user.range)


def attack_targets(state: State, attacker: Unit) -> list[Unit]:
    design = state.defs[attacker.card.key]
    return [
        unit
        for unit in state.units
        if (unit.owner ^ attacker.owner) & 1 and can_hit(attacker, design, unit)
    ]


def newest_item(state: State, unit: Unit) -> Lasting | None:
    """The item that is hit by aiming at its bearer."""
    for attachment in reversed(unit.attachments):
        if state.defs[attachment.card.key].type == "item":
            return attachment
    return None


def options(state: State, source: Source, aim: Aim) -> Iterator[Pick]:
    """The legal picks for any step but a push's direction."""
    return _OPTIONS[aim.kind](state, source, aim.target)


def open_options(state: State, play: Play) -> list[Pick]:
    """The legal picks for a play's next step."""
    aim = state.aims(play)[len(play.picks)]
    if aim.kind == "direction":
        pushed = get_unit(state, play.picks[-1].value)
        return [SPACE_PICKS[space] for space in GRID.neighbours["all"][pushed.space]]
    return list(options(state, source_of_play(state, play), aim))


def can_aim(state: State, source: Source, aims: list[Aim]) -> bool:
    for aim in aims:
        if aim.kind != "direction" and not any(_OPTIONS[aim.kind](state, source, aim.target)):
            return False
    return True


def has_targets(state: State, seat: Seat, design: Design) -> bool:
    """Whether every target that a card needs is there (DG-G10)."""
    if design.needs_only_room and len(state.units) + len(state.fixtures) < len(EDGE):
        return True
    source = Source(seat, design.id)
    if design.windows:
        subject = find_unit(state, state.trigger_unit)
        for ability in design.abilities:
            needs_subject = ability.target.kind == "trigger_unit"
            if needs_subject and not (subject and fits(state, source, ability.target, subject)):
                return False
    return can_aim(state, source, design.play_aims)


def _in_range(state: State, source: Source, reach: int | None, space: Space) -> bool:
    if reach is None:
        return True
    steps = STEPS["all"][space]
    if source.space != NOWHERE:
        return steps[source.space] <= reach
    return any(steps[u.space] <= reach for u in state.units if not (u.owner ^ source.seat) & 1)


_OPTIONS: Vocabulary[Callable[[State, Source, Target], Iterator[Pick]]] = Vocabulary()


@_OPTIONS.word("edge")
def _edge_spaces(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    held = {unit.space for unit in state.units}
    return (SPACE_PICKS[space] for space in EDGE if space not in held)


@_OPTIONS.word("site")
def _free_spaces(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    crowded = spaces_with_cards(state)
    return (SPACE_PICKS[space] for space in GRID.spaces if space not in crowded)


@_OPTIONS.word("space")
def _gate_spaces(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    if state.gate is not None:
        crowded = spaces_with_cards(state)
        for space in INNER:
            if space not in crowded and _in_range(state, source, wanted.range, space):
                yield SPACE_PICKS[space]


@_OPTIONS.word("host")
def _hosts(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    is_item = state.defs[source.key].type == "item"
    for unit in state.units:
        if unit.owner == source.seat if is_item else on_side(wanted, source.seat, unit.owner):
            yield _unit_pick(unit.card.id)


@_OPTIONS.word("unit")
def _units(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    for unit in state.units:
        if fits(state, source, wanted, unit):
            yield _unit_pick(unit.card.id)


@_OPTIONS.word("strike")
def _struck_units(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    user, design = present(source.unit), state.defs[source.key]
    for unit in state.units:
        if (unit.owner ^ user.owner) & 1 and talent_can_hit(user, design, wanted, unit):
            yield _unit_pick(unit.card.id)


@_OPTIONS.word("place")
def _fixtures(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    for fixture in state.fixtures:
        if (
            state.defs[fixture.card.key].type == wanted.kind
            and on_side(wanted, source.seat, fixture.owner)
            and _in_range(state, source, wanted.range, fixture.space)
        ):
            yield SPACE_PICKS[fixture.space]


@_OPTIONS.word("item")
def _items(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    for unit in state.units:
        if newest_item(state, unit) and fits(state, source, wanted, unit):
            yield _unit_pick(unit.card.id)
    yield from _fixtures(state, source, wanted)


@_OPTIONS.word("player")
def _players(state: State, source: Source, wanted: Target) -> Iterator[Pick]:
    for seat, player in enumerate(state.players):
        if not player.out and on_side(wanted, source.seat, seat):
            yield Pick("player", seat)
