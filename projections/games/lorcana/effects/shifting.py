"""Shift: a card takes the place of those that it is played on top of."""

from projections.games.kit import zones
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards.vocabulary import Ability, Effect
from projections.games.lorcana.effects import board, costs, damage, lasting, playing
from projections.games.lorcana.effects.triggers import costs_first, fire, new_task
from projections.games.lorcana.state import Piece, Ref, Scope, State

_UNTIL_TURN_ENDS = Effect(
    "whenever",
    ability=Ability("turn_end", (Effect("unshift"),), player="anyone", name="Temporary Shift"),
    once=True,
)


def pay(state: State, seat: Seat, card: Card) -> None:
    """The bases are chosen. A cost other than ink is a task, which `finish` follows."""
    state.paid = costs.ink_cost(state, seat, card, shifting=True)
    board.pay_ink(state, seat, state.paid)
    bases = tuple(state.in_play(base).ref() for base in state.bases)
    state.bases = []
    cost = state.defs[card.key].shift_cost
    if cost is None:
        finish(state, seat, card, bases)
        return
    scope = Scope(seat, Ref(card.id, card.key, seat, "playing"), bases[-1], bases[0])
    task = costs_first(new_task(state, scope, ()), (cost,))
    task.then = "shift"
    state.tasks.append(task)
    state.report("chose", state.in_play(bases[0].id), by=seat)


def finish(state: State, seat: Seat, card: Card, chosen: tuple[Ref, ...]) -> None:
    """LC-68: the new card takes over all that the lower one had, except its text."""
    bases = [piece for ref in dict.fromkeys(chosen) if (piece := state.piece(ref.id))]
    if not bases:
        playing.finish_action(state, Ref(card.id, card.key, seat, "playing"))
        return
    costs.use_discounts(state, seat, card.key, shifting=True)
    base, *others = bases
    onto = {"card": base.key, "id": base.id}
    for piece in bases if state.rules > 1 else ():
        fire(state, "on_shifted_onto", piece, state.new_piece(card.id, card.key, seat, "play"))
    for other in others:
        _merge(state, base, other)
    state.players[seat].playing.cards.remove(card)
    if base.type == "item":
        base.drying = any(past.event == "on_play" and past.id == base.id for past in state.history)
    base.under += (Card(base.id, base.key, seat),)
    base.exerted |= state.enters_exerted
    _put_on_top(state, base, card)
    state.report("shifted", base, onto=onto)
    if state.defs[card.key].shift_temporary:
        lasting.begin(state, Scope(seat, base.ref()), _UNTIL_TURN_ENDS, None)
        lasting.refresh(state)
    fire(state, "on_shift", base)
    playing.finish_entering(state, base)


def _rename(state: State, piece: Piece, new_id: str) -> None:
    """What held for a character holds for it under its new id."""
    for each in state.lasting:
        if each.piece == piece.id:
            each.piece = new_id
    visited = board.visit_mark(piece, "")
    state.used += [
        new_id + mark[len(piece.id) :] for mark in state.used if mark.startswith(visited)
    ]
    if challenge := state.challenge:
        challenge.challenger = new_id if challenge.challenger == piece.id else challenge.challenger
        challenge.defender = new_id if challenge.defender == piece.id else challenge.defender


def _put_on_top(state: State, piece: Piece, card: Card) -> None:
    _rename(state, piece, card.id)
    piece.id, piece.key, piece.type = card.id, card.key, state.defs[card.key].type
    lasting.restore(state, piece)
    lasting.refresh(state)


def _merge(state: State, base: Piece, other: Piece) -> None:
    """LC-80: two characters become one stack."""
    state.report("joined", other, onto={"card": base.key, "id": base.id})
    state.players[other.owner].play.remove(other)
    _rename(state, other, base.id)
    base.under = (*other.under, Card(other.id, other.key, other.owner), *base.under)
    if base.facedown and other.facedown:
        base.facedown.cards += other.facedown.cards
    base.facedown = base.facedown or other.facedown
    base.exerted |= other.exerted
    base.drying |= other.drying
    base.damage += other.damage
    base.at = base.at or other.at


def undo(state: State, piece: Piece) -> bool:
    """LC-80: the top card goes to its player's hand, and the one below is in play again."""
    if not piece.under or state.defs[piece.under[-1].key].type not in ("character", "item"):
        return False
    damage.remove(state, piece, piece.damage)
    top = Card(piece.id, piece.key, piece.owner)
    state.report("put", piece, source="play", to="hand")
    fire(state, "on_returned", piece, bound_for="gone")
    fire(state, "on_leave_play", piece, bound_for="gone")
    lower, piece.under = piece.under[-1], piece.under[:-1]
    _put_on_top(state, piece, lower)
    if piece.type == "item":
        piece.drying, piece.at = False, None
    zones.put(state, state.players[piece.owner].hand, top)
    return True
