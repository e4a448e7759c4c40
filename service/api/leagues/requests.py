"""The schemas of what league routes take."""

from zoneinfo import ZoneInfo

from marshmallow import Schema, ValidationError, fields, validate

from projections.league.events import MAX_EVENTS, MAX_PLACES, MAX_POINTS
from projections.league.matching import EMAIL, MAX_EMAIL, MAX_EXTERNAL_ID
from service.api.fields import (
    BoundedList,
    PageQuery,
    Query,
    about,
    choice,
    name,
    reason,
    text,
    whole,
    whole_in_query,
)
from service.api.tournaments.requests import NamedDeckSchema

MOST_HISTORY = 20


def _an_email(given: str) -> None:
    if given.strip() and not (given.isprintable() and EMAIL.fullmatch(given.strip())):
        raise ValidationError("Give an address such as ann@example.org.")


def _printable(given: str) -> None:
    if not given.isprintable():
        raise ValidationError("Must be one line, without control characters.")


def _a_time_zone(given: str) -> None:
    try:
        ZoneInfo(given)
    except (KeyError, ValueError, OSError) as error:
        raise ValidationError("Give a time zone such as Europe/Berlin.") from error


class LeaguePointsSchema(Schema):
    attend = whole(0, MAX_POINTS, metadata=about("For playing in an event."))
    match_win = whole(0, MAX_POINTS, metadata=about("For each win in its standings, byes too."))
    match_draw = whole(0, MAX_POINTS)
    places = BoundedList(
        whole(0, MAX_POINTS), 0, MAX_PLACES, metadata=about("For first place, second, and so on.")
    )


class LeagueChangeSchema(Schema):
    name = name()
    points = fields.Nested(
        LeaguePointsSchema, metadata=about("A part that is left out is 0, or stays as it is.")
    )
    best_events = whole(
        1, MAX_EVENTS, allow_none=True, metadata=about("How many events count; null for all.")
    )


class NewLeagueSchema(LeagueChangeSchema):
    name = name(required=True)


class MemberChangeSchema(Schema):
    name = name(metadata=about("Public."))
    email = fields.String(
        allow_none=True,
        validate=[validate.Length(max=MAX_EMAIL), _an_email],
        metadata=about("Private. Sheets are matched by it, and nothing is sent to it."),
    )
    external_id = fields.String(
        allow_none=True,
        validate=[validate.Length(max=MAX_EXTERNAL_ID), _printable],
        metadata=about("Private. Their number in another system."),
    )


class NewMemberSchema(MemberChangeSchema):
    name = name(required=True, metadata=about("Public."))


class NewAdjustmentSchema(Schema):
    points = whole(-MAX_POINTS, MAX_POINTS, required=True, metadata=about("Negative takes away."))
    reason = reason(required=True, metadata=about("For that member and staff."))


class NextEventSchema(Schema):
    name = name(metadata=about("Else the last one's, with `Week 3` counted on to `Week 4`."))
    copy_of = text(64, load_default=None, metadata=about("Else the event that was made last."))
    time_zone = fields.String(
        load_default="UTC",
        validate=validate.And(validate.Length(max=64), _a_time_zone),
        metadata=about("Times keep their hour in this zone, across a change to summer time."),
    )


class MemberSignUpSchema(NamedDeckSchema):
    name = name(metadata=about("Else the member's."))


class LeaguesQuery(PageQuery):
    mine = fields.Boolean(load_default=False, metadata=about("Only those that the key organizes."))


class TableQuery(Query):
    format = choice("json", "csv", load_default="json", metadata=about("`csv` for a spreadsheet."))


class HistoryQuery(Query):
    cursor = whole_in_query(0, load_default=0, metadata=about("The `next` of the page before."))
    limit = whole_in_query(1, load_default=10, metadata=about(f"At most {MOST_HISTORY} at once."))


class PenaltiesQuery(Query):
    member = text(64, load_default=None, metadata=about("Only those of this member."))
