"""Points and tiebreakers, from finished tables. `docs/tournaments.md` gives the formulas."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import lru_cache
from math import lcm

from msgspec import Struct

from projections.tournament.scores import SIDES, Score, Scoring, Side
from projections.tournament.settings import Points, Settings

#: Under two-game scoring, by the number of games won.
_TWO_GAME_POINTS = (0, 3, 7)


class Played(Struct, frozen=True):
    a: str
    #: None for a bye or an assigned loss.
    b: str | None
    score: Score


class TwoGameFigures(Struct):
    game_wins: int
    opponent_points: float
    second_game_wins: int


class Standing(Struct):
    player: str
    points: int
    wins: int
    losses: int
    draws: int
    omw: float
    gw: float
    ogw: float
    two_game: TwoGameFigures | None = None


@dataclass(frozen=True, slots=True, eq=False)
class _Totals:
    """Of one player, at one table or at all of theirs. Players with like results share one."""

    points: int = 0
    rounds: int = 0
    opponents: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    games: int = 0
    game_wins: int = 0
    second_game_wins: int = 0
    #: 3 a game won and 1 a game drawn, whatever a table is worth.
    game_points: int = 0


@lru_cache(maxsize=1024)
def _at_table(
    side: Side, score: Score, has_opponent: bool, points: Points, scoring: Scoring
) -> _Totals:
    won, lost = (score.wins_a, score.wins_b) if side == "a" else (score.wins_b, score.wins_a)
    is_win = won > lost
    is_loss = not is_win and not score.is_draw
    is_draw = score.is_draw and bool(has_opponent or won or score.draws)
    earned = is_win * points.win + is_loss * points.loss + is_draw * points.draw
    return _Totals(
        points=_TWO_GAME_POINTS[min(won, 2)] if scoring == "two_game" else earned,
        rounds=1,
        opponents=int(has_opponent),
        wins=int(is_win),
        losses=int(is_loss),
        draws=int(is_draw),
        games=won + lost + score.draws,
        game_wins=won,
        second_game_wins=int(score.second_game_winner == side),
        game_points=3 * won + score.draws,
    )


# A result changes two players' totals, so the next ranking finds all the others' here.
@lru_cache(maxsize=8192)
def _added_up(*tables: _Totals) -> _Totals:
    return _Totals(*(sum(getattr(t, field.name) for t in tables) for field in fields(_Totals)))


def _totals_and_opponents(
    players: Sequence[str], tables: Iterable[Played], settings: Settings
) -> tuple[dict[str, _Totals], dict[str, list[str]]]:
    rules = (settings.points, settings.scoring)
    results: dict[str, list[_Totals]] = {player: [] for player in players}
    opponents: dict[str, list[str]] = {player: [] for player in players}
    by_score: dict[Score, tuple[_Totals, ...]] = {}
    for table in tables:
        a, b, score = table.a, table.b, table.score
        if b is None:
            results[a].append(_at_table("a", score, False, *rules))
            continue
        if (sides := by_score.get(score)) is None:
            sides = by_score[score] = tuple(_at_table(side, score, True, *rules) for side in SIDES)
        results[a].append(sides[0])
        results[b].append(sides[1])
        opponents[a].append(b)
        opponents[b].append(a)
    return {player: _added_up(*own) for player, own in results.items()}, opponents


def rank_players(
    players: Sequence[str], tables: Iterable[Played], settings: Settings
) -> list[Standing]:
    """The best first. Players who tie on everything keep the order in which they are given."""
    totals, opponents = _totals_and_opponents(players, tables, settings)
    is_two_game = settings.scoring == "two_game"
    best_round = _TWO_GAME_POINTS[-1] if is_two_game else settings.points.win

    # Shares are whole multiples of 1/whole: as exact as fractions, and far quicker to compare.
    floor = Fraction(settings.tiebreak.floor)
    whole = _common_denominator(totals.values(), best_round) * floor.denominator
    least = int(floor * whole)
    own_game_share, match_share, game_share = {}, {}, {}
    for player, total in totals.items():
        games = own_game_share[player] = total.game_points * whole // (3 * total.games or 1)
        matches = total.points * whole // (best_round * total.rounds or 1)
        game_share[player] = games if games > least else least
        match_share[player] = matches if matches > least else least

    shown_game_share = game_share if settings.tiebreak.floor_own_gw else own_game_share
    standings = {}
    order: dict[str, tuple[int, int, int | Fraction, int]] = {}
    for player, total in totals.items():
        omw = ogw = 0
        for rival in opponents[player]:
            omw += match_share[rival]
            ogw += game_share[rival]
        met, gw = total.opponents or 1, shown_game_share[player]
        omw, ogw = omw // met, ogw // met
        record = (total.points, total.wins, total.losses, total.draws)
        row = standings[player] = Standing(player, *record, omw / whole, gw / whole, ogw / whole)
        order[player] = (total.points, omw, gw, ogw)
        if is_two_game:
            share = _share_of_points([totals[rival] for rival in opponents[player]])
            row.two_game = TwoGameFigures(total.game_wins, float(share), total.second_game_wins)
            order[player] = (total.points, total.game_wins, share, total.second_game_wins)
    return [standings[player] for player in sorted(players, key=order.__getitem__, reverse=True)]


def _share_of_points(opponents: list[_Totals]) -> Fraction:
    """What they earned together, out of what two-game scoring offered in the rounds they played."""
    offered = _TWO_GAME_POINTS[-1] * sum(rival.rounds for rival in opponents)
    return Fraction(sum(rival.points for rival in opponents), offered or 1)


def _common_denominator(totals: Iterable[_Totals], best_round: int) -> int:
    counts = {(total.rounds, total.games, total.opponents) for total in totals}
    shares = {of for rounds, games, _ in counts for of in (best_round * rounds, 3 * games)}
    means = {opponents for _, _, opponents in counts}
    return lcm(*shares - {0}) * lcm(*means - {0})
