"""Disputes: opening them, the judges' queue, and rulings."""

import logging
from functools import partial
from typing import Any

from events.envelope import BadLogError
from projections.commands.matches import judging
from projections.errors import NotFoundError
from projections.match import events
from projections.match.projection import facet
from projections.match.proposals import usual_remedy
from service.api.fields import MOST_A_PAGE
from service.api.matches import requests, responses, tables
from service.api.matches.access import (
    MatchReader,
    blueprint,
    dispute_reader,
    read_match,
    require_judge,
    require_party,
)
from service.api.matches.judging import RULING, award_from, rewind_from, rule
from service.api.routing import Call, route

log = logging.getLogger(__name__)

_DISPUTES = "/matches/<id:match_id>/disputes"


@route(
    blueprint,
    "POST",
    _DISPUTES,
    guard=require_party,
    body=requests.NewDisputeSchema(),
    returns=responses.NewIdSchema(),
    status=201,
    creates=True,
)
def open_dispute(call: Call, match_id: str) -> dict[str, Any]:
    """Call a judge about an event.

    Play and clocks stop, in every match of its table, until the ruling. A seat has at most one
    dispute open.
    """
    opened = events.DisputeOpened(call.mint.id(), call.body["seq"], call.body["reason"])
    seat = require_party(call, match_id)
    actor = call.caller.actor if seat is None else events.seat_actor(seat)
    judging.open_dispute(call.runtime, match_id, opened, actor=actor)
    return {"id": opened.dispute}


@route(blueprint, "GET", _DISPUTES, returns=responses.DisputesSchema())
def list_match_disputes(call: Call, match_id: str) -> dict[str, Any]:
    """A match's disputes and their rulings."""
    return {"disputes": read_match(call.runtime, call.caller, match_id, partial(_disputes, call))}


@route(
    blueprint,
    "POST",
    f"{_DISPUTES}/<id:dispute_id>/ruling",
    guard=require_judge,
    body=requests.RulingSchema(),
    **RULING,
)
def rule_on_dispute(call: Call, match_id: str, dispute_id: str) -> dict[str, Any]:
    """Dismiss a dispute, or settle it by a rewind, an award, or a `ruling` that changes nothing.

    Once it has been appealed, this needs a head judge, an organizer or the admin.
    """
    outcome = call.body["outcome"]
    change: events.Rewound | events.Awarded | None = None
    if outcome == "rewind":
        remedy = call.body["remedy"] or read_match(
            call.runtime, call.caller, match_id, lambda r: usual_remedy(r.match, call.body["to"])
        )
        change = rewind_from({**call.body, "remedy": remedy})
    elif outcome == "award":
        change = award_from(call.body)
    settles = events.DisputeRuled(dispute_id, outcome, call.body["reason"])
    return rule(call, match_id, judging.Ruling(change, settles))


@route(
    blueprint,
    "GET",
    "/disputes",
    query=requests.DisputesQuery(),
    returns=responses.DisputesSchema(),
)
def list_disputes(call: Call) -> dict[str, Any]:
    """A judge's queue. Within a page, the longest wait comes first."""
    caller, query = call.caller, call.query
    caller.require(caller.is_judging_staff, "a judge's or organizer's token")
    status = query["status"]
    tournament = query["tournament"] or caller.scope
    wanted = facet(None, "disputed" if status == "open" else "ever_disputed", tournament)
    limit = min(query["limit"], MOST_A_PAGE)
    disputes: list[dict[str, Any]] = []
    cursor = query["cursor"]
    # Others' matches are passed over, so it can take several pages of them to fill one.
    while len(disputes) < limit:
        summaries, cursor = call.runtime.store.listings.page("match", wanted, cursor, limit)
        for summary in summaries:
            disputes += _to_judge(call, summary["id"], status)
        if cursor is None:
            break
    if query["cursor"] is None:
        disputes += tables.disputes_to_judge(call.runtime, caller, tournament, status)
    return {"disputes": sorted(disputes, key=lambda d: d["opened_at"]), "next": cursor}


def _to_judge(call: Call, match_id: str, status: str) -> list[dict[str, Any]]:
    try:
        described = read_match(
            call.runtime, call.caller, match_id, lambda r: _disputes(call, r) if r.is_judge else []
        )
    except (BadLogError, NotFoundError) as error:
        # One damaged match must not hide every other call for a judge.
        log.error("Match %s is left out of the judges' queue: %s", match_id, error)
        return []
    return [dispute for dispute in described if status in ("all", dispute["status"])]


def _disputes(call: Call, reader: MatchReader) -> list[dict[str, Any]]:
    return list(map(dispute_reader(call.runtime, reader).view, reader.match.disputes))
