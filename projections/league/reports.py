"""What a finished tournament tells its league."""

from collections.abc import Mapping

from projections.league.events import EventReported, Result
from projections.tournament import membership
from projections.tournament.ranking import ranking
from projections.tournament.state import Table, Tournament


def report_of(tournament: Tournament, record: Mapping[str, str]) -> EventReported | None:
    """None until it is finished."""
    if tournament.status != "finished":
        return None
    results = {
        member: result
        for player, result in results_of(tournament).items()
        if (member := membership.member_of(record, player))
    }
    return EventReported(
        tournament=tournament.id,
        tournament_seq=tournament.seq,
        tournament_hash=tournament.hash,
        tournament_ms=tournament.at_ms,
        results=results,
    )


def results_of(tournament: Tournament) -> dict[str, Result]:
    """Every player's, the best first."""
    attended = {
        player
        for round_ in tournament.published_rounds()
        for table in round_.tables.values()
        for player in table.players
        if not _was_absent(table, player)
    }
    penalised = {penalty.player for penalty in tournament.penalties if penalty.kind != "caution"}
    results = {}
    for ranked in ranking(tournament):
        row = ranked.standing
        results[row.player] = Result(
            row.player,
            ranked.place,
            row.wins,
            row.losses,
            row.draws,
            attended=row.player in attended,
            disqualified=tournament.players[row.player].dropped == "disqualified",
            penalised=row.player in penalised,
        )
    return results


def _was_absent(table: Table, player: str) -> bool:
    absences = (f"no_show_{table.side_of(player)}", "double_loss")
    return table.score is not None and table.score.kind in absences
