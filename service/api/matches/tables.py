"""The part of a judge's queue that is about whole tables, such as those on paper."""

import logging
from typing import Any

from events.envelope import BadLogError
from projections.commands.runtime import Runtime
from projections.errors import NotFoundError
from projections.streams.loading import Loaded
from projections.tournament import records
from projections.tournament.disputeview import disputes_view
from projections.tournament.projection import facet
from projections.tournament.state import Tournament
from projections.tournament.views import Reader
from service.api.callers import Caller

log = logging.getLogger(__name__)

_MOST_TOURNAMENTS_IN_A_QUEUE = 200


def disputes_to_judge(
    runtime: Runtime, caller: Caller, tournament_id: str | None, status: str
) -> list[dict[str, Any]]:
    def show(loaded: Loaded[Tournament]) -> list[dict[str, Any]]:
        if not caller.judges(loaded.record.get(records.OWNER), loaded.state.id):
            return []
        return disputes_view(
            Reader(loaded.state, loaded.record, is_staff=True, is_judge=True), status
        )

    if tournament_id is None:
        wanted = facet("disputed" if status == "open" else "ever_disputed", None)
        page = runtime.store.listings.page("tournament", wanted, None, _MOST_TOURNAMENTS_IN_A_QUEUE)
        ids = [summary["id"] for summary in page.summaries]
    else:
        ids = [tournament_id]
    disputes = []
    for one in ids:
        try:
            disputes += runtime.tournaments.read(one, show)
        except NotFoundError:
            continue
        except BadLogError as error:
            log.error("A judge's queue leaves out tournament %s: %s", one, error)
    return disputes
