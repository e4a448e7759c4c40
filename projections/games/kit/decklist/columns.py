"""Lists in CSV, with a header that names the columns."""

import csv
import re

from projections.games.kit.decklist.entries import Mention, UnreadableListError
from projections.games.kit.decklist.vocabulary import (
    OUTSIDE,
    field_positions,
    full_name,
    is_section,
    section_name,
)

_HEADER_WITHIN_LINES = 20
# The space keeps a `#` column and a cell such as `#REF!` from passing as comments.
_COMMENTS = ("# ", "//")
_QUOTED = r'"(?:[^"]|"")*+"'
# A whole list that was copied from one cell is quoted too, but has no cell beside it.
_QUOTED_CELL = re.compile(
    rf"(?<=[,;|\t]) ?{_QUOTED}(?=[,;|\t]|$)|^{_QUOTED}(?=[,;|\t]+[^,;|\s])", re.MULTILINE
)
_LONGEST_JOINED_CELL = 200


def with_rows_joined(text: str) -> str:
    """Each row on one line, though a quoted cell has several. Later rows keep their numbers."""
    # No carriage return is left in the text, so one can mark where a line ended.
    marked = _QUOTED_CELL.sub(lambda cell: _on_one_line(cell[0]), text)
    rows = (row.replace("\r", "") + "\n//" * row.count("\r") for row in marked.split("\n"))
    return "\n".join(rows)


def _on_one_line(cell: str) -> str:
    if "\n" not in cell:
        return cell
    words = " ".join(cell.replace('"', "").split())
    return f'"{words[:_LONGEST_JOINED_CELL]}"' + "\r" * cell.count("\n")


def read_columns(lines: list[str]) -> list[Mention] | None:
    """None if the list has no header."""
    for number, line in enumerate(lines[:_HEADER_WITHIN_LINES], start=1):
        if line.startswith(_COMMENTS):
            continue
        for separator in "\t;,|":
            header = _cells(line, separator)
            columns = field_positions(header)
            if len(columns) < 2 or not columns.keys() & {"name", "id"}:
                continue
            if "count" not in columns and len(list(filter(None, header))) > len(columns):
                raise UnreadableListError("The header needs a column called Count.", number)
            rows = [_cells(row, separator) for row in lines[number:]]
            return _mentions(rows, header, separator, first_line=number + 1)
    return None


def _mentions(
    rows: list[list[str]], header: list[str], separator: str, first_line: int
) -> list[Mention]:
    columns = field_positions(header)
    name_column = columns.get("name", columns.get("id", 0))
    mentions = []
    heading = None
    for line, cells in enumerate(rows, start=first_line):
        filled = [cell for cell in cells if cell.strip("-=_: ")]
        if not filled or cells == header or section_name(filled[0]) in {"total", "total cards"}:
            continue
        if len(filled) == 1 and is_section(section_name(filled[0])):
            heading = section_name(filled[0])
            continue
        if filled[0].startswith(_COMMENTS):
            continue
        while len(cells) > len(header) and not cells[-1]:
            cells.pop()
        # Surplus cells come from a separator in a name that was not quoted.
        name_end = name_column + 1 + max(0, len(cells) - len(header))
        cells[name_column:name_end] = [f"{separator} ".join(cells[name_column:name_end])]
        row = {field: cells[at] if at < len(cells) else "" for field, at in columns.items()}
        name = full_name(row.get("name", ""), row.get("version", "")) or row.get("id", "")
        section = heading if heading in OUTSIDE else section_name(row.get("section", "")) or heading
        mentions.append(Mention(name, row.get("count", "1"), line, section))
    return mentions


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]
