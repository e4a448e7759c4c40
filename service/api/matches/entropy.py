"""A person's part in a fair deal."""

from msgspec import Raw

from projections.commands.matches import entropy
from service.api.matches.access import blueprint, require_seat, seat_credential
from service.api.matches.receipts import SignedPositionSchema
from service.api.matches.requests import ReadySchema
from service.api.routing import Call, route


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/ready",
    guard=require_seat,
    body=ReadySchema(),
    returns=SignedPositionSchema(),
)
def give_entropy(call: Call, match_id: str) -> Raw:
    """Add your entropy to a `fair_deal`, and get the position just after it.

    First keep the match's receipt: it shows what the server had committed to. The same entropy
    again gets the same answer. Other entropy gets 409, and so does any while a seat is open or
    once the match has begun.
    """
    credential = seat_credential(call, match_id)
    return Raw(entropy.give_entropy(call.runtime, match_id, call.body["entropy"], credential))
