"""Disputes about a table as a whole, which is how a paper table calls a judge."""

from projections.commands.tournaments import results
from projections.tournament import events
from projections.tournament.disputeview import disputes_view
from projections.tournament.views import (
    View,
)
from service.api.matches.responses import DisputeSchema, DisputesSchema, NewIdSchema
from service.api.routing import Call
from service.api.tournaments import requests
from service.api.tournaments.access import (
    TABLE,
    authorise,
    authorise_at_table,
    only,
    read,
    tournament_route,
)
from service.api.tournaments.results import score_from


@tournament_route(
    "POST",
    f"{TABLE}/disputes",
    guard=only("party"),
    body=requests.NewTableDisputeSchema(),
    returns=NewIdSchema(),
    status=201,
    creates=True,
)
def dispute_table(call: Call, tournament_id: str, number: int, table_number: int) -> View:
    """Call a judge to a table. The round waits for the ruling, and the table gets the time back."""
    by = authorise_at_table(call, tournament_id, number, table_number, "party")
    disputed = events.TableDisputed(call.mint.id(), number, table_number, call.body["reason"])
    results.dispute_table(call.runtime, tournament_id, disputed, by=by)
    return {"id": disputed.dispute}


@tournament_route("GET", "/disputes", query=requests.TableDisputesQuery(), returns=DisputesSchema())
def list_table_disputes(call: Call, tournament_id: str) -> View:
    """The disputes about tables, and their rulings. Those about a move are with its match."""
    status = call.query["status"]
    return {"disputes": read(call, tournament_id, lambda reader: disputes_view(reader, status))}


@tournament_route(
    "POST",
    "/disputes/<id:dispute_id>/ruling",
    guard=only("judge"),
    body=requests.TableRulingSchema(),
    returns=DisputeSchema(),
    creates=True,
)
def rule_on_table(call: Call, tournament_id: str, dispute_id: str) -> View:
    """Dismiss a table's dispute, give a `ruling` on it, or settle it by awarding a result.

    Once it has been appealed, this needs a head judge, an organizer or the admin.
    """
    by, body = authorise(call, tournament_id, "judge"), call.body
    ruling = events.TableRuled(dispute_id, body["outcome"], body["reason"])
    award = body["result"] and score_from(body["result"])
    return results.rule_on_table(
        call.runtime, tournament_id, ruling, award, body["downstream"], by=by
    )
