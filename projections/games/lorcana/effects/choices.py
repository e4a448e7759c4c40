"""What a player can pick while an effect resolves, and whether an effect can be done in full."""

from itertools import pairwise

from projections.games.lorcana.cards import FLAGS, WARD
from projections.games.lorcana.cards.vocabulary import CARD_VERBS, EVERY, Effect, Target
from projections.games.lorcana.effects.board import visit_mark
from projections.games.lorcana.effects.queries import measure, recall, seats_searched, select
from projections.games.lorcana.state import Piece, Scope, State, Step

HIDDEN_ZONES = ("hand", "looked_at")
_MUST_BE_CHOSEN = FLAGS["be_passed_over"]


def choosable(state: State, scope: Scope, target: Target) -> list[Piece]:
    """LC-63: Ward hides a card in play from the opponent's choices."""
    pieces = select(state, scope, target)
    if target.kind != "chosen" or target.filter.zone != "play":
        return pieces
    return [piece for piece in pieces if piece.owner == scope.seat or not piece.flags & WARD]


def may_move_free(state: State, piece: Piece, location: Piece) -> bool:
    """LC-53. Only rules 1 leaves the marks that bar a free move back."""
    return (
        (piece.type, location.type) == ("character", "location")
        and piece.zone == location.zone == "play"
        and piece.owner == location.owner
        and piece.at != location.id
        and not piece.flags & FLAGS["move"]
        and visit_mark(piece, location.id) not in state.used
    )


def is_ordered_by_owner(state: State, target: Target) -> bool:
    """LC-87: when all such cards go into the decks, each player orders their own."""
    return (
        target.kind == "all" and target.filter.zone not in HIDDEN_ZONES and state.is_comprehensive
    )


def candidates(state: State, scope: Scope, step: Step) -> list[Piece]:
    """The cards that the step can pick next."""
    effect = step.effect
    target = effect.to if step.phase == "to" and effect.to else effect.target
    taken = [ref.id for ref in step.picked + step.to]
    pieces = [piece for piece in choosable(state, scope, target) if piece.id not in taken]
    if effect.do == "move" and step.phase == "to":
        movers = [recall(state, ref) for ref in step.picked]
        return [p for p in pieces if any(may_move_free(state, mover, p) for mover in movers)]
    if is_ordered_by_owner(state, target):
        return [piece for piece in pieces if piece.owner == pieces[0].owner]
    demanding = [p for p in pieces if p.flags & _MUST_BE_CHOSEN and p.owner != scope.seat]
    return demanding if demanding and target.kind == "chosen" else pieces


def cards_in_zone(state: State, scope: Scope, target: Target) -> int:
    """How many cards a hidden target's zone holds, which is all that is public about it."""
    wanted = target.filter
    return sum(len(state.zone(seat, wanted.zone).cards) for seat in seats_searched(scope, wanted))


def _foreseeable(cost: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The parts of a price that can be judged before any of it is paid."""
    for place, (earlier, part) in enumerate(pairwise(cost), start=1):
        is_open = earlier.do in ("draw", "look", "mill", "return_to_hand", "choose_player")
        if is_open or part.target.kind in ("it", "earlier", "affected"):
            return cost[:place]
    return cost


def _has_enough(state: State, scope: Scope, effect: Effect, piece: Piece) -> bool:
    """Whether the card holds the damage, or the cards under it, that the effect takes."""
    if effect.do not in ("heal", "take_from_under") or effect.up_to or effect.amount == EVERY:
        return True
    there = piece.damage if effect.do == "heal" else piece.cards_under
    return there >= measure(state, scope, effect.amount)


def is_possible(
    state: State, scope: Scope, effect: Effect, *, openly: bool = False, besides: str = ""
) -> bool:
    """Whether it can be done in full. `openly` reads only what everyone sees (LC-G11)."""
    if effect.by != "you":
        return True
    if effect.do == "pay_ink":
        return state.players[scope.seat].ready_ink >= measure(state, scope, effect.amount)
    if effect.do == "lose_lore":
        return state.players[scope.seat].lore >= measure(state, scope, effect.amount)
    if effect.do in ("mill", "ink_top_of_deck"):
        player = state.players[scope.seat]
        in_deck = len(player.deck.cards) + len(player.looked_at.cards)
        return in_deck >= measure(state, scope, effect.amount)
    if effect.do in ("pay", "do"):
        parts = _foreseeable(effect.cost) or effect.effects[:1]
        return all(is_possible(state, scope, part, openly=openly) for part in parts)
    target = effect.target
    if effect.do not in CARD_VERBS or target.up_to or target.kind == "all":
        return True
    needed = measure(state, scope, target.count)
    if openly and target.filter.zone in HIDDEN_ZONES:
        return cards_in_zone(state, scope, target) >= needed
    pieces = [
        piece
        for piece in choosable(state, scope, target)
        if piece.zone != "gone" and piece.id != besides
        if effect.do != "exert" or not piece.exerted
        if state.rules == 1 or _has_enough(state, scope, effect, piece)
    ]
    return len(pieces) >= needed
