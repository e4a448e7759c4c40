"""The mulligan, inking a card and playing one."""

from collections.abc import Callable

from projections.games.kit import zones
from projections.games.kit.moves import Candidates, Objection
from projections.games.kit.state import Action
from projections.games.kit.viewers import NOBODY, Seat
from projections.games.kit.zones import Card
from projections.games.lorcana.cards import PLAYS_FROM_DISCARD, RULE_BITS
from projections.games.lorcana.effects import board, costs, flow, playing
from projections.games.lorcana.effects.lasting import (
    rules_on,
)
from projections.games.lorcana.effects.queries import holder_of
from projections.games.lorcana.moves.questions import MOVES, still_resolving
from projections.games.lorcana.state import (
    GATEWAY,
    State,
    listed_card,
)

_MULLIGAN_IS_OVER = Objection("LC-10", "The only mulligan is before turn 1 of an official game.")
_NO_INK_STEP = Objection("LC-17", "An official game has no separate Ink step.")
_INK_STEP_IS_OVER = Objection("LC-16", "The Ink step is over for this turn.")
_INKED = Objection("LC-21", "You have already inked a card this turn.")
_NOT_INKABLE = Objection(
    "LC-21", lambda state, _, card: f"{state.defs[card.key].full_name} is not inkable."
)
_INK_FROM, _PLAY_FROM = RULE_BITS["ink_from"], RULE_BITS["play_from"]


def _among(find: Callable[[State, Seat], list[Card]], rule: str) -> Candidates[State, Card]:
    return Candidates(find, "card", Objection(rule, "That card is not in your hand."))


def _hand(state: State, seat: Seat) -> list[Card]:
    return state.players[seat].hand.cards


def _permitted(state: State, seat: Seat, verb: str) -> list[Card]:
    return [Card(piece.id, piece.key, seat) for piece in costs.permitted(state, seat, verb)]


def _source_of(state: State, seat: Seat, card_id: str) -> str:
    if state.players[seat].hand.find(card_id):
        return "hand"
    return "under" if holder_of(state, card_id) else "discard"


@MOVES.declare(
    "set_aside",
    at="mulligan",
    rule="LC-11",
    among=_among(_hand, "LC-11"),
    mistimed=lambda *_: _MULLIGAN_IS_OVER,
)
def _set_aside(state: State, seat: Seat, action: Action) -> None:
    player = state.players[seat]
    card = listed_card(player.hand, action["card"])
    zones.move(state, card, player.hand, player.set_aside)
    state.emit_secret("set_aside", [seat], {"card": card.key}, seat=seat)
    state.ask("mulligan", seat)


@MOVES.declare("keep_hand", at="mulligan", rule="LC-11", mistimed=lambda *_: _MULLIGAN_IS_OVER)
def _keep_hand(state: State, seat: Seat, action: Action) -> None:
    """LC-11, LC-G4"""
    player = state.players[seat]
    count = len(player.set_aside.cards)
    state.emit("kept_hand", seat=seat, replaced=count)
    if count:
        for card in list(player.set_aside.cards):
            zones.move(state, card, player.set_aside, player.deck, shown_to=NOBODY, bottom=True)
        board.draw(state, seat, count)
        zones.shuffle(state, player.deck)
        state.emit("shuffled", seat=seat)
    if seat == state.first:
        state.ask("mulligan", 1 - seat)
    else:
        flow.begin_turn(state, state.first)


def _to_ink(state: State, seat: Seat) -> list[Card]:
    hand = state.players[seat].hand.cards
    return hand + _permitted(state, seat, "ink_from") if state.rule_bits & _INK_FROM else hand


def _is_out_of_inks(state: State, seat: Seat) -> bool:
    """LC-21, for a player who has inked a card this turn."""
    extra = rules_on(state, seat, "extra_ink")
    return not extra or state.inked > sum(rule.amount for rule in extra)


def _no_inking(state: State, seat: Seat) -> Objection | None:
    if state.mode == GATEWAY:
        return _INK_STEP_IS_OVER if state.question == "main" else None
    return _INKED if state.inked and _is_out_of_inks(state, seat) else None


def _not_inkable(state: State, seat: Seat, card: Card) -> Objection | None:
    if state.defs[card.key].inkable:
        return None
    takes_any = state.rule_bits and rules_on(state, seat, "ink_anything")
    return None if takes_any and state.players[seat].hand.find(card.id) else _NOT_INKABLE


@MOVES.declare(
    "ink",
    at=("ink", "main"),
    rule="LC-21",
    among=_among(_to_ink, "LC-21"),
    unless=_not_inkable,
    closed=_no_inking,
)
def _ink(state: State, seat: Seat, action: Action) -> None:
    source = _source_of(state, seat, action["card"])
    card = playing.take_up(state, seat, action["card"], source)
    state.emit(
        "inked", seat=seat, card=card.key, **({} if source == "hand" else {"source": source})
    )
    state.inked += 1
    if source == "discard":
        board.left_discard(state, card.key, seat)
    board.add_ink(state, seat, card, exerted=False)
    if state.mode == GATEWAY and _is_out_of_inks(state, seat):
        state.stage = "main"


@MOVES.declare(
    "skip_ink",
    at="ink",
    rule="LC-16",
    mistimed=lambda state, _: None if state.mode == GATEWAY else _NO_INK_STEP,
)
def _skip_ink(state: State, seat: Seat, action: Action) -> None:
    state.emit("skipped_ink", seat=seat)
    state.stage = "main"


def _to_play(state: State, seat: Seat) -> list[Card]:
    hand = state.players[seat].hand.cards
    if state.rule_bits & _PLAY_FROM or state.watched_in_discard & PLAYS_FROM_DISCARD:
        return hand + _permitted(state, seat, "play_from")
    return hand


@MOVES.declare(
    "play",
    at="main",
    rule="LC-25",
    among=_among(_to_play, "LC-25"),
    unless=costs.against_playing,
    mistimed=still_resolving,
    from_hand=True,
)
def _play(state: State, seat: Seat, action: Action) -> None:
    source = _source_of(state, seat, action["card"])
    playing.ask_payment(
        state, seat, playing.announce(state, seat, action["card"], source, free=False)
    )
