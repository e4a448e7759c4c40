"""Where judging a match touches its table. Outside a tournament, these do nothing."""

from contextlib import suppress
from typing import Any

from events.connection import STORAGE_ERRORS
from projections.commands.runtime import Runtime
from projections.commands.tournaments.collecting import collect_from
from projections.errors import NotFoundError, UnavailableError
from projections.games.kit.state import Result
from projections.match.events import SYSTEM, Correction
from projections.match.records import tournament_of
from projections.match.state import Match
from projections.streams.loading import Loaded
from projections.streams.transaction import Transaction
from projections.tournament.reports import Impact, impact_of
from projections.tournament.state import Tournament


def settle_table(runtime: Runtime, match_id: str) -> None:
    """Run now the `report` job that a stored dispute, pause or ruling has made due."""
    with suppress(*STORAGE_ERRORS, UnavailableError):
        tournament_id = runtime.matches.read(match_id, _tournament_of)
        if tournament_id is not None:
            collect_from(runtime, tournament_id, [match_id])


def require_choices(runtime: Runtime, match_id: str, ruling: Correction) -> None:
    """Refuse a ruling until the judge has said what becomes of the games that depend on it."""
    # The game may have ended a moment ago, and its report may be about to order the next.
    settle_table(runtime, match_id)
    impact = _impact(runtime, match_id, ruling)
    if impact is not None:
        impact.require_choices(ruling.later_games, ruling.downstream)


def tournament_impact(runtime: Runtime, match_id: str, ruling: Correction) -> dict[str, Any] | None:
    """What a ruling would do to the table and the bracket. Nothing is written."""
    impact = _impact(runtime, match_id, ruling)
    if impact is None:
        return None
    later = [{"id": later, "status": _status(runtime, later)} for later in impact.later_matches]
    return {**impact._asdict(), "later_matches": later}


def _impact(runtime: Runtime, match_id: str, ruling: Correction) -> Impact | None:
    tournament_id = runtime.matches.read(match_id, _tournament_of)
    if tournament_id is None:
        return None

    def result_after(transaction: Transaction[Match]) -> Result | None:
        transaction.emit(ruling, SYSTEM)
        return transaction.state.result

    result = runtime.matches.write(match_id, result_after, preview=True)

    def show(loaded: Loaded[Tournament]) -> Impact | None:
        game = loaded.state.games[match_id]
        if game.void:
            return None
        return impact_of(loaded.state, game, result, ruling.later_games, runtime.now_ms())

    return runtime.tournaments.read(tournament_id, show)


def _tournament_of(loaded: Loaded[Match]) -> str | None:
    return tournament_of(loaded.state, loaded.record)


def _status(runtime: Runtime, match_id: str) -> str:
    try:
        return runtime.matches.read(match_id, lambda loaded: loaded.state.status)
    except NotFoundError:
        return "waiting"
