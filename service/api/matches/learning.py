"""Help for a seat that must decide: why a card is of no use now, and a hint."""

from typing import Any

from marshmallow import Schema, fields

from projections.commands.matches import hints
from projections.commands.matches.playing import A_SEAT
from projections.match.unlit import unlit_cards
from service.api.fields import MAX_SEQ, about, list_of, whole
from service.api.matches.access import (
    MatchReader,
    blueprint,
    read_match,
    require_seat,
    seat_credential,
)
from service.api.routing import Call, route
from workers.bots.hint import suggest


class ReasonSchema(Schema):
    rule = fields.String(required=True)
    message = fields.String(required=True)


class UnlitCardSchema(Schema):
    card = fields.String(
        required=True, metadata=about("Its id, or its definition's if the table gives it none.")
    )
    reasons = list_of(ReasonSchema)


class UnlitSchema(Schema):
    decision = fields.Integer(
        required=True, allow_none=True, metadata=about("Null, with no cards, if you have none.")
    )
    cards = list_of(UnlitCardSchema)


class HintRequestSchema(Schema):
    decision = whole(1, MAX_SEQ, required=True, metadata=about("The `id` of your open decision."))


class HintSchema(Schema):
    decision = fields.Integer(required=True)
    action = fields.Dict(required=True, metadata=about("One of the decision's listed actions."))
    label = fields.String(required=True)


@route(blueprint, "GET", "/matches/<id:match_id>/unlit", returns=UnlitSchema())
def list_unlit_cards(call: Call, match_id: str) -> dict[str, Any]:
    """Why no action of your open decision names a card, for the cards that you can see.

    A card is left out if no rule stands in its way, and the decision is just about something else.
    """

    def show(reader: MatchReader) -> dict[str, Any]:
        call.caller.require(reader.seat is not None, A_SEAT)
        assert reader.seat is not None
        found = unlit_cards(reader.match, reader.seat)
        return {
            "decision": reader.match.decisions.get(reader.seat),
            "cards": [{"card": card, "reasons": reasons} for card, reasons in found.items()],
        }

    return read_match(call.runtime, call.caller, match_id, show)


@route(
    blueprint,
    "POST",
    "/matches/<id:match_id>/hint",
    guard=require_seat,
    body=HintRequestSchema(),
    returns=HintSchema(),
    cost=10,
    costly=True,
)
def take_hint(call: Call, match_id: str) -> dict[str, Any]:
    """The move that the `search` bot would make, knowing only what you know.

    The log tells everyone that you took a hint, and not what it was. Asking again at the same
    decision gets the same one, and stores nothing. Hints are for a practice match, or one person's
    match against bots. A tournament game, a fork and a by-hand match get 403 `no_hints`.
    """
    decision, credential = call.body["decision"], seat_credential(call, match_id)
    game, state, seat = hints.take_hint(call.runtime, match_id, decision, credential)
    action = suggest(game, state, seat)
    return {"decision": decision, "action": action, "label": game.label(state, seat, action)}
