"""What staff tell the room."""

from flask import Response
from marshmallow import Schema, fields, validate

from projections.commands.tournaments import announcements
from projections.tournament.announcements import announcement_views
from projections.tournament.views import Reader, View
from service.api.fields import about
from service.api.routing import Call
from service.api.tournaments import responses
from service.api.tournaments.access import authorise, only, read, tournament_route

_LONGEST = 280


class NewAnnouncementSchema(Schema):
    text = fields.String(
        required=True,
        validate=[
            validate.Length(max=_LONGEST),
            validate.Regexp(r"^\s*\S", error="Must not be blank."),
        ],
        metadata=about("Public."),
    )


class AnnouncementsSchema(Schema):
    announcements = fields.List(fields.Nested(responses.AnnouncementSchema), required=True)


@tournament_route(
    "POST",
    "/announcements",
    guard=only("staff"),
    body=NewAnnouncementSchema(),
    returns=responses.AnnouncementSchema(),
    status=201,
    creates=True,
)
def announce(call: Call, tournament_id: str) -> View:
    """Tell every phone, the projector and the webhooks something."""
    by, text = authorise(call, tournament_id, "staff"), call.body["text"]
    return announcements.announce(call.runtime, tournament_id, call.mint.id(), text, by=by)


@tournament_route("GET", "/announcements", returns=AnnouncementsSchema())
def list_announcements(call: Call, tournament_id: str) -> View:
    """The announcements that stand, the latest first."""

    def show(reader: Reader) -> View:
        return {"announcements": announcement_views(reader.tournament, reader.record)}

    return read(call, tournament_id, show)


@tournament_route("DELETE", "/announcements/<id:announcement_id>", status=204)
def withdraw_announcement(call: Call, tournament_id: str, announcement_id: str) -> Response:
    """Take an announcement down. Its words are erased, from the log too."""
    by = authorise(call, tournament_id, "staff")
    announcements.withdraw_announcement(call.runtime, tournament_id, announcement_id, by=by)
    return Response(status=204)
