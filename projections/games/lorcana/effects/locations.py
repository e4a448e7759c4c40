"""What it costs a character to move to a Location, and whether it can (LC-53)."""

from projections.games.kit.moves import Objection
from projections.games.lorcana.cards import (
    FLAGS,
)
from projections.games.lorcana.effects.choices import may_move_free
from projections.games.lorcana.effects.costs import too_dear
from projections.games.lorcana.effects.lasting import rules_on
from projections.games.lorcana.effects.queries import select
from projections.games.lorcana.state import Lasting, Piece, State

_ALREADY_THERE = Objection("LC-53", "The character is already there.")
_FORBIDDEN = Objection("LC-41", "An effect forbids this character to move.")
_BEEN_THERE = Objection("LC-G12", "It cannot move for free to where it has been this turn.")


def move_discounts(state: State, piece: Piece, location: Piece) -> list[Lasting]:
    """One that can be used only so often is saved while the move is free without it."""
    rules = [
        rule
        for rule in rules_on(state, piece.owner, "move_discount")
        if piece in select(state, rule.scope, rule.effect.target)
        if rule.effect.to is None or location in select(state, rule.scope, rule.effect.to)
    ]
    lasting = [rule for rule in rules if not rule.mark]
    is_free = sum(rule.amount for rule in lasting) >= state.defs[location.key].move_cost
    return lasting if is_free else rules


def move_cost(state: State, piece: Piece, location: Piece) -> int:
    cost = state.defs[location.key].move_cost
    if state.rule_bits:
        cost -= sum(rule.amount for rule in move_discounts(state, piece, location))
    return max(cost, 0)


def against_moving(state: State, piece: Piece, location: Piece) -> Objection | None:
    if piece.at == location.id:
        return _ALREADY_THERE
    if piece.flags & FLAGS["move"]:
        return _FORBIDDEN
    if cost := move_cost(state, piece, location):
        ink = state.players[piece.owner].ready_ink
        return too_dear("LC-53", "Moving", cost) if cost > ink else None
    return None if may_move_free(state, piece, location) else _BEEN_THERE
