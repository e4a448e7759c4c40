"""Reading an organizer's list of players."""

import re
from collections.abc import Callable, Sequence

from projections.games.kit.text import binary_kind, fold
from service.sheets.barelist import bare_name, without_markers, without_title
from service.sheets.cells import (
    BadRowError,
    bot_of,
    checked_name,
    optional_text,
    seed_of,
    text_of,
)
from service.sheets.delimited import read_delimited
from service.sheets.headers import Header, find_header, is_header_without_names
from service.sheets.rows import (
    MAX_PLAYERS,
    MAX_SHEET_BYTES,
    TOO_MANY_PLAYERS,
    PlayerSheet,
    Row,
    RowError,
    SheetError,
    SheetPlayer,
)
from service.sheets.workbook import is_workbook, read_workbook

_DETAILS = ("deck", "deck_list", "seed", "bot")
_TOTAL = re.compile(r"(?:grand )?total(?: players)?[:\t]\s*\d[\d\s.,]*(?:players)?", re.IGNORECASE)
_TEMPLATE_CELL = re.compile(r"\d+\.?|false", re.IGNORECASE)


def read_players(data: bytes) -> PlayerSheet:
    """The players of a CSV or xlsx file, and an error for each row that cannot be imported.

    Raises `SheetError` if the file cannot be read at all.
    """
    rows = [row for row in _read_rows(data) if not _is_remark(row)]
    header = find_header(rows)
    sheet = _read_table(rows, header) if header else _read_bare_list(rows)
    if not sheet.players and not sheet.errors:
        raise SheetError("The sheet lists no players.")
    return sheet


def _read_rows(data: bytes) -> list[Row]:
    if len(data) > MAX_SHEET_BYTES:
        raise SheetError(f"The file is too large; the limit is {MAX_SHEET_BYTES >> 20} MB.")
    if is_workbook(data):
        return read_workbook(data)
    if kind := binary_kind(data):
        raise SheetError(f"The file is {kind}. Save it as CSV or xlsx.")
    return read_delimited(data)


def _is_remark(row: Row) -> bool:
    first, *others = row.filled
    is_comment = not others and first.startswith("# ")
    return is_comment or _TOTAL.fullmatch("\t".join([first, *others])) is not None


def _read_bare_list(rows: Sequence[Row]) -> PlayerSheet:
    rows = without_markers(without_title(rows))
    if rows and is_header_without_names(rows[0]):
        message = "The header has no column of names. Call that column Name."
        return PlayerSheet([], [RowError(rows[0].number, message)])
    return _collect(rows, lambda row: SheetPlayer(row.number, bare_name(row, row is rows[0])))


def _read_table(rows: Sequence[Row], header: Header) -> PlayerSheet:
    for column in (*header.name_columns, *_DETAILS):
        if len(positions := header.columns.get(column, [])) > 1:
            labels = " and ".join(repr(header.row.cells[at].strip()) for at in positions)
            message = f"The columns {labels} mean the same. Rename or remove all but one."
            return PlayerSheet([], [RowError(header.row.number, message)])
    below = [row for row in rows if row.number > header.row.number]
    if len(header.row.cells) == 1 and header.row.is_split:
        return _collect(below, lambda row: SheetPlayer(row.number, bare_name(row, False)))
    entries = [row for row in below if not _is_filler(row, header)]
    return _collect(entries, lambda row: _player(row, header))


def _is_filler(row: Row, header: Header) -> bool:
    """The header once more, or a template's numbered row that nobody filled in."""
    if len(row.filled) > 1 and row.filled == header.row.filled:
        return True
    named = any(_cell(row, header, column).strip() for column in header.name_columns)
    return not named and len(row.filled) <= 3 and all(map(_TEMPLATE_CELL.fullmatch, row.filled))


def _cell(row: Row, header: Header, column: str) -> str:
    positions = header.columns.get(column, [])
    return row.cells[positions[0]] if positions and positions[0] < len(row.cells) else ""


def _player(row: Row, header: Header) -> SheetPlayer:
    if row.is_split and any(cell.strip() for cell in row.cells[len(header.row.cells) :]):
        raise BadRowError(
            "The row has more cells than the header. Put quotation marks around any value"
            " that holds the separator."
        )
    deck = optional_text(_cell(row, header, "deck"), "deck")
    deck_list = optional_text(_cell(row, header, "deck_list"), "deck list")
    if deck and "\n" in deck and not deck_list:
        deck, deck_list = None, deck
    return SheetPlayer(
        row=row.number,
        name=_name(row, header),
        deck=deck,
        deck_list=deck_list,
        seed=seed_of(_cell(row, header, "seed")),
        bot=bot_of(_cell(row, header, "bot")),
    )


def _name(row: Row, header: Header) -> str:
    columns = header.name_columns
    parts = [text_of(_cell(row, header, column), "name") for column in columns]
    if "name" in columns and len(columns) == 2:
        # The plain `Name` may prove to be the whole name after all.
        whole, half = parts if columns[0] == "name" else parts[::-1]
        if whole != half and f" {half} " in f" {whole} ":
            parts = [whole]
    if not any(parts):
        others = ("name", "display name", "handle")
        parts = [text_of(_cell(row, header, column), "name") for column in others]
        parts = [part for part in parts if part][:1]
    return checked_name(" ".join(parts))


def _collect(rows: Sequence[Row], read: Callable[[Row], SheetPlayer]) -> PlayerSheet:
    if len(rows) > MAX_PLAYERS:
        raise SheetError(TOO_MANY_PLAYERS)
    sheet = PlayerSheet([], [])
    by_name: dict[str, SheetPlayer] = {}
    by_seed: dict[int, SheetPlayer] = {}
    for row in rows:
        try:
            player = read(row)
            _check_unique(player, by_name, by_seed)
        except BadRowError as error:
            sheet.errors.append(RowError(row.number, str(error)))
        else:
            sheet.players.append(player)
    return sheet


def _check_unique(
    player: SheetPlayer, by_name: dict[str, SheetPlayer], by_seed: dict[int, SheetPlayer]
) -> None:
    last, _, first = fold(player.name).partition(", ")
    other = by_name.setdefault(f"{first} {last}".strip(), player)
    if other is not player:
        raise BadRowError(
            f"{player.name!r} looks like a duplicate of {other.name!r} in row {other.row}."
            " Remove one, or make the names differ."
        )
    if player.seed and (other := by_seed.setdefault(player.seed, player)) is not player:
        raise BadRowError(f"Seed {player.seed} is also given in row {other.row}.")
