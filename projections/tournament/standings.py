"""Points and tiebreakers, from finished tables. `docs/tournaments.md` gives the formulas."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from msgspec import Struct

from projections.tournament.scores import Score
from projections.tournament.settings import Points, Tiebreak


class Played(NamedTuple):
    a: str
    #: None for a bye or an assigned loss.
    b: str | None
    score: Score


class Standing(Struct):
    player: str
    points: int
    wins: int
    losses: int
    draws: int
    omw: float
    gw: float
    ogw: float


@dataclass(slots=True)
class _Totals:
    rounds: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    games: int = 0
    #: 3 a game won and 1 a game drawn, whatever a table is worth.
    game_points: int = 0
    opponents: list[str] = field(default_factory=list)

    def add(self, won: int, lost: int, score: Score, opponent: str | None) -> None:
        self.rounds += 1
        self.games += won + lost + score.draws
        self.game_points += 3 * won + score.draws
        if won > lost:
            self.wins += 1
        elif not score.is_draw:
            self.losses += 1
        elif opponent is not None or won or score.draws:
            self.draws += 1
        if opponent is not None:
            self.opponents.append(opponent)

    def points(self, worth: Points) -> int:
        return self.wins * worth.win + self.draws * worth.draw + self.losses * worth.loss


def rank_players(
    players: Sequence[str], tables: Iterable[Played], worth: Points, tiebreak: Tiebreak
) -> list[Standing]:
    """The best first. Players who tie on everything keep the order in which they are given."""
    totals = {player: _Totals() for player in players}
    for a, b, score in tables:
        totals[a].add(score.wins_a, score.wins_b, score, b)
        if b is not None:
            totals[b].add(score.wins_b, score.wins_a, score, a)

    # Shares are whole multiples of 1/whole: as exact as fractions, and far quicker to compare.
    floor = Fraction(tiebreak.floor)
    whole = _common_denominator(totals.values(), worth) * floor.denominator
    least = int(floor * whole)
    match_share, game_share = {}, {}
    for player, total in totals.items():
        match_share[player] = _share(total.points(worth) * whole, worth.win * total.rounds)
        game_share[player] = _share(total.game_points * whole, 3 * total.games)

    def mean(shares: dict[str, int], opponents: list[str]) -> int:
        return _share(sum(max(shares[rival], least) for rival in opponents), len(opponents))

    figures = {
        player: (
            total.points(worth),
            mean(match_share, total.opponents),
            max(game_share[player], least if tiebreak.floor_own_gw else 0),
            mean(game_share, total.opponents),
        )
        for player, total in totals.items()
    }
    standings = []
    for player in sorted(players, key=figures.__getitem__, reverse=True):
        total, (points, omw, gw, ogw) = totals[player], figures[player]
        record = (total.wins, total.losses, total.draws)
        standings.append(Standing(player, points, *record, omw / whole, gw / whole, ogw / whole))
    return standings


def _common_denominator(totals: Iterable[_Totals], worth: Points) -> int:
    shares, means = {1}, {1}
    for total in totals:
        shares |= {worth.win * total.rounds, 3 * total.games}
        means.add(len(total.opponents))
    return lcm(*shares - {0}) * lcm(*means - {0})


def _share(part: int, of: int) -> int:
    return part // of if of else 0
