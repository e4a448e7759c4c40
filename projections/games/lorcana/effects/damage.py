"""Damage that is dealt, put, moved or removed, and what lessens or turns it aside."""

from collections.abc import Sequence
from typing import NamedTuple

from projections.games.kit.viewers import Seat
from projections.games.lorcana.cards import FLAGS
from projections.games.lorcana.effects import lasting
from projections.games.lorcana.effects.triggers import fire
from projections.games.lorcana.state import Piece, State

_SPARED_NEXT, _SPARED_FIRST = FLAGS["take_next_damage"], FLAGS["take_first_damage"]
_IMMUNE = FLAGS["take_damage"]
_IMMUNE_IN_CHALLENGE = _IMMUNE | FLAGS["take_challenge_damage"]


class Hit(NamedTuple):
    piece: Piece
    amount: int
    by: Seat


def is_immune(piece: Piece, *, in_challenge: bool = False) -> bool:
    return bool(piece.flags & (_IMMUNE_IN_CHALLENGE if in_challenge else _IMMUNE))


def damage_taken(piece: Piece, amount: int, *, in_challenge: bool = False) -> int:
    """LC-64: what is left of an instance of damage after Resist and prevention."""
    if piece.flags & (_SPARED_NEXT | _SPARED_FIRST) or is_immune(piece, in_challenge=in_challenge):
        return 0
    return max(amount - piece.resist, 0)


def deal(state: State, hits: Sequence[Hit], *, in_challenge: bool = False) -> list[int]:
    """Deal all of it at one moment. Returns how much each card took."""
    amounts = [damage_taken(hit.piece, hit.amount, in_challenge=in_challenge) for hit in hits]
    spared = [
        hit
        for hit in hits
        if hit.piece.flags & (_SPARED_NEXT | _SPARED_FIRST)
        and hit.amount > 0
        and not is_immune(hit.piece, in_challenge=in_challenge)
    ]
    taken = [_take(state, hit.piece, left, hit.by) for hit, left in zip(hits, amounts, strict=True)]
    for hit in spared:
        if hit.piece.flags & _SPARED_NEXT:
            _spare_next(state, hit.piece)
        elif hit.amount > hit.piece.resist:
            _spare_first(state, hit.piece)
    return taken


def _spare_next(state: State, piece: Piece) -> None:
    """LC-83: one instance of damage uses up every such effect on the card."""
    state.report("spared", piece)
    lasting.end(
        state, lambda each: each.piece == piece.id and each.effect.action == "take_next_damage"
    )


def _spare_first(state: State, piece: Piece) -> None:
    state.report("spared", piece)
    state.used.append(lasting.spared_mark(piece))
    lasting.refresh(state)


def _take(state: State, piece: Piece, amount: int, by: Seat) -> int:
    if amount <= 0:
        return 0
    if piece.absorber and (absorber := state.piece(piece.absorber)):
        put(state, absorber, amount, by)
        return 0
    mark(state, piece, amount)
    fire(state, "on_damaged", piece, by=by, amount=amount)
    return amount


def mark(state: State, piece: Piece, amount: int) -> None:
    piece.damage += amount
    state.hurt = True
    state.report("damaged", piece, amount=amount, damage=piece.damage)


def put(state: State, piece: Piece, amount: int, by: Seat) -> int:
    """LC-82: counters that are put or moved are taken but not dealt, so Resist does not apply."""
    if piece.flags & _SPARED_FIRST:
        _spare_first(state, piece)
        return 0
    mark(state, piece, amount)
    if state.rules > 1:
        fire(state, "on_damaged", piece, by=by, amount=amount)
    return amount


def remove(state: State, piece: Piece, amount: int) -> int:
    amount = 0 if piece.flags & FLAGS["be_healed"] else max(min(amount, piece.damage), 0)
    if amount:
        piece.damage -= amount
        state.report("healed", piece, amount=amount, damage=piece.damage)
    return amount
