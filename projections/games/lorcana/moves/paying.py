"""The ways to pay for a card that is being played, and how it then enters."""

from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.effects import (
    board,
    costs,
    playing,
    shifting,
)
from projections.games.lorcana.effects.exerting import against_singing
from projections.games.lorcana.effects.triggers import costs_first, fire, new_task
from projections.games.lorcana.moves.questions import MOVES, REQUESTS
from projections.games.lorcana.state import Piece, Ref, Scope, State, listed_card

_NO_BASE = Objection("LC-67", "Shift needs its cost and a card of yours that it may go on top of.")
_TOO_WEAK = Objection("LC-49", "Only a Song can be sung, by a character of at least its cost.")


def _held_card(state: State, seat: Seat) -> Card:
    return listed_card(state.players[seat].playing, state.held)


def _short_of_ink(state: State, seat: Seat) -> Objection | None:
    """Taking the card up can raise its own price, and what was allowed must still be payable."""
    card = _held_card(state, seat)
    cost = costs.ink_cost(state, seat, card)
    if cost > state.players[seat].ready_ink and costs.has_other_way(state, seat, card):
        return costs.too_dear("LC-25", "It", cost)
    return None


@MOVES.declare("pay_ink", at="payment", rule="LC-25", closed=_short_of_ink)
def _pay_ink(state: State, seat: Seat, action: Action) -> None:
    playing.pay_ink(state, seat, _held_card(state, seat))


def _bases(state: State, seat: Seat) -> list[Piece]:
    return costs.shift_bases(state, seat, _held_card(state, seat))


def _second_bases(state: State, seat: Seat) -> list[Piece]:
    return costs.second_bases(state, _held_card(state, seat), state.in_play(state.bases[0]))


@MOVES.declare(
    "shift_onto", at="payment", rule="LC-67", among=Candidates(_bases, "character", _NO_BASE)
)
@MOVES.declare(
    "shift_onto",
    at="second_base",
    rule="LC-80",
    among=Candidates(_second_bases, "character", REQUESTS["second_base"]),
)
def _shift_onto(state: State, seat: Seat, action: Action) -> None:
    card, base = _held_card(state, seat), state.in_play(action["character"])
    state.bases.append(base.id)
    if len(state.bases) == 1 and costs.second_bases(state, card, base):
        state.report("chose", base, by=seat)
        state.ask("second_base", seat)
    else:
        shifting.pay(state, seat, card)


def _needs_second_base(state: State, seat: Seat) -> Objection | None:
    needs_both = state.defs[_held_card(state, seat).key].shift_pair == "both"
    return REQUESTS["second_base"] if needs_both else None


@MOVES.declare("decline", at="second_base", rule="LC-80", closed=_needs_second_base)
def _shift_onto_one(state: State, seat: Seat, action: Action) -> None:
    state.emit("declined", seat=seat)
    shifting.pay(state, seat, _held_card(state, seat))


def _first_singers(state: State, seat: Seat) -> list[Piece]:
    return costs.singers_for(state, seat, state.defs[_held_card(state, seat).key])


def _not_a_singer(state: State, seat: Seat, action: Action) -> Objection:
    piece = state.piece(action.get("character"))
    if piece is None or piece.owner != seat:
        return Objection("LC-49", "Choose one of your characters in play.")
    return against_singing(piece) or _TOO_WEAK


@MOVES.declare(
    "sing_with",
    at="payment",
    rule="LC-49",
    among=Candidates(_first_singers, "character", _not_a_singer),
)
@MOVES.declare(
    "sing_with",
    at="singers",
    rule="LC-49",
    among=Candidates(costs.spare_singers, "character", _not_a_singer),
)
def _sing_with(state: State, seat: Seat, action: Action) -> None:
    song = _held_card(state, seat)
    state.singers.append(action["character"])
    state.report("sang", state.in_play(action["character"]), song={"card": song.key})
    if "Sing Together" in state.defs[song.key].traits.values and costs.spare_singers(state, seat):
        state.ask("singers", seat)
    else:
        _sing(state, seat)


def _needs_singers(state: State, seat: Seat) -> Objection | None:
    song = state.defs[_held_card(state, seat).key]
    voices = [costs.voice(state, state.in_play(singer)) for singer in state.singers]
    is_paid = voices[0] >= song.cost or sum(voices) >= song.traits.values["Sing Together"]
    return None if is_paid else REQUESTS["singers"]


@MOVES.declare("decline", at="singers", rule="LC-49", closed=_needs_singers)
def _add_no_singer(state: State, seat: Seat, action: Action) -> None:
    state.emit("declined", seat=seat)
    _sing(state, seat)


def _sing(state: State, seat: Seat) -> None:
    card = _held_card(state, seat)
    song = state.new_piece(card.id, card.key, seat, "discard")
    singers = [state.in_play(singer) for singer in state.singers]
    state.singers = []
    for singer in singers:
        board.exert(state, singer)
    for singer in singers:
        fire(state, "on_sing", singer, song)
    fire(state, "on_sung", song)
    playing.arrive(state, seat, card)


def _no_other_price(state: State, seat: Seat) -> Objection | None:
    return None if costs.other_price(state, seat, _held_card(state, seat)) else REQUESTS["payment"]


@MOVES.declare("pay_instead", at="payment", rule="LC-25", closed=_no_other_price)
def _pay_instead(state: State, seat: Seat, action: Action) -> None:
    card = _held_card(state, seat)
    task = new_task(state, Scope(seat, Ref(card.id, card.key, seat, "playing")), ())
    task.then = "arrive"
    state.tasks.append(costs_first(task, costs.other_price(state, seat, card)))
    state.emit("paid_instead", seat=seat, card=card.key)


@MOVES.declare(
    "enter",
    at="enter",
    rule="LC-61",
    among=Candidates(lambda *_: (False, True), "exerted", REQUESTS["enter"], bool),
)
def _enter(state: State, seat: Seat, action: Action) -> None:
    """LC-61"""
    piece = state.in_play(state.held)
    piece.exerted = action["exerted"]
    state.report("stood_guard", piece, exerted=piece.exerted)
    playing.fire_play(state, piece)
