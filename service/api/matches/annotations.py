"""Notes on a replay. They are annotations here, since `/notes` are the private ones of a case."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields

from projections.commands.matches import annotating
from projections.errors import ForbiddenError
from projections.match.annotations import (
    MAX_LENGTH,
    Annotation,
    Author,
    annotation_view,
    annotations_in,
)
from projections.match.records import seat_names
from service.api.fields import MAX_SEQ, about, list_of, reason, whole
from service.api.matches.access import MatchReader, blueprint, read_match
from service.api.matches.responses import NewIdSchema
from service.api.routing import Call, route

_ANNOTATIONS = "/matches/<id:match_id>/annotations"
_ANNOTATION = f"{_ANNOTATIONS}/<id:annotation_id>"


class AnnotationTextSchema(Schema):
    text = reason(MAX_LENGTH, required=True, metadata=about("Plain text, which may have lines."))


class NewAnnotationSchema(AnnotationTextSchema):
    seq = whole(1, MAX_SEQ, required=True, metadata=about("The event that it is about."))


class AnnotationSchema(Schema):
    id = fields.String(required=True)
    seq = fields.Integer(required=True)
    text = fields.String(required=True)
    name = fields.String(required=True, metadata=about("The name of its author's seat or key."))
    role = fields.String(required=True, metadata=about("`player`, or the role of the key."))
    seat = fields.Integer(required=True, allow_none=True, metadata=about("Null for staff."))
    at = fields.String(required=True)
    edited_at = fields.String(required=True, allow_none=True)
    may_edit = fields.Boolean(required=True)
    may_delete = fields.Boolean(required=True)


class AnnotationsSchema(Schema):
    annotations = list_of(AnnotationSchema, "In the order of their events.")
    may_add = fields.Boolean(required=True, metadata=about("Whether this token can annotate now."))


def _require_author(call: Call, match_id: str, **_: Any) -> Author:
    def author(reader: MatchReader) -> Author:
        reader.require_party()
        if (found := _author(reader)) is None:
            raise ForbiddenError("not_revealed", "Until the reveal, only judges can write notes.")
        return found

    return read_match(call.runtime, call.caller, match_id, author)


@route(blueprint, "GET", _ANNOTATIONS, returns=AnnotationsSchema())
def list_annotations(call: Call, match_id: str) -> dict[str, Any]:
    """A replay's notes. Until the reveal, the list is empty for all but judges."""

    def show(reader: MatchReader) -> dict[str, Any]:
        author, names = _author(reader), seat_names(reader.match, reader.record)
        shown = _readable(call, reader)
        # Another judge's note may tell what that judge saw.
        if author is not None and not all(annotation.is_by(author) for annotation in shown):
            reader.note_look("annotations")
        views = [annotation_view(annotation, names, author) for annotation in shown]
        return {"annotations": views, "may_add": author is not None}

    return read_match(call.runtime, call.caller, match_id, show)


@route(
    blueprint,
    "POST",
    _ANNOTATIONS,
    guard=_require_author,
    body=NewAnnotationSchema(),
    returns=NewIdSchema(),
    status=201,
    creates=True,
    cost=5,
)
def add_annotation(call: Call, match_id: str) -> dict[str, Any]:
    """Attach a note to an event. Judges can at any time, and players once the match is revealed.

    From the reveal on, anyone can read it. No log or export holds it.
    """
    author, new_id, body = _require_author(call, match_id), call.mint.id(), call.body
    annotating.add_annotation(call.runtime, match_id, new_id, body["seq"], body["text"], author)
    return {"id": new_id}


@route(
    blueprint,
    "PATCH",
    _ANNOTATION,
    guard=_require_author,
    body=AnnotationTextSchema(),
    status=204,
    cost=5,
)
def edit_annotation(call: Call, match_id: str, annotation_id: str) -> Response:
    """Change the text of your own note."""
    author = _require_author(call, match_id)
    annotating.edit_annotation(call.runtime, match_id, annotation_id, call.body["text"], author)
    return Response(status=204)


@route(blueprint, "DELETE", _ANNOTATION, status=204)
def delete_annotation(call: Call, match_id: str, annotation_id: str) -> Response:
    """Delete your own note for good or, as a judge, anyone's."""
    author = _require_author(call, match_id)
    annotating.delete_annotation(call.runtime, match_id, annotation_id, author)
    return Response(status=204)


def _author(reader: MatchReader) -> Author | None:
    caller = reader.caller
    if reader.is_judge:
        return Author(key=caller.id, name=caller.name, role=caller.role)
    return Author(seat=reader.seat) if reader.seat is not None and reader.match.revealed else None


def _readable(call: Call, reader: MatchReader) -> list[Annotation]:
    if not (reader.match.revealed or reader.is_judge):
        return []
    annotations = annotations_in(reader.record)
    if not reader.is_caster:
        return annotations
    # A fresh note may tell how the table's next game went.
    horizon_ms = call.runtime.heartbeat.ago_ms(call.caller.delay_s * 1000)
    return [each for each in annotations if (each.edited_ms or each.at_ms) <= horizon_ms]
