"""Disputes about a table as a whole, which is how a paper table calls a judge."""

from projections.tournament import events
from projections.tournament.disputeview import dispute_view, disputes_view
from projections.tournament.results import find_open_dispute
from projections.tournament.rounds import published
from projections.tournament.views import Reader, View
from service.api.matches.responses import DisputeSchema, DisputesSchema, NewIdSchema
from service.api.routing import Call
from service.api.tournaments import requests
from service.api.tournaments.access import (
    TABLE,
    Change,
    only,
    read,
    require,
    tournament_route,
    write,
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
    disputed = events.TableDisputed(call.mint.id(), number, table_number, call.body["reason"])

    def decide(change: Change, reader: Reader) -> None:
        require(call.caller, reader, "party", reader.player)
        table = published(change.state, number).table(table_number)
        require(call.caller, reader, "party", *table.players)
        if disputed.dispute not in change.state.disputes:
            change.emit(disputed, call.caller.actor)

    write(call, tournament_id, "anyone", decide)
    return {"id": disputed.dispute}


@tournament_route("GET", "/disputes", query=requests.TableDisputesQuery(), returns=DisputesSchema())
def list_table_disputes(call: Call, tournament_id: str) -> View:
    """The disputes about tables, and their rulings. Those about a move are with its match."""
    with read(call, tournament_id) as reader:
        return {"disputes": disputes_view(reader, call.query["status"])}


@tournament_route(
    "POST",
    "/disputes/<id:dispute_id>/ruling",
    guard=only("judge"),
    body=requests.TableRulingSchema(),
    returns=DisputeSchema(),
)
def rule_on_table(call: Call, tournament_id: str, dispute_id: str) -> View:
    """Dismiss a table's dispute, or settle it by awarding a result."""
    body, actor = call.body, call.caller.actor

    def decide(change: Change, reader: Reader) -> View:
        dispute = find_open_dispute(change.state, dispute_id)
        if body["result"] is not None:
            where, score = (dispute.round, dispute.table), score_from(body["result"])
            change.emit(
                events.ResultEntered(*where, score, body["reason"], body["downstream"]), actor
            )
        change.emit(events.TableRuled(dispute_id, body["outcome"], body["reason"]), actor)
        return dispute_view(reader, dispute)

    return write(call, tournament_id, "judge", decide)
