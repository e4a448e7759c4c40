"""Sheets that are only a list of names."""

import re
from collections.abc import Sequence
from itertools import pairwise

from service.sheets.cells import BadRowError, checked_name, text_of
from service.sheets.rows import Row

_MARKER = re.compile(r"\s*(?:\d+[.)]|[-*•])\s+")
_NOT_A_NAME = re.compile(r"[^@\s]+@[^@\s]+\.\w+|[\d\s#+()./:-]*")
_NAME_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV|PhD|MD)\.?", re.IGNORECASE)
_TITLE = re.compile(
    r"\b(?:tournament|league|championships?|players|participants|entrants|attendees|roster"
    r"|sign.?ups?|registrations?|player list|exported)\b|\d[-./]\d{1,2}[-./]\d|:$",
    re.IGNORECASE,
)
_PERHAPS_TITLE = re.compile(
    r"\b(?:\w+day|open|cup|event|night|weekly|draft|store|list|report|20\d\d)\b", re.IGNORECASE
)
_TITLE_ROWS = 3


def without_title(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows below a title, which a colon or an empty row must set apart."""
    for count, (row, below) in enumerate(pairwise(rows[: _TITLE_ROWS + 1]), start=1):
        if below.number > row.number + 1 or row.filled[-1].endswith(":"):
            top = " ".join(rows[0].filled)
            return rows[count:] if _TITLE.search(top) or _PERHAPS_TITLE.search(top) else rows
    return rows


def without_markers(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows without their `1.` or bullets, if every one has them."""
    if not all(_MARKER.match(row.cells[0]) for row in rows):
        return rows
    return [Row(row.number, [_MARKER.sub("", row.cells[0], 1), *row.cells[1:]]) for row in rows]


def bare_name(row: Row, may_be_title: bool) -> str:
    """The one name in a row. Numbers and e-mail addresses beside it are passed over."""
    cells = [cell for cell in row.cells if cell.strip()]
    cells = [cell for cell in cells if not _NOT_A_NAME.fullmatch(cell.strip()[:300])] or cells
    parts = [cell for cell in cells if not _NAME_SUFFIX.fullmatch(cell.strip())]
    is_last_comma_first = len(parts) <= 2 and all(cell.startswith(" ") for cell in cells[1:])
    if len(cells) > 1 and not is_last_comma_first:
        raise BadRowError(
            "The row has several cells, and no header says what they are."
            " Add a header row with a Name column, or with First name and Last name."
        )
    name = checked_name(text_of(",".join(cells), "name"))
    if may_be_title and _TITLE.search(name):
        raise BadRowError(
            f"{name!r} may be a title and not a player. Put the header Name above the first player."
        )
    return name
