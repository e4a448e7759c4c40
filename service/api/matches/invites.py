"""A match that waits for invited players. `creating.py` has joining one."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields

from projections.commands.matches import invites
from service.api.fields import about, text
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.routing import Call, route

_A_HOST = "the token of whoever made this match, or of its judge"


class InviteSchema(Schema):
    invite = text(200, required=True)


class InvitedSeatSchema(Schema):
    seat = fields.Integer(required=True)
    taken = fields.Boolean(required=True, metadata=about("Whether the invite has been used."))


class CallOffSchema(Schema):
    invite = text(200, load_default=None, metadata=about("For a maker who took no seat."))


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/invite",
    body=InviteSchema(),
    returns=InvitedSeatSchema(),
    harmless=True,
)
def find_invited_seat(call: Call, match_id: str) -> dict[str, Any]:
    """Say which seat an invite is for. It changes nothing: a URL is no place for the secret."""

    def show(reader: MatchReader) -> dict[str, Any]:
        seat = invites.invited_seat(reader.match, reader.record, call.body["invite"])
        return {"seat": seat, "taken": reader.match.seats[seat] is not None}

    return read_match(call.runtime, call.caller, match_id, show)


def _require_host(call: Call, match_id: str, invite: str | None = None) -> None:
    def check(reader: MatchReader) -> None:
        match, record = reader.match, reader.record
        hosts = invites.hosts(match, record)
        if match.practice and not hosts and invite is not None:
            invites.invited_seat(match, record, invite)
        else:
            is_host = match.practice and reader.seat in hosts
            call.caller.require(reader.is_judge or is_host, _A_HOST)

    read_match(call.runtime, call.caller, match_id, check)


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/call-off",
    guard=_require_host,
    body=CallOffSchema(),
    status=204,
)
def call_off_match(call: Call, match_id: str) -> Response:
    """Make a match void while a seat is still empty. Its invites stop working.

    Its judges can. In a practice match so can a person who was seated without an invite or, if
    there is none, whoever has one of its invites.
    """
    _require_host(call, match_id, call.body["invite"])
    # As in the event that made a practice match.
    actor = call.caller.actor if call.caller.is_judging_staff else "anonymous"
    invites.call_off(call.runtime, match_id, actor=actor)
    return Response(status=204)
