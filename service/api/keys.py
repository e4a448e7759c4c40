"""Making and revoking staff keys."""

from typing import Any

import msgspec
from flask import Response
from marshmallow import Schema, fields, validate

from events.keys import Stream
from projections.commands import keys
from projections.commands.staff_keys import ADMIN_ID, StaffKey
from projections.errors import InvalidError
from projections.tournament.records import OWNER
from service.api.callers import ID_PATTERN, Caller
from service.api.fields import about, choice, name, whole
from service.api.routing import Call, new_blueprint, require_organizer, route

blueprint = new_blueprint("keys", "Tokens for organizers, judges and casters.")


class NewKeySchema(Schema):
    name = name(required=True)
    role = choice("organizer", "judge", "caster", required=True)
    tournament = fields.String(
        load_default=None,
        validate=validate.Regexp(f"^{ID_PATTERN}$"),
        metadata=about("Where a judge's or caster's key holds. Without it: everywhere."),
    )
    delay_s = whole(0, 86_400, load_default=None, metadata=about("A caster's; 120 by default."))


class IssuedSchema(Schema):
    id = fields.String(required=True)
    token = fields.String(required=True, metadata=about("Shown only now."))


class KeySchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    role = fields.String(required=True)
    tournament = fields.String(allow_none=True)
    delay_s = fields.Integer()
    made_by = fields.String(allow_none=True)
    revoked = fields.Boolean()


class KeysSchema(Schema):
    keys = fields.List(fields.Nested(KeySchema), required=True)


class WhoAmISchema(Schema):
    role = fields.String(required=True)
    id = fields.String(required=True, metadata=about("A key's or player's id, or a seat."))
    scope = fields.String(allow_none=True, metadata=about("The match or tournament it is for."))
    name = fields.String(required=True)
    delay_s = fields.Integer(required=True)
    open_play = fields.Boolean(required=True)


@route(
    blueprint,
    "POST",
    "/keys",
    guard=require_organizer,
    body=NewKeySchema(),
    returns=IssuedSchema(),
    status=201,
    creates=True,
)
def create_key(call: Call) -> dict[str, Any]:
    """Make a key.

    An admin makes any; an organizer makes judge and caster keys for their own tournaments.
    """
    new = keys.NewKey(**call.body)
    _require_right_to_make(call, new.role, new.tournament)
    return keys.create_key(call.runtime, new, call.mint, made_by=call.caller.id)._asdict()


@route(blueprint, "GET", "/keys", returns=KeysSchema())
def list_keys(call: Call) -> dict[str, Any]:
    """All keys for an admin, and those that they made for an organizer."""
    require_organizer(call)
    managed = [key for key in call.runtime.staff_keys.all() if _manages(call.caller, key)]
    described = [msgspec.structs.asdict(key) for key in managed]
    return {"keys": [{name: key[name] for name in KeySchema().fields} for key in described]}


@route(blueprint, "DELETE", "/keys/<id:key_id>", status=204)
def revoke_key(call: Call, key_id: str) -> Response:
    """Revoke a key. Its open streams end too."""
    require_organizer(call)
    key = keys.find_key(call.runtime, key_id)
    call.caller.require(_manages(call.caller, key), "the token of whoever made the key")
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
        "name": caller.name,
        "delay_s": caller.delay_s,
        "open_play": call.runtime.settings.allows_open_play,
    }


def _manages(caller: Caller, key: StaffKey) -> bool:
    return key.id != ADMIN_ID and caller.organizes(key.made_by)


def _require_right_to_make(call: Call, role: str, tournament: str | None) -> None:
    caller = call.caller
    require_organizer(call)
    if role == "organizer" or tournament is None:
        caller.require(caller.role == "admin", "the admin token, unless it is for your tournament")
        return
    owner = call.runtime.store.record_field(Stream("tournament", tournament), OWNER)
    if owner is None:
        raise InvalidError.field("tournament", "There is no such tournament.")
    caller.require(caller.organizes(owner), "the token of that tournament's organizer")
