"""Units in play: their stats, their attacks, and what befalls them."""

from collections.abc import Sequence

from msgspec import Struct

from projections.games.kit.effects import bonus
from projections.games.kit.grid import Space
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, put
from projections.games.wartide.cards import Side, Stat, Timing
from projections.games.wartide.state import State, Triggered, Unit, allied


class Attack(Struct, gc=False):
    source: Card
    damage: int
    range: int


def is_on_side(unit: Unit, side: Side, seat: Seat) -> bool:
    """Whether a card of `seat`'s that speaks of own, friendly or enemy units means this one."""
    if side == "own":
        return unit.seat == seat
    return side == "any" or allied(seat, unit.seat) == (side == "friendly")


def units_on(state: State, space: Space) -> list[Unit]:
    return [unit for unit in state.units.values() if unit.space == space]


def stat(state: State, unit: Unit, name: Stat) -> int:
    """A stat with its equipment, effects and field counted in; never below 0."""
    defs = state.defs
    total = defs[unit.card.key].printed[name]
    for item in unit.gear:
        total += defs[item.key].printed[name]
    if unit.modifiers:
        total += bonus(unit.modifiers, name)
    field = state.board[unit.space]
    if field.face_up and field.card is not None and field.controller is not None:
        for aura in defs[field.card.key].auras:
            in_force = aura.timing == "static" or field.home_bonus
            if aura.stat == name and in_force and is_on_side(unit, aura.side, field.controller):
                total += aura.n
    return total if total > 0 else 0


def attacks(state: State, unit: Unit) -> list[Attack]:
    """The unit's own attack, and one for each weapon, which gets no bonuses (WT-G12)."""
    found = [Attack(unit.card, stat(state, unit, "damage"), stat(state, unit, "range"))]
    for item in unit.gear:
        weapon = state.defs[item.key].weapon
        if weapon is not None:
            found.append(Attack(item, weapon.damage, weapon.range))
    return found


def attack_with(state: State, unit: Unit, source: object) -> Attack | None:
    return next((each for each in attacks(state, unit) if each.source.id == source), None)


def range_of(state: State, unit: Unit, source: Card) -> int:
    weapon = state.defs[source.key].weapon
    return stat(state, unit, "range") if weapon is None else weapon.range


def report(state: State, kind: str, unit: Unit, **more: object) -> None:
    """Emit a fact about a unit."""
    if state.facts is not None:
        card, space = unit.card, state.grid.names[unit.space]
        state.emit(kind, seat=unit.seat, card=card.key, id=card.id, space=space, **more)


def set_off(state: State, timing: Timing, unit: Unit, other: str = "") -> None:
    """Make due what a unit and its equipment do at this moment."""
    for card in (unit.card, *unit.gear):
        if timing in state.defs[card.key].triggers:
            field = state.board[unit.space].origin
            due = Triggered(timing, unit.seat, card.key, card.id, field, unit.card.id, other)
            state.triggered.append(due)


def discard(state: State, card: Card) -> None:
    """Put a face-up card in its owner's discard pile."""
    assert card.owner is not None
    put(state, state.players[card.owner].discard, card)


def attach(state: State, unit: Unit, item: Card, cost: int = 0) -> None:
    unit.gear.append(item)
    report(state, "equipped", unit, item={"card": item.key, "id": item.id}, cost=cost)
    remove_dead(state, [unit])


def relocate(state: State, unit: Unit, space: Space) -> None:
    start, unit.space = unit.space, space
    report(state, "moved", unit, start=state.grid.names[start])
    remove_dead(state, [unit])


def wound(state: State, unit: Unit, amount: int) -> None:
    unit.damage_taken += amount
    report(state, "damaged", unit, amount=amount)


def lift(state: State, unit: Unit, fact: str) -> None:
    """Take a unit off the board. Its equipment stays on the field (WT-10)."""
    del state.units[unit.card.id]
    state.board[unit.space].loose += unit.gear
    report(state, fact, unit, dropped=[{"card": item.key, "id": item.id} for item in unit.gear])


def destroy(state: State, unit: Unit) -> None:
    set_off(state, "on_destroyed", unit)
    lift(state, unit, "unit_destroyed")
    discard(state, unit.card)


def remove_dead(state: State, units: Sequence[Unit]) -> None:
    """Destroy those whose damage has reached their health (WT-G13)."""
    for unit in units:
        if unit.damage_taken >= stat(state, unit, "health"):
            destroy(state, unit)
