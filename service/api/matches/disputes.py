"""Disputes: opening them, the judges' queue, and rulings."""

from typing import Any

from projections.commands.matches.writing import write_match
from projections.commands.tournaments import rulings
from projections.match import events
from projections.match.projection import facet
from projections.match.state import Dispute, Match, seat_names
from projections.rulings import dispute_progress
from projections.streams.transaction import Transaction
from service.api.fields import MOST_A_PAGE
from service.api.matches import requests, responses, tables
from service.api.matches.access import (
    A_PARTY,
    Sight,
    blueprint,
    judges,
    require_judge,
    require_not_imported,
    require_party,
    seat_held,
    sight_of,
    tournament_of,
)
from service.api.matches.judging import RULING, Change, award_from, rewind_from, rule
from service.api.routing import Call, route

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

    def decide(transaction: Transaction[Match]) -> None:
        caller, match, record = call.caller, transaction.state, transaction.record
        seat = seat_held(caller, match, record)
        caller.require(seat is not None or judges(caller, match, record), A_PARTY)
        require_not_imported(record)
        if all(dispute.id != opened.dispute for dispute in match.disputes):
            transaction.emit(opened, caller.actor if seat is None else events.seat_actor(seat))

    write_match(call.runtime, match_id, decide)
    rulings.settle_table(call.runtime, match_id)
    return {"id": opened.dispute}


@route(blueprint, "GET", _DISPUTES, returns=responses.DisputesSchema())
def list_match_disputes(call: Call, match_id: str) -> dict[str, Any]:
    """A match's disputes and their rulings."""
    with sight_of(call.runtime, call.caller, match_id) as sight:
        return {"disputes": [_describe(sight, dispute) for dispute in sight.match.disputes]}


@route(
    blueprint,
    "POST",
    f"{_DISPUTES}/<id:dispute_id>/ruling",
    guard=require_judge,
    body=requests.RulingSchema(),
    **RULING,
)
def rule_on_dispute(call: Call, match_id: str, dispute_id: str) -> dict[str, Any]:
    """Dismiss a dispute, or settle it by a rewind or an award."""
    outcome = call.body["outcome"]
    change: Change | None = None
    if outcome != "dismiss":
        change = rewind_from(call.body) if outcome == "rewind" else award_from(call.body)
    return rule(
        call, match_id, change, events.DisputeRuled(dispute_id, outcome, call.body["reason"])
    )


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
    caller.require(caller.role in ("admin", "organizer", "judge"), "a judge's or organizer's token")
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
    with sight_of(call.runtime, call.caller, match_id) as sight:
        described = [_describe(sight, d) for d in sight.match.disputes] if sight.is_judge else []
    return [dispute for dispute in described if status in ("all", dispute["status"])]


def _describe(sight: Sight, dispute: Dispute) -> dict[str, Any]:
    match, seat = sight.match, events.seat_of_actor(dispute.by)
    is_author = seat is not None and seat == sight.seat
    return {
        "id": dispute.id,
        "match": match.id,
        "game": match.game_id,
        "names": seat_names(match, sight.record),
        "tournament": match.tournament if tournament_of(match, sight.record) else None,
        "seat": seat,
        "seq": dispute.about_seq,
        "reason": dispute.reason if is_author or sight.is_judge or match.revealed else None,
        **dispute_progress(dispute),
    }
