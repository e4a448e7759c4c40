"""What happens to a field: it is covered, captured or destroyed."""

from projections.games.kit.grid import Space
from projections.games.kit.viewers import NOBODY, Seat
from projections.games.kit.zones import Card, put, take
from projections.games.wartide.cards import Timing
from projections.games.wartide.effects.board import compact
from projections.games.wartide.effects.endings import HOME_CAPTURED, eliminate
from projections.games.wartide.effects.units import destroy, discard, remove_dead, set_off, units_on
from projections.games.wartide.state import Field, State, Triggered, allied


def set_off_field(state: State, timing: Timing, field: Field) -> None:
    """Make due what a face-up field does at this moment."""
    card, seat = field.card, field.controller
    if card is not None and seat is not None and timing in state.defs[card.key].triggers:
        state.triggered.append(Triggered(timing, seat, card.key, card.id, field.origin))


def cover(state: State, field: Field, card: Card, seat: Seat) -> None:
    """Lay a field card, and take the card beneath it into the hand (WT-26, WT-G4)."""
    space = state.grid.names[field.space]
    state.emit("covered", seat=seat, card=card.key, id=card.id, space=space)
    hand, old = state.players[seat].hand, field.card
    if old is not None and field.face_up:
        put(state, hand, old)
        state.emit("field_returned", seat=seat, card=old.key, space=space)
    elif old is not None:
        put(state, hand, old, known=NOBODY)
        secret = {"card": old.key, "id": old.id}
        state.emit_secret("field_taken", [seat], secret, seat=seat, space=space)
    field.card, field.face_up, field.home_bonus = card, True, False
    set_off_field(state, "on_enter", field)
    remove_dead(state, units_on(state, field.space))


def is_supported(state: State, seat: Seat, space: Space) -> bool:
    """Whether a field is not this side's, but lies next to one that is."""
    board = state.board
    if allied(seat, board[space].controller):
        return False
    for neighbour in state.grid.neighbours["orthogonal"][space]:
        if neighbour in board and allied(seat, board[neighbour].controller):
            return True
    return False


def capturable(state: State, seat: Seat) -> list[Field]:
    """The fields that a player's units would take now: homes first (WT-30, WT-G16)."""
    board, fields, units = state.board, [], state.units.values()
    for space in {
        unit.space for unit in units if unit.seat == seat != board[unit.space].controller
    }:
        if is_supported(state, seat, space) and not any(
            unit.space == space and not allied(seat, unit.seat) for unit in units
        ):
            fields.append(board[space])
    return sorted(fields, key=lambda field: (not field.home, field.space))


def capture(state: State, field: Field, seat: Seat) -> None:
    """Swap a field's card for the capturer's top card, or a token (WT-31, WT-G18)."""
    deck = state.players[seat].deck
    loser, was_home = field.controller, field.home
    space = state.grid.names[field.space]
    state.emit("captured", seat=seat, space=space, home=was_home, token=not deck.cards)
    _discard_card_of(state, field)
    field.card = take(state, deck, deck.cards[-1], NOBODY) if deck.cards else None
    field.controller = seat
    field.face_up = field.home = field.home_bonus = False
    if was_home and loser is not None:
        eliminate(state, loser, HOME_CAPTURED)
    units = units_on(state, field.space)
    for unit in units:
        if unit.seat == seat:
            set_off(state, "on_capture", unit)
    remove_dead(state, units)


def destroy_field(state: State, field: Field, destroyer: Seat) -> None:
    """Discard all that is on a field, and unless it is a home, the field (WT-33, WT-G19)."""
    space = state.grid.names[field.space]
    state.emit("field_destroyed", seat=destroyer, space=space, home=field.home)
    for unit in units_on(state, field.space):
        destroy(state, unit)
    for item in field.loose:
        discard(state, item)
        state.emit("discarded", seat=item.owner, cards=[item.key])
    field.loose = []
    if not field.home:
        _discard_card_of(state, field)
        del state.board[field.space]
        compact(state, destroyer)


def _discard_card_of(state: State, field: Field) -> None:
    card = field.card
    if card is None:
        return
    if field.face_up:
        state.emit("discarded", seat=card.owner, cards=[card.key])
    else:
        card.id = state.new_id()
        space = state.grid.names[field.space]
        state.emit("field_revealed", seat=card.owner, card=card.key, id=card.id, space=space)
    discard(state, card)
