"""Giving a round's timer back the time that its tables could not use."""

from functools import partial

from events.heartbeat import SHORTEST_OUTAGE_MS
from events.outages import ANY_CAUSE
from projections.commands.runtime import Runtime
from projections.match.events import SYSTEM
from projections.streams.transaction import Transaction
from projections.tournament.events import RoundTimeCredited
from projections.tournament.projection import facet
from projections.tournament.state import Tournament

_TIMERS = "timers"
_PAGE = 200


def credit_timers(runtime: Runtime, tournament_id: str) -> None:
    """It comes before any other write, whose fold may ask whether time is up."""
    now_ms = runtime.heartbeat.now_ms()
    if runtime.tournaments.read(tournament_id, lambda loaded: _owed(runtime, loaded.state, now_ms)):
        runtime.tournaments.write(tournament_id, partial(_credit, runtime))


def wake_timers(runtime: Runtime) -> None:
    """After a step of the clock. A round on paper has no game whose jobs would credit it."""
    kind, cursor = runtime.tournaments.projection.kind, None
    while True:
        summaries, cursor = runtime.store.listings.page(kind, facet("running", None), cursor, _PAGE)
        for summary in summaries:
            stream = runtime.tournaments.stream(summary["id"])
            runtime.store.due.wake(stream, _TIMERS, runtime.now_ms())
        if cursor is None:
            return


def _credit(runtime: Runtime, transaction: Transaction[Tournament]) -> None:
    for credit in _owed(runtime, transaction.state, transaction.now_ms):
        transaction.emit(credit, SYSTEM)


def _owed(runtime: Runtime, tournament: Tournament, now_ms: int) -> list[RoundTimeCredited]:
    # Play on paper goes on while the service is away.
    causes = ANY_CAUSE if tournament.settings.online else ("step",)
    credits = []
    for round_ in tournament.rounds if tournament.status == "running" else ():
        timer = round_.timer
        if round_.open and timer.running_since is not None and timer.length_ms is not None:
            lost_ms = runtime.heartbeat.lost_ms(timer.running_since, now_ms, causes)
            if lost_ms - timer.credited_ms >= SHORTEST_OUTAGE_MS:
                credits.append(RoundTimeCredited(round_.number, lost_ms - timer.credited_ms))
    return credits
