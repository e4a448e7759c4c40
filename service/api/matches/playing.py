"""What a seat does: answer a decision, cancel a play, or concede."""

from msgspec import Raw

from projections.commands.matches import playing
from projections.match.events import ActionTaken
from service.api.matches.access import blueprint, require_seat, seat_credential
from service.api.matches.receipts import SignedPositionSchema
from service.api.matches.requests import AnswerSchema, CancelSchema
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


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/cancel",
    guard=require_seat,
    body=CancelSchema(),
    returns=SignedPositionSchema(),
)
def cancel_play(call: Call, match_id: str) -> Raw:
    """Cancel your half-made play while your decision has `cancel_to`, and get the position.

    It is logged as a `rewound` event, and gives no clock time back. The same cancel again gets the
    same receipt. A play that has shown something hidden, or a closed decision, gets 409.
    """
    credential = seat_credential(call, match_id)
    return Raw(playing.cancel_play(call.runtime, match_id, call.body["decision"], credential))


@route(blueprint, "POST", "/matches/<id:match_id>/concede", returns=SignedPositionSchema())
def concede(call: Call, match_id: str) -> Raw:
    """Concede for your side.

    In a co-operative game it is a vote to abandon. Bots add theirs once every person has voted.
    """
    return Raw(playing.concede(call.runtime, match_id, seat_credential(call, match_id)))
