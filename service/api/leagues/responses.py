"""The schemas of what league routes answer. They make the OpenAPI document."""

from marshmallow import Schema, fields

from projections.tournament.state import STATUSES
from service.api.fields import about, choice, list_of
from service.api.leagues.requests import LeaguePointsSchema
from service.api.tournaments import responses as tournaments


class LeagueSummarySchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    members = fields.Integer(required=True)
    events = fields.Integer(required=True, metadata=about("The finished ones."))
    created_at = fields.String(required=True)


class LeaguesSchema(Schema):
    leagues = list_of(LeagueSummarySchema)
    next = fields.String(allow_none=True)


class LeagueSchema(LeagueSummarySchema):
    points = fields.Nested(LeaguePointsSchema, required=True)
    best_events = fields.Integer(required=True, allow_none=True)
    seq = fields.Integer(required=True)
    hash = fields.String(required=True)
    is_staff = fields.Boolean(required=True, metadata=about("Whether the caller runs it."))
    is_judge = fields.Boolean(required=True, metadata=about("Whether they may list its penalties."))


class LeagueStandingSchema(Schema):
    rank = fields.Integer(required=True, metadata=about("Shared on equal points."))
    member = fields.String(required=True)
    name = fields.String(required=True)
    points = fields.Integer(required=True)
    events = fields.Integer(required=True, metadata=about("The finished events that they played."))
    counted = fields.Integer(required=True, metadata=about("How many of those count."))
    adjustment = fields.Integer(required=True, metadata=about("The part of `points` set by staff."))


class LeagueStandingsSchema(Schema):
    standings = list_of(LeagueStandingSchema)


class MemberTokenSchema(Schema):
    id = fields.String(required=True)
    token = fields.String(required=True, metadata=about("Shown only now."))
    link = fields.String(required=True)


class MemberSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    email = fields.String(required=True, allow_none=True)
    external_id = fields.String(required=True, allow_none=True)
    erased = fields.Boolean(required=True)
    points = fields.Integer(required=True)
    events = fields.Integer(required=True)


class MembersSchema(Schema):
    members = list_of(MemberSchema)


class AdjustmentSchema(Schema):
    id = fields.String(required=True)
    points = fields.Integer(required=True)
    reason = fields.String(required=True)
    by = fields.String(required=True)
    at = fields.String(required=True)


class LeagueEventSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    status = choice(*STATUSES, "archived", required=True)
    players = fields.Integer(metadata=about("Not for an archived event."))
    starts_at = fields.String(allow_none=True)
    winner_name = fields.String(allow_none=True)
    finished_at = fields.String(metadata=about("This and the next once the table counts it."))
    members = fields.Integer(metadata=about("How many of its players are members."))


class LeagueEventsSchema(Schema):
    events = list_of(LeagueEventSchema)


class OpenEventSchema(LeagueEventSchema):
    entered = fields.Boolean(required=True)
    sign_up = fields.Boolean(required=True, metadata=about("Whether members may enter themselves."))


class MemberPageSchema(MemberSchema):
    rank = fields.Integer(required=True, allow_none=True)
    adjustments = list_of(AdjustmentSchema)
    open_events = list_of(OpenEventSchema, "The league's unfinished events.")


class MemberResultSchema(Schema):
    tournament = fields.String(required=True)
    name = fields.String(required=True)
    finished_at = fields.String(required=True)
    player = fields.String(required=True)
    place = fields.Integer(required=True, allow_none=True)
    wins = fields.Integer(required=True)
    losses = fields.Integer(required=True)
    draws = fields.Integer(required=True)
    attended = fields.Boolean(required=True)
    disqualified = fields.Boolean(required=True)
    penalised = fields.Boolean(required=True)
    points = fields.Integer(required=True)
    counted = fields.Boolean(required=True, metadata=about("Whether it is among their best."))
    archived = fields.Boolean(required=True, metadata=about("Then it has no deck or tables."))
    deck = fields.String(required=True, allow_none=True)
    has_deck_list = fields.Boolean(required=True)
    tables = list_of(tournaments.TournamentTableSchema, "Each names its matches, for replays.")


class MemberHistorySchema(Schema):
    events = list_of(MemberResultSchema)
    next = fields.Integer(allow_none=True)


class LeaguePenaltySchema(tournaments.PenaltySchema):
    member = fields.String(required=True)
    tournament = fields.String(required=True)
    tournament_name = fields.String(required=True)


class LeaguePenaltiesSchema(Schema):
    penalties = list_of(LeaguePenaltySchema, "By event, the newest first.")
    archived = fields.List(
        fields.String(), required=True, metadata=about("The names of archived events with more.")
    )


class NextEventPreviewSchema(Schema):
    copy_of = fields.String(required=True)
    name = fields.String(required=True)
    starts_at = fields.String(required=True, allow_none=True)
    deck_deadline = fields.String(required=True, allow_none=True)


class MemberEntrySchema(Schema):
    player = fields.String(required=True, allow_none=True, metadata=about("Null if not entered."))
    name = fields.String(required=True, allow_none=True)


class ImportedMemberSchema(Schema):
    row = fields.Integer(required=True)
    name = fields.String(required=True)
    member = fields.Nested(tournaments.RowMemberSchema, required=True)


class MemberImportSchema(tournaments.PlayerImportSchema):
    players = list_of(ImportedMemberSchema)
