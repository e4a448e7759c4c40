"""A league's members: adding them, their details, tokens and adjustments, and erasing them."""

from typing import Any

from flask import Response

from projections.commands.leagues import erasing, members
from projections.errors import InvalidError
from projections.league.events import PointsAdjusted
from projections.league.records import Person
from projections.league.views import Reader, adjustment_view, member_view
from projections.tournament.views import View
from service.api.leagues import requests, responses
from service.api.leagues.access import MEMBER, league_route, read, require_staff
from service.api.routing import Call
from service.api.tournaments.members import card_view
from service.api.tournaments.reading import csv_response

_MEMBER_COLUMNS = ("name", "email", "external_id", "points", "events")
_CREATES: dict[str, Any] = {"guard": require_staff, "status": 201, "creates": True}


@league_route(
    "POST",
    "/members",
    body=requests.NewMemberSchema(),
    returns=responses.MemberTokenSchema(),
    **_CREATES,
)
def add_member(call: Call, league_id: str) -> View:
    """Add a member. Their token plays their entry in each of the league's events.

    No two members share an email or an outside id.
    """
    require_staff(call, league_id)
    member, person = call.mint.id(), Person(**call.body)
    token = members.add_member(
        call.runtime, league_id, member, person, call.mint, actor=call.caller.actor
    )
    return card_view(league_id, member, token)


@league_route("GET", "/members", query=requests.TableQuery(), returns=responses.MembersSchema())
def list_members(call: Call, league_id: str) -> View | Response:
    """The members with their emails and outside ids, in order of joining, as JSON or CSV."""

    def show(reader: Reader) -> list[View]:
        return [member_view(reader, m) for m in reader.league.members.values() if not m.erased]

    rows = read(call, league_id, "staff", show)
    if call.query["format"] == "csv":
        return csv_response("members", _MEMBER_COLUMNS, rows)
    return {"members": rows}


@league_route(
    "PATCH",
    MEMBER,
    guard=require_staff,
    body=requests.MemberChangeSchema(),
    returns=responses.MemberSchema(),
)
def change_member(call: Call, league_id: str, member_id: str) -> View:
    """Change a name, email or outside id. Entries keep the name that they were made with."""
    require_staff(call, league_id)
    members.change_member(call.runtime, league_id, member_id, call.body, actor=call.caller.actor)
    return _show(call, league_id, member_id)


@league_route("POST", f"{MEMBER}/token", returns=responses.MemberTokenSchema(), creates=True)
def reissue_member_token(call: Call, league_id: str, member_id: str) -> View:
    """Give a member a new token and sign-in link. The old one stops working in every event."""
    require_staff(call, league_id)
    token = members.reissue_token(
        call.runtime, league_id, member_id, call.mint, actor=call.caller.actor
    )
    return card_view(league_id, member_id, token)


@league_route(
    "POST",
    f"{MEMBER}/adjustments",
    body=requests.NewAdjustmentSchema(),
    returns=responses.AdjustmentSchema(),
    **_CREATES,
)
def adjust_points(call: Call, league_id: str, member_id: str) -> View:
    """Add points or take them away. It always counts, and the opposite adjustment undoes it."""
    require_staff(call, league_id)
    if call.body["points"] == 0:
        raise InvalidError.field("points", "Give a number other than 0.")
    adjusted = PointsAdjusted(adjustment=call.mint.id(), member=member_id, **call.body)
    made = members.adjust_points(call.runtime, league_id, adjusted, actor=call.caller.actor)
    return adjustment_view(made)


@league_route("POST", f"{MEMBER}/erase", returns=responses.MemberSchema())
def erase_member(call: Call, league_id: str, member_id: str) -> View:
    """Erase a member's name, email, outside id and tokens, here and in every event and match.

    Their results stay under their id, and every log still verifies.
    """
    require_staff(call, league_id)
    erasing.erase_member(call.runtime, league_id, member_id, actor=call.caller.actor)
    return _show(call, league_id, member_id)


def _show(call: Call, league_id: str, member_id: str) -> View:
    return read(
        call,
        league_id,
        "staff",
        lambda reader: member_view(reader, reader.league.member(member_id)),
    )
