"""A league as a file, with its events' logs, and checking that its table follows from them."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from events.envelope import BadLogError, Event
from events.export import ExportError, Log, write_log
from events.receipts import Signer
from projections.league import records
from projections.league.projection import LEAGUES
from projections.league.reports import results_of
from projections.league.state import League, Report
from projections.league.views import Reader, standings_view
from projections.tournament.projection import TOURNAMENTS
from projections.tournament.state import Tournament

FORMAT = "turnback-league"
#: Not a tournament's export, since its matches do not follow it.
EVENT_FORMAT = "turnback-league-event"


class VerifiedLeague(NamedTuple):
    league: League
    #: The counted events whose logs the file lacks, such as archived ones.
    unchecked: list[str]
    #: The log's id and the `seq` of every event in the file, by hash.
    hashes: dict[str, tuple[str, int]]


def export_lines(
    league: League, record: Mapping[str, str], stored: Iterable[Event], signer: Signer | None
) -> Iterator[bytes]:
    """The league's own log, with names but no email or outside id."""
    more: dict[str, object] = {
        "name": record.get(records.NAME, ""),
        "names": {member: records.member_name(record, member) for member in league.members},
        "standings": _standings(league),
    }
    return write_log(FORMAT, league.id, league.seq, league.hash, stored, signer, **more)


def event_lines(
    tournament: Tournament, stored: Iterable[Event], signer: Signer | None
) -> Iterator[bytes]:
    signer = None if tournament.imported else signer
    return write_log(EVENT_FORMAT, tournament.id, tournament.seq, tournament.hash, stored, signer)


def agrees(report: Report, tournament: Tournament) -> bool:
    """Whether a report gives its players' results as the tournament has them now."""
    if tournament.status != "finished":
        return False
    results = results_of(tournament)
    return all(results.get(result.player) == result for result in report.results.values())


def verify_league(logs: Sequence[Log]) -> VerifiedLeague:
    """Raises `BadLogError` or `ExportError`."""
    own, *event_logs = logs
    hashes: dict[str, tuple[str, int]] = {}

    def noted(log: Log) -> Iterator[Event]:
        for event in log.events():
            hashes[event.hash] = (log.header["id"], event.seq)
            yield event

    league = deque(LEAGUES.replay(own.header["id"], noted(own)), maxlen=1)[0][2]
    unchecked = dict(league.reports)
    for log in event_logs:
        tournament_id = log.header["id"]
        report = unchecked.pop(tournament_id, None)
        if report is None:
            raise ExportError(f"Event {tournament_id} is not one of this league's, or comes twice.")
        try:
            tournament = deque(TOURNAMENTS.replay(tournament_id, noted(log)), maxlen=1)[0][2]
        except BadLogError as error:
            raise BadLogError(error.seq, f"in event {tournament_id}, {error.reason}") from error
        is_cited = hashes.get(report.tournament_hash) == (tournament_id, report.tournament_seq)
        if not is_cited or not agrees(report, tournament):
            raise BadLogError(report.seq, f"it does not agree with the log of {tournament_id}")
    if own.header.get("standings") != _standings(league):
        raise BadLogError(league.seq, "the standings in the header do not follow from the log")
    return VerifiedLeague(league, list(unchecked), hashes)


def _standings(league: League) -> list[dict[str, Any]]:
    rows = standings_view(Reader(league, {}))
    return [{name: value for name, value in row.items() if name != "name"} for row in rows]
