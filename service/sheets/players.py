"""Reading an organizer's list of players."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from projections.games.kit.text import binary_kind
from projections.tournament.names import name_key
from service.sheets.barelist import bare_name, without_markers, without_title
from service.sheets.cells import (
    BadRowError,
    bot_of,
    check_width,
    checked_name,
    optional_text,
    seed_of,
    text_of,
)
from service.sheets.columns import DETAILS, chosen_columns, described, found_columns
from service.sheets.delimited import read_delimited
from service.sheets.headers import PLAYERS, Header, find_header, is_header_without_names
from service.sheets.rows import (
    MAX_NAME_LENGTH,
    MAX_PLAYERS,
    MAX_SHEET_BYTES,
    TOO_MANY_PLAYERS,
    Choices,
    PlayerSheet,
    Row,
    RowError,
    SheetError,
    SheetKind,
    SheetPlayer,
    SkippedRow,
)
from service.sheets.tickets import Tickets
from service.sheets.workbook import is_workbook, read_workbook

_NO_CHOICES = Choices()
_NO_NAMES = "The header has no column of names. Choose one, or call it Name."
_TOTAL = re.compile(r"(?:grand )?total(?: players)?[:\t]\s*\d[\d\s.,]*(?:players)?", re.IGNORECASE)
_TEMPLATE_CELL = re.compile(r"\d+\.?|false", re.IGNORECASE)


def read_players(data: bytes, choices: Choices = _NO_CHOICES) -> PlayerSheet:
    """The players of a CSV or xlsx file, and an error for each row that cannot be imported.

    Raises `SheetError` if the file cannot be read at all.
    """
    rows = [row for row in read_rows(data, PLAYERS) if not _is_remark(row)]
    header = find_header(rows)
    if header is None:
        rows = list(without_markers(without_title(rows)))
        if rows and is_header_without_names(rows[0]):
            header = Header(rows[0], {})
    if header is None and choices.columns is None:
        sheet = _read_bare_list(rows, choices)
    else:
        sheet = _read_table(rows, header, choices)
    if not (sheet.players or sheet.errors or sheet.skipped):
        raise SheetError("The sheet lists no players.")
    return sheet


def read_rows(data: bytes, kind: SheetKind) -> list[Row]:
    if len(data) > MAX_SHEET_BYTES:
        raise SheetError(f"The file is too large; the limit is {MAX_SHEET_BYTES >> 20} MB.")
    if is_workbook(data):
        return read_workbook(data, kind)
    if other := binary_kind(data):
        raise SheetError(f"The file is {other}. Save it as CSV or xlsx.")
    return read_delimited(data, kind)


def _is_remark(row: Row) -> bool:
    first, *others = row.filled
    is_comment = not others and first.startswith("# ")
    return is_comment or _TOTAL.fullmatch("\t".join([first, *others])) is not None


def _read_bare_list(rows: Sequence[Row], choices: Choices) -> PlayerSheet:
    def read(row: Row) -> SheetPlayer:
        return SheetPlayer(row.number, bare_name(row, row is rows[0]))

    sheet, header = _collect(rows, read, choices), _untitled(rows)
    for player in sheet.players[:1]:
        cells = next(row.cells for row in rows if row.number == player.row)
        named = [at for at, cell in enumerate(cells) if cell.strip() == player.name]
        header.columns["name"] = named[:1]
    return replace(sheet, columns=described(header, rows))


def _untitled(rows: Sequence[Row]) -> Header:
    """A header of blanks, above a sheet that has none."""
    return Header(Row(0, [""] * max((len(row.cells) for row in rows), default=0)), {})


def _read_table(rows: Sequence[Row], found: Header | None, choices: Choices) -> PlayerSheet:
    header = found or _untitled(rows)
    below = [row for row in rows if row.number > header.row.number]
    is_one_column = len(header.row.cells) == 1 and header.row.is_split
    entries = below if is_one_column else [row for row in below if not _is_filler(row, header)]
    if choices.columns is None:
        header = found_columns(header, entries)
    else:
        header = chosen_columns(header.row, choices.columns)
    if (problem := _header_problem(header)) is not None:
        sheet = PlayerSheet([], [RowError(header.row.number, problem)])
    elif is_one_column:
        sheet = _collect(
            entries, lambda row: SheetPlayer(row.number, bare_name(row, False)), choices
        )
    else:
        tickets = Tickets(header.row, header.columns.get("status", ()))
        sheet = _collect(entries, partial(_player, header=header), choices, tickets)
    return replace(sheet, columns=described(header, entries), header_row=header.row.number)


def _header_problem(header: Header) -> str | None:
    for column in (*header.name_columns, *DETAILS):
        if len(positions := header.columns.get(column, [])) > 1:
            labels = " and ".join(repr(header.row.cells[at].strip()) for at in positions)
            return f"The columns {labels} mean the same. Choose one, or remove the others."
    return None if header.name_columns else _NO_NAMES


def _is_filler(row: Row, header: Header) -> bool:
    """The header once more, or a template's numbered row that nobody filled in."""
    if len(row.filled) > 1 and row.filled == header.row.filled:
        return True
    named = any(_cell(row, header, column).strip() for column in header.name_columns)
    return not named and len(row.filled) <= 3 and all(map(_TEMPLATE_CELL.fullmatch, row.filled))


def _cell(row: Row, header: Header, column: str) -> str:
    positions = header.columns.get(column)
    return row.cell(positions[0]) if positions else ""


def _player(row: Row, header: Header) -> SheetPlayer:
    check_width(row, len(header.row.cells))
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
        email=_cell(row, header, "email").strip() or None,
        external_id=_cell(row, header, "external_id").strip() or None,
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
        others = ("name", "display name", "handle", "buyer", "recipient")
        parts = [text_of(_cell(row, header, column), "name") for column in others]
        parts = [part for part in parts if part][:1]
    return checked_name(" ".join(parts))


def _collect(
    rows: Sequence[Row],
    read: Callable[[Row], SheetPlayer],
    choices: Choices,
    tickets: Tickets | None = None,
) -> PlayerSheet:
    if len(rows) > MAX_PLAYERS:
        raise SheetError(TOO_MANY_PLAYERS)
    sheet = PlayerSheet([], [])
    by_name: dict[str, SheetPlayer] = {}
    by_seed: dict[int, SheetPlayer] = {}
    for row in rows:
        if row.number in choices.skip:
            sheet.skipped.append(SkippedRow(row.number, _caption(row, read)))
            continue
        try:
            player = read(row)
            # The status first, so that a refunded order does not make a later one its duplicate.
            doubt = (tickets and tickets.doubt(row, player.name)) or _duplicate(player, by_name)
            if doubt and row.number not in choices.keep:
                sheet.keepable.append(row.number)
                raise BadRowError(doubt)
            by_name.setdefault(name_key(player.name), player)
            if player.seed and (other := by_seed.setdefault(player.seed, player)) is not player:
                raise BadRowError(f"Seed {player.seed} is also given in row {other.row}.")
        except BadRowError as error:
            sheet.errors.append(RowError(row.number, str(error)))
        else:
            sheet.players.append(player)
            warnings = tickets.warnings(row, player.name) if tickets else ()
            sheet.warnings += [RowError(row.number, warning) for warning in warnings]
    return sheet


def _caption(row: Row, read: Callable[[Row], SheetPlayer]) -> str:
    try:
        return read(row).name
    except BadRowError:
        return ", ".join(row.filled)[:MAX_NAME_LENGTH]


def _duplicate(player: SheetPlayer, by_name: Mapping[str, SheetPlayer]) -> str | None:
    if (other := by_name.get(name_key(player.name))) is None:
        return None
    return (
        f"{player.name!r} looks like a duplicate of {other.name!r} in row {other.row}."
        " Skip one, or keep both if they are two people."
    )
