"""Elimination, victory, and deciding a game that ran out of time."""

from projections.games.kit.state import Result
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card, draw, move
from projections.games.wartide.effects.board import enemy_homes
from projections.games.wartide.effects.units import destroy, discard, remove_dead
from projections.games.wartide.state import State, allied

HOME_CAPTURED = "capture"
DECK_EMPTY = "deck_out"


def side_of(state: State, seat: Seat) -> list[Seat]:
    return list(range(seat % 2, state.seats, 2))


def draw_card(state: State, seat: Seat) -> None:
    """Draw, or be eliminated for want of a card (WT-03)."""
    player = state.players[seat]
    if player.deck.cards:
        draw(state, player.deck, player.hand)
    else:
        eliminate(state, seat, DECK_EMPTY)


def eliminate(state: State, seat: Seat, reason: str) -> None:
    """Put a player out. Their side loses unless a teammate plays on (WT-01, WT-G27)."""
    state.players[seat].home = None
    state.emit("eliminated", seat=seat, reason=reason)
    if all(state.players[ally].home is None for ally in side_of(state, seat)):
        state.result = Result(side_of(state, seat + 1), reason)
        return
    for field in state.board.values():
        if field.controller == seat:
            field.controller = None
            field.home = field.home_bonus = False
    _discard_hand(state, seat)
    for unit in [unit for unit in state.units.values() if unit.seat == seat]:
        destroy(state, unit)
    leaving = _lift_equipment(state, seat) + _lift_announcements(state, seat)
    for card in leaving:
        discard(state, card)
    if leaving:
        state.emit("discarded", seat=seat, cards=[card.key for card in leaving])
    remove_dead(state, list(state.units.values()))


def _discard_hand(state: State, seat: Seat) -> None:
    player = state.players[seat]
    # Sorted, since the order of a hand tells when each card was drawn.
    hand = sorted(player.hand.cards, key=lambda card: card.key)
    for card in hand:
        move(state, card, player.hand, player.discard)
    if hand:
        state.emit("hand_discarded", seat=seat, cards=[card.key for card in hand])


def _lift_equipment(state: State, owner: Seat) -> list[Card]:
    holders = [unit.gear for unit in state.units.values()]
    holders += [field.loose for field in state.board.values()]
    lifted = []
    for items in holders:
        lifted += [item for item in items if item.owner == owner]
        items[:] = [item for item in items if item.owner != owner]
    return lifted


def _lift_announcements(state: State, seat: Seat) -> list[Card]:
    lifted = [item.card for item in state.stack if item.seat == seat and item.card is not None]
    state.stack = [item for item in state.stack if item.seat != seat]
    return lifted


def tiebreak(state: State, needs_winner: bool) -> Result:
    """WT-G29."""
    even, odd = _standing(state, 0), _standing(state, 1)
    if even != odd:
        return Result(side_of(state, 0 if even > odd else 1), "tiebreak")
    return Result(side_of(state, state.first + 1) if needs_winner else [], "tiebreak")


def _standing(state: State, side: Seat) -> tuple[int, ...]:
    players = [state.players[seat] for seat in side_of(state, side)]
    still_in = [player for player in players if player.home is not None]
    units = [unit for unit in state.units.values() if allied(side, unit.seat)]
    distance = state.grid.distance
    gaps = [distance[unit.space][home] for unit in units for home in enemy_homes(state, side)]
    return (
        len(still_in),
        sum(allied(side, field.controller) for field in state.board.values()),
        -min(gaps, default=len(distance)),
        sum(state.defs[unit.card.key].cost for unit in units),
        sum(len(player.deck.cards) for player in still_in),
    )
