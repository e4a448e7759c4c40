"""Playing the bots' seats of stored matches."""

import logging
import time
from random import Random
from typing import NamedTuple

from events.due import Ticket
from projections.commands.matches.writing import write_match
from projections.commands.runtime import Runtime
from projections.errors import ConflictError
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.match.events import ActionTaken, seat_actor
from projections.match.playing import MAX_EVENTS
from projections.match.state import Match
from projections.streams.transaction import Transaction
from workers.bots import BOTS
from workers.bots.contract import Budget, Question

log = logging.getLogger(__name__)

#: Where only bots play and none needs to think, this many answers share one write.
_ANSWERS_A_WRITE = 32
_INSTANT_BOTS = ("random", "greedy")


class _Turn(NamedTuple):
    seat: Seat
    decision: int
    bot: str
    #: None while the bot is to choose who starts.
    question: Question | None
    rng: Random


def play_bot_turn(runtime: Runtime, ticket: Ticket) -> None:
    budget = Budget(runtime.settings.think_ms)
    started = time.monotonic()
    with runtime.matches.latest(ticket.stream.id) as loaded:
        turn = _next_turn(loaded.state)
        keeps_a_straight_face = turn is not None and _is_watched_in_window(loaded.state, turn.seat)
    if turn is None:
        runtime.store.due.clear(ticket)
        return
    answer = _answer(turn, budget)
    if keeps_a_straight_face:
        # A search can overrun a little, so the common time lies beyond its budget.
        time.sleep(max(0.0, started + 1.25 * budget.think_ms / 1000 - time.monotonic()))

    def store(transaction: Transaction[Match]) -> None:
        transaction.emit(answer, seat_actor(turn.seat))
        _play_on_among_bots(transaction, budget)

    try:
        write_match(runtime, ticket.stream.id, store)
    except ConflictError:
        # A rewind, a pause or another worker came first, and that write set what is due now.
        log.debug("Dropped a bot's answer to decision %s of %s", turn.decision, ticket.stream.id)


def _play_on_among_bots(transaction: Transaction[Match], budget: Budget) -> None:
    match = transaction.state
    if _has_people(match):
        return
    while len(transaction.events) < _ANSWERS_A_WRITE and (turn := _next_turn(match)):
        is_forced = turn.question is None or len(turn.question.actions) == 1
        if turn.bot not in _INSTANT_BOTS and not is_forced:
            return
        transaction.emit(_answer(turn, budget), seat_actor(turn.seat))


def _next_turn(match: Match) -> _Turn | None:
    if match.status != "playing" or match.seq >= MAX_EVENTS:
        return None
    for seat, decision in match.decisions.items():
        if bot := match.bot_at(seat):
            game, table = match.game, match.play.table
            question = None if table is None else Question.about(game, game.copy(table), seat)
            # Repeatable, so a task delivered twice makes one choice; unguessable without the seed.
            rng = Random(f"bot:{match.seed}:{seat}:{decision}")
            return _Turn(seat, decision, bot, question, rng)
    return None


def _answer(turn: _Turn, budget: Budget) -> ActionTaken:
    if turn.question is None:
        return ActionTaken(turn.decision, {"type": "choose_first", "seat": turn.seat})
    action: Action | None = None
    try:
        action = BOTS[turn.bot](turn.question, turn.rng, budget)
    except Exception:
        log.exception("The %s bot failed, so it moves at random", turn.bot)
    if action is None or action not in turn.question.actions:
        action = turn.rng.choice(turn.question.actions)
    return ActionTaken(turn.decision, action)


def _has_people(match: Match) -> bool:
    return not all(map(match.bot_at, range(len(match.seats))))


def _is_watched_in_window(match: Match, seat: Seat) -> bool:
    table = match.play.table
    return table is not None and _has_people(match) and match.game.in_window(table, seat)
