"""From a tournament to its league: the results of a finished event, and each correction."""

from functools import partial
from typing import NamedTuple

import msgspec

from projections.commands.runtime import Runtime
from projections.errors import NotFoundError
from projections.league import records
from projections.league.events import EventReported, EventWithdrawn
from projections.league.reports import report_of
from projections.league.state import League
from projections.match.events import SYSTEM
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament import membership
from projections.tournament import records as tournament_records
from projections.tournament.state import Tournament


class _Pending(NamedTuple):
    tournament: str
    name: str
    #: None if the league must not count it.
    report: EventReported | None


def report_to_leagues(runtime: Runtime, tournament_id: str) -> None:
    """Have its league count a finished tournament as it stands, and no other league count it."""
    for league_id in _leagues(runtime, tournament_id):
        # The tournament may change meanwhile, so it is read again after any change to the league.
        while _report(runtime, tournament_id, league_id, preview=False):
            pass


def is_reported(runtime: Runtime, tournament_id: str) -> bool:
    """Whether `report_to_leagues` would change nothing."""
    leagues = _leagues(runtime, tournament_id)
    return not any(_report(runtime, tournament_id, league, preview=True) for league in leagues)


def _leagues(runtime: Runtime, tournament_id: str) -> list[str]:
    return runtime.tournaments.read(tournament_id, lambda it: membership.leagues_of(it.record))


def _report(runtime: Runtime, tournament_id: str, league_id: str, *, preview: bool) -> bool:
    """The league is read first, so a report that is stored meanwhile gives way to no older one."""
    try:
        seen = runtime.leagues.read(league_id, lambda it: _report_seq(it.state, tournament_id))
        pending = runtime.tournaments.read(tournament_id, partial(_pending, league_id))
        return runtime.leagues.write(league_id, partial(_store, pending, seen), preview=preview)
    except NotFoundError:
        # An archived league asks its events again when it comes back.
        return False


def _report_seq(league: League, tournament_id: str) -> int:
    report = league.reports.get(tournament_id)
    return report.seq if report else 0


def _pending(league_id: str, loaded: Loaded[Tournament]) -> _Pending:
    tournament, record = loaded.state, loaded.record
    report = report_of(tournament, record) if record.get(membership.LEAGUE) == league_id else None
    return _Pending(tournament.id, record.get(tournament_records.NAME, ""), report)


def _store(pending: _Pending, seen: int, transaction: Transaction[League]) -> bool:
    """True if the league has changed, here or since `seen`."""
    league, (tournament_id, name, report) = transaction.state, pending
    if _report_seq(league, tournament_id) != seen:
        return True
    stored = league.reports.get(tournament_id)
    if report is not None:
        # A backup or a failover may have kept an entry, and not its member.
        results = {m: result for m, result in report.results.items() if m in league.members}
        if stored is None or stored.results != results:
            transaction.emit(msgspec.structs.replace(report, results=results), SYSTEM)
    elif stored is not None:
        transaction.emit(EventWithdrawn(tournament_id), SYSTEM)
    field, kept_name = records.event_name_field(tournament_id), name if report else None
    if transaction.record.get(field) != kept_name:
        transaction.set(field, kept_name)
    return bool(transaction.events or transaction.record_changes)
