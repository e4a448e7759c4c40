"""The rows of a text file, whichever separator it uses."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress

from projections.games.kit.text import decode_text
from service.sheets.headers import PLAYERS
from service.sheets.rows import MAX_COLUMNS, Row, SheetError, SheetKind, filled_rows

_SEPARATORS = ",;\t|"
_MAX_CELLS = 2_000_000
_SAMPLE_LENGTH = 2**15
_SEPARATOR_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t]*(?=\n)', re.IGNORECASE)
_MARKUP = re.compile(r'\s*(?:<(?:\?xml|!doctype|html|table)|\{\s*"|\[\s*[{"])', re.IGNORECASE)
#: Read after the last line. A quotation mark that was never closed swallows it.
_END = "\ud800"


def read_delimited(data: bytes, kind: SheetKind = PLAYERS) -> list[Row]:
    text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if _MARKUP.match(text):
        raise SheetError("The file is HTML, XML or JSON. Save it as CSV or xlsx.")
    if sum(map(text.count, f"{_SEPARATORS}\n")) > _MAX_CELLS:
        raise SheetError(f"The sheet is too large; the limit is {_MAX_CELLS:,} cells.")
    if declared := _SEPARATOR_LINE.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator(text.lstrip()[:_SAMPLE_LENGTH], kind)
    return filled_rows(_rows(text, separator), kind)


def _separator(sample: str, kind: SheetKind) -> str:
    """The one that shows the best header; failing that, one that most lines have."""
    if sample.partition("\n")[0].strip().lower() == "name":
        return ","  # One column, whatever the names in it hold.
    headers = {}
    for separator in _SEPARATORS:
        rows: list[Row] = []
        with suppress(SheetError):  # The sample may end inside a quoted cell.
            rows.extend(row for row in _rows(sample, separator) if row.filled)
        if header := kind.find_header(rows):
            headers[separator] = (header.strength, len(header.row.cells))
    if headers:
        return max(headers, key=lambda separator: headers[separator])
    lines = [line for line in sample.split("\n") if line.strip()]
    common = (mark for mark in "\t;|" if sum(mark in line for line in lines) > len(lines) / 2)
    return next(common, ",")


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Spaces after a separator tell `Last, First` from two cells, so they go only before a quote.
    spaced_quotes = re.search(rf'{re.escape(separator)} +"[^"]', text) is not None
    source = io.StringIO(f"{text}\n{_END}")
    number = 0
    try:
        for cells in csv.reader(source, delimiter=separator, skipinitialspace=spaced_quotes):
            number += 1
            if cells == [_END]:
                return
            if cells and cells[-1].endswith(_END):
                raise SheetError(f"Row {number} opens a quotation mark that is never closed.")
            if any(cells):
                yield Row(number, cells[:MAX_COLUMNS], is_split=True)
    except csv.Error as error:
        raise SheetError(
            f"Row {number + 1} has a cell that is too long, or a quotation mark that is not closed."
        ) from error
