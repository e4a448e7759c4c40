"""The targets of a review, on fresh games of the named two-player games, on one core."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import correlation, fmean, stdev
from typing import Any

import click

from benchmarks.lists import Field, list_options, read_field
from projections.games.contract import AnyGame
from projections.games.kit.state import Action, GameState
from projections.games.registry import all_games, find_game
from projections.match.review import ReviewedMove, SeatReview, accuracy_of
from workers.bots import BOTS
from workers.bots.contract import Budget, Question, worth
from workers.bots.rollout import Plan, Rollouts
from workers.bots.simulate import Series, deal
from workers.review.luck import luck_of
from workers.review.moments import Moment
from workers.review.seats import add_moment, review_move

_BINS = 10
#: A game's moves share one result, so a few from many games say more than many from a few.
_MOVES_A_GAME = 4
#: A win counts as certain if the rules of thumb reach it in this many imagined worlds.
_WORLDS_OF_CERTAINTY = 40
_GAMES_A_WIN = 10
_SEARCHES_A_GAME = 10
_SEARCH = Budget(think_ms=100, clock=time.thread_time)


@dataclass(frozen=True)
class Bench:
    game: AnyGame
    field: Field
    seed: str

    def play(self, purpose: str, number: int, bots: Sequence[str]) -> list[Moment]:
        """A game's moves. Each is judged without the later steps of its play."""
        game, seed = self.game, f"{self.seed}:{purpose}"
        decks = self.field.pair(seed, 2 * number)
        series = Series(game.id, ("greedy", "greedy"), 1, self.field.mode, seed, decks=decks)
        state, rng, moments = deal(series, number)[0], Random(f"{seed}:{number}"), list[Moment]()
        before = game.copy(state)
        while state.result is None:
            seat = game.waiting_on(state)[0]
            action = BOTS[bots[seat]](Question.about(game, state, seat), rng, _SEARCH)
            facts = game.apply(state, seat, action)
            assert isinstance(facts, list), "a bot's move is legal"
            moments.append(Moment(len(moments), seat, action, facts, before, game.copy(state)))
            before = moments[-1].after
        return moments

    def decisions(self, moments: list[Moment]) -> list[Moment]:
        return [m for m in moments if len(self.game.actions(m.before, m.seat)) > 1]

    def review(self, moment: Moment, instead: Action | None = None) -> ReviewedMove:
        if instead is not None:
            moment = Moment(moment.seq, moment.seat, instead, [], moment.before, moment.before)
        move = review_move(self.game, moment)
        assert move is not None, "only real decisions are reviewed"
        return move


def _calibration(bench: Bench, games: int) -> str:
    bins: list[list[float]] = [[] for _ in range(_BINS)]
    briers = []
    for number in range(games):
        moments, misses = bench.play("calibration", number, ("greedy", "greedy")), []
        for moment in Random(number).sample(bench.decisions(moments), _MOVES_A_GAME):
            chance = bench.review(moment).win_chance
            misses.append(chance - worth(bench.game, moments[-1].after, moment.seat))
            bins[min(int(chance * _BINS), _BINS - 1)].append(misses[-1])
        briers.append(fmean(miss**2 for miss in misses))
    filled = [misses for misses in bins if len(misses) > 1]
    error = fmean(abs(fmean(misses)) for misses in filled)
    # The mean size of a normal error is 0.8 of its standard deviation.
    by_chance = fmean(0.8 * stdev(misses) / sqrt(len(misses)) for misses in filled)
    weighted = sum(abs(sum(misses)) for misses in bins) / (games * _MOVES_A_GAME)
    by_bin = " ".join(f"{100 * fmean(misses):+.0f}" for misses in filled)
    return (
        f"off by {100 * error:.1f} points over {len(filled)} bins ({by_bin}), where perfect "
        f"chances would show {100 * by_chance:.1f}, and by {100 * weighted:.1f} with bins "
        f"weighted by size; Brier {fmean(briers):.3f} "
        f"± {1.96 * stdev(briers) / sqrt(games):.3f}; {games * _MOVES_A_GAME} moves"
    )


def _wins_for_certain(game: AnyGame, moment: Moment) -> bool:
    rollouts, rng = Rollouts(game, moment.seat, lambda: False), Random(moment.seq)
    question = Question.about(game, moment.before, moment.seat)

    def wins(world: GameState[Any]) -> bool:
        result = rollouts.end_of_turn(Plan(moment.action), world).result
        return result is not None and moment.seat in result.winners

    return all(wins(question.imagine(rng)) for _ in range(_WORLDS_OF_CERTAINTY))


def _wins_given_up(bench: Bench, games: int) -> Iterator[ReviewedMove]:
    """At most one a game: the winner ends the last turn, at a point where the win was certain."""
    game, end = bench.game, {"type": "end_turn"}
    for number in range(games):
        moments = bench.play("wins", number, ("greedy", "greedy"))
        last_turn = [m for m in moments if m.before.turn == moments[-1].before.turn]
        for moment in Random(number).sample(last_turn, len(last_turn)):
            if end not in game.actions(moment.before, moment.seat):
                continue
            ended = Rollouts(game, moment.seat, lambda: False).end_of_turn(Plan(end), moment.before)
            if ended.result is None and _wins_for_certain(game, moment):
                yield bench.review(moment, end)
                break


def _missed_wins(bench: Bench, wanted: int) -> str:
    moves = list(islice(_wins_given_up(bench, wanted * _GAMES_A_WIN), wanted))
    return f"{sum(move.grade == 'blunder' for move in moves)} of {len(moves)} are blunders"


def _search_moves(bench: Bench, wanted: int) -> str:
    """`search` is asked at positions of greedy games, since its own take far longer to play."""
    grades = []
    for number in range(max(1, wanted // _SEARCHES_A_GAME)):
        moments, rng = bench.play("search", number, ("greedy", "greedy")), Random(number)
        for moment in rng.choices(bench.decisions(moments), k=_SEARCHES_A_GAME):
            question = Question.about(bench.game, moment.before, moment.seat)
            grades.append(bench.review(moment, BOTS["search"](question, rng, _SEARCH)).grade)
    bad = grades.count("mistake") + grades.count("blunder")
    return f"{bad} of {len(grades)} are mistakes or worse"


def _review_whole(bench: Bench, moments: list[Moment]) -> list[SeatReview]:
    parts = [SeatReview(basis=(0, 0), end=len(moments)) for _ in range(2)]
    for moment in moments:
        for seat, part in enumerate(parts):
            add_moment(bench.game, part, seat, moment)
    return parts


def _accuracy(bench: Bench, games: int) -> str:
    pairs = []
    for number in range(games):
        side = number % 2
        moments = bench.play("accuracy", number, ("random", "greedy")[:: 1 if side else -1])
        moves = [bench.review(moment) for moment in bench.decisions(moments)]
        by_seat = [accuracy_of([m for m in moves if m.seat == seat]) or 0 for seat in range(2)]
        pairs.append((by_seat[side], by_seat[1 - side]))
    greedy, random = map(fmean, zip(*pairs, strict=True))
    ahead = sum(ours > theirs for ours, theirs in pairs)
    return f"greedy is ahead in {ahead} of {games}; means {greedy:.1%} and {random:.1%}"


def _luck(bench: Bench, games: int) -> str:
    """Fair luck is 0 on average, and goes with winning."""
    game, lucks, results = bench.game, [], []
    for number in range(games):
        moments = bench.play("luck", number, ("greedy",) * game.mode(bench.field.mode).seats[1])
        end = moments[-1].after
        # Seat 1 plays in every mode, and seat 0 may be a referee.
        lucks.append(sum(luck_of(game, m, 1, Random(f"{number}:{m.seq}")) for m in moments))
        results.append(worth(game, end, 1))
    return (
        f"{100 * fmean(lucks):+.1f} ± {196 * stdev(lucks) / sqrt(games):.1f} points on average; "
        f"its correlation with the result is {correlation(lucks, results):.2f}; {games} games"
    )


def _time(bench: Bench, games: int) -> str:
    rates = []
    for number in range(games):
        moments = bench.play("time", number, ("greedy", "greedy"))
        started = time.process_time()
        decisions = sum(len(part.moves) for part in _review_whole(bench, moments))
        rates.append(200 * (time.process_time() - started) / decisions)
    return f"{fmean(rates):.1f} CPU-s for 200 decisions, at worst {max(rates):.1f}; {games} games"


_TARGETS: dict[str, Callable[[Bench, int], str]] = {
    "calibration": _calibration,
    "wins": _missed_wins,
    "search": _search_moves,
    "accuracy": _accuracy,
    "luck": _luck,
    "time": _time,
}


@click.command(help=__doc__)
@click.option("--calibration", default=1000, show_default=True, help="Games; 0 skips a target.")
@click.option("--wins", default=100, show_default=True, help="Certain wins to give up.")
@click.option("--search", default=500, show_default=True, help="Moves of search.")
@click.option("--accuracy", default=50, show_default=True, help="Games of greedy against random.")
@click.option("--luck", default=0, show_default=True, help="Games to sum one seat's luck in.")
@click.option("--time", default=5, show_default=True, help="Games to time.")
@click.option("--seed", default="0", show_default=True)
@list_options
@click.argument("game_ids", metavar="[GAME]...", nargs=-1)
def main(
    seed: str,
    mode: str | None,
    cards: tuple[str, ...],
    lists: Path | None,
    game_ids: tuple[str, ...],
    **sizes: int,
) -> None:
    duels = [game for game in all_games() if game.modes[0].sides == "solo"]
    for game in map(find_game, game_ids) if game_ids else duels:
        bench = Bench(game, read_field(game, mode, cards, lists), seed)
        for name, measure in _TARGETS.items():
            if sizes[name]:
                started, found = time.process_time(), measure(bench, sizes[name])
                click.echo(f"{game.name}, {name}: {found} [{time.process_time() - started:.0f} s]")


if __name__ == "__main__":
    main()
