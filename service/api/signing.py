"""The keys that sign receipts, and the fields of a signed answer."""

from typing import Any

from marshmallow import Schema, fields

from events.envelope import timestamp
from projections.commands.signing_keys import ListedKey
from service.api.fields import about, list_of
from service.api.routing import Call, new_blueprint, route

blueprint = new_blueprint("signing", "The Ed25519 keys that sign receipts and exports.")


class SignedSchema(Schema):
    key = fields.String(required=True, metadata=about("An `id` from `GET /signing-keys`."))
    signature = fields.String(
        required=True,
        metadata=about("Ed25519, in hex, over the UTF-8 of `turnback-receipt:ID:SEQ:HASH`."),
    )


def signature() -> fields.Nested:
    return fields.Nested(SignedSchema, metadata=about("Left out for an imported log."))


class SigningKeySchema(Schema):
    id = fields.String(required=True, metadata=about("The same as `public_key`."))
    public_key = fields.String(required=True, metadata=about("Ed25519, in hex."))
    created_at = fields.String(required=True)
    current = fields.Boolean(required=True, metadata=about("Whether it signs now."))


class SigningKeysSchema(Schema):
    keys = list_of(SigningKeySchema, "The current key first, then those that it replaced.")


def _require_admin(call: Call) -> None:
    call.caller.require(call.caller.role == "admin", "the admin token")


@route(blueprint, "GET", "/signing-keys", returns=SigningKeysSchema())
def list_signing_keys(call: Call) -> dict[str, Any]:
    """Every public key that this server has signed with."""
    return {"keys": [_described(key) for key in call.runtime.signing_keys.listed()]}


@route(
    blueprint,
    "POST",
    "/signing-keys",
    guard=_require_admin,
    returns=SigningKeySchema(),
    status=201,
    creates=True,
)
def rotate_signing_key(call: Call) -> dict[str, Any]:
    """Sign with a new key from now on. The old ones stay listed, so their receipts still hold."""
    _require_admin(call)
    return _described(call.runtime.signing_keys.rotate())


def _described(key: ListedKey) -> dict[str, Any]:
    return {
        "id": key.public_key,
        "public_key": key.public_key,
        "created_at": timestamp(key.made_ms),
        "current": key.is_current,
    }
