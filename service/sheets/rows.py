"""The rows of a sheet, what is read from them, and the limits on both."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from msgspec import Struct

MAX_SHEET_BYTES = 16 * 2**20
MAX_PLAYERS = 8_192
MAX_NAME_LENGTH = 100
MAX_COLUMNS = 100
#: Titles and notes may stand above the header, in up to this many rows.
MAX_TITLE_ROWS = 30
TOO_MANY_PLAYERS = f"The sheet has too many rows; the limit is {MAX_PLAYERS:,} players."

#: What a column can be taken for.
Role: TypeAlias = Literal[
    "name", "first_name", "last_name", "deck", "deck_list", "seed", "bot", "email", "external_id",
    "status",
]  # fmt: skip

_RULED = re.compile(r"(?:[-=_*:+| ]{3,}|```\w*)?")


class SheetError(ValueError):
    """A sheet cannot be read at all. The message names the cause."""


class FoundHeader(Protocol):
    @property
    def row(self) -> "Row": ...

    @property
    def strength(self) -> tuple[int, ...]:
        """How surely the row is the header."""


class SheetKind(NamedTuple):
    """What tells a kind of sheet's separator and its place in a workbook, and its size."""

    noun: str
    find_header: Callable[[Sequence["Row"]], FoundHeader | None]
    titles: re.Pattern[str]
    #: Of rows that hold anything, and the refusal of a sheet with more.
    max_rows: int
    too_many_rows: str


class SheetPlayer(Struct, frozen=True):
    row: int
    name: str
    deck: str | None = None
    deck_list: str | None = None
    seed: int | None = None
    bot: str | None = None
    email: str | None = None
    external_id: str | None = None


class RowError(Struct, frozen=True):
    row: int
    message: str


class Choices(Struct, frozen=True):
    """What the organizer has decided after a preview."""

    #: The role of every column to be read, by its position from 0. None leaves it to the header.
    columns: dict[int, Role] | None = None
    #: Rows to leave out, and rows to take despite their status or a namesake.
    skip: frozenset[int] = frozenset()
    keep: frozenset[int] = frozenset()


class Column(Struct, frozen=True):
    letter: str
    header: str
    #: Its first value.
    example: str
    role: Role | None


class SkippedRow(Struct, frozen=True):
    row: int
    #: Or the start of the row, where it has no name.
    name: str


class PlayerSheet(Struct):
    #: The rows without an error. Import none of them while there are errors.
    players: list[SheetPlayer]
    errors: list[RowError]
    #: About rows that are taken all the same.
    warnings: list[RowError] = []
    columns: list[Column] = []
    #: 0 without a header.
    header_row: int = 0
    skipped: list[SkippedRow] = []
    #: The rows whose error is their status or a namesake.
    keepable: list[int] = []


class Row(Struct):
    #: From 1, as a spreadsheet shows it.
    number: int
    cells: list[str]
    #: Whether it was cut at separators, where a stray one shifts the cells after it.
    is_split: bool = False

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


def filled_rows(rows: Iterable[Row], kind: SheetKind) -> list[Row]:
    """The rows that are neither empty nor a ruled line or a code fence."""
    kept = []
    for row in rows:
        if not _RULED.fullmatch("".join(row.filled)):
            kept.append(row)
            if len(kept) > kind.max_rows:
                raise SheetError(kind.too_many_rows)
    return kept
