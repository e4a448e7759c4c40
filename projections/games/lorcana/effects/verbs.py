"""What each verb of the vocabulary does. A verb returns how much it did."""

from collections.abc import Callable
from typing import Any, get_args

import msgspec

from projections.games.kit import zones
from projections.games.kit.effects import Vocabulary
from projections.games.kit.viewers import EVERYONE, NOBODY, Seat, only
from projections.games.lorcana.cards.vocabulary import CardRule, Effect, Filter, PlayerRule
from projections.games.lorcana.effects import board, damage, lasting, shifting, stacks
from projections.games.lorcana.effects.choices import may_move_free
from projections.games.lorcana.effects.queries import (
    challenge_opponent,
    matches,
    measure,
    measure_for,
    recall,
    seats_searched,
)
from projections.games.lorcana.effects.triggers import fire
from projections.games.lorcana.state import Lasting, Piece, Scope, State, Step, Touch

PlayerHandler = Callable[[State, Scope, Effect], int]
CardHandler = Callable[[State, Scope, Step, list[Piece]], int]
PLAYER_VERBS: Vocabulary[PlayerHandler] = Vocabulary()
#: These touch only cards in play. `effects.transfers` has those that move cards between zones.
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
        board.add_to_discard(state, zones.take(state, player.deck, card))
        state.emit("milled", seat=scope.seat, card=card.key, id=card.id)
        piece = state.new_piece(card.id, card.key, scope.seat, "discard")
        scope.touched += (Touch("put_in_discard", piece.ref(), was_changed=True),)
        if state.rules > 1:
            fire(state, "on_milled", piece)
    return len(cards)


def _lift_to_look(state: State, seat: Seat, cards: list[zones.Card]) -> list[str]:
    player = state.players[seat]
    for card in cards:
        zones.move(state, card, state.zone(seat, player.looked_from), player.looked_at)
        card.batch = 0
    return [card.key for card in cards]


def _down_to(state: State, scope: Scope, cards: list[zones.Card], wanted: Filter) -> int:
    for place, card in enumerate(cards, start=1):
        if matches(state, scope, state.new_piece("", card.key, scope.seat, "gone"), wanted):
            return place
    return len(cards)


@PLAYER_VERBS.word("look")
def _look(state: State, scope: Scope, effect: Effect) -> int:
    """LC-G17"""
    seat, scope.looking_at = scope.seat, None
    cards = _top_cards(state, scope, effect)
    if effect.until is not None:
        cards = cards[: _down_to(state, scope, cards, effect.until)]
    if effect.reveal:
        state.players[seat].looked_at.seen_by = EVERYONE
    keys = _lift_to_look(state, seat, cards)
    if effect.reveal:
        state.emit("revealed_top", seat=seat, cards=keys)
    else:
        state.emit_secret("looked", [seat], {"cards": keys}, seat=seat, count=len(keys))
    return len(cards)


@PLAYER_VERBS.word("look_at_theirs")
def _look_at_theirs(state: State, scope: Scope, effect: Effect) -> int:
    """The target's filter says whose deck. Only "you" see the cards, and place them."""
    for seat in seats_searched(scope, effect.target.filter)[:1]:
        board.put_back(state, seat)
        player, scope.looking_at = state.players[seat], seat
        player.looked_at.seen_by = only(scope.seat)
        keys = _lift_to_look(state, seat, player.deck.cards[::-1][: _amount(state, scope, effect)])
        state.emit_secret("top_seen", [scope.seat], {"cards": keys}, seat=seat, by=scope.seat)
        return len(keys)
    return 0


@PLAYER_VERBS.word("look_at_ink")
def _look_at_ink(state: State, scope: Scope, effect: Effect) -> int:
    seat, player, scope.looking_at = scope.seat, state.players[scope.seat], None
    board.put_back(state, seat)
    player.looked_from = "inkwell"
    keys = _lift_to_look(state, seat, player.inkwell.cards[::-1])
    state.emit_secret("ink_seen", [seat], {"cards": keys}, seat=seat)
    return len(keys)


@PLAYER_VERBS.word("take_ink")
def _take_ink(state: State, scope: Scope, effect: Effect) -> int:
    """Cards at random from the inkwell to the hand."""
    seat, player = scope.seat, state.players[scope.seat]
    board.put_back(state, seat)
    inkwell = player.inkwell
    count = min(_amount(state, scope, effect), len(inkwell.cards))
    if count:
        zones.put_under_in_random_order(state, inkwell.cards, inkwell, inkwell)
        cards = inkwell.cards[-count:]
        for card in cards:
            player.ready_ink -= state.rng.below(player.ink, "random_card") < player.ready_ink
            zones.move(state, card, inkwell, player.hand)
        secret = {"cards": [card.key for card in cards]}
        state.emit_secret(
            "took_ink", [seat], secret, seat=seat, count=count, ready=player.ready_ink
        )
    return count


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
    seat = scope.seat if scope.looking_at is None else scope.looking_at
    player = state.players[seat]
    count = len(player.looked_at.cards)
    zones.put_under_in_random_order(state, player.looked_at.cards, player.looked_at, player.deck)
    state.emit("buried", seat=seat, count=count)
    return count


@PLAYER_VERBS.word("ready_ink")
@PLAYER_VERBS.word("exert_ink")
def _turn_ink(state: State, scope: Scope, effect: Effect) -> int:
    player = state.players[scope.seat]
    before = player.ready_ink
    change = _amount(state, scope, effect) * (1 if effect.do == "ready_ink" else -1)
    player.ready_ink = max(0, min(before + change, player.ink))
    state.emit("ink_turned", seat=scope.seat, ready=player.ready_ink)
    return abs(player.ready_ink - before)


@PLAYER_VERBS.word("lay_out_hand")
def _lay_out_hand(state: State, scope: Scope, effect: Effect) -> int:
    """The opponent can then pick among its cards, under ids that they never had in the hand."""
    board.put_back(state, scope.seat)
    player = state.players[scope.seat]
    count = _reveal_hand(state, scope, effect)
    player.looked_at.seen_by = EVERYONE
    player.looked_from = "hand"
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
        damage.Hit(piece, measure_for(state, scope, step.effect.amount, piece), scope.seat)
        for piece in _damageable(pieces)
    ]
    if state.rules > 1:
        # LC-64: damage that is reduced to 0 was still dealt.
        step.changed += tuple(
            h.piece.id for h in hits if h.amount > 0 and not damage.is_immune(h.piece)
        )
    taken = damage.deal(state, hits)
    for hit, amount in zip(hits, taken, strict=True):
        _credit_banishment(state, scope, hit.piece, amount)
    return sum(taken)


def _put(state: State, scope: Scope, piece: Piece, amount: int) -> int:
    taken = damage.put(state, piece, amount, scope.seat)
    _credit_banishment(state, scope, piece, taken)
    return taken


def _credit_banishment(state: State, scope: Scope, piece: Piece, taken: int) -> None:
    """LC-88: a character also banishes its rival in a challenge by its ability's damage."""
    if state.challenge and state.is_comprehensive and 0 <= piece.damage - piece.willpower < taken:
        source = recall(state, scope.source)
        if source.zone == "play" and challenge_opponent(state, source) is piece:
            fire(state, "on_banishes", source, piece)


@PIECE_VERBS.word("put_damage")
def _put_damage(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    total = 0
    for piece in _damageable(pieces):
        if (amount := measure_for(state, scope, step.effect.amount, piece)) > 0:
            total += _put(state, scope, piece, amount)
    return total


def _heal(state: State, scope: Scope, step: Step, piece: Piece, amount: int) -> int:
    if amount := damage.remove(state, piece, amount):
        fire(state, "on_healed", piece, by=scope.seat, amount=amount)
    return amount


def _move_damage(state: State, scope: Scope, step: Step, piece: Piece, amount: int) -> int:
    takers = _damageable([p for ref in step.to if (p := recall(state, ref)).zone == "play"])
    if takers and (amount := damage.remove(state, piece, amount)):
        _put(state, scope, takers[0], amount)
        if state.rules > 1:
            fire(state, "on_damage_moved", piece, takers[0], by=scope.seat, amount=amount)
    return amount if takers else 0


def _take_from_under(state: State, scope: Scope, step: Step, piece: Piece, amount: int) -> int:
    effect, seat = step.effect, piece.owner
    count = max(min(amount, piece.cards_under), 0)
    if not count:
        return 0
    state.report("unstacked", piece, count=count, to=effect.place)
    cards, player = stacks.take(state, piece, count, effect.place), state.players[seat]
    if effect.place == "deck_bottom":
        board.put_back(state, seat)
        loose = zones.Zone("", seat, NOBODY, is_pile=True, cards=cards)
        zones.put_under_in_random_order(state, cards, loose, player.deck)
        return count
    for card in cards:
        if effect.place == "inkwell":
            board.add_ink(state, seat, card, exerted=effect.exerted)
        elif effect.place == "discard":
            board.add_to_discard(state, card)
        else:
            zones.put(state, player.hand, card, known=card.known)
    return count


#: These take an amount of something off each card, and may leave "up to" how much to the player.
TAKING_VERBS = {"heal": _heal, "move_damage": _move_damage, "take_from_under": _take_from_under}


def take_off(state: State, scope: Scope, step: Step, piece: Piece, amount: int) -> int:
    if taken := TAKING_VERBS[step.effect.do](state, scope, step, piece, amount):
        step.changed += (piece.id,)
    return taken


def _take_off_each(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    return sum(
        take_off(state, scope, step, piece, measure_for(state, scope, step.effect.amount, piece))
        for piece in pieces
    )


PIECE_VERBS.update(dict.fromkeys(TAKING_VERBS, _take_off_each))


@PIECE_VERBS.word("put_top_under")
def _put_top_under(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    total = 0
    for piece in pieces:
        count = measure_for(state, scope, step.effect.amount, piece)
        if piece.owner == scope.seat and (
            count := stacks.add_from_deck(state, piece, count, scope.seat)
        ):
            step.changed += (piece.id,)
            total += count
    return total


@PIECE_VERBS.word("unshift")
def _unshift(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    """Nothing comes of it once another card has been shifted on top."""
    return sum(shifting.undo(state, piece) for piece in pieces if piece.id == scope.source.id)


@PIECE_VERBS.word("banish")
def _banish(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    banished = board.banish(state, pieces)
    for piece in pieces:
        piece.zone = "discard" if piece in banished else "gone"
    return len(banished)


@PIECE_VERBS.word("exert")
def _exert(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    upright = [piece for piece in pieces if not piece.exerted and piece.type != "location"]
    for piece in upright:
        state.report("exerted", piece)
        board.exert(state, piece)
    step.changed += tuple(piece.id for piece in upright)
    return len(upright)


@PIECE_VERBS.word("ready")
def _ready(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    exerted = [piece for piece in pieces if board.can_ready(piece)]
    for piece in exerted:
        state.report("readied", piece)
    board.ready(state, exerted, scope.seat)
    step.changed += tuple(piece.id for piece in exerted)
    return len(exerted)


@PIECE_VERBS.word("move")
def _move(state: State, scope: Scope, step: Step, pieces: list[Piece]) -> int:
    if not step.to:
        return 0
    location = recall(state, step.to[0])
    movers = [piece for piece in pieces if may_move_free(state, piece, location)]
    for piece in movers:
        board.move_to(state, piece, location)
    step.changed += tuple(piece.id for piece in movers)
    return len(movers)
