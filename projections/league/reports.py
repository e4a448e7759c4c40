"""What a finished tournament tells its league."""

from collections.abc import Mapping

from projections.league.events import EventReported, Result
from projections.tournament import membership
from projections.tournament.byes import has_earned_bye
from projections.tournament.ranking import ranking
from projections.tournament.state import Player, Round, Table, Tournament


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
        if _shows_attendance(round_, table, tournament.players[player])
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


def _shows_attendance(round_: Round, table: Table, player: Player) -> bool:
    """An earned bye does not, since its holder gets it without checking in."""
    if table.b is None and has_earned_bye(player, round_):
        return False
    absences = (f"no_show_{table.side_of(player.id)}", "double_loss")
    return table.score is None or table.score.kind not in absences
