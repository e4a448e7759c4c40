"""Offline games between bots."""

import os
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from itertools import permutations
from random import Random
from typing import Any

from projections.games.contract import AnyGame, Setup, take_facts
from projections.games.kit.cards import Deck
from projections.games.kit.rng import Rng
from projections.games.kit.state import OUT_OF_TURNS, GameState, Result
from projections.games.registry import find_game, find_mode
from projections.intervals import wilson_interval
from workers.bots import BOTS
from workers.bots.contract import Budget, Question
from workers.bots.plugins import BotError


@dataclass(frozen=True)
class Series:
    game: str
    #: Bots A and B. In a party game A plays the party and B the referee.
    bots: tuple[str, str]
    games: int
    mode: str | None = None
    seed: str = "0"
    budget: Budget = field(default_factory=Budget)
    seats: int | None = None
    #: A deck for each of the first seats. By default, games go through all pairs of starters.
    decks: Sequence[Deck[Any]] = ()
    #: Match options, already checked.
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Outcome:
    #: 0 if bot A won, 1 if it lost, None for a draw.
    winner: int | None
    result: Result
    deck_names: list[str | None]
    first: int
    turns: int
    actions: int
    cpu_s: float


@dataclass(frozen=True)
class Summary:
    outcomes: list[Outcome]

    @property
    def wins(self) -> list[int]:
        tally = Counter(outcome.winner for outcome in self.outcomes)
        return [tally[0], tally[1]]

    @property
    def first_player_wins(self) -> int:
        return sum(outcome.first in outcome.result.winners for outcome in self.outcomes)

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for bot A's share of wins."""
        return wilson_interval(self.wins[0], len(self.outcomes))

    def as_json(self) -> dict[str, Any]:
        actions = sum(outcome.actions for outcome in self.outcomes)
        cpu_s = sum(outcome.cpu_s for outcome in self.outcomes)
        reasons = Counter(outcome.result.reason for outcome in self.outcomes)
        return {
            "games": len(self.outcomes),
            "wins": self.wins,
            "draws": len(self.outcomes) - sum(self.wins),
            "first_player_wins": self.first_player_wins,
            "turn_capped": reasons[OUT_OF_TURNS],
            "actions": actions,
            "actions_per_s": round(actions / max(cpu_s, 1e-6)),
            "win_share_95": [round(end, 3) for end in self.interval()],
            "reasons": dict(reasons.most_common()),
        }


def simulate(
    series: Series, processes: int = 1, on_game: Callable[[], object] = lambda: None
) -> Summary:
    """Play a series. The results do not depend on the number of processes."""
    outcomes = []
    for outcome in _outcomes(series, processes):
        outcomes.append(outcome)
        on_game()
    return Summary(outcomes)


def _outcomes(series: Series, processes: int) -> Iterator[Outcome]:
    play = partial(play_game, series)
    if processes == 1:
        yield from map(play, range(series.games))
        return
    # Windows refuses a larger pool.
    with ProcessPoolExecutor(min(processes, 61) if os.name == "nt" else processes) as pool:
        yield from pool.map(play, range(series.games), chunksize=max(1, series.games // 100))


def deal(series: Series, number: int) -> tuple[GameState[Any], list[Deck[Any]]]:
    """The start of game `number` of a series, and its decks."""
    game = find_game(series.game)
    mode_id = find_mode(game, series.mode)
    decks = _decks_for(game, mode_id, series, number // 2)
    key = sha256(f"{series.seed}:{number}".encode()).digest()
    setup = Setup(mode=mode_id, rules=game.rules, decks=decks, options=dict(series.options))
    state = game.start(setup, Rng(key))
    take_facts(state)
    return state, decks


def play_game(series: Series, number: int) -> Outcome:
    """Game `number` of a series. Each pair of decks is played twice, the bots changing sides."""
    game = find_game(series.game)
    mode = game.mode(find_mode(game, series.mode))
    started = time.process_time()
    state, decks = deal(series, number)
    side_of_a = 0 if mode.sides == "party" else number % 2
    seats_of_a = [seat for seat in range(len(decks)) if mode.team(seat) == side_of_a]
    bots = [BOTS[series.bots[0 if seat in seats_of_a else 1]] for seat in range(len(decks))]
    rng = Random(f"{series.seed}:{number}")
    # Nobody is waiting, so a busy machine may slow the bots but must not weaken them.
    budget = replace(series.budget, clock=time.thread_time)
    actions = 0
    while state.result is None:
        seat = game.waiting_on(state)[0]
        try:
            action = bots[seat](Question.about(game, state, seat), rng, budget)
        except BotError as error:
            raise BotError(f"{error} That was in game {number + 1}, turn {state.turn}.") from error
        game.play(state, seat, action)
        actions += 1
    cpu_s = time.process_time() - started

    winner = None
    if state.result.winners or mode.sides == "party":
        winner = 0 if seats_of_a[0] in state.result.winners else 1
    deck_names = [deck.name for deck in decks]
    return Outcome(winner, state.result, deck_names, state.first, state.turn, actions, cpu_s)


def _decks_for(game: AnyGame, mode_id: str, series: Series, pairing: int) -> list[Deck[Any]]:
    mode = game.mode(mode_id)
    seats = series.seats or mode.usual_seats or mode.seats[0]
    starters = game.starters(mode_id)
    if series.decks or mode.sides == "party" or len(starters) < 2:
        given = list(series.decks)
        rest = range(len(given), seats)
        return given + [game.default_deck(mode_id, seat, seats, series.options) for seat in rest]
    pairs = list(permutations(starters, 2))
    return [pairs[pairing % len(pairs)][seat % 2] for seat in range(seats)]
