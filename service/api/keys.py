"""Making and revoking staff keys."""

from typing import Any

import msgspec
from flask import Response
from marshmallow import Schema, fields, validate

from events.keys import Stream
from projections.errors import InvalidError, NotFoundError
from projections.tokens import token_hash
from service.api.callers import ID_PATTERN, Caller
from service.api.fields import about, choice, name, whole
from service.api.routing import Call, new_blueprint, require_organizer, route
from service.staff_keys import ADMIN_ID, StaffKey, StaffKeys

blueprint = new_blueprint("keys", "Tokens for organizers, judges and casters.")

DEFAULT_DELAY_S = 120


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
    role, tournament, delay_s = call.body["role"], call.body["tournament"], call.body["delay_s"]
    _require_right_to_make(call, role, tournament)
    if role == "organizer" and tournament is not None:
        raise InvalidError.field("tournament", "An organizer's key is not tied to one tournament.")
    if role != "caster" and delay_s:
        raise InvalidError.field("delay_s", "Only a caster's key has a delay.")
    if delay_s is None:
        delay_s = DEFAULT_DELAY_S if role == "caster" else 0
    key_id = call.mint.id()
    token = call.mint.token("key", key_id)
    key = StaffKey(
        id=key_id,
        name=call.body["name"],
        role=role,
        tournament=tournament,
        delay_s=delay_s,
        made_by=call.caller.id,
        token_hash=token_hash(token),
    )
    StaffKeys(call.runtime.client).add(key)
    return {"id": key_id, "token": token}


@route(blueprint, "GET", "/keys", returns=KeysSchema())
def list_keys(call: Call) -> dict[str, Any]:
    """All keys for an admin, and those that they made for an organizer."""
    require_organizer(call)
    keys = [key for key in StaffKeys(call.runtime.client).all() if _manages(call.caller, key)]
    described = [msgspec.structs.asdict(key) for key in keys]
    return {"keys": [{name: key[name] for name in KeySchema().fields} for key in described]}


@route(blueprint, "DELETE", "/keys/<id:key_id>", status=204)
def revoke_key(call: Call, key_id: str) -> Response:
    """Revoke a key. Its open streams end too."""
    require_organizer(call)
    keys = StaffKeys(call.runtime.client)
    key = keys.get(key_id)
    if key is None:
        raise NotFoundError("not_found", "There is no such key.")
    call.caller.require(_manages(call.caller, key), "the token of whoever made the key")
    keys.revoke(key)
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
    owner = call.runtime.store.record_field(Stream("tournament", tournament), "owner")
    if owner is None:
        raise InvalidError.field("tournament", "There is no such tournament.")
    caller.require(caller.organizes(owner), "the token of that tournament's organizer")
