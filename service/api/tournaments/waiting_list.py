"""Those who wait for a place in a tournament that is full."""

from flask import Response
from marshmallow import Schema, fields

from projections.commands.tournaments import players
from projections.tournament.views import Reader, View, player_view
from service.api.routing import Call
from service.api.tournaments import responses
from service.api.tournaments.access import authorise, read, tournament_route

_WAITING = "/waiting/<id:player_id>"


class WaitingListSchema(Schema):
    waiting = fields.List(fields.Nested(responses.PlayerSchema), required=True)


@tournament_route("GET", "/waiting", returns=WaitingListSchema())
def get_waiting_list(call: Call, tournament_id: str) -> View:
    """The waiting list, in order. Until round 1 is paired, the first takes any place that frees."""

    def show(reader: Reader) -> View:
        return {"waiting": [player_view(reader, p) for p in reader.tournament.waiting.values()]}

    return read(call, tournament_id, show)


@tournament_route("POST", f"{_WAITING}/admit", returns=responses.PlayerSchema())
def admit_player(call: Call, tournament_id: str, player_id: str) -> View:
    """Give someone a place out of turn, past the capacity, or as a late entry."""
    by = authorise(call, tournament_id, "scorekeeper")
    return players.admit_player(call.runtime, tournament_id, player_id, by=by)


@tournament_route("DELETE", _WAITING, status=204)
def leave_waiting_list(call: Call, tournament_id: str, player_id: str) -> Response:
    """Leave the waiting list. The name and the token are erased."""
    by = authorise(call, tournament_id, "party", player_id)
    players.leave_waiting_list(call.runtime, tournament_id, player_id, by=by)
    return Response(status=204)
