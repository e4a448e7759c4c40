"""Results on their way to a tournament: each match posts to its inbox, and one job collects them.

So hundreds of tables that finish at once make a few writes to the tournament, and do not race.
"""

from collections.abc import Collection
from itertools import islice

from projections.commands.runtime import Runtime
from projections.commands.tournaments.orders import carry_out_order, carry_out_orders
from projections.commands.tournaments.reports import store_reports
from projections.streams.repository import RESEND_AFTER_MS

_REPORTS_A_WRITE = 200


def post_report(runtime: Runtime, match_id: str) -> None:
    link = runtime.matches.read(match_id, lambda loaded: loaded.state.tournament)
    assert link is not None, "only a tournament's match reports"
    stream = runtime.tournaments.stream(link.id)
    collect = runtime.inboxes.post(stream, match_id, runtime.now_ms() + RESEND_AFTER_MS)
    if collect is not None:
        runtime.send(collect)


def collect_inbox(runtime: Runtime, tournament_id: str) -> None:
    stream, left = runtime.tournaments.stream(tournament_id), 1
    while left:
        entries = dict(islice(runtime.inboxes.entries(stream).items(), _REPORTS_A_WRITE))
        collect_from(runtime, tournament_id, entries)
        left = runtime.inboxes.discard(stream, entries)


def collect_from(runtime: Runtime, tournament_id: str, match_ids: Collection[str]) -> None:
    """Store these matches' news, and create, hold or void the games that it calls for."""
    store_reports(runtime, tournament_id, match_ids)
    carry_out_orders(runtime, tournament_id)


def retry_match(runtime: Runtime, tournament_id: str, match_id: str) -> None:
    """For a match that was set aside. Raises for as long as its fault lasts."""
    # A failover may have taken the order for it back.
    if runtime.tournaments.read(tournament_id, lambda loaded: match_id in loaded.state.games):
        carry_out_order(runtime, tournament_id, match_id)
        collect_from(runtime, tournament_id, [match_id])
