"""The zones and spaces that an edit moves cards between."""

from collections.abc import Iterable

from projections.games.kit.edits import (
    Destination,
    EditError,
    Editing,
    Place,
    Spot,
    face_up,
    require,
)
from projections.games.kit.viewers import EVERYONE, NOBODY, Audience, Seat
from projections.games.kit.zones import Card, Zone
from projections.games.wartide.effects.fields import set_off_field
from projections.games.wartide.effects.units import set_off
from projections.games.wartide.state import GRIDS, MAX_GEAR, MAX_UNITS, Field, State, Unit

#: Every selection from a hand is listed as a mulligan, so each card more doubles the list.
MOST_IN_MULLIGAN = 10


def _owner_in_game(state: State, card: Card) -> Seat:
    assert card.owner is not None
    require(state.players[card.owner].home is not None, "That card's player has been eliminated.")
    return card.owner


def _space(state: State, name: str) -> int:
    require(name in state.grid.by_name, f"The board ends at {state.grid.names[-1]}.")
    return state.grid.by_name[name]


def _field(state: State, name: str) -> Field:
    require(_space(state, name) in state.board, f"{name} is a hole.")
    return state.board[_space(state, name)]


class _Plain(Place[State]):
    def zone(self, state: State, seat: Seat) -> Zone:
        zone: Zone = getattr(state.players[seat], self.name)
        return zone


class _Hand(_Plain):
    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        seat = _owner_in_game(state, card)
        is_choosing = state.step == "mulligan" and seat in state.asked
        require(
            not is_choosing or len(self.zone(state, seat).cards) < MOST_IN_MULLIGAN,
            f"Until it is kept, a hand holds at most {MOST_IN_MULLIGAN} cards.",
        )
        super().land(editing, card, source, to)


class _SetAside(_Plain):
    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        require(editing.state.step == "mulligan", "Cards are set aside only in the mulligan.")
        super().land(editing, card, source, to)


class _OnBoard(Place[State]):
    needs = "space"
    spaces = GRIDS[4].names
    checks_cards = True


class _Units(_OnBoard):
    def zone(self, state: State, seat: Seat) -> Zone:
        return face_up(self.name, seat, (u.card for u in state.units.values() if u.seat == seat))

    def cards_at(self, state: State, zone: Zone, space: str) -> list[Card]:
        return [card for card in zone.cards if state.units[card.id].space == _space(state, space)]

    def rearrange(self, editing: Editing[State], spot: Spot[State], to: Destination) -> bool:
        editing.state.units[spot.card.id].space = _field(editing.state, to.space).space
        return True

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        """Its equipment stays on the field (WT-10)."""
        state = editing.state
        unit = state.units[spot.card.id]
        if editing.triggers and to.zone == "discard":
            set_off(state, "on_destroyed", unit)
        del state.units[spot.card.id]
        state.board[unit.space].loose += unit.gear
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        seat, field = _owner_in_game(state, card), _field(state, to.space)
        require(state.defs[card.key].type == "unit", "That card is not a unit.")
        has_room = state.rules > 1 or len(self.zone(state, seat).cards) < MAX_UNITS
        require(has_room, f"A player has at most {MAX_UNITS} units under this match's rules.")
        unit = state.units[card.id] = Unit(card, seat, field.space)
        if editing.triggers:
            set_off(state, "on_enter", unit)


class _Loose(_OnBoard):
    def zone(self, state: State, seat: Seat) -> Zone:
        return face_up(self.name, None, (c for field in state.board.values() for c in field.loose))

    def cards_at(self, state: State, zone: Zone, space: str) -> list[Card]:
        return _field(state, space).loose

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        for field in editing.state.board.values():
            field.loose = [card for card in field.loose if card is not spot.card]
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        _owner_in_game(editing.state, card)
        require(editing.state.defs[card.key].type == "equipment", "That card is not equipment.")
        _field(editing.state, to.space).loose.append(card)


class _Equipment(Place[State]):
    needs = "on"
    checks_cards = True

    def zones(self, state: State) -> Iterable[tuple[Zone, str]]:
        bearers = (unit for unit in state.units.values() if unit.gear)
        return [(face_up(self.name, unit.seat, unit.gear), unit.card.id) for unit in bearers]

    def seen_by(self, state: State, to: Destination) -> Audience:
        return EVERYONE

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        editing.state.units[str(spot.holder)].gear.remove(spot.card)
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        _owner_in_game(state, card)
        unit = state.units.get(to.on.id if to.on else "")
        if unit is None or state.defs[card.key].type != "equipment":
            raise EditError("Only equipment goes on a card, and only on a unit.")
        require(not state.is_full(unit), f"That unit holds {MAX_GEAR} pieces of equipment already.")
        unit.gear.append(card)


class _Fields(_OnBoard):
    """A card that leaves a field leaves a token. One that comes takes the field for its owner."""

    is_face_up = True

    def zone(self, state: State, seat: Seat) -> Zone:
        fields = (field for field in state.board.values() if field.face_up == self.is_face_up)
        cards = [field.card for field in fields if field.card and field.card.owner == seat]
        seen_by = EVERYONE if self.is_face_up else NOBODY
        return Zone(self.name, seat, seen_by, is_pile=not self.is_face_up, cards=cards)

    def cards_at(self, state: State, zone: Zone, space: str) -> list[Card]:
        return [card for card in zone.cards if card is _field(state, space).card]

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        field = next(field for field in editing.state.board.values() if field.card is spot.card)
        field.card, field.face_up, field.home_bonus = None, False, False
        return super().lift(editing, spot, to, seen)

    def land(self, editing: Editing[State], card: Card, source: str, to: Destination) -> None:
        state = editing.state
        seat, space = _owner_in_game(state, card), _space(state, to.space)
        is_field = state.defs[card.key].type == "field"
        require(is_field or not self.is_face_up, "Only a field card lies face up as a field.")
        if space not in state.board:
            origins = {field.origin for field in state.board.values()}
            origin = next(each for each in (space, *state.grid.spaces) if each not in origins)
            filled = {**state.board, space: Field(origin, space, None, seat)}
            state.board = dict(sorted(filled.items()))
        field = state.board[space]
        require(field.card is None, f"{to.space} has a card. Move that away first.")
        require(not field.home or field.controller == seat, "A home changes hands only by capture.")
        field.card, field.face_up, field.controller = card, self.is_face_up, seat
        if not self.is_face_up:
            card.id = state.new_id()
        elif editing.triggers:
            set_off_field(state, "on_enter", field)


class _FaceDown(_Fields):
    is_face_up = False
    checks_cards = False


class _Stack(Place[State]):
    takes_cards = False

    def zone(self, state: State, seat: Seat) -> Zone:
        played = (item.card for item in (*state.stack, state.aiming) if item and item.card)
        return face_up(self.name, None, played)

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        state = editing.state
        state.stack = [item for item in state.stack if item.card is not spot.card]
        if state.aiming and state.aiming.card is spot.card:
            state.aiming = None
        return super().lift(editing, spot, to, seen)


PLACES: list[Place[State]] = [
    _Plain("deck", "deck", is_pile=True),
    _Hand("hand", "hand"),
    _Plain("discard", "discard"),
    _Units("units", "units"),
    _Equipment("equipment", "the equipment of"),
    _Loose("loose", "the loose equipment", per_seat=False),
    _Fields("fields", "face-up fields"),
    _FaceDown("face_down", "face-down fields"),
    _SetAside("set_aside", "cards set aside"),
    _Stack("stack", "the stack", per_seat=False),
]
