"""A league's export."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from flask import Response

from projections.errors import NotFoundError, UnavailableError
from projections.league import views
from projections.league.exports import agrees, event_lines, export_lines
from projections.league.state import Report
from projections.tournament.views import Reader
from service.api.leagues.access import league_route, read
from service.api.routing import Call
from service.api.tournaments.access import read_as
from service.api.tournaments.reading import download


@league_route("GET", "/export", returns="application/jsonl", cost=50, costly=True)
def export_league(call: Call, league_id: str) -> Response:
    """The league's log and then each counted event's, for `turnback verify`.

    It has names, but no email or outside id. An event that is archived, or whose own export is not
    for the caller, is left out.
    """
    runtime = call.runtime
    signer = runtime.signing_keys.current()

    def own_log(reader: views.Reader) -> tuple[Iterator[bytes], dict[str, Report]]:
        league = reader.league
        stored = runtime.store.read(runtime.leagues.stream(league_id), 1, league.seq)
        return export_lines(league, reader.record, stored, signer), dict(league.reports)

    def event_log(report: Report, reader: Reader) -> Iterator[bytes]:
        tournament = reader.tournament
        if not agrees(report, tournament):
            detail = f"A worker has yet to report event {tournament.id} to the league. Try again."
            raise UnavailableError("unsettled", detail)
        if not (reader.is_judge or tournament.revealed):
            return iter(())
        stored = runtime.store.read(runtime.tournaments.stream(tournament.id), 1, tournament.seq)
        return event_lines(tournament, stored, signer)

    own, reports = read(call, league_id, "staff", own_log)
    logs = [own]
    for tournament_id, report in reports.items():
        with suppress(NotFoundError):
            logs.append(read_as(runtime, call.caller, tournament_id, partial(event_log, report)))
    headers = download(f"league-{league_id}.jsonl")
    return Response(chain.from_iterable(logs), content_type="application/jsonl", headers=headers)
