"""Ban lists, as text under headings or as a table. `docs/importing.md` has the format."""

import csv
import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from difflib import get_close_matches
from itertools import product

from projections.games.kit.cardfile import MAX_NAME_LENGTH
from projections.games.kit.cards import CardFileError
from projections.games.kit.facts import listed
from projections.games.kit.legality import Ban
from projections.games.kit.text import binary_kind, decode_text, name_words

MAX_BYTES = 200_000
MAX_BANS = 500
_FAULTS_SHOWN = 10
_COLUMNS = {
    "name": {"name", "card", "cardname", "fullname", "bannedcard"},
    "mode": {"format", "formats", "mode", "bannedin"},
    "since": {"since", "date", "from", "banned", "bannedsince", "bannedon", "bandate", "effective"},
    "lifted": {"lifted", "until", "unbanned", "liftedon", "unbannedon"},
}
_HEADING_WORDS = {"and", "ban", "bans", "banned", "card", "cards", "constructed", "format", "in"}
_HEADING_WORDS |= {"list", "the", "following", "are", "tournaments"}
_COMMENT = re.compile(r"#|//|sep=")
_TITLE = re.compile(r"\b(?:bans?|banned|list|as of|updated|export|exported)\b", re.IGNORECASE)
_BULLET = re.compile(r"[-*•·]\s+")
_DATE_AT_END = re.compile(
    r"[\s,;|(]+(?:(since|from|lifted|until) )?(\d{1,4}[-./]\d\d?[-./]\d{1,4})\)?$", re.IGNORECASE
)
_TIME = re.compile(r"[T ]\d\d?:\d\d.*")
_DATE_FORMS = (
    *(form.replace("-", mark) for form, mark in product(("%Y-%m-%d", "%d-%m-%Y"), "-./")),
    *("%m-%d-%Y", "%m/%d/%Y", "%d %B %Y", "%d %b %Y", "%d-%b-%Y", "%B %d, %Y", "%b %d, %Y"),
)


class _LineError(ValueError):
    pass


def read_ban_list(data: bytes, modes: Sequence[str]) -> dict[str, list[Ban]]:
    """The bans of each mode that the file names. Raises `CardFileError`."""
    lines = _lines(data)
    table = next(filter(None, map(_header, lines.values())), None)
    reader = _Table(modes, *table) if table else _Text(modes)
    faults = []
    for number, line in lines.items():
        try:
            reader.read(line)
        except _LineError as error:
            faults.append(f"Line {number}: {error}")
    if faults:
        raise CardFileError(" ".join(faults[:_FAULTS_SHOWN]))
    if not reader.bans:
        raise CardFileError(
            f"The ban list names no format. Put its cards under the heading {_choices(modes)},"
            " or in a table with the columns Format and Card."
        )
    return reader.bans


def _lines(data: bytes) -> dict[int, str]:
    if len(data) > MAX_BYTES:
        raise CardFileError(f"The ban list is too large; the limit is {MAX_BYTES // 1000} kB.")
    if kind := binary_kind(data):
        raise CardFileError(f"The ban list is {kind}. Send text or CSV.")
    text = re.sub("[\ufeff\u200b\x00\x1a]", "", decode_text(data)).replace("\u00a0", " ")
    lines = {n: line for n, line in enumerate(text.splitlines(), start=1) if name_words(line)}
    if len(lines) > MAX_BANS:
        raise CardFileError(f"The ban list is too long; the limit is {MAX_BANS} lines.")
    return lines


def _header(line: str) -> tuple[str, list[str | None]] | None:
    """The separator and the columns, if the line is a table's header."""
    for separator in "\t;,|":
        labels = ["".join(name_words(cell)) for cell in _cells(line, separator)]
        columns = [next((c for c in _COLUMNS if label in _COLUMNS[c]), None) for label in labels]
        if {"name", "mode"} <= set(columns):
            return separator, columns
    return None


def _cells(line: str, separator: str) -> list[str]:
    short = line[: csv.field_size_limit()]
    cells = next(csv.reader([short], delimiter=separator, skipinitialspace=True))
    return [" ".join(cell.split()) for cell in cells]


class _Reader:
    def __init__(self, modes: Sequence[str]) -> None:
        self.modes = modes
        self.bans: dict[str, list[Ban]] = {}

    def named_modes(self, text: str) -> list[str]:
        """The modes of `Banned in Core and Infinity`, or none if it says anything else."""
        words = [word for word in name_words(text) if word not in _HEADING_WORDS]
        named = words if set(words) <= set(self.modes) else []
        for mode in named:
            self.bans.setdefault(mode, [])
        return named

    def add(self, modes: Sequence[str], name: str, since: str, lifted: str) -> None:
        if not name_words(name) or len(name) > MAX_NAME_LENGTH:
            raise _LineError(f"A card's name has 1 to {MAX_NAME_LENGTH} characters.")
        ban = Ban(name, _day(since), _day(lifted))
        if ban.since and ban.lifted and ban.lifted < ban.since:
            raise _LineError(f"The ban on {name} is lifted before it begins.")
        for mode in modes:
            if ban not in self.bans[mode]:
                self.bans[mode].append(ban)


class _Text(_Reader):
    under: Sequence[str] = ()

    def read(self, line: str) -> None:
        text = " ".join(line.split()).strip(",;| ")
        if text.count('"') == 2 and text[0] == text[-1] == '"':
            text = text[1:-1]
        if named := self.named_modes(text):
            self.under = named
        elif _COMMENT.match(text):
            return
        elif not self.under:
            # Above the first heading there may be a title, but no card.
            if _DATE_AT_END.search(text[-60:]) and not _TITLE.search(text):
                raise _LineError(f"It is under no format; write {_choices(self.modes)} above it.")
        elif self._is_heading(text):
            raise _LineError(f'"{text[:60]}" is no format; write {_choices(self.modes)}.')
        else:
            self._card(text[bullet.end() :] if (bullet := _BULLET.match(text)) else text)

    def _is_heading(self, text: str) -> bool:
        is_misspelt = get_close_matches(text.lower()[:60], self.modes, cutoff=0.85)
        return bool(is_misspelt) or text.endswith(":") or text[0] + text[-1] == "[]"

    def _card(self, text: str) -> None:
        found: list[tuple[str, str]] = []
        while len(found) < 2 and len(text) < 2 * MAX_NAME_LENGTH:
            if not (match := _DATE_AT_END.search(text)):
                break
            found.insert(0, ((match[1] or "").lower(), match[2]))
            text = text[: match.start()]
        ends = found and (len(found) == 2 or found[-1][0] in ("lifted", "until"))
        lifted = found.pop()[1] if ends else ""
        self.add(self.under, text.rstrip(" -–—:"), found[0][1] if found else "", lifted)


class _Table(_Reader):
    def __init__(self, modes: Sequence[str], separator: str, columns: list[str | None]) -> None:
        super().__init__(modes)
        self.separator, self.columns = separator, columns
        self.below_header = False

    def read(self, line: str) -> None:
        if _header(line):
            self.below_header = True
        elif self.below_header and not _COMMENT.match(line.strip()):
            row = dict(self._fields(_cells(line, self.separator)))
            if not (named := self.named_modes(row["mode"])):
                raise _LineError(
                    f'"{row["mode"][:60]}" is no format; write {_choices(self.modes)}.'
                )
            self.add(named, row["name"], row.get("since", ""), row.get("lifted", ""))

    def _fields(self, cells: list[str]) -> Iterator[tuple[str, str]]:
        if any(cells[len(self.columns) :]):
            raise _LineError("It has more cells than the header. Put the card's name in quotes.")
        for at, column in enumerate(self.columns):
            if column:
                yield column, cells[at] if at < len(cells) else ""


def _day(written: str) -> date | None:
    if not written:
        return None
    days = set()
    for form in _DATE_FORMS:
        try:
            days.add(datetime.strptime(_TIME.sub("", written), form).date())
        except ValueError:
            continue
    if len(days) != 1:
        fault = "could be either of two days" if days else "is not a date"
        raise _LineError(f'"{written[:40]}" {fault}. Write it as YEAR-MONTH-DAY: 2026-03-26.')
    return days.pop()


def _choices(modes: Sequence[str]) -> str:
    return listed([mode.title() for mode in modes], "or")
