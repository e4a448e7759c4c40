"""Making and revoking staff keys."""

from typing import Any, get_args

import msgspec
from flask import Response
from marshmallow import Schema, fields

from events.keys import Stream
from projections.commands import keys
from projections.commands.staff_keys import ADMIN_ID, StaffKey, StaffRole
from projections.errors import InvalidError
from projections.league.records import person_field
from projections.tournament.records import OWNER
from service.api.fields import about, choice, identifier, name, whole
from service.api.routing import Call, new_blueprint, route

blueprint = new_blueprint("keys", "Tokens for organizers, judges, scorekeepers and casters.")


def _id(description: str) -> fields.String:
    return identifier(load_default=None, metadata=about(description))


class NewKeySchema(Schema):
    name = name(required=True)
    role = choice(*get_args(StaffRole), required=True)
    tournament = _id("The one tournament in which it holds.")
    organizer = _id("Or an organizer's key id, for all of their events. With neither: everywhere.")
    delay_s = whole(0, 86_400, load_default=None, metadata=about("A caster's; 120 by default."))


class IssuedSchema(Schema):
    id = fields.String(required=True)
    token = fields.String(required=True, metadata=about("Shown only now."))


class KeySchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    role = fields.String(required=True)
    tournament = fields.String(allow_none=True)
    organizer = fields.String(allow_none=True)
    delay_s = fields.Integer()
    made_by = fields.String(allow_none=True)
    revoked = fields.Boolean()


class KeysSchema(Schema):
    keys = fields.List(fields.Nested(KeySchema), required=True)


class WhoAmISchema(Schema):
    role = fields.String(required=True)
    id = fields.String(required=True, metadata=about("A key's or player's id, or a seat."))
    scope = fields.String(allow_none=True, metadata=about("The match or tournament it is for."))
    organizer = fields.String(allow_none=True, metadata=about("Whose events a key is for."))
    name = fields.String(required=True)
    delay_s = fields.Integer(required=True)
    open_play = fields.Boolean(required=True)


def _require_key_maker(call: Call) -> None:
    is_organizer = call.caller.role in ("admin", "organizer")
    call.caller.require(is_organizer, "an admin's or organizer's token")


@route(
    blueprint,
    "POST",
    "/keys",
    guard=_require_key_maker,
    body=NewKeySchema(),
    returns=IssuedSchema(),
    status=201,
    creates=True,
)
def create_key(call: Call) -> dict[str, Any]:
    """Make a key.

    An admin makes any. An organizer makes keys of every role for one of their tournaments, or for
    all of them. An `organizer` key of either kind is a second organizer there.
    """
    new = keys.NewKey(**call.body)
    _require_right_to_make(call, new)
    return keys.create_key(call.runtime, new, call.mint, made_by=call.caller.id)._asdict()


@route(blueprint, "GET", "/keys", returns=KeysSchema())
def list_keys(call: Call) -> dict[str, Any]:
    """All keys for an admin, and for an organizer those that their events' organizers made."""
    _require_key_maker(call)
    managed = [key for key in call.runtime.staff_keys.all() if _manages(call, key)]
    described = [msgspec.structs.asdict(key) for key in managed]
    return {"keys": [{name: key[name] for name in KeySchema().fields} for key in described]}


@route(blueprint, "DELETE", "/keys/<id:key_id>", status=204)
def revoke_key(call: Call, key_id: str) -> Response:
    """Revoke a key, and any organizers' keys that it made. Their open streams end too."""
    _require_key_maker(call)
    key = keys.find_key(call.runtime, key_id)
    call.caller.require(_manages(call, key), "the token of whoever made the key")
    keys.revoke_key(call.runtime, key_id)
    return Response(status=204)


@route(blueprint, "GET", "/whoami", returns=WhoAmISchema())
def who_am_i(call: Call) -> dict[str, Any]:
    """What the token is, and whether anyone may start a practice match here."""
    caller = call.caller
    return {
        "role": caller.role,
        "id": caller.id,
        "scope": caller.scope,
        "organizer": caller.organizer,
        "name": _name_of(call),
        "delay_s": caller.delay_s,
        "open_play": call.runtime.settings.allows_open_play,
    }


def _name_of(call: Call) -> str:
    caller = call.caller
    if caller.role == "member":
        league = call.runtime.leagues.stream(str(caller.scope))
        return call.runtime.store.record_field(league, person_field("name", caller.id)) or ""
    return caller.name


def _manages(call: Call, key: StaffKey) -> bool:
    """An event's organizers share the keys that any of them made for it."""
    caller = call.caller
    if caller.role == "admin":
        return key.id != ADMIN_ID
    if key.made_by in (caller.id, ADMIN_ID, None):
        return key.made_by == caller.id
    return caller.organizes(key.organizer or _owner_of(call, key.tournament), key.tournament)


def _require_right_to_make(call: Call, new: keys.NewKey) -> None:
    caller = call.caller
    _require_key_maker(call)
    if new.tournament is not None:
        owner = _owner_of(call, new.tournament)
        if owner is None:
            raise InvalidError.field("tournament", "There is no such tournament.")
        is_theirs = caller.organizes(owner, new.tournament)
        caller.require(is_theirs, "the token of that tournament's organizer")
    elif new.organizer is not None:
        caller.require(caller.organizes(new.organizer), "that organizer's token")
    else:
        needs = "the admin token, unless it names your `tournament`, or you as its `organizer`"
        caller.require(caller.role == "admin", needs)


def _owner_of(call: Call, tournament: str | None) -> str | None:
    if tournament is None:
        return None
    return call.runtime.store.record_field(Stream("tournament", tournament), OWNER)
