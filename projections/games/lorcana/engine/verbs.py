"""What each verb of the vocabulary does. A verb returns how much it did."""

from collections.abc import Callable
from typing import Any, get_args

import msgspec

from projections.games.kit import zones
from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import EVERYONE, NOBODY, only
from projections.games.lorcana.engine import board, lasting
from projections.games.lorcana.engine.choices import may_move_free
from projections.games.lorcana.engine.queries import measure, measure_for, recall
from projections.games.lorcana.engine.triggers import fire
from projections.games.lorcana.state import Lasting, Piece, Scope, State, Step
from projections.games.lorcana.vocabulary import CardRule, Effect, PlayerRule

PlayerHandler = Callable[[State, Scope, Effect], int]
CardHandler = Callable[[State, Scope, Step, list[Piece]], int]
PLAYER_VERBS: Vocabulary[PlayerHandler] = Vocabulary()
#: These touch only cards in play. `engine.transfers` has those that move cards between zones.
PIECE_VERBS: Vocabulary[CardHandler] = Vocabulary()


def _amount(state: State, scope: Scope, effect: Effect) -> int:
    return max(measure(state, scope, effect.amount), 0)


def _top_cards(state: State, scope: Scope, effect: Effect) -> list[zones.Card]:
    """Top first. Cards still being looked at count as part of the deck."""
    board.put_back(state, scope.seat)
    return state.players[scope.seat].deck.cards[::-1][: _amount(state, scope, effect)]


@PLAYER_VERBS.word("draw")
def _draw(state: State, scope: Scope, effect: Effect) -> int:
    count = _amount(state, scope, effect)
    board.put_back(state, scope.seat)
    return board.draw(state, scope.seat, count)


@PLAYER_VERBS.word("gain_lore")
def _gain_lore(state: State, scope: Scope, effect: Effect) -> int:
    return board.change_lore(state, scope.seat, _amount(state, scope, effect))


@PLAYER_VERBS.word("lose_lore")
def _lose_lore(state: State, scope: Scope, effect: Effect) -> int:
    return board.change_lore(state, scope.seat, -_amount(state, scope, effect))


@PLAYER_VERBS.word("pay_ink")
def _pay_ink(state: State, scope: Scope, effect: Effect) -> int:
    amount = _amount(state, scope, effect)
    if amount > state.players[scope.seat].ready_ink:
        return 0
    board.pay_ink(state, scope.seat, amount)
    return amount


@PLAYER_VERBS.word("ink_top_of_deck")
def _ink_top_of_deck(state: State, scope: Scope, effect: Effect) -> int:
    cards = _top_cards(state, scope, effect)
    for card in cards:
        zones.take(state, state.players[scope.seat].deck, card, NOBODY)
        state.emit("put", seat=scope.seat, source="deck", to="inkwell")
        board.add_ink(state, scope.seat, card, exerted=effect.exerted)
    return len(cards)


@PLAYER_VERBS.word("mill")
def _mill(state: State, scope: Scope, effect: Effect) -> int:
    player = state.players[scope.seat]
    cards = _top_cards(state, scope, effect)
    for card in cards:
        zones.move(state, card, player.deck, player.discard)
        state.emit("milled", seat=scope.seat, card=card.key, id=card.id)
    return len(cards)


@PLAYER_VERBS.word("look")
def _look(state: State, scope: Scope, effect: Effect) -> int:
    """LC-G17"""
    seat, player = scope.seat, state.players[scope.seat]
    cards = _top_cards(state, scope, effect)
    if effect.reveal:
        player.looked_at.seen_by = EVERYONE
    for card in cards:
        zones.move(state, card, player.deck, player.looked_at)
        card.batch = 0
    keys = [card.key for card in cards]
    if effect.reveal:
        state.emit("revealed_top", seat=seat, cards=keys)
    else:
        state.emit_secret("looked", [seat], {"cards": keys}, seat=seat, count=len(keys))
    return len(cards)


@PLAYER_VERBS.word("reveal_hand")
def _reveal_hand(state: State, scope: Scope, effect: Effect) -> int:
    hand = state.players[scope.seat].hand
    zones.show(hand, hand.cards)
    state.emit("revealed", seat=scope.seat, cards=sorted(card.key for card in hand.cards))
    return len(hand.cards)


@PLAYER_VERBS.word("show_hand")
@PLAYER_VERBS.word("show_top")
def _show(state: State, scope: Scope, effect: Effect) -> int:
    """Only the opponent sees them."""
    seat, player = scope.seat, state.players[scope.seat]
    is_hand = effect.do == "show_hand"
    zone = player.hand if is_hand else player.deck
    cards = sorted(zone.cards, key=lambda c: c.key) if is_hand else _top_cards(state, scope, effect)
    zones.show(zone, cards, only(1 - seat))
    keys, seen_by = [card.key for card in cards], [0, 1] if is_hand else [1 - seat]
    kind = "hand_seen" if is_hand else "top_seen"
    state.emit_secret(kind, seen_by, {"cards": keys}, seat=seat, by=1 - seat)
    return len(cards)


@PLAYER_VERBS.word("bury_rest")
def _bury_rest(state: State, scope: Scope, effect: Effect) -> int:
    player = state.players[scope.seat]
    count = len(player.looked_at.cards)
    zones.put_under_in_random_order(state, player.looked_at.cards, player.looked_at, player.deck)
    state.emit("buried", seat=scope.seat, count=count)
    return count


@PLAYER_VERBS.word("ready_ink")
@PLAYER_VERBS.word("exert_ink")
def _turn_ink(state: State, scope: Scope, effect: Effect) -> int:
    player = state.players[scope.seat]
    before = player.ready_ink
    change = _amount(state, scope, effect) * (1 if effect.do == "ready_ink" else -1)
    player.ready_ink = max(0, min(before + change, len(player.inkwell.cards)))
    state.emit("ink_turned", seat=scope.seat, ready=player.ready_ink)
    return abs(player.ready_ink - before)


@PLAYER_VERBS.word("lay_out_hand")
def _lay_out_hand(state: State, scope: Scope, effect: Effect) -> int:
    """The opponent can then pick among its cards, under ids that they never had in the hand."""
    board.put_back(state, scope.seat)
    player = state.players[scope.seat]
    count = _reveal_hand(state, scope, effect)
    player.looked_at.seen_by = EVERYONE
    player.hand_laid_out = True
    for card in sorted(player.hand.cards, key=lambda card: card.key):
        zones.move(state, card, player.hand, player.looked_at)
    return count


@PLAYER_VERBS.word("put_back")
def _put_back(state: State, scope: Scope, effect: Effect) -> int:
    board.put_back(state, scope.seat)
    return scope.this_way


@PLAYER_VERBS.word("shuffle_deck")
def _shuffle_deck(state: State, scope: Scope, effect: Effect) -> int:
    board.put_back(state, scope.seat)
    zones.shuffle(state, state.players[scope.seat].deck)
    state.emit("shuffled", seat=scope.seat)
    return 1


def _told(begun: Lasting) -> dict[str, Any]:
    """Its effect as a card file holds it, and the amount that this came to."""
    effect = msgspec.json.decode(msgspec.json.encode(begun.effect))
    return {"effect": effect, "amount": begun.amount}


def _bind_player(state: State, scope: Scope, effect: Effect) -> int:
    rule = lasting.begin(state, scope, effect, None)
    if state.facts is not None:
        state.emit("rule_began", seat=scope.seat, card=scope.source.key, **_told(rule))
    lasting.refresh(state)
    return 1


def _change_pieces(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    if step.effect.is_blanket:
        return _bind_player(state, scope, step.effect)
    for piece in pieces:
        begun = lasting.begin(state, scope, step.effect, piece)
        if state.facts is not None:
            state.report("changed", piece, **_told(begun))
    lasting.refresh(state)
    return len(pieces)


PLAYER_VERBS.update(dict.fromkeys(get_args(PlayerRule), _bind_player))
PIECE_VERBS.update(dict.fromkeys(get_args(CardRule), _change_pieces))


def _damageable(pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if piece.type != "item"]


@PIECE_VERBS.word("damage")
def _damage(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    hits = [
        (piece, board.damage_taken(piece, measure_for(state, scope, step.effect.amount, piece)))
        for piece in _damageable(pieces)
    ]
    return sum(board.take_damage(state, piece, amount, scope.seat) for piece, amount in hits)


@PIECE_VERBS.word("put_damage")
def _put_damage(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    """Counters that are put on a card are not dealt, so Resist does not lessen them."""
    total = 0
    for piece in _damageable(pieces):
        if (amount := measure_for(state, scope, step.effect.amount, piece)) > 0:
            board.put_damage(state, piece, amount)
            total += amount
    return total


def take_counters(state: State, scope: Scope, step: Step, piece: Piece, amount: int) -> int:
    """Heal a card, or move its damage to the step's second target."""
    if step.effect.do == "heal":
        if amount := board.remove_damage(state, piece, amount):
            fire(state, "on_healed", piece, by=scope.seat, amount=amount)
        return amount
    takers = _damageable([p for ref in step.to if (p := recall(state, ref)).zone == "play"])
    if not takers:
        return 0
    if amount := board.remove_damage(state, piece, amount):
        board.put_damage(state, takers[0], amount)
    return amount


@PIECE_VERBS.word("heal")
@PIECE_VERBS.word("move_damage")
def _take_counters(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    return sum(
        take_counters(
            state, scope, step, piece, measure_for(state, scope, step.effect.amount, piece)
        )
        for piece in pieces
    )


@PIECE_VERBS.word("banish")
def _banish(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    board.banish(state, pieces)
    for piece in pieces:
        piece.zone = "discard"
    return len(pieces)


@PIECE_VERBS.word("exert")
def _exert(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    upright = [piece for piece in pieces if not piece.exerted and piece.type != "location"]
    for piece in upright:
        state.report("exerted", piece)
        board.exert(state, piece)
    return len(upright)


@PIECE_VERBS.word("ready")
def _ready(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    exerted = [piece for piece in pieces if piece.exerted]
    for piece in exerted:
        state.report("readied", piece)
    board.ready(state, exerted, scope.seat)
    return len(exerted)


@PIECE_VERBS.word("move")
def _move(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    if not step.to:
        return 0
    location = recall(state, step.to[0])
    movers = [piece for piece in pieces if may_move_free(state, piece, location)]
    for piece in movers:
        board.move_to(state, piece, location)
    return len(movers)
