"""Keeping unlisted and archived tournaments, and their matches, out of lists."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias

from projections.tournament import hiding, records
from service.api.routing import Call
from service.api.shares import SHARE

#: Says whether a list shows a summary.
Filter: TypeAlias = Callable[[dict[str, Any]], bool]


def is_listed(call: Call, summary: dict[str, Any]) -> bool:
    """Whether the caller may find a tournament without its link."""
    return not any(map(summary.get, hiding.FLAGS)) or _is_staff(call, summary["id"])


def tournaments_shown(call: Call, *, archived: bool) -> Filter:
    return lambda summary: (hiding.ARCHIVED in summary) == archived and is_listed(call, summary)


def matches_shown(call: Call, *, named: str | None) -> Filter:
    """A match's summary names its tournament, so it would give the link away."""

    @cache
    def is_shown(tournament_id: str) -> bool:
        stream = call.runtime.tournaments.stream(tournament_id)
        is_public = not any(call.runtime.store.record_fields(stream, hiding.FLAGS))
        return is_public or tournament_id == named or _is_staff(call, tournament_id)

    return lambda summary: not summary["tournament"] or is_shown(summary["tournament"]["id"])


def _is_staff(call: Call, tournament_id: str) -> bool:
    if call.request.environ[SHARE].kind != "staff":
        return False
    stream = call.runtime.tournaments.stream(tournament_id)
    return call.caller.holds_in(call.runtime.store.record_field(stream, records.OWNER), stream.id)
