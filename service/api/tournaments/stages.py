"""Between Swiss rounds: the cut to a later day, how each cut stands, and draft pods."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from projections.commands.tournaments import stages
from projections.tournament.roster import MAX_PLAYERS
from projections.tournament.settings import MAX_ROUNDS
from projections.tournament.stageview import cuts_view, pods_view
from projections.tournament.views import View
from service.api.fields import (
    MAX_SEQ,
    BoundedList,
    PreviewQuery,
    about,
    choice,
    text,
    whole,
    whole_in_query,
)
from service.api.routing import Call
from service.api.tournaments import requests, responses
from service.api.tournaments.access import authorise, only, read, tournament_route

_LARGEST_POD = 64


class AdvanceSchema(Schema):
    size = whole(2, MAX_PLAYERS, load_default=None, metadata=about("The best so many go on."))
    points = whole(0, MAX_SEQ, load_default=None, metadata=about("Or all with at least so many."))

    @validates_schema
    def _has_one_rule(self, data: dict[str, Any], **_: Any) -> None:
        if (data["size"] is None) == (data["points"] is None):
            raise ValidationError("Give either a size or points.", "size")


class NewPodsSchema(Schema):
    by = choice(
        "random",
        "standings",
        load_default="random",
        metadata=about("`standings` fills pod 1 with the leaders. Seats are always drawn."),
    )
    pods = BoundedList(
        BoundedList(text(64), 2, _LARGEST_POD),
        1,
        MAX_PLAYERS // 2,
        load_default=None,
        metadata=about("In place of a draw: each pod's players, in order of seat."),
    )
    rounds = whole(1, MAX_ROUNDS, load_default=None, metadata=about("Else until they are ended."))


class PodsQuery(requests.AtQuery):
    round = whole_in_query(1, load_default=None, metadata=about("Else the present or next one."))


class MadeCutSchema(responses.CutEffectSchema):
    size = fields.Integer(required=True)
    players = fields.List(fields.String(), required=True, metadata=about("Those who went on."))


class MadeCutsSchema(Schema):
    cuts = fields.List(fields.Nested(MadeCutSchema), required=True)


class PodSeatSchema(Schema):
    seat = fields.Integer(required=True)
    player = fields.String(required=True)
    name = fields.String(required=True)
    left = fields.Boolean(required=True, metadata=about("No longer paired."))


class PodSchema(Schema):
    pod = fields.Integer(required=True)
    seats = fields.List(fields.Nested(PodSeatSchema), required=True)


class PodsSchema(Schema):
    first_round = fields.Integer(allow_none=True)
    last_round = fields.Integer(allow_none=True, metadata=about("Null until they are ended."))
    pods = fields.List(fields.Nested(PodSchema), required=True)


@tournament_route(
    "POST",
    "/advance",
    guard=only("scorekeeper"),
    body=AdvanceSchema(),
    query=PreviewQuery(),
    returns=MadeCutSchema(),
    creates=True,
)
def advance_field(call: Call, tournament_id: str) -> View:
    """Cut to a later day, between two Swiss rounds. The rest are `eliminated`, and rank below.

    Until the next round is paired, it can be made again or taken back.
    """
    by, size, points = (
        authorise(call, tournament_id, "scorekeeper"),
        call.body["size"],
        call.body["points"],
    )
    preview = call.query["preview"]
    return stages.advance_field(call.runtime, tournament_id, size, points, by=by, preview=preview)


@tournament_route("DELETE", "/advance", returns=responses.TournamentSchema())
def withdraw_advance(call: Call, tournament_id: str) -> View:
    """Take back the cut that follows the latest round."""
    by = authorise(call, tournament_id, "scorekeeper")
    return stages.withdraw_advance(call.runtime, tournament_id, by=by)


@tournament_route("GET", "/cuts", query=requests.AtQuery(), returns=MadeCutsSchema())
def list_cuts(call: Call, tournament_id: str) -> View:
    """The cuts that have been made, each with the `changes` that today's standings would make."""
    return read(call, tournament_id, cuts_view)


@tournament_route(
    "POST",
    "/pods",
    guard=only("scorekeeper"),
    body=NewPodsSchema(),
    returns=PodsSchema(),
    creates=True,
)
def seat_pods(call: Call, tournament_id: str) -> View:
    """Seat draft pods, in place of any others. From the next round, each pairs within itself."""
    by = authorise(call, tournament_id, "scorekeeper")
    return stages.seat_pods(call.runtime, tournament_id, stages.Seating(**call.body), by=by)


@tournament_route("GET", "/pods", query=PodsQuery(), returns=PodsSchema())
def get_pods(call: Call, tournament_id: str) -> View:
    """Who sits where in the draft. Empty where there are no pods."""
    return read(call, tournament_id, lambda reader: pods_view(reader, call.query["round"]))


@tournament_route("DELETE", "/pods", returns=responses.TournamentSchema())
def end_pods(call: Call, tournament_id: str) -> View:
    """From the next round, pair the whole field together again."""
    by = authorise(call, tournament_id, "scorekeeper")
    return stages.end_pods(call.runtime, tournament_id, by=by)
