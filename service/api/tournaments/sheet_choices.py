"""The query with which an organizer settles a sheet's columns and doubts."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from marshmallow import ValidationError, fields, validate

from service.api.callers import ID_PATTERN
from service.api.fields import BoundedList, PreviewQuery, about, choice
from service.sheets import MAX_PLAYERS, Choices, Role
from service.sheets.columns import column_position

_COLUMN = re.compile(r"\s*([A-Za-z]{1,2})\s*:\s*(\w+)\s*", re.ASCII)
_ROWS = re.compile(r"\s*([0-9]{1,7})(?:-([0-9]{1,7}))?\s*")
_MOST_ROWS = 4 * MAX_PLAYERS


class _Columns(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        roles = {}
        for part in value.split(","):
            found = _COLUMN.fullmatch(part)
            if found is None or found[2] not in get_args(Role):
                known = ", ".join(get_args(Role))
                raise ValidationError(f"Write it as in A:name,C:deck. The roles are {known}.")
            position = column_position(found[1])
            if position in roles:
                raise ValidationError(f"Column {found[1]} is given twice.")
            roles[position] = found[2]
        return roles


class _Rows(fields.String):
    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        rows: list[int] = []
        for part in value.split(","):
            found = _ROWS.fullmatch(part)
            span = found and range(int(found[1]), int(found[2] or found[1]) + 1)
            if not span:
                raise ValidationError("Give row numbers and ranges, as in 3,7-9.")
            if len(rows) + len(span) > _MOST_ROWS:
                raise ValidationError(f"Give at most {_MOST_ROWS:,} rows.")
            rows += span
        return frozenset(rows)


class SheetChoicesQuery(PreviewQuery):
    columns = _Columns(metadata=about("Read just these columns, as in `I:name,C:status`."))
    skip = _Rows(metadata=about("Rows to leave out, as in `3,7-9`."))
    keep = _Rows(metadata=about("Rows to take despite their status or a namesake."))


class MatchingQuery(SheetChoicesQuery):
    names = choice(
        *("ask", "same", "different"),
        load_default="ask",
        metadata=about("In a league: whether rows that match members by name alone are they."),
    )
    member = BoundedList(
        fields.String(validate=validate.Regexp(rf"^[0-9]{{1,7}}:({ID_PATTERN})?$")),
        0,
        MAX_PLAYERS,
        load_default=list,
        metadata=about("In a league: `ROW:MEMBER` says who a row is, and `ROW:` that it is none."),
    )


class PlayerSheetQuery(MatchingQuery):
    add_members = fields.Boolean(
        load_default=False, metadata=about("In a league: make members of those who are not yet.")
    )


def choices_from(query: Mapping[str, Any]) -> Choices:
    return Choices(**{name: query[name] for name in Choices.__struct_fields__ if name in query})
