"""Putting cards under cards in play, and taking them out again."""

from projections.games.kit import zones
from projections.games.kit.viewers import EVERYONE, NOBODY, Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.effects import board
from projections.games.lorcana.effects.lasting import refresh
from projections.games.lorcana.effects.queries import holder_of
from projections.games.lorcana.effects.triggers import fire
from projections.games.lorcana.state import Piece, State


def put_under(state: State, holder: Piece, card: Card, *, face_up: bool) -> None:
    """LC-78. The card is in no zone, and belongs to the holder's player."""
    if face_up:
        card.id = state.new_id()
        holder.under = (card, *holder.under)
    else:
        holder.facedown = holder.facedown or zones.new_pile("facedown", holder.owner)
        card.batch = 0
        zones.put(state, holder.facedown, card, known=card.known)


def add(state: State, holder: Piece, card: Card, by: Seat, *, face_up: bool) -> None:
    put_under(state, holder, card, face_up=face_up)
    state.report("stacked", holder, face_up=face_up, count=holder.cards_under)
    if state.has_statics:
        refresh(state)
    fire(state, "on_card_under", holder, by=by)


def add_from_deck(state: State, holder: Piece, count: int, by: Seat) -> int:
    """Returns how many cards the deck could give."""
    board.put_back(state, holder.owner)
    deck = state.players[holder.owner].deck
    count = max(min(count, len(deck.cards)), 0)
    for _ in range(count):
        add(state, holder, zones.take(state, deck, deck.cards[-1], NOBODY), by, face_up=False)
    return count


def take(state: State, holder: Piece, count: int, place: str) -> list[Card]:
    """Cards bound for a place: the facedown ones first, and then the lowest."""
    cards = board.take_facedown(state, holder, count, board.audience_at(place, holder.owner))
    face_up = holder.under[: max(count - len(cards), 0)]
    holder.under = holder.under[len(face_up) :]
    for card in face_up:
        card.known = EVERYONE
    if state.has_statics or state.volatile:
        refresh(state)
    return [*cards, *face_up]


def take_face_up(state: State, card_id: str) -> Card:
    holder = holder_of(state, card_id)
    assert holder is not None
    card = next(card for card in holder.under if card.id == card_id)
    holder.under = tuple(other for other in holder.under if other is not card)
    card.known = EVERYONE
    if state.has_statics:
        refresh(state)
    return card
