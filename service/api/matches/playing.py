"""What a seat does: answer a decision, or concede."""

from typing import Any

from events.batching import keep_in_step
from projections.errors import ConflictError
from projections.games.kit.state import Action
from projections.games.kit.viewers import Seat
from projections.match.events import ActionTaken, Conceded, Rewound, seat_actor
from projections.match.lines import Line
from projections.match.positions import position
from projections.match.state import Match
from projections.streams.repository import Repository
from projections.streams.transaction import Transaction
from service.api.matches.access import blueprint, require_seat, write_as_seat
from service.api.matches.requests import AnswerSchema
from service.api.matches.responses import PositionSchema
from service.api.routing import Call, route


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/actions",
    guard=require_seat,
    body=AnswerSchema(),
    returns=PositionSchema(),
    rechecks_token=True,
)
def take_action(call: Call, match_id: str) -> dict[str, Any]:
    """Answer a decision, and get the position just after it.

    Its `seq` and `hash` are your receipt. The same answer again gets the same receipt. Another
    answer to a closed decision, a rewound decision or a paused match gets 409; an illegal one 422.
    """
    answer = ActionTaken(call.body["decision"], call.body["action"])
    matches = call.runtime.matches

    def decide(transaction: Transaction[Match], seat: Seat) -> dict[str, Any]:
        match = transaction.state
        if match.decisions.get(seat) != answer.decision:
            receipt = _earlier_receipt(matches, match, seat, answer)
            if receipt is not None:
                return position(matches.at(match_id, receipt), transaction.record, seat)
        transaction.emit(answer, seat_actor(seat))
        keep_in_step()
        shown = position(match, transaction.record, seat)
        keep_in_step()
        return shown

    return write_as_seat(call, match_id, decide)


@route(blueprint, "POST", "/matches/<id:match_id>/concede", returns=PositionSchema())
def concede(call: Call, match_id: str) -> dict[str, Any]:
    """Concede for your side. In a co-operative game it is a vote to abandon."""

    def decide(transaction: Transaction[Match], seat: Seat) -> dict[str, Any]:
        transaction.emit(Conceded(), seat_actor(seat))
        return position(transaction.state, transaction.record, seat)

    return write_as_seat(call, match_id, decide)


def _earlier_receipt(
    matches: Repository[Match], match: Match, seat: Seat, answer: ActionTaken
) -> int | None:
    """The `seq` at which the seat gave this very answer, if it did and that still stands."""
    for event, body in matches.events(match.id, answer.decision, match.seq):
        if isinstance(body, Rewound):
            return None
        if isinstance(body, ActionTaken) and event.envelope.actor == seat_actor(seat):
            if body.decision != answer.decision:
                return None
            if event.seq not in Line(match.rewinds, match.seq):
                raise ConflictError("rewound", "A judge has rewound this decision.")
            if _normal(match, body.action) != _normal(match, answer.action):
                raise ConflictError("already_answered", "This decision got another answer.")
            return event.seq
    return None


def _normal(match: Match, action: Action) -> Action:
    return match.game.normalise(action) if isinstance(action.get("type"), str) else action
