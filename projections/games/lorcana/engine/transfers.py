"""The verbs that take cards from any zone to another. Each sets its pieces' new `zone`."""

from projections.games.kit import zones
from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import EVERYONE, NOBODY
from projections.games.kit.zones import Card
from projections.games.lorcana.engine import board, playing
from projections.games.lorcana.engine.triggers import fire
from projections.games.lorcana.engine.verbs import CardHandler
from projections.games.lorcana.state import Piece, Scope, State, Step, listed_card

TRANSFER_VERBS: Vocabulary[CardHandler] = Vocabulary()


def _lift(state: State, pieces: list[Piece], to: str, *, reveal: bool) -> list[Card]:
    """Take the cards from where they are, and report where they are going."""
    is_open = to == "discard"
    cards = []
    for piece in pieces:
        zone = None if piece.zone == "play" else state.zone(piece.owner, piece.zone)
        where = {"seat": piece.owner, "source": piece.zone, "to": to}
        if zone is None or zone.seen_by == EVERYONE:
            state.emit("put", **where, card=piece.key, id=piece.id)
        elif reveal or is_open:
            state.emit("revealed", seat=piece.owner, cards=[piece.key])
            state.emit("put", **where, card=piece.key)
        else:
            state.emit_secret("put", [piece.owner], {"card": piece.key}, **where)
        if zone is not None:
            shown_to = EVERYONE if reveal or is_open else NOBODY
            cards.append(zones.take(state, zone, listed_card(zone, piece.id), shown_to))
            piece.id = cards[-1].id
    in_play = [piece for piece in pieces if piece.zone == "play"]
    new_zone = "discard" if is_open else "gone"
    if to == "hand":
        for piece in in_play:
            fire(state, "on_returned", piece, bound_for=new_zone)
    if in_play:
        cards += board.leave_play(state, in_play, new_zone)
    for piece in pieces:
        was_seen = reveal or piece.zone not in ("hand", "looked_at")
        piece.zone = new_zone if was_seen or is_open else "secret"
    return cards


_DESTINATIONS = {
    "return_to_hand": ("hand", "hand"),
    "put_on_top": ("deck_top", "deck"),
    "put_on_bottom": ("deck_bottom", "deck"),
    "put_in_discard": ("discard", "discard"),
    "shuffle_into_deck": ("deck", "deck"),
}


def _put(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    to, zone_name = _DESTINATIONS[step.effect.do]
    for card in _lift(state, pieces, to, reveal=step.effect.reveal):
        zone = state.zone(board.owner_of(card), zone_name)
        zones.put(state, zone, card, bottom=to == "deck_bottom", known=card.known)
    if to == "deck":
        for seat in sorted({piece.owner for piece in pieces}):
            zones.shuffle(state, state.players[seat].deck)
            state.emit("shuffled", seat=seat)
    return len(pieces)


TRANSFER_VERBS.update(dict.fromkeys(_DESTINATIONS, _put))


@TRANSFER_VERBS.word("put_in_inkwell")
def _put_in_inkwell(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    for card in _lift(state, pieces, "inkwell", reveal=step.effect.reveal):
        board.add_ink(state, board.owner_of(card), card, exerted=step.effect.exerted)
    return len(pieces)


@TRANSFER_VERBS.word("discard")
def _discard(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    held = [piece for piece in pieces if piece.zone in ("hand", "looked_at")]
    for piece in held:
        zone = state.zone(piece.owner, piece.zone)
        card = listed_card(zone, piece.id)
        zones.move(state, card, zone, state.players[piece.owner].discard)
        piece.id, piece.zone = card.id, "discard"
        state.report("discarded", piece)
        fire(state, "on_discard", piece)
    return len(held)


@TRANSFER_VERBS.word("reveal")
def _reveal(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    for piece in pieces:
        if piece.zone in ("hand", "looked_at"):
            zone = state.zone(piece.owner, piece.zone)
            zones.show(zone, [listed_card(zone, piece.id)])
            state.emit("revealed", seat=piece.owner, cards=[piece.key])
            piece.id, piece.zone = "", "gone"
    return len(pieces)


@TRANSFER_VERBS.word("choose")
def _choose(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    return len(pieces)


@TRANSFER_VERBS.word("play_free")
def _play_free(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    seat = scope.seat
    for piece in pieces:
        if piece.zone in ("play", "playing") or piece.owner != seat:
            continue
        if playing.is_forbidden(state, seat, piece.key):
            continue
        zone = state.zone(seat, piece.zone)
        card = zones.take(state, zone, listed_card(zone, piece.id))
        if piece.zone == "discard":
            # It comes back as a new card, to which nothing that named the old one applies.
            card.id = state.new_id()
        zones.put(state, state.players[seat].playing, card)
        state.emit("played", seat=seat, card=card.key, id=card.id, free=True)
        ref = playing.arrive(state, seat, card, exerted=step.effect.exerted)
        piece.id, piece.zone = ref.id, ref.zone
        return 1
    return 0
