"""A tournament's standings and final places, and who has met whom."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from projections.tournament.bracket import finishing_order
from projections.tournament.scores import ASSIGNED_LOSS, BYE
from projections.tournament.standings import Played, Standing, rank_players
from projections.tournament.state import Round, Tournament


class Ranked(NamedTuple):
    standing: Standing
    #: The rank by points and tiebreakers, whatever happened in a bracket.
    points_rank: int
    #: The final place; None while it is open.
    place: int | None


class History(NamedTuple):
    met: dict[str, Counter[str]]
    byes: Counter[str]


def by_points(tournament: Tournament) -> list[Standing]:
    """The standings before any bracket's finish is counted. The disqualified come last."""
    settings, players = tournament.settings, tournament.players
    tables = _counted_tables(tournament)
    standings = rank_players(tournament.seeding(), tables, settings.points, settings.tiebreak)
    return sorted(standings, key=lambda row: players[row.player].dropped == "disqualified")


def ranking(tournament: Tournament) -> list[Ranked]:
    """Everyone in order: a bracket's players by how far they got, and then the rest."""
    bracket = tournament.bracket
    is_settled = tournament.status == "finished" or bool(bracket and bracket.tables)
    places = finishing_order(tournament, bracket) if bracket and is_settled else {}

    def order(ranked: tuple[int, Standing]) -> tuple[bool, int]:
        player = ranked[1].player
        return (False, places[player] or 0) if player in places else (True, 0)

    rows = sorted(enumerate(by_points(tournament), start=1), key=order)
    return [
        Ranked(row, points_rank, places.get(row.player, rank if is_settled else None))
        for rank, (points_rank, row) in enumerate(rows, start=1)
    ]


def cut_from(tournament: Tournament, size: int) -> list[str]:
    standings = by_points(tournament)
    return [row.player for row in standings if tournament.is_active(row.player)][:size]


def history_before(tournament: Tournament, round_number: int) -> History:
    history = History({player: Counter() for player in tournament.players}, Counter())
    for a, b, score in _missed_rounds(tournament):
        history.byes[a] += b is None and score.winner == "a"
    for round_ in tournament.rounds[: round_number - 1]:
        for table in round_.tables.values():
            if table.b is not None:
                history.met[table.a][table.b] += 1
                history.met[table.b][table.a] += 1
            elif table.score is not None and table.score.winner == "a":
                history.byes[table.a] += 1
    return history


def exceptions_in(tournament: Tournament, round_: Round) -> list[dict[str, object]]:
    """The rematches and second byes of a Swiss round."""
    if round_.stage != "swiss":
        return []
    met, byes = history_before(tournament, round_.number)
    return [
        {
            "kind": "rematch" if table.b else "second_bye",
            "table": table.number,
            "players": list(table.players),
        }
        for table in round_.in_order()
        if (met[table.a][table.b] if table.b else byes[table.a] and table.score == BYE)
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
    """A top cut's tables decide places, and leave the Swiss figures as they were."""
    tables = [
        Played(table.a, table.b, table.score)
        for round_ in tournament.published_rounds()
        if round_.stage != "bracket" or tournament.settings.eliminates
        for table in round_.tables.values()
        if table.score is not None
    ]
    if tournament.settings.format == "round_robin":
        return _without_surplus_byes(tables, tables_each(tournament))
    return [*tables, *_missed_rounds(tournament)]


def _without_surplus_byes(tables: list[Played], each: int) -> list[Played]:
    """A bye that stood in for an absent opponent lapses when the two meet after all."""
    counted = [table for table in tables if table.b is not None]
    seated = Counter(player for table in counted for player in (table.a, table.b))
    for table in tables:
        if table.b is None and seated[table.a] < each:
            seated[table.a] += 1
            counted.append(table)
    return counted


def _missed_rounds(tournament: Tournament) -> Iterator[Played]:
    for player in tournament.players.values():
        if player.missed != "none":
            for round_ in tournament.rounds[: player.joined_after]:
                if round_.stage == "swiss" and player.id not in round_.seats:
                    yield Played(player.id, None, BYE if player.missed == "bye" else ASSIGNED_LOSS)
