"""Erasing a member from a league, and from each of its events."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from events.connection import STORAGE_ERRORS
from projections.commands.leagues.attaching import events_of
from projections.commands.leagues.members import set_person
from projections.commands.leagues.reports import report_to_leagues
from projections.commands.runtime import Runtime
from projections.commands.tournaments.players import erase_name
from projections.commands.tournaments.writing import Requester
from projections.errors import NotFoundError, UnavailableError
from projections.league import events, records
from projections.league.state import League
from projections.match.events import SYSTEM
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament import membership
from projections.tournament.records import name_field
from projections.tournament.state import Tournament


def erase_member(runtime: Runtime, league_id: str, member: str, *, actor: str) -> None:
    """Their results stay under their id. A repeat erases what is left, if anything."""

    def decide(transaction: Transaction[League]) -> None:
        if not transaction.state.member(member).erased:
            transaction.emit(events.MemberErased(member), actor)
            set_person(transaction, member, dict.fromkeys(records.Person._fields))
            transaction.set(records.token_field(member), None)

    runtime.leagues.write(league_id, decide)
    # The erasure is stored and must be answered as such. The `events` job does what is left.
    with suppress(*STORAGE_ERRORS, UnavailableError):
        for tournament_id in _all_events(runtime, league_id):
            stream = runtime.tournaments.stream(tournament_id)
            if runtime.store.record_field(stream, membership.entry_field(member)):
                with suppress(NotFoundError):
                    _erase_entries(runtime, tournament_id, league_id, [member])


def settle_event(runtime: Runtime, tournament_id: str) -> None:
    """Exchange all that is owed with the league.

    So an entry that was made during an erasure, or was in an archive then, is erased too.
    """
    report_to_leagues(runtime, tournament_id)
    league_id = runtime.tournaments.read(tournament_id, lambda it: it.record.get(membership.LEAGUE))
    if league_id is not None and runtime.store.head_seq(runtime.leagues.stream(league_id)):
        erased = runtime.leagues.read(league_id, lambda loaded: list(loaded.state.erased))
        _erase_entries(runtime, tournament_id, league_id, erased)


def wake_events(runtime: Runtime, league_id: str) -> None:
    """Give each event a job of its own, so that one that fails holds up no other."""
    for tournament_id in _all_events(runtime, league_id):
        stream = runtime.tournaments.stream(tournament_id)
        if runtime.store.head_seq(stream):
            runtime.send(runtime.store.due.wake(stream, membership.LEAGUE_JOB, runtime.now_ms()))


def _all_events(runtime: Runtime, league_id: str) -> set[str]:
    reported = runtime.leagues.read(league_id, lambda loaded: set(loaded.state.reports))
    return reported | {summary["id"] for summary in events_of(runtime, league_id)}


def _erase_entries(
    runtime: Runtime, tournament_id: str, league_id: str, members: Collection[str]
) -> None:
    for player in runtime.tournaments.read(tournament_id, partial(_named, league_id, members)):
        erase_name(runtime, tournament_id, player, by=Requester(SYSTEM, is_staff=True))


def _named(league_id: str, members: Collection[str], loaded: Loaded[Tournament]) -> list[str]:
    entries = (membership.entry_of(loaded.record, league_id, m) for m in members)
    return [player for player in entries if player and name_field(player) in loaded.record]
