"""Penalties, and the table of infractions that suggests them."""

from typing import Any, get_args

import msgspec
from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from projections.commands.tournaments import penalties
from projections.tournament.penaltyview import penalties_of, policy_view
from projections.tournament.policy import (
    INFRACTION_ID,
    MAX_INFRACTIONS,
    MOST_WARNINGS,
    PenaltyKind,
    PenaltyTable,
)
from projections.tournament.views import Reader, View
from service.api.fields import (
    MAX_REASON,
    BoundedList,
    PreviewQuery,
    Query,
    about,
    choice,
    identifier,
    name,
    reason,
    text,
    whole,
)
from service.api.matches.access import staff
from service.api.routing import Call
from service.api.tournaments.access import authorise, only, read, require, tournament_route
from service.api.tournaments.responses import PenaltiesSchema, PenaltySchema

_KINDS = get_args(PenaltyKind)
_UNTIL_THE_REVEAL = about("For that player and staff until the reveal; then it is in the export.")


class NewPenaltySchema(Schema):
    player = text(64, required=True)
    infraction = text(64, load_default=None, metadata=about("An id from `GET /policy`."))
    kind = choice(*_KINDS, load_default=None, metadata=about("Else what the policy suggests."))
    reason = reason(load_default=None, metadata=_UNTIL_THE_REVEAL)
    note = text(MAX_REASON, load_default=None, metadata=about("For judges only, for good."))
    dispute = identifier(load_default=None, metadata=about("The case that it belongs to."))
    match = identifier(load_default=None, metadata=about("That dispute's match, if it has one."))
    opponent_too = fields.Boolean(load_default=False, metadata=about("Give it to both at once."))

    @validates_schema
    def _says_why(self, data: dict[str, Any], **_: Any) -> None:
        for needed in ("kind", "reason"):
            if data[needed] is None and data["infraction"] is None:
                raise ValidationError("Give this, or an `infraction`.", needed)


class NewRescissionSchema(Schema):
    reason = reason(required=True, metadata=_UNTIL_THE_REVEAL)


class NewInfractionSchema(Schema):
    id = fields.String(
        required=True,
        validate=validate.Regexp(
            f"^{INFRACTION_ID}$", error="Use 1 to 40 small letters, digits and underscores."
        ),
    )
    name = name(required=True)
    penalty = choice(*_KINDS, required=True)


class PenaltyTableSchema(Schema):
    infractions = BoundedList(fields.Nested(NewInfractionSchema), 1, MAX_INFRACTIONS, required=True)
    upgrade_at = whole(
        2,
        MOST_WARNINGS,
        load_default=3,
        allow_none=True,
        metadata=about("This warning for one infraction is a game loss; null for never."),
    )


class InfractionSchema(NewInfractionSchema):
    earlier_warnings = fields.Integer(metadata=about("This and the next come with `?player=`."))
    suggested = choice(*_KINDS)


class PolicySchema(Schema):
    policy = fields.String(required=True, allow_none=True)
    own = fields.Boolean(required=True, metadata=about("The organizer has replaced its table."))
    upgrade_at = fields.Integer(required=True, allow_none=True)
    infractions = fields.List(fields.Nested(InfractionSchema), required=True)


class PlayerQuery(Query):
    player = text(64, load_default=None, metadata=about("A player's id."))


class PenaltiesQuery(PlayerQuery):
    cautions = fields.Boolean(load_default=False, metadata=about("For their player and staff."))


_CHANGES_A_PENALTY: dict[str, Any] = {
    "guard": only("judge"),
    "query": PreviewQuery(),
    "returns": PenaltySchema(),
    "previews": PenaltySchema(),
    "creates": True,
}


@tournament_route("POST", "/penalties", body=NewPenaltySchema(), status=201, **_CHANGES_A_PENALTY)
def give_penalty(call: Call, tournament_id: str) -> View:
    """Give a penalty. A loss falls on the player's open table, or else on their next.

    Online, a game loss awards the game; on paper it is shown at the table, for its result to count.
    A caution is not recorded against the player.
    """
    by, new = authorise(call, tournament_id, "judge"), penalties.NewPenalty(**call.body)
    who, preview = staff(call.caller), call.query["preview"]
    return penalties.give_penalty(
        call.runtime, tournament_id, new, call.mint, who, by=by, preview=preview
    )


@tournament_route(
    "POST", "/penalties/<id:penalty_id>/rescind", body=NewRescissionSchema(), **_CHANGES_A_PENALTY
)
def rescind_penalty(call: Call, tournament_id: str, penalty_id: str) -> View:
    """Take a penalty back, with what it did: a table reopens, and a disqualified player is back in.

    Where it is too late for that, the answer's `rescission` says `result_stands`.
    """
    by, why = authorise(call, tournament_id, "judge"), call.body["reason"]
    return penalties.rescind_penalty(
        call.runtime, tournament_id, penalty_id, why, by=by, preview=call.query["preview"]
    )


@tournament_route("GET", "/penalties", query=PenaltiesQuery(), returns=PenaltiesSchema())
def list_penalties(call: Call, tournament_id: str) -> View:
    """The penalties given, oldest first."""
    player, cautions = call.query["player"], call.query["cautions"]

    def show(reader: Reader) -> View:
        if player is not None:
            reader.tournament.player(player)
        return {"penalties": penalties_of(reader, player, cautions=cautions)}

    return read(call, tournament_id, show)


@tournament_route("GET", "/policy", query=PlayerQuery(), returns=PolicySchema())
def get_policy(call: Call, tournament_id: str) -> View:
    """The infractions and their penalties. With a `player`, what each would bring them now."""
    player = call.query["player"]

    def show(reader: Reader) -> View:
        if player is not None:
            require(call.caller, reader, "party", player)
            reader.tournament.player(player)
        return policy_view(reader.tournament, player)

    return read(call, tournament_id, show)


@tournament_route(
    "PUT", "/policy", guard=only("organizer"), body=PenaltyTableSchema(), returns=PolicySchema()
)
def replace_policy(call: Call, tournament_id: str) -> View:
    """Use your own table of infractions. Penalties that have been given stay as they are."""
    by, table = (
        authorise(call, tournament_id, "organizer"),
        msgspec.convert(call.body, PenaltyTable),
    )
    return penalties.set_penalty_table(call.runtime, tournament_id, table, by=by)


@tournament_route("DELETE", "/policy", returns=PolicySchema())
def restore_policy(call: Call, tournament_id: str) -> View:
    """Go back to the table of the tournament's `policy`."""
    by = authorise(call, tournament_id, "organizer")
    return penalties.set_penalty_table(call.runtime, tournament_id, None, by=by)
