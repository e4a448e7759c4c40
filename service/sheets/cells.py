"""The value of each kind of cell, or what is wrong with it."""

import re
import unicodedata

from service.sheets.export import unguarded
from service.sheets.rows import MAX_NAME_LENGTH, Row
from service.sheets.workbook import DATE, UNSAVED_FORMULA

_NOTHING = {"", "-", "–", "—", "n/a", "na", "none", "null", "tbd"}
_NOT_A_BOT = _NOTHING | {"no", "n", "false", "0", "human"}
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|ERROR)!)")
_PLACEHOLDERS = {
    DATE: "was saved as a date or a time. Format the cell as text and type it again",
    UNSAVED_FORMULA: "is a formula with no saved value. Type the value instead",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class BadRowError(ValueError):
    """One row cannot be imported as it stands."""


def check_width(row: Row, header_width: int) -> None:
    if row.is_split and any(cell.strip() for cell in row.cells[header_width:]):
        raise BadRowError(
            "The row has more cells than the header. Put quotation marks around any value"
            " that holds the separator."
        )


def text_of(cell: str, what: str) -> str:
    text = cell.strip()
    if text in _PLACEHOLDERS:
        raise BadRowError(f"The {what} {_PLACEHOLDERS[text]}.")
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise BadRowError(f"The {what} is the spreadsheet error {text}.")
    return unguarded(text).strip()


def optional_text(cell: str, what: str) -> str | None:
    text = text_of(cell, what)
    return None if text.lower() in _NOTHING else text


def checked_name(text: str) -> str:
    if "\n" in text:
        raise BadRowError("The name runs over several lines. Give each player one row.")
    name = unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))
    if not name:
        raise BadRowError("The name is missing.")
    if len(name) > MAX_NAME_LENGTH:
        raise BadRowError(f"The name is longer than {MAX_NAME_LENGTH} characters.")
    if "\ufffd" in name or any(unicodedata.category(letter) == "Cc" for letter in name):
        raise BadRowError("The name has characters that cannot be read. Save the file as UTF-8.")
    return name


def seed_of(cell: str) -> int | None:
    text = optional_text(cell, "seed")
    if text is None:
        return None
    match = re.fullmatch(r"#?(\d{1,9})(?:[.,]0{0,2}|st|nd|rd|th)?", text)
    if not match or not int(match[1]):
        raise BadRowError(f"The seed must be a whole number from 1, not {text[:40]!r}.")
    return int(match[1])


def bot_of(cell: str) -> str | None:
    bot = text_of(cell, "bot").lower()
    if bot in _NOT_A_BOT:
        return None
    # Not at the top: the process that unpacks each workbook imports this file, and needs no game.
    from workers.bots import load_problem, working_bots

    if bot not in (bots := working_bots()):
        unknown = f"The bot must be {', '.join(bots)} or empty, not {bot[:40]!r}."
        raise BadRowError(load_problem(bot) or unknown)
    return bot
