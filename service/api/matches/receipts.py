"""Signed receipts: in the answer to a move, and for a match as it stands."""

from typing import Any

from marshmallow import Schema, fields

from projections.match.records import is_imported
from service.api.fields import about, whole_in_query
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.matches.responses import PositionSchema
from service.api.routing import Call, route
from service.api.signing import signature


class SignedPositionSchema(PositionSchema):
    signed = signature()


class ReceiptQuery(Schema):
    at = whole_in_query(
        1, load_default=None, metadata=about("An event's `seq`; the last by default.")
    )


class ReceiptSchema(Schema):
    id = fields.String(required=True, metadata=about("The match's."))
    seq = fields.Integer(required=True)
    hash = fields.String(required=True, metadata=about("Of event `seq`, and so of all before it."))
    commitment = fields.String(required=True, metadata=about("The SHA-256 of the seed."))
    signed = signature()


@route(
    blueprint,
    "GET",
    "/matches/<id:match_id>/receipt",
    query=ReceiptQuery(),
    returns=ReceiptSchema(),
)
def get_receipt(call: Call, match_id: str) -> dict[str, Any]:
    """The server's signature on the log so far. Keep it, and `turnback verify` holds it to that."""
    runtime, at = call.runtime, call.query["at"]
    signer = runtime.signing_keys.current()

    def receipt(reader: MatchReader) -> dict[str, Any]:
        match = reader.match
        if at is not None and at != match.seq:
            reader.require_seq(at)
            match = runtime.matches.at(match_id, at)
        head = {"id": match.id, "seq": match.seq, "hash": match.hash}
        shown = {**head, "commitment": match.commitment}
        if signer is None or is_imported(reader.record):
            return shown
        return {**shown, "signed": signer.sign(match.id, match.seq, match.hash)}

    return read_match(runtime, call.caller, match_id, receipt)
