"""What each column of a player sheet is taken for, as found or as the organizer chooses."""

import re
from collections.abc import Mapping, Sequence

from projections.games.kit.text import name_words
from service.sheets.headers import Header
from service.sheets.rows import Column, Role, Row, SheetError
from service.sheets.tickets import is_status_header
from service.sheets.workbook import DATE

#: The kinds of `Header.columns` that are not called as their roles are.
_KINDS: dict[Role, str] = {"first_name": "first", "last_name": "last"}
#: What a row may give besides a name. Two columns for one of them are a doubt.
DETAILS: tuple[Role, ...] = ("deck", "deck_list", "seed", "bot")
#: Headers in plain letters, the most trusted first. Of several columns, the best is taken.
_IDENTIFIERS: dict[Role, tuple[str, ...]] = {
    "email": (
        r"(?:attendee|player|participant|member|ticket)e?mail(?:address)?",
        r"(?:your)?e?mail(?:ad+ress?e?)?|correo|courriel",
        r".*email(?:address|billing)?",
    ),
    "external_id": (r"(?:external|player|member(?:ship)?|user)(?:id|no|number)", "id"),
}
_ORDER_NUMBER = re.compile(r"#\w*-?\d+\S*")
_CODE = re.compile(r"[A-Z]{0,4}[-#]?\d{3,}[-\d]*|[^@\s]+@[^@\s]+")
_LONGEST_SHOWN = 60


def found_columns(header: Header, below: Sequence[Row]) -> Header:
    """The header, once its columns have been held against what stands in them."""
    columns = dict(header.columns)
    while (kinds := Header(header.row, columns).name_columns) and len(kinds) == 1:
        others = {kind: at for kind, at in columns.items() if kind != kinds[0]}
        values = [text for row in below if (text := row.cell(columns[kinds[0]][0]).strip())]
        has_rival = bool(Header(header.row, others).name_columns)
        if len(header.row.filled) == 1 or _may_be_names(values, has_rival):
            break
        columns = others
    labels = ["".join(name_words(cell[:200])) for cell in header.row.cells]
    for role, patterns in _IDENTIFIERS.items():
        fitting = [
            at for p in patterns for at, label in enumerate(labels) if re.fullmatch(p, label)
        ]
        columns[role] = fitting[:1]
    columns["external_id"] = [
        at for at in columns["external_id"] if labels[at] != "id" or not _numbers_rows(at, below)
    ]
    columns["status"] = [at for at, cell in enumerate(header.row.cells) if is_status_header(cell)]
    return Header(header.row, {kind: positions for kind, positions in columns.items() if positions})


def _numbers_rows(position: int, below: Sequence[Row]) -> bool:
    """A form's `ID` counts its answers, so next week's sheet has the same ones for other people."""
    values = [text for row in below if (text := row.cell(position).strip())]
    return all(re.fullmatch("[0-9]{1,4}", value) for value in values)


def _may_be_names(values: Sequence[str], has_rival: bool) -> bool:
    """A shop's `Name` is that of the order or the product. Some players do go by a number."""
    if has_rival:
        is_one_product = len(values) > 2 and len(set(values)) == 1
        if is_one_product or all(map(_CODE.fullmatch, values)):
            return False
    return not values or not all(map(_ORDER_NUMBER.fullmatch, values))


def column_letters(position: int) -> str:
    """A for 0, and AA for 26."""
    before, last = divmod(position, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def column_position(letters: str) -> int:
    before = column_position(letters[:-1]) + 1 if letters[:-1] else 0
    return 26 * before + ord(letters[-1].upper()) - ord("A")


def chosen_columns(row: Row, roles: Mapping[int, Role]) -> Header:
    columns: dict[str, list[int]] = {}
    for position, role in sorted(roles.items()):
        if position >= len(row.cells):
            raise SheetError(f"The sheet has no column {column_letters(position)}.")
        columns.setdefault(_KINDS.get(role, role), []).append(position)
    return Header(row, columns)


def described(header: Header, below: Sequence[Row]) -> list[Column]:
    """Every column that holds anything, with its role if it has one."""
    kinds = header.name_columns
    parts: list[Role] = ["first_name", "last_name"] if len(kinds) == 2 else ["name"]
    roles: dict[str, Role] = {role: role for role in (*DETAILS, *_IDENTIFIERS, "status")}
    roles.update(zip(kinds, parts, strict=False))
    by_position = {at: role for kind, role in roles.items() for at in header.columns.get(kind, ())}
    shown = []
    for at, label in enumerate(header.row.cells):
        example = next((text for row in below if (text := row.cell(at).strip())), "")
        if label.strip() or example:
            texts = (_shortened(label), _shortened(example))
            shown.append(Column(column_letters(at), *texts, by_position.get(at)))
    return shown


def _shortened(text: str) -> str:
    shown = "(a date)" if text == DATE else " ".join(text.strip()[:_LONGEST_SHOWN].split())
    return "".join(filter(str.isprintable, shown))
