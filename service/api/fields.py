"""Fields and schemas that many routes share."""

import unicodedata
from typing import Any

from marshmallow import EXCLUDE, INCLUDE, Schema, ValidationError, fields, validate

from service.api.callers import ID_PATTERN

MAX_NAME = 100
MAX_REASON = 2000
MAX_SEQ = 10**9
MOST_A_PAGE = 200


def about(description: str) -> dict[str, str]:
    """Field metadata for the OpenAPI document."""
    return {"description": description}


def _not_blank(text: str) -> None:
    if not text.strip():
        raise ValidationError("Must not be blank.")


def _one_line(text: str) -> None:
    if any(unicodedata.category(char) in ("Cc", "Zl", "Zp") for char in text):
        raise ValidationError("Must be one line, without control characters.")


def name(**options: Any) -> fields.String:
    length = validate.Length(min=1, max=MAX_NAME)
    return fields.String(validate=(length, _not_blank, _one_line), **options)


def reason(longest: int = MAX_REASON, **options: Any) -> fields.String:
    return fields.String(validate=[validate.Length(min=1, max=longest), _not_blank], **options)


def text(longest: int, **options: Any) -> fields.String:
    return fields.String(validate=validate.Length(max=longest), **options)


def identifier(**options: Any) -> fields.String:
    return fields.String(validate=validate.Regexp(f"^{ID_PATTERN}$"), **options)


def choice(*choices: str, **options: Any) -> fields.String:
    return fields.String(validate=validate.OneOf(choices), **options)


def whole(least: int, most: int, **options: Any) -> fields.Integer:
    """An integer in a JSON body."""
    return fields.Integer(strict=True, validate=validate.Range(least, most), **options)


def whole_in_query(least: int, most: int = MAX_SEQ, **options: Any) -> fields.Integer:
    return fields.Integer(validate=validate.Range(least, most), **options)


class BoundedList(fields.List[Any]):
    """Counted before any item is read: a megabyte of items would take many seconds."""

    def __init__(self, item: fields.Field[Any], least: int, most: int, **options: Any) -> None:
        self._check_length = validate.Length(least or None, most)
        super().__init__(item, validate=self._check_length, **options)

    def _deserialize(self, value: Any, *arguments: Any, **options: Any) -> list[Any]:
        if isinstance(value, list):
            self._check_length(value)
        return super()._deserialize(value, *arguments, **options)


class Query(Schema):
    """The base of query schemas: proxies and clients add parameters of their own."""

    class Meta:
        unknown = EXCLUDE


class PreviewQuery(Query):
    preview = fields.Boolean(
        load_default=False, metadata=about("Say what would happen, and change nothing.")
    )


class PageQuery(Query):
    cursor = text(200, load_default=None, metadata=about("The `next` of the page before."))
    limit = whole_in_query(
        1, load_default=50, metadata=about(f"At most {MOST_A_PAGE} come at once.")
    )


class ProblemSchema(Schema):
    class Meta:
        # Some problems add fields of their own, such as the tables that hold a round up.
        unknown = INCLUDE

    status = fields.Integer(required=True)
    code = fields.String(required=True, metadata=about("Stable; for programs."))
    title = fields.String(required=True)
    detail = fields.String(required=True, metadata=about("For people."))
    errors = fields.Dict(fields.String(), fields.List(fields.String()), metadata=about("By field."))
    rule = fields.String(metadata=about("The id of the game rule that refused."))


def list_of(of: Any, description: str | None = None) -> fields.List[Any]:
    """A list that an answer always has, of a field or a schema."""
    item = fields.Nested(of) if isinstance(of, type) else of
    return fields.List(item, required=True, metadata=about(description) if description else {})
