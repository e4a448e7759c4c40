"""The zones and spaces that an edit moves cards between. No move changes a score."""

from collections.abc import Iterable
from functools import partial

from projections.games.dreadgate.effects import pieces
from projections.games.dreadgate.effects.board import (
    GRID,
    NAMES,
    find_unit,
    fixture_at,
    get_unit,
    refresh,
    units_at,
)
from projections.games.dreadgate.effects.movement import cannot_stop
from projections.games.dreadgate.effects.triggers import fire_deploy_trigger
from projections.games.dreadgate.state import NOWHERE, Death, Lasting, State, Unit
from projections.games.kit.edits import (
    Destination,
    EditError,
    Editing,
    Place,
    Spot,
    face_up,
    require,
)
from projections.games.kit.grid import Space
from projections.games.kit.viewers import EVERYONE, Audience, Seat
from projections.games.kit.zones import Card, Zone

#: Where a unit is that has yet to be deployed.
_RESERVE = ("deck", "hand", "recycling", "playing")


def _owner_in_game(state: State, card: Card) -> Seat:
    assert card.owner is not None
    require(not state.players[card.owner].out, "That card's player is out of the game.")
    return card.owner


def _count(state: State, card: Card, zone: str, sign: int) -> None:
    """Keep the public count of a player's army right, as a card enters or leaves a zone."""
    design = state.defs[card.key]
    if not state.to_the_last or design.type != "unit" or zone not in (*_RESERVE, "board"):
        return
    player = state.players[_owner_in_game(state, card)]
    player.units_left += sign
    if zone == "board":
        return
    player.reserve_vitality += sign * design.vitality
    if state.contest == "stage_two" and sign > 0:
        player.survivors = sorted([*player.survivors, card.key])
    elif state.contest == "stage_two":
        player.survivors.remove(card.key)


def check_space(state: State, unit: Unit, space: Space, *, airborne: bool) -> None:
    require(space != state.gate, "A unit does not stay on the gate. Move it to `beyond`.")
    if cannot_stop(state, unit.card.id, (space, airborne)):
        what = "an airborne unit" if airborne else "that unit"
        raise EditError(f"{NAMES[space]} holds a card that {what} cannot share it with.")


def find_lasting(state: State, card: Card) -> tuple[Lasting, Unit | None]:
    return next(pair for pair in pieces.lasting_cards(state) if pair[0].card is card)


class _Plain(Place[State]):
    def zone(self, state: State, seat: Seat) -> Zone:
        zone: Zone = getattr(state.players[seat], self.name)
        return zone

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        ends = (self.name, to.zone)
        if editing.state.to_the_last and "set_aside" in ends:
            require(
                not any(name in _RESERVE for name in ends),
                "The count of units left would tell what that card is. Move it through `removed`.",
            )
        _count(editing.state, spot.card, self.name, -1)
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        if self.name in _RESERVE:
            _owner_in_game(editing.state, card)
        _count(editing.state, card, self.name, +1)
        super().land(editing, card, source, to)


class _InUse(_Plain):
    takes_cards = False


class _Beyond(_Plain):
    checks_cards = True

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        require(editing.state.defs[card.key].type == "unit", "Only units go to the Beyond.")
        super().land(editing, card, source, to)


class _Board(Place[State]):
    needs = "space"
    spaces = NAMES
    checks_cards = True

    def zone(self, state: State, seat: Seat) -> Zone:
        return face_up(self.name, None, (unit.card for unit in state.units))

    def cards_at(self, state: State, zone: Zone, space: str) -> list[Card]:
        return [unit.card for unit in units_at(state, GRID.by_name[space])]

    def rearrange(self, editing: Editing[State], spot: Spot[State], to: Destination) -> bool:
        _stand(editing.state, get_unit(editing.state, spot.card.id), GRID.by_name[to.space])
        return True

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        state, key = editing.state, spot.card.key
        unit = get_unit(state, spot.card.id)
        if editing.triggers and to.zone == "boneyard" and "on_death" in state.defs[key].by_trigger:
            state.deaths.append(Death(key, unit.owner, unit.since, unit.space))
        pieces.lift(state, unit)
        _count(state, spot.card, self.name, -1)
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        """As if just deployed."""
        state = editing.state
        seat, design = _owner_in_game(state, card), state.defs[card.key]
        require(design.type == "unit", "That card is not a unit. Use `fixtures` or `attachments`.")
        since = state.next_arrival()
        unit = Unit(card, seat, since, NOWHERE, design.vitality, design.gold, design.flying)
        state.units.append(unit)
        _stand(state, unit, GRID.by_name[to.space])
        _count(state, card, self.name, +1)
        if editing.triggers:
            editing.afterwards.append(partial(_fire_arrival, state, unit))


def _stand(state: State, unit: Unit, space: Space) -> None:
    """A flyer lands where it cannot stay in the air (DG-55)."""
    airborne = unit.airborne and not cannot_stop(state, unit.card.id, (space, True))
    check_space(state, unit, space, airborne=airborne)
    unit.space, unit.airborne = space, airborne
    refresh(state, unit)


def _fire_arrival(state: State, unit: Unit) -> None:
    if unit.space != NOWHERE and not state.halted:
        fire_deploy_trigger(state, unit)


class _Lasting(Place[State]):
    checks_cards = True

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        pieces.detach(editing.state, *find_lasting(editing.state, spot.card))
        return super().lift(editing, spot, to, seen)

    def new_lasting(self, state: State, card: Card, stays_on: str) -> Lasting:
        seat, design = _owner_in_game(state, card), state.defs[card.key]
        require(design.stays_on == stays_on, f"That card does not stay on a {stays_on}.")
        return Lasting(card, seat, state.next_arrival(), design.lasts)


class _Fixtures(_Lasting):
    needs = "space"
    spaces = NAMES

    def zone(self, state: State, seat: Seat) -> Zone:
        return face_up(self.name, None, (fixture.card for fixture in state.fixtures))

    def cards_at(self, state: State, zone: Zone, space: str) -> list[Card]:
        return [each.card for each in state.fixtures if each.space == GRID.by_name[space]]

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state, space = editing.state, GRID.by_name[to.space]
        fixture, visitors = self.new_lasting(state, card, "space"), units_at(state, space)
        is_free = space != state.gate and not fixture_at(state, space)
        require(
            is_free and not any(unit.airborne for unit in visitors),
            f"{to.space} has the gate, an airborne unit or another such card.",
        )
        fixture.space = space
        state.fixtures.append(fixture)
        for unit in visitors:
            refresh(state, unit)


class _Attachments(_Lasting):
    needs = "on"

    def zones(self, state: State) -> Iterable[tuple[Zone, str]]:
        return [
            (face_up(self.name, unit.owner, (each.card for each in unit.attachments)), unit.card.id)
            for unit in state.units
            if unit.attachments
        ]

    def seen_by(self, state: State, to: Destination) -> Audience:
        return EVERYONE

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        host = find_unit(state, to.on and to.on.id)
        if host is None:
            raise EditError("A card is attached only to a unit on the board.")
        host.attachments.append(self.new_lasting(state, card, "unit"))
        refresh(state, host)


PLACES: list[Place[State]] = [
    _Plain("deck", "deck", is_pile=True),
    _Plain("hand", "hand"),
    _Board("board", "the board", per_seat=False),
    _Fixtures("fixtures", "the cards that lie on spaces", per_seat=False),
    _Attachments("attachments", "the attachments of"),
    _Plain("boneyard", "boneyard"),
    _Beyond("beyond", "Beyond"),
    _Plain("removed", "removed cards"),
    _Plain("set_aside", "cards set aside"),
    _InUse("recycling", "cards being recycled"),
    _InUse("playing", "card being played"),
]
