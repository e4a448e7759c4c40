"""The verbs that take cards from any zone to another. Each sets its pieces' new `zone`."""

from projections.games.kit import zones
from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import EVERYONE, NOBODY, Viewer, sees
from projections.games.kit.zones import Card
from projections.games.lorcana.cards.vocabulary import Effect
from projections.games.lorcana.effects import board, costs, playing, stacks
from projections.games.lorcana.effects.queries import recall, select
from projections.games.lorcana.effects.triggers import fire
from projections.games.lorcana.effects.verbs import CardHandler
from projections.games.lorcana.state import Piece, Scope, State, Step, listed_card

TRANSFER_VERBS: Vocabulary[CardHandler] = Vocabulary()


def _report(state: State, piece: Piece, to: str, *, reveal: bool) -> None:
    where = {"seat": piece.owner, "source": piece.zone, "to": to}
    is_on_table = piece.zone in ("play", "under")
    seen_by = EVERYONE if is_on_table else state.zone(piece.owner, piece.zone).seen_by
    if seen_by == EVERYONE:
        state.emit("put", **where, card=piece.key, id=piece.id)
    elif reveal:
        state.emit("revealed", seat=piece.owner, cards=[piece.key])
        state.emit("put", **where, card=piece.key)
    else:
        seats = [s for s in (0, 1) if sees(seen_by, Viewer(s)) or (to, s) == ("hand", piece.owner)]
        state.emit_secret("put", seats, {"card": piece.key}, **where)


def _lift_one(state: State, piece: Piece, *, reveal: bool) -> Card:
    if piece.zone == "under":
        return stacks.take_face_up(state, piece.id)
    zone = state.zone(piece.owner, piece.zone)
    card = zones.take(state, zone, listed_card(zone, piece.id), EVERYONE if reveal else NOBODY)
    piece.id = card.id
    return card


def _lift(state: State, pieces: list[Piece], to: str, *, reveal: bool) -> list[Card]:
    """Take the cards from where they are, and report where they are going."""
    reveal |= to == "discard"
    cards = []
    for piece in pieces:
        _report(state, piece, to, reveal=reveal)
        if piece.zone != "play":
            cards.append(_lift_one(state, piece, reveal=reveal))
        if piece.zone == "discard" and to != "discard":
            board.left_discard(state, piece.key, piece.owner)
            if to == "hand":
                board.left_discard(state, piece.key, piece.owner, "on_recovered")
    in_play = [piece for piece in pieces if piece.zone == "play"]
    for piece in in_play if to == "hand" else ():
        fire(state, "on_returned", piece, bound_for="gone")
    if in_play:
        cards += board.leave_play(state, in_play, to)
    for piece in pieces:
        piece.zone = _whereabouts(state, piece, to, reveal=reveal)
    return cards


def _whereabouts(state: State, piece: Piece, to: str, *, reveal: bool) -> str:
    """The zone in which later effects look for a card that has been put somewhere."""
    if piece.zone in ("hand", "looked_at") and not reveal:
        is_shown = state.zone(piece.owner, piece.zone).seen_by == EVERYONE and state.rules > 1
        if not is_shown:
            return "secret"
    if to == "hand" and state.rules > 1:
        return "held"
    return "discard" if to == "discard" else "gone"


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
        if to == "discard":
            board.add_to_discard(state, card)
        else:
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


@TRANSFER_VERBS.word("put_under")
def _put_under(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    """Face up if the effect reveals. A card goes only under one of its own player's."""
    effect = step.effect
    holders = [recall(state, ref) for ref in step.to]
    if not holders and effect.to and effect.to.kind not in ("chosen", "random"):
        holders = select(state, scope, effect.to)
    holder = next((piece for piece in holders if piece.zone == "play"), None)
    if holder is None:
        return 0
    pieces = [piece for piece in pieces if piece.owner == holder.owner and piece is not holder]
    for card in _lift(state, pieces, "under", reveal=effect.reveal):
        face_up = effect.reveal and card.known == EVERYONE
        stacks.add(state, holder, card, scope.seat, face_up=face_up)
    return len(pieces)


@TRANSFER_VERBS.word("discard")
def _discard(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    held = [piece for piece in pieces if piece.zone in ("hand", "looked_at")]
    for piece in held:
        zone = state.zone(piece.owner, piece.zone)
        card = zones.take(state, zone, listed_card(zone, piece.id))
        board.add_to_discard(state, card)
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
            is_held = piece.zone == "hand" and state.rules > 1
            piece.id, piece.zone = "", "held" if is_held else "gone"
    return len(pieces)


@TRANSFER_VERBS.word("choose")
def _choose(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    return len(pieces)


def can_be_played(state: State, scope: Scope, effect: Effect, piece: Piece) -> bool:
    if piece.zone in ("play", "playing", "gone") or piece.owner != scope.seat:
        return False
    card = Card(piece.id, piece.key, piece.owner)
    if effect.do == "play":
        return not costs.against_playing(state, scope.seat, card)
    return not costs.is_forbidden(state, scope.seat, card)


@TRANSFER_VERBS.word("play")
@TRANSFER_VERBS.word("play_free")
def _play(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    seat, effect = scope.seat, step.effect
    piece = next((piece for piece in pieces if can_be_played(state, scope, effect, piece)), None)
    if piece is None:
        return 0
    card = playing.announce(state, seat, piece.id, piece.zone, free=effect.do == "play_free")
    if effect.do == "play_free":
        piece.zone = playing.arrive(state, seat, card, exerted=effect.exerted).zone
    else:
        playing.ask_payment(state, seat, card, exerted=effect.exerted)
        piece.zone = "playing" if piece.type == "action" else "play"
    piece.id = card.id
    return 1
