"""A tournament's standings and final places, and who has met whom."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from msgspec import Struct

from projections.tournament.bracket import finishing_order, seed_numbers
from projections.tournament.byes import has_earned_bye, missed_score, rounds_missed
from projections.tournament.pods import may_meet
from projections.tournament.scores import BYE
from projections.tournament.standings import Played, Standing, rank_players
from projections.tournament.state import Round, Table, Tournament


class Ranked(Struct, frozen=True):
    standing: Standing
    #: The rank by points and tiebreakers, whatever happened in a bracket.
    points_rank: int
    #: The final place; None while it is open.
    place: int | None
    #: Their seed in a top cut that has been made.
    cut_seed: int | None


class History(NamedTuple):
    met: dict[str, Counter[str]]
    byes: Counter[str]


def by_points(tournament: Tournament) -> list[Standing]:
    """The standings before any bracket's finish is counted.

    Those who missed a cut to a later day follow all who made it, and the disqualified come last.
    """
    behind = {
        player.id: (player.dropped == "disqualified", after is not None, -(after or 0))
        for player in tournament.players.values()
        if (after := player.eliminated_after) is not None or player.dropped == "disqualified"
    }
    standings = rank_players(tournament.seeding(), _counted_tables(tournament), tournament.settings)
    if behind:
        standings.sort(key=lambda row: behind.get(row.player, (False, False, 0)))
    return standings


def contenders_after(tournament: Tournament, number: int) -> list[Standing]:
    """The standings after a Swiss round, of those whom a cut made there chooses from."""
    has_gone_on = number < len(tournament.rounds)

    def contends(row: Standing) -> bool:
        player = tournament.players[row.player]
        after = player.eliminated_after
        if after is None or after > number:
            # Whoever has dropped since play went on did take a place in that cut.
            return player.dropped is None or has_gone_on
        return after == number and player.dropped is None

    tables = [*_tables_in(tournament, number), *_missed_tables(tournament, number)]
    return list(filter(contends, rank_players(tournament.seeding(), tables, tournament.settings)))


def ranking(tournament: Tournament) -> list[Ranked]:
    """Everyone in order: a bracket's players by how far they got, and then the rest."""
    bracket = tournament.bracket
    is_settled = tournament.status == "finished" or bool(bracket and bracket.tables)
    places = finishing_order(tournament, bracket) if bracket and is_settled else {}

    def order(ranked: tuple[int, Standing]) -> tuple[bool, int]:
        player = ranked[1].player
        return (False, places[player] or 0) if player in places else (True, 0)

    rows = list(enumerate(by_points(tournament), start=1))
    if places:
        rows.sort(key=order)
    seeds = seed_numbers(bracket) if bracket and not tournament.settings.eliminates else {}
    return [
        Ranked(
            row,
            points_rank,
            places.get(row.player, rank if is_settled else None),
            seeds.get(row.player),
        )
        for rank, (points_rank, row) in enumerate(rows, start=1)
    ]


def cut_from(tournament: Tournament, size: int) -> list[str]:
    standings = by_points(tournament)
    return [row.player for row in standings if tournament.is_active(row.player)][:size]


def history_before(tournament: Tournament, round_number: int) -> History:
    met: dict[str, Counter[str]] = {player: Counter() for player in tournament.players}
    for table in _tables_before(tournament, round_number):
        if table.b is not None:
            met[table.a][table.b] += 1
            met[table.b][table.a] += 1
    return History(met, _byes_before(tournament, round_number))


def _tables_before(tournament: Tournament, round_number: int) -> list[Table]:
    earlier = tournament.rounds[: round_number - 1]
    return [table for round_ in earlier for table in round_.tables.values()]


def _byes_before(tournament: Tournament, round_number: int) -> Counter[str]:
    tables: list[Table | Played] = [
        *_missed_tables(tournament),
        *_tables_before(tournament, round_number),
    ]
    return Counter(t.a for t in tables if t.b is None and t.score and t.score.winner == "a")


def exceptions_in(tournament: Tournament, round_: Round) -> list[dict[str, object]]:
    """The rematches, second byes and tables across pods of a Swiss round."""
    if round_.stage != "swiss":
        return []
    byes = _byes_before(tournament, round_.number)
    met = {(table.a, table.b) for table in _tables_before(tournament, round_.number)}

    def exception(table: Table) -> str | None:
        if table.b is None:
            is_earned = has_earned_bye(tournament.players[table.a], round_)
            return "second_bye" if byes[table.a] and table.score == BYE and not is_earned else None
        if not may_meet(tournament, round_.number, table.a, table.b):
            return "across_pods"
        return "rematch" if (table.a, table.b) in met or (table.b, table.a) in met else None

    return [
        {"kind": kind, "table": table.number, "players": list(table.players)}
        for table in round_.in_order()
        if (kind := exception(table))
    ]


def unplayed_pairs(tournament: Tournament) -> list[tuple[str, str]]:
    """What is left of a round robin."""
    met = history_before(tournament, len(tournament.rounds) + 1).met
    active = [player for player in tournament.seeding() if tournament.is_active(player)]
    return [(a, b) for place, a in enumerate(active) for b in active[place + 1 :] if not met[a][b]]


def tables_each(tournament: Tournament) -> int:
    """How many tables, byes included, a round robin owes every player."""
    field = tournament.attendance or tournament.active
    late = sum(
        player.joined_after > 0 and player.id not in tournament.rounds[0].seats
        for player in tournament.players.values()
    )
    # Once latecomers have changed the schedule, only some would have had an odd field's bye.
    return field + late - 1 if late else field - 1 + field % 2


def _counted_tables(tournament: Tournament) -> list[Played]:
    tables = _tables_in(tournament, len(tournament.rounds))
    if tournament.settings.format == "round_robin":
        return _without_surplus_byes(tables, tables_each(tournament))
    return [*tables, *_missed_tables(tournament)]


def _tables_in(tournament: Tournament, last_round: int) -> list[Played]:
    """A top cut's tables decide places, and leave the Swiss figures as they were."""
    return [
        Played(table.a, table.b, table.score)
        for round_ in islice(tournament.published_rounds(), last_round)
        if round_.stage != "bracket" or tournament.settings.eliminates
        for table in round_.tables.values()
        if table.score is not None
    ]


def _without_surplus_byes(tables: list[Played], each: int) -> list[Played]:
    """A bye that stood in for an absent opponent lapses when the two meet after all."""
    counted = [table for table in tables if table.b is not None]
    seated = Counter(player for table in counted for player in (table.a, table.b))
    for table in tables:
        if table.b is None and seated[table.a] < each:
            seated[table.a] += 1
            counted.append(table)
    return counted


def _missed_tables(tournament: Tournament, last_round: int | None = None) -> Iterator[Played]:
    """The byes and losses that stand for the rounds that late entries missed."""
    for player in tournament.players.values():
        if not player.joined_after:
            continue
        for round_ in rounds_missed(tournament, player):
            score = missed_score(player, round_)
            if score is not None and round_.number <= (last_round or round_.number):
                yield Played(player.id, None, score)
