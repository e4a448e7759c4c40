"""What a seat does: answer a decision, or concede."""

from msgspec import Raw

from projections.commands.matches import playing
from projections.match.events import ActionTaken
from service.api.matches.access import blueprint, require_seat, seat_credential
from service.api.matches.receipts import SignedPositionSchema
from service.api.matches.requests import AnswerSchema
from service.api.routing import Call, route


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/actions",
    guard=require_seat,
    body=AnswerSchema(),
    returns=SignedPositionSchema(),
    is_move=True,
)
def take_action(call: Call, match_id: str) -> Raw:
    """Answer a decision, and get the position just after it.

    Its `id`, `seq`, `hash` and `signed` are your receipt. The same answer again gets the same
    receipt. Another answer to a closed decision, a rewound decision or a paused match gets 409; an
    illegal one 422.
    """
    answer = ActionTaken(call.body["decision"], call.body["action"])
    return Raw(playing.take_action(call.runtime, match_id, answer, seat_credential(call, match_id)))


@route(blueprint, "POST", "/matches/<id:match_id>/concede", returns=SignedPositionSchema())
def concede(call: Call, match_id: str) -> Raw:
    """Concede for your side. In a co-operative game it is a vote to abandon."""
    return Raw(playing.concede(call.runtime, match_id, seat_credential(call, match_id)))
