"""Where judging a match touches the tournament table at which it is played."""

from contextlib import suppress
from typing import Any

from events.connection import STORAGE_ERRORS
from projections.commands.runtime import Runtime
from projections.games.kit.state import Result
from projections.match.events import SYSTEM, Awarded, Rewound
from projections.match.state import Match
from projections.streams.transaction import Transaction
from projections.tournament import records
from projections.tournament.disputeview import disputes_view
from projections.tournament.projection import facet
from projections.tournament.reports import Impact, impact_of
from projections.tournament.views import Reader
from service.api.callers import Caller
from service.api.matches.access import tournament_of
from workers.tournaments.orders import carry_out_orders
from workers.tournaments.reporting import hear_from

_MOST_TOURNAMENTS_IN_A_QUEUE = 200


def tournament_impact(
    runtime: Runtime, match_id: str, change: Rewound | Awarded
) -> dict[str, Any] | None:
    """What a change would do to the table and the bracket; None outside a tournament."""
    impact = _impact(runtime, match_id, change)
    if impact is None:
        return None
    later = []
    for later_id in impact.later_matches:
        exists = runtime.store.head_seq(runtime.matches.stream(later_id))
        later.append(
            {"id": later_id, "status": _status(runtime, later_id) if exists else "waiting"}
        )
    return {**impact._asdict(), "later_matches": later}


def require_choices(runtime: Runtime, match_id: str, change: Rewound | Awarded) -> None:
    """Refuse a change until the judge has said what becomes of the games that depend on it."""
    # The game may have ended a moment ago, and its report may be about to order the next.
    settle_table(runtime, match_id)
    impact = _impact(runtime, match_id, change)
    if impact is not None:
        impact.require_choices(change.later_games, change.downstream)


def settle_table(runtime: Runtime, match_id: str) -> None:
    """Carry a stored dispute or ruling to the table now; the `report` job is the fallback."""
    with suppress(*STORAGE_ERRORS):
        tournament_id = _tournament_of(runtime, match_id)
        if tournament_id is not None:
            hear_from(runtime, tournament_id, [match_id])
            carry_out_orders(runtime, tournament_id)


def disputes_to_judge(
    runtime: Runtime, caller: Caller, tournament_id: str | None, status: str
) -> list[dict[str, Any]]:
    """The part of a judge's queue that is about whole tables, such as those on paper."""
    wanted = facet("disputed" if status == "open" else "ever_disputed", None)
    if tournament_id is None:
        page = runtime.store.listings.page("tournament", wanted, None, _MOST_TOURNAMENTS_IN_A_QUEUE)
        ids = [summary["id"] for summary in page.summaries]
    else:
        exists = runtime.store.head_seq(runtime.tournaments.stream(tournament_id))
        ids = [tournament_id] if exists else []
    disputes = []
    for one in ids:
        with runtime.tournaments.latest(one) as loaded:
            if caller.judges(loaded.record.get(records.OWNER), one):
                disputes += disputes_view(
                    Reader(loaded.state, loaded.record, is_staff=True), status
                )
    return disputes


def _impact(runtime: Runtime, match_id: str, change: Rewound | Awarded) -> Impact | None:
    tournament_id = _tournament_of(runtime, match_id)
    if tournament_id is None:
        return None

    def result_after(transaction: Transaction[Match]) -> Result | None:
        transaction.emit(change, SYSTEM)
        return transaction.state.result

    result = runtime.matches.write(match_id, result_after, preview=True)
    with runtime.tournaments.latest(tournament_id) as loaded:
        game = loaded.state.games[match_id]
        if game.void:
            return None
        return impact_of(loaded.state, game, result, change.later_games, runtime.now_ms())


def _tournament_of(runtime: Runtime, match_id: str) -> str | None:
    with runtime.matches.latest(match_id) as loaded:
        return tournament_of(loaded.state, loaded.record)


def _status(runtime: Runtime, match_id: str) -> str:
    with runtime.matches.latest(match_id) as loaded:
        return loaded.state.status
