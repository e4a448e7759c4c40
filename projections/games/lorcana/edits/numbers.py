"""The counters, and the damage and state of cards in play."""

from projections.games.kit.edits import Counter, Editing, Field, Param, require
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.effects.lasting import refresh
from projections.games.lorcana.effects.triggers import fire, fire_for_player
from projections.games.lorcana.state import State


def _set_lore(editing: Editing[State], seat: Seat, lore: int) -> None:
    state = editing.state
    change, state.players[seat].lore = lore - state.players[seat].lore, lore
    if editing.triggers:
        fire_for_player(state, "on_gain_lore" if change > 0 else "on_lose_lore", seat, abs(change))


def _ink(state: State, seat: Seat) -> int:
    return state.players[seat].ink


def _ready_ink(state: State, seat: Seat) -> int:
    return min(state.players[seat].ready_ink, _ink(state, seat))


def _set_ready_ink(editing: Editing[State], seat: Seat, ready: int) -> None:
    editing.state.players[seat].ready_ink = ready


COUNTERS: list[Counter[State]] = [
    Counter("lore", lambda state, seat: state.players[seat].lore, _set_lore),
    Counter("ready_ink", _ready_ink, _set_ready_ink, _ink),
    Counter(
        "exerted_ink",
        lambda state, seat: _ink(state, seat) - _ready_ink(state, seat),
        lambda editing, seat, used: _set_ready_ink(editing, seat, _ink(editing.state, seat) - used),
        _ink,
    ),
]


def _set_damage(editing: Editing[State], card: Card, damage: int) -> None:
    state = editing.state
    piece = state.in_play(card.id)
    require(piece.type != "item", "An Item takes no damage.")
    change, piece.damage = damage - piece.damage, damage
    if editing.triggers and change:
        event = "on_damaged" if change > 0 else "on_healed"
        fire(state, event, piece, by=acting_seat(editing), amount=abs(change))


def _set_exerted(editing: Editing[State], card: Card, exerted: bool) -> None:
    piece = editing.state.in_play(card.id)
    require(piece.type != "location", "A Location is neither ready nor exerted.")
    was_exerted, piece.exerted = piece.exerted, exerted
    if editing.triggers and exerted != was_exerted:
        by = None if exerted else acting_seat(editing)
        fire(editing.state, "on_exert" if exerted else "on_ready", piece, by=by)


def _set_drying(editing: Editing[State], card: Card, drying: bool) -> None:
    piece = editing.state.in_play(card.id)
    require(piece.type == "character", "Only a character dries.")
    piece.drying = drying


def _set_location(editing: Editing[State], card: Card, there: Card | None) -> None:
    state = editing.state
    piece, location = state.in_play(card.id), state.in_play(there.id) if there else None
    require(piece.type == "character", "Only a character can be at a Location.")
    is_own = location is None or (location.type, location.owner) == ("location", piece.owner)
    require(is_own, "A character can be only at a Location of its own player's.")
    came_from, piece.at = piece.at, location.id if location else None
    refresh(state)
    if editing.triggers and location and came_from != location.id:
        fire(state, "on_move", piece, location)
        if came_from:
            fire(state, "on_move_on", piece, location)


def acting_seat(editing: Editing[State]) -> Seat:
    """Whose effect an edit stands for: its author's, or for a judge the active player's."""
    return editing.by if editing.by < editing.state.seats else editing.state.active


FIELDS: list[Field[State]] = [
    Field(Param("damage", "integer"), ["play"], _set_damage),
    Field(Param("exerted", "boolean"), ["play"], _set_exerted),
    Field(Param("drying", "boolean"), ["play"], _set_drying),
    Field(Param("at", "card", optional=True), ["play"], _set_location),
]
