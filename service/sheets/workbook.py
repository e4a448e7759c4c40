"""The rows of an xlsx workbook's sheet of players or results."""

import datetime
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from service.sheets.headers import PLAYERS
from service.sheets.rows import MAX_COLUMNS, Row, SheetError, SheetKind, filled_rows
from service.sheets.unpacking import CheckedZip, unpack

#: Placeholders, written like a spreadsheet's own error values, for cells that hold no text.
UNSAVED_FORMULA = "#FORMULA!"
DATE = "#DATE!"

_MAX_TEXT = 16 * 2**20
_LAST_ROW = 2**20
_UNSAVED_FORMULA = re.compile(rb'<c(?![^<>]*t="str") [^<>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes, kind: SheetKind = PLAYERS) -> list[Row]:
    try:
        parts = unpack(data)
        sheets = _sheets(parts, kind, saved_values=True)
        title = _choose(sheets, kind)
        if any(map(_UNSAVED_FORMULA.search, parts.values())):
            return _mark_formulas(sheets[title], _sheets(parts, kind, saved_values=False)[title])
        return sheets[title]
    except (SheetError, MemoryError):
        raise
    except Exception as error:  # openpyxl has no error type of its own for a damaged file.
        if isinstance(error.__cause__, SheetError):
            raise error.__cause__ from None
        raise SheetError(
            "The xlsx file is damaged or cut off. Save it again, or as CSV."
        ) from error


def _sheets(parts: dict[str, bytes], kind: SheetKind, saved_values: bool) -> dict[str, list[Row]]:
    """The visible sheets that hold anything, by title."""
    # Imported late: it is slow to load, and a web process opens no workbook itself.
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About styles and extensions, which we do not read.
        book = openpyxl.load_workbook(
            CheckedZip(parts), read_only=True, data_only=saved_values, keep_links=False
        )
        reader = _RowReader()
        return {
            sheet.title: filled_rows(
                # Explicit bounds, because some programs record a sheet's size wrongly.
                reader.rows(sheet.iter_rows(1, _LAST_ROW, 1, MAX_COLUMNS, values_only=True)),
                kind,
            )
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        }


class _RowReader:
    """Counts across sheets, since a small file can repeat one long text in every cell."""

    def __init__(self) -> None:
        self.text_length = 0
        self.row_count = 0

    def rows(self, values: Iterable[Sequence[object]]) -> Iterator[Row]:
        for number, row in enumerate(values, start=1):
            self.row_count += 1
            if self.text_length > _MAX_TEXT or self.row_count > 2 * _LAST_ROW:
                raise SheetError("The workbook holds too much. Save the sheet as CSV.")
            if row.count(None) < len(row):
                cells = list(map(_cell_text, row))
                self.text_length += sum(map(len, cells))
                while cells and not cells[-1]:
                    cells.pop()
                yield Row(number, cells)


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DATE
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).replace("_x000D_", "")


def _choose(sheets: dict[str, list[Row]], kind: SheetKind) -> str:
    """The one sheet that can be of this kind."""
    titles = [title for title, rows in sheets.items() if rows] or list(sheets)[:1]
    titles = [title for title in titles if title.strip().lower() == kind.noun] or titles
    titles = [title for title in titles if kind.find_header(sheets[title])] or titles
    titles = [title for title in titles if kind.titles.search(title)] or titles
    if len(titles) > 1:
        raise SheetError(
            f"Several sheets could hold the {kind.noun}: {', '.join(titles)}."
            f" Give only one of them the title {kind.noun.title()}."
        )
    return titles[0]


def _mark_formulas(values: list[Row], formulas: list[Row]) -> list[Row]:
    """A script's workbook has formulas that were never worked out. They are not empty cells."""
    saved = {row.number: row.cells for row in values}
    marked = []
    for row in formulas:
        pairs = zip_longest(saved.get(row.number, []), row.cells, fillvalue="")
        cells = [value or (formula and UNSAVED_FORMULA) for value, formula in pairs]
        marked.append(Row(row.number, cells))
    return marked
