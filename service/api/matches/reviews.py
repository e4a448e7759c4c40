"""Asking for a match's review, and reading it."""

from typing import Any

from marshmallow import Schema, fields

from projections.commands.matches import reviews
from projections.errors import ConflictError, ForbiddenError, RejectedError
from projections.games.kit.viewers import Seat
from projections.match.review import GRADES, playing_seats, review_view
from service.api.fields import about, choice
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.routing import Call, route
from service.api.shares import SHARE

_REVIEW = "/matches/<id:match_id>/review"


class BetterMoveSchema(Schema):
    action = fields.Dict(required=True, metadata=about("Legal just before the move's `seq`."))
    label = fields.String(required=True)
    forgoes_move = fields.Boolean(
        metadata=about("It is better only if the move played is not made later in the turn.")
    )


class ReviewedMoveSchema(Schema):
    seq = fields.Integer(required=True)
    seat = fields.Integer(required=True)
    label = fields.String(required=True, metadata=about("The move that was played."))
    win_chance = fields.Float(
        required=True, metadata=about("The mover's, from 0 to 1, before the move.")
    )
    loss = fields.Float(required=True, metadata=about("How much of that chance the move lost."))
    grade = choice(*GRADES, required=True, allow_none=True)
    better = fields.Nested(BetterMoveSchema, metadata=about("With each grade."))
    missed_win = fields.Boolean(
        metadata=about("It gave up a certain win, which is a blunder whatever the loss.")
    )


class ReviewedSeatSchema(Schema):
    accuracy = fields.Float(required=True, allow_none=True, metadata=about("From 0 to 1."))
    luck = fields.Float(
        required=True,
        allow_none=True,
        metadata=about("The chance of winning that its draws and the dice gave or took, summed."),
    )


class ReviewSchema(Schema):
    status = choice("working", "done", required=True)
    progress = fields.Float(required=True, metadata=about("From 0 to 1."))
    moves = fields.List(fields.Nested(ReviewedMoveSchema), required=True)
    seats = fields.List(
        fields.Nested(ReviewedSeatSchema),
        required=True,
        metadata=about("Nulls until it is done, for a referee, and for a seat you may not see."),
    )


@route(blueprint, "POST", _REVIEW, returns=ReviewSchema(), status=202, cost=10, harmless=True)
def request_review(call: Call, match_id: str) -> dict[str, Any]:
    """Have a worker review a finished match. A repeat begins nothing.

    Anyone can once it is revealed. Before that, a seat can for its own moves. A tournament game
    waits until its table has its result.
    """
    count, seats = _seats_shown(call, match_id, ConflictError)
    share = call.request.environ[SHARE]
    asker = None if share.kind == "staff" else reviews.Asker(share.name, share.kind == "visitor")
    return review_view(count, reviews.request_review(call.runtime, match_id, seats, asker))


@route(blueprint, "GET", _REVIEW, returns=ReviewSchema())
def get_review(call: Call, match_id: str) -> dict[str, Any]:
    """A review as far as it has got. It is only as good as the bot that makes it.

    For anyone once the match is revealed. Before that, a seat gets its own moves.
    """
    count, seats = _seats_shown(call, match_id, ForbiddenError)
    return review_view(count, reviews.read_review(call.runtime, match_id, seats))


def _seats_shown(call: Call, match_id: str, refusal: type[RejectedError]) -> tuple[int, list[Seat]]:
    """How many seats there are, and those whose moves the caller may see."""

    def show(reader: MatchReader) -> tuple[int, list[Seat]]:
        match = reader.match
        if not match.revealed and reader.seat is None:
            raise refusal("not_revealed", "Until the reveal, only a seat can have its review.")
        seats = [seat for seat in playing_seats(match) if match.revealed or seat == reader.seat]
        return len(match.seats), seats

    return read_match(call.runtime, call.caller, match_id, show)
