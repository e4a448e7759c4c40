"""Points and tiebreakers, from finished tables. `docs/tournaments.md` gives the formulas."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from msgspec import Struct

from projections.tournament.scores import Score, Side
from projections.tournament.settings import Settings

#: Under two-game scoring, by the number of games won.
_TWO_GAME_POINTS = (0, 3, 7)


class Played(NamedTuple):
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


@dataclass(slots=True)
class _Totals:
    points: int = 0
    rounds: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    games: int = 0
    game_wins: int = 0
    second_game_wins: int = 0
    #: 3 a game won and 1 a game drawn, whatever a table is worth.
    game_points: int = 0
    opponents: list[str] = field(default_factory=list)

    def add(self, side: Side, score: Score, opponent: str | None, settings: Settings) -> None:
        won, lost = (score.wins_a, score.wins_b) if side == "a" else (score.wins_b, score.wins_a)
        self.rounds += 1
        self.games += won + lost + score.draws
        self.game_wins += won
        self.game_points += 3 * won + score.draws
        earned = 0
        if won > lost:
            self.wins += 1
            earned = settings.points.win
        elif not score.is_draw:
            self.losses += 1
            earned = settings.points.loss
        elif opponent is not None or won or score.draws:
            self.draws += 1
            earned = settings.points.draw
        if settings.scoring == "two_game":
            earned = _TWO_GAME_POINTS[min(won, 2)]
            self.second_game_wins += score.second_game_winner == side
        self.points += earned
        if opponent is not None:
            self.opponents.append(opponent)


def rank_players(
    players: Sequence[str], tables: Iterable[Played], settings: Settings
) -> list[Standing]:
    """The best first. Players who tie on everything keep the order in which they are given."""
    totals = {player: _Totals() for player in players}
    for a, b, score in tables:
        totals[a].add("a", score, b, settings)
        if b is not None:
            totals[b].add("b", score, a, settings)
    is_two_game = settings.scoring == "two_game"
    best_round = _TWO_GAME_POINTS[-1] if is_two_game else settings.points.win

    # Shares are whole multiples of 1/whole: as exact as fractions, and far quicker to compare.
    floor = Fraction(settings.tiebreak.floor)
    whole = _common_denominator(totals.values(), best_round) * floor.denominator
    least = int(floor * whole)
    own_game_share, match_share, game_share = {}, {}, {}
    for player, total in totals.items():
        own_game_share[player] = _share(total.game_points * whole, 3 * total.games)
        game_share[player] = max(own_game_share[player], least)
        match_share[player] = max(_share(total.points * whole, best_round * total.rounds), least)

    def mean(shares: dict[str, int], opponents: list[str]) -> int:
        return _share(sum(map(shares.__getitem__, opponents)), len(opponents))

    standings = {}
    order: dict[str, tuple[int, int, int | Fraction, int]] = {}
    for player, total in totals.items():
        omw, ogw = mean(match_share, total.opponents), mean(game_share, total.opponents)
        gw = (game_share if settings.tiebreak.floor_own_gw else own_game_share)[player]
        record = (total.points, total.wins, total.losses, total.draws)
        row = standings[player] = Standing(player, *record, omw / whole, gw / whole, ogw / whole)
        order[player] = (total.points, omw, gw, ogw)
        if is_two_game:
            share = _share_of_points([totals[rival] for rival in total.opponents])
            row.two_game = TwoGameFigures(total.game_wins, float(share), total.second_game_wins)
            order[player] = (total.points, total.game_wins, share, total.second_game_wins)
    return [standings[player] for player in sorted(players, key=order.__getitem__, reverse=True)]


def _share_of_points(opponents: list[_Totals]) -> Fraction:
    """What they earned together, out of what two-game scoring offered in the rounds they played."""
    offered = _TWO_GAME_POINTS[-1] * sum(rival.rounds for rival in opponents)
    return Fraction(sum(rival.points for rival in opponents), offered or 1)


def _common_denominator(totals: Iterable[_Totals], best_round: int) -> int:
    shares, means = {1}, {1}
    for total in totals:
        shares.add(best_round * total.rounds)
        shares.add(3 * total.games)
        means.add(len(total.opponents))
    return lcm(*shares - {0}) * lcm(*means - {0})


def _share(part: int, of: int) -> int:
    return part // of if of else 0
