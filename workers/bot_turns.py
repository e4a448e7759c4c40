"""Playing the bots' seats of stored matches."""

import logging
import time
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from events.due import Ticket
from projections.commands.matches.bots import BotAnswer, answer_for_bots
from projections.commands.runtime import Runtime
from projections.errors import ConflictError
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.match.events import ActionTaken
from projections.match.playing import MAX_EVENTS
from projections.match.state import Match
from workers.bots import BOTS
from workers.bots.contract import Budget, Question
from workers.bots.plugins import BotError

log = logging.getLogger(__name__)

_INSTANT_BOTS = ("random", "greedy")


class _Turn(NamedTuple):
    match_id: str
    seat: Seat
    decision: int
    bot: str
    #: None while the bot is to choose who starts.
    question: Question | None
    rng: Random
    #: Whether a quick answer would hint to a person at what the bot holds.
    hides_timing: bool


def play_bot_turn(runtime: Runtime, ticket: Ticket) -> None:
    budget = Budget(runtime.settings.think_ms)
    started = time.monotonic()
    turn = runtime.matches.read(ticket.stream.id, lambda loaded: _next_turn(loaded.state))
    if turn is None:
        runtime.store.due.clear(ticket)
        return
    answer = _answer(turn, budget)
    if turn.hides_timing:
        # Every such answer takes the same time: a little more than a search that overruns.
        time.sleep(max(0.0, started + 1.25 * budget.think_ms / 1000 - time.monotonic()))
    try:
        answer_for_bots(runtime, ticket.stream.id, answer, partial(_answer_at_once, budget))
    except ConflictError:
        # A rewind, a pause or another worker came first, and that write set what is due now.
        log.debug("Dropped a bot's answer to decision %s of %s", turn.decision, ticket.stream.id)


def _answer_at_once(budget: Budget, match: Match) -> BotAnswer | None:
    turn = _next_turn(match)
    if turn is None:
        return None
    is_forced = turn.question is None or len(turn.question.actions) == 1
    return _answer(turn, budget) if is_forced or turn.bot in _INSTANT_BOTS else None


def _next_turn(match: Match) -> _Turn | None:
    if match.status != "playing" or match.seq >= MAX_EVENTS:
        return None
    for seat, decision in match.decisions.items():
        if bot := match.bot_at(seat):
            game, table = match.game, match.play.table
            question = None if table is None else Question.about(game, game.copy(table), seat)
            # Repeatable, so a task delivered twice makes one choice; unguessable without the seed.
            rng = Random(f"bot:{match.seed}:{seat}:{decision}")
            hides_timing = table is not None and match.has_people and game.in_window(table, seat)
            return _Turn(match.id, seat, decision, bot, question, rng, hides_timing)
    return None


def _answer(turn: _Turn, budget: Budget) -> BotAnswer:
    if turn.question is None:
        starts = {"type": "choose_first", "seat": turn.seat}
        return BotAnswer(turn.seat, ActionTaken(turn.decision, starts))
    try:
        action = _choose(turn.bot, turn.question, turn.rng, budget)
    except BotError as error:
        _warn_once(turn.match_id, str(error))
        action = turn.rng.choice(turn.question.actions)
    except Exception:
        log.exception("The %s bot failed, so it moves at random", turn.bot)
        action = turn.rng.choice(turn.question.actions)
    return BotAnswer(turn.seat, ActionTaken(turn.decision, action))


def _choose(bot: str, question: Question, rng: Random, budget: Budget) -> Action:
    if bot not in BOTS:
        raise BotError(f"The bot {bot} is not installed.")
    action = BOTS[bot](question, rng, budget)
    if action not in question.actions:
        raise BotError(f"The bot {bot} returned an action that is not legal.")
    return action


@lru_cache(maxsize=1024)
def _warn_once(match_id: str, failure: str) -> None:
    log.warning("%s In match %s it moves at random for as long as that lasts.", failure, match_id)
