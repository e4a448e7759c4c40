"""Reading the game in the vocabulary's terms: filters, targets, amounts and conditions."""

import operator
from collections.abc import Callable
from typing import Any, get_args

from msgspec.structs import replace

from projections.games.kit.viewers import EVERYONE, Seat
from projections.games.lorcana.cards import FLAGS
from projections.games.lorcana.cards.vocabulary import (
    EVERY,
    Amount,
    Condition,
    Count,
    Filter,
    Limit,
    Stat,
    Target,
)
from projections.games.lorcana.state import Piece, Ref, Scope, State

_COMPARE: dict[str, Callable[[int, int], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "exactly": operator.eq,
    "more_than": operator.gt,
    "less_than": operator.lt,
}
#: Keeps amounts that feed on themselves from growing without end.
_LARGEST_AMOUNT = 999
_STATS = get_args(Stat)


def recall(state: State, ref: Ref) -> Piece:
    """The card as it is, or as it last was. Its zone is `gone` if it has moved on."""
    if ref.zone == "play":
        if piece := state.piece(ref.id):
            return piece
        for piece in state.pieces():
            if _goes_by(piece, ref.id):
                return piece
        zone = "gone"
    elif ref.zone == "held":
        return _recall_held(state, ref)
    else:
        zone = ref.zone if _is_there(state, ref) else "gone"
    for piece in state.departed:
        if piece.id == ref.id:
            return replace(piece, zone=zone)
    return state.new_piece(ref.id, ref.key, ref.owner, zone)


def _is_there(state: State, ref: Ref) -> bool:
    if ref.zone == "under":
        return holder_of(state, ref.id) is not None
    return ref.zone != "gone" and state.zone(ref.owner, ref.zone).find(ref.id) is not None


def _recall_held(state: State, ref: Ref) -> Piece:
    """Only while the others know that the hand holds it, so that nothing hangs on a secret."""
    piece = recall(state, replace(ref, zone="gone"))
    for card in state.players[ref.owner].hand.cards:
        if card.key == ref.key and card.known:
            return replace(piece, id=card.id, zone="hand")
    return piece


def holder_of(state: State, card_id: str) -> Piece | None:
    """The card in play that a face-up card lies under."""
    return next((p for p in state.pieces() if any(card.id == card_id for card in p.under)), None)


def challenge_opponent(state: State, piece: Piece) -> Piece | None:
    """The other card of the challenge that this one is in, even if it has left play."""
    challenge = state.challenge
    if challenge is None or piece.id not in (challenge.challenger, challenge.defender):
        return None
    other = challenge.defender if piece.id == challenge.challenger else challenge.challenger
    return state.piece(other) or next((p for p in state.departed if p.id == other), None)


def strength(state: State, piece: Piece) -> int:
    """LC-58: Challenger counts only for the challenger."""
    if state.challenge is not None and state.challenge.challenger == piece.id:
        return piece.strength + max(piece.challenger - piece.made_up, 0)
    return piece.strength


def stat(state: State, piece: Piece, name: str) -> int:
    if name == "cost":
        return state.defs[piece.key].cost
    value: int = strength(state, piece) if name == "strength" else getattr(piece, name)
    return max(value, 0)


def here(state: State, scope: Scope) -> str | None:
    """The id of the Location that the source is, or is at."""
    if state.defs[scope.source.key].type == "location":
        return scope.source.id
    return recall(state, scope.source).at


def _is_at(state: State, scope: Scope, piece: Piece, place: str) -> bool:
    if piece.at is None:
        return place == "no_location"
    return place == "a_location" or (place == "here" and piece.at == here(state, scope))


def _has_role(state: State, scope: Scope, piece: Piece, role: str) -> bool:
    challenge = state.challenge
    if challenge is None:
        return False
    if piece.id == challenge.defender:
        return role in ("challenged", "in_challenge")
    if role == ("challenging_character" if challenge.at_location else "challenging_location"):
        return False
    return piece.id == challenge.challenger and role != "challenged"


def _is_within(state: State, scope: Scope, piece: Piece, limits: tuple[Limit, ...]) -> bool:
    return all(
        _COMPARE[limit.op](stat(state, piece, limit.stat), measure(state, scope, limit.amount))
        and not _is_void(state, scope, limit.amount)
        for limit in limits
    )


def _is_void(state: State, scope: Scope, bound: Amount) -> bool:
    """LC-86: a stat of "that card", when there is no such card, is no bound of 0."""
    if isinstance(bound, int) or bound.of not in _STATS or state.rules == 1:
        return False
    return bound.target.kind != "all" and not select(state, scope, bound.target)


def _is_named(state: State, scope: Scope, piece: Piece, names: tuple[str, ...]) -> bool:
    return any(name.casefold() in state.defs[piece.key].traits.names for name in names)


def _is_named_like_it(state: State, scope: Scope, piece: Piece, _: bool) -> bool:
    return _shares_name(state, piece, [ref.key for ref in scope.it])


def _is_named_like(state: State, scope: Scope, piece: Piece, others: Target) -> bool:
    return _shares_name(state, piece, [other.key for other in select(state, scope, others)])


def _shares_name(state: State, piece: Piece, keys: list[str]) -> bool:
    names = state.defs[piece.key].traits.names
    return any(names & state.defs[key].traits.names for key in keys)


def _is_on_side(state: State, scope: Scope, piece: Piece, side: str) -> bool:
    if side == "chosen":
        return piece.owner in scope.players
    return side == "either" or (piece.owner == scope.seat) == (side == "yours")


def _is_against(state: State, scope: Scope, piece: Piece, wanted: Filter) -> bool:
    opponent = challenge_opponent(state, piece)
    return opponent is not None and matches(state, scope, opponent, wanted)


def _passes_any(state: State, scope: Scope, piece: Piece, filters: tuple[Filter, ...]) -> bool:
    return any(matches(state, scope, piece, wanted) for wanted in filters)


def _is_classed(state: State, scope: Scope, piece: Piece, classes: tuple[str, ...]) -> bool:
    return not set(classes).isdisjoint(state.defs[piece.key].classifications + piece.classes)


def _is_kind(state: State, scope: Scope, piece: Piece, kinds: tuple[str, ...]) -> bool:
    return not state.defs[piece.key].traits.kinds.isdisjoint(kinds)


def _goes_by(piece: Piece, card_id: str) -> bool:
    """LC-68: what named a character still names it once another is shifted on top."""
    if piece.id == card_id:
        return True
    return bool(piece.under) and any(card.id == card_id for card in piece.under)


def _did(state: State, scope: Scope, piece: Piece, event: str) -> bool:
    return any(past.event == event and _goes_by(piece, past.id) for past in state.history)


_TESTS: dict[str, Callable[[State, Scope, Piece, Any], object]] = {
    "side": _is_on_side,
    "types": _is_kind,
    "not_types": lambda state, scope, piece, kinds: not _is_kind(state, scope, piece, kinds),
    "other": lambda _, scope, piece, __: not _goes_by(piece, scope.source.id),
    "itself": lambda _, scope, piece, __: _goes_by(piece, scope.source.id),
    "it": lambda _, scope, piece, __: any(_goes_by(piece, ref.id) for ref in scope.it),
    "not_picked": lambda _, scope, piece, __: piece.id not in scope.picked,
    "not_partner": lambda _, scope, piece, __: not scope.partner or piece.id != scope.partner.id,
    "the_named_card": lambda state, scope, piece, _: _is_named(state, scope, piece, (scope.named,)),
    "named_like_it": _is_named_like_it,
    "exerted": lambda _, __, piece, exerted: piece.exerted == exerted,
    "damaged": lambda _, __, piece, damaged: (piece.damage > 0) == damaged,
    "dry": lambda _, __, piece, dry: piece.drying != dry,
    "classifications": _is_classed,
    "not_classifications": lambda state, scope, piece, c: not _is_classed(state, scope, piece, c),
    "names": _is_named,
    "inks": lambda state, _, piece, inks: not set(inks).isdisjoint(state.defs[piece.key].inks),
    "keyword": lambda _, __, piece, keyword: piece.flags & FLAGS[keyword],
    "without_keyword": lambda _, __, piece, keyword: not piece.flags & FLAGS[keyword],
    "limits": _is_within,
    "at": _is_at,
    "role": _has_role,
    "did": _did,
    "any_of": _passes_any,
    "none_of": lambda state, scope, piece, filters: not _passes_any(state, scope, piece, filters),
    "has_under": lambda _, __, piece, has_under: (piece.cards_under > 0) == has_under,
    "inkable": lambda state, _, piece, inkable: state.defs[piece.key].inkable == inkable,
    "against": _is_against,
    "named_like": _is_named_like,
}


def matches(state: State, scope: Scope, piece: Piece, wanted: Filter) -> bool:
    """Whether a card passes a filter, wherever the card is."""
    passes = True
    for name, value in wanted.tests:
        if not _TESTS[name](state, scope, piece, value):
            passes = False
            break
    return passes


def seats_searched(scope: Scope, wanted: Filter) -> tuple[Seat, ...]:
    """Hands and cards looked at are your own, unless the filter says otherwise."""
    if wanted.side == "opposing":
        return (1 - scope.seat,)
    if wanted.side == "chosen":
        return scope.players
    if wanted.side is None and wanted.zone == "looked_at" and scope.looking_at is not None:
        return (scope.looking_at,)
    if wanted.side == "yours" or (wanted.side is None and wanted.zone in ("hand", "looked_at")):
        return (scope.seat,)
    return (scope.seat, 1 - scope.seat)


def _under_source(state: State, scope: Scope) -> list[Piece]:
    source = recall(state, scope.source)
    return [state.new_piece(card.id, card.key, source.owner, "under") for card in source.under]


def search(state: State, scope: Scope, wanted: Filter) -> list[Piece]:
    """Every card in the filter's zone that passes it, and that "you" can see."""
    is_under = wanted.zone == "under"
    pieces = _under_source(state, scope) if is_under else []
    for seat in () if is_under else seats_searched(scope, wanted):
        if wanted.zone == "play":
            pieces += state.players[seat].play
        elif (zone := state.zone(seat, wanted.zone)).seen_by >> scope.seat & 1:
            pieces += [state.new_piece(card.id, card.key, seat, wanted.zone) for card in zone.cards]
    for name, value in wanted.tests:
        # The seats searched have already settled the side.
        if pieces and (is_under or name != "side"):
            passes = _TESTS[name]
            pieces = [piece for piece in pieces if passes(state, scope, piece, value)]
    return pieces


def _characters_here(state: State, scope: Scope, target: Target) -> list[Piece]:
    place = here(state, scope)
    return [p for p in state.players[scope.source.owner].play if place and p.at == place]


def _locations(state: State, scope: Scope, target: Target) -> list[Piece]:
    refs = (scope.source,) if target.kind == "own_location" else scope.it
    places = [recall(state, ref).at for ref in refs]
    return [piece for piece in state.pieces() if piece.id in places]


def _touched(state: State, scope: Scope, target: Target) -> list[Piece]:
    touches = [touch for touch in scope.touched if touch.verb == target.verb]
    return _recalled(state, *(t.card for t in touches if t.was_changed or target.kind == "earlier"))


def _singers(state: State, scope: Scope, target: Target) -> list[Piece]:
    """Those of the Song that set the ability off, or of this card."""
    song = scope.subject or scope.source
    sung = [past for past in state.history if past.event == "on_sing" and past.partner == song.id]
    return _recalled(state, *(Ref(past.id, past.key, past.seat, "play") for past in sung))


def _recalled(state: State, *refs: Ref | None) -> list[Piece]:
    return [recall(state, ref) for ref in refs if ref and ref.key]


_REFERENCES: dict[str, Callable[[State, Scope, Target], list[Piece]]] = {
    "self": lambda state, scope, _: [recall(state, scope.source)],
    "it": lambda state, scope, _: _recalled(state, *scope.it),
    "subject": lambda state, scope, _: _recalled(state, scope.subject),
    "each": lambda state, scope, _: _recalled(state, scope.each),
    "challenge_opponent": lambda state, scope, _: _recalled(state, scope.partner),
    "were_under": lambda state, scope, _: _recalled(state, *recall(state, scope.source).shed),
    "characters_here": _characters_here,
    "own_location": _locations,
    "its_location": _locations,
    "earlier": _touched,
    "affected": _touched,
    "singers": _singers,
}


def select(state: State, scope: Scope, target: Target) -> list[Piece]:
    """The cards of a target; for one that is chosen, the cards to choose from."""
    if target.kind in ("all", "chosen", "random"):
        return search(state, scope, target.filter)
    pieces = _REFERENCES[target.kind](state, scope, target)
    if target.filter.tests:
        return [piece for piece in pieces if matches(state, scope, piece, target.filter)]
    return pieces


def _count_events(state: State, scope: Scope, count: Count) -> int:
    """A card's events are counted by filter, and a player's by player."""
    seat = scope.seat if count.player == "you" else 1 - scope.seat
    is_own = count.target.kind == "self" and state.rules > 1
    total = 0
    for past in state.history:
        if past.event == count.event and past.key:
            card = state.new_piece(past.id, past.key, past.seat, "gone")
            card.at = past.at
            is_other = is_own and not _goes_by(recall(state, scope.source), past.id)
            is_counted = not is_other and matches(state, scope, card, count.target.filter)
        else:
            is_counted = past.event == count.event and past.seat == seat
        total += is_counted * (past.amount if count.of == "event_amounts" else 1)
    return total


def _count(state: State, scope: Scope, count: Count) -> int:
    seat = scope.seat if count.player == "you" else 1 - scope.seat
    match count.of:
        case "hand" | "inkwell" | "deck":
            return len(state.zone(seat, count.of).cards)
        case "ready_ink":
            return state.players[seat].ready_ink
        case "score":
            return state.players[seat].lore
        case "this_way":
            return scope.this_way
        case "that_much":
            return scope.that_much
        case "events" | "event_amounts":
            return _count_events(state, scope, count)
        case "turns":
            return (state.turn + (seat == state.first)) // 2
    return _count_cards(state, scope, count)


def _count_cards(state: State, scope: Scope, count: Count) -> int:
    pieces = select(state, scope, count.target)
    if count.target.filter.zone == "looked_at":
        # What follows from an amount is public, so it reads no card that is still secret.
        pieces = [p for p in pieces if state.players[p.owner].looked_at.seen_by == EVERYONE]
    match count.of:
        case "cards":
            return len(pieces)
        case "under":
            return sum(piece.cards_under for piece in pieces)
        case "inks":
            return len({ink for piece in pieces for ink in state.defs[piece.key].inks})
        case "names":
            return len({state.defs[piece.key].name for piece in pieces})
    stats = [stat(state, piece, count.of) for piece in pieces]
    if count.using == "total":
        return sum(stats)
    # Among no cards, any card is the highest and the lowest.
    return max(stats, default=-1) if count.using == "highest" else min(stats, default=EVERY)


def measure(state: State, scope: Scope, amount: Amount) -> int:
    if isinstance(amount, int):
        return amount
    total = _count(state, scope, amount) // amount.per * amount.times
    if amount.plus:
        total += measure(state, scope, amount.plus)
    most = _LARGEST_AMOUNT if amount.at_most is None else amount.at_most
    return total if 0 <= total <= most else max(-_LARGEST_AMOUNT, min(total, most))


def measure_for(state: State, scope: Scope, amount: Amount, piece: Piece) -> int:
    """An amount that may differ from one affected card to the next."""
    if isinstance(amount, int):
        return amount
    return measure(state, replace(scope, each=piece.ref()), amount)


def holds(state: State, scope: Scope, condition: Condition | None) -> bool:
    if condition is None:
        return True
    if compare := _COMPARE.get(condition.test):
        left, right = condition.left, condition.right
        return compare(measure(state, scope, left), measure(state, scope, right))
    match condition.test:
        case "your_turn":
            return state.active == scope.seat
        case "went_first":
            return state.first == scope.seat
        case "all":
            return all(holds(state, scope, part) for part in condition.of)
        case "any":
            return any(holds(state, scope, part) for part in condition.of)
    return not all(holds(state, scope, part) for part in condition.of)
