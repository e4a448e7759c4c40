"""What the routes about a case share: their paths, and what they take and answer."""

from typing import get_args

from marshmallow import Schema, fields

from projections.cases import Kind
from service.api.fields import about, choice, reason, text
from service.api.matches.responses import DisputeSchema
from service.api.routing import new_blueprint
from service.api.tournaments.responses import PenaltySchema

blueprint = new_blueprint("cases", "A call for a judge from start to finish: appeals and notes.")

MATCH = "/matches/<id:match_id>"
TOURNAMENT = "/tournaments/<id:tournament_id>"
DISPUTE = "/disputes/<id:dispute_id>"


class NewAppealSchema(Schema):
    reason = reason(required=True, metadata=about("For its author and judges, until the reveal."))


class NewTableAppealSchema(NewAppealSchema):
    player = text(64, load_default=None, metadata=about("For staff: the player who appeals."))


class TakeSchema(Schema):
    take_over = fields.Boolean(load_default=False, metadata=about("Even from another judge."))


class NewNoteSchema(Schema):
    text = reason(required=True)


class CaseEntrySchema(Schema):
    kind = choice(*get_args(Kind), required=True)
    at = fields.String(required=True)
    name = fields.String(required=True, metadata=about("Who did it."))
    role = fields.String(required=True)
    text = fields.String(required=True)
    reason = fields.String(allow_none=True, metadata=about("Their words, if you may read them."))
    seq = fields.Integer(allow_none=True, metadata=about("In the log that holds the dispute."))
    id = fields.String(allow_none=True, metadata=about("A note's or a penalty's."))


class CasePlayerSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    penalties = fields.List(
        fields.Nested(PenaltySchema), required=True, metadata=about("Outside this case.")
    )


class CaseSchema(DisputeSchema):
    event_name = fields.String(allow_none=True, metadata=about("The tournament's."))
    entries = fields.List(fields.Nested(CaseEntrySchema), required=True)
    players = fields.List(
        fields.Nested(CasePlayerSchema), required=True, metadata=about("In a tournament.")
    )
    penalties = fields.List(fields.Nested(PenaltySchema), required=True)
