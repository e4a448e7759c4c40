"""What a shop's or a ticket seller's export says of whether someone is coming."""

import re
from collections.abc import Iterator, Sequence

from projections.games.kit.text import name_words
from service.sheets.rows import Row
from service.sheets.workbook import DATE

_STATUS = re.compile(r"\b(?:status|statut|estado)\b|status$")
#: Any value but a no means that the order was undone: `Cancelled at`, `Refunded Amount`.
_UNDONE_HEADER = re.compile(
    r"(?:is |date |amount |total |order )*(?:refund(?:ed|s)?|cancell?ed|cancell?ation|voided)"
    r"(?: (?:at|on|date|amount|total|utc))*"
)
_COMING_HEADER = re.compile(r"(?:are you )?(?:rsvp|attending|going|coming)")
_NOT_COMING = re.compile(
    r"refund|(?:fully )?refunded.*|cancell?ed.*|void(?:ed)?|not (?:attending|going|coming)"
    r"|partially refunded|declined|denied|rejected|deleted|transferred|withdrawn|failed|expired"
    r"|reversed|charge ?back|wait ?list(?:ed)?|storniert|erstattet|annulee?|remboursee?"
    r"|cancelad[oa]|reembolsad[oa]"
)
_UNPAID = re.compile(r"unpaid|not paid|on hold|pending(?: \w+)?|awaiting \w+")
_NO = re.compile(r"|no?|false|none|n a|null|not refunded|(?:[a-z]{3} ?)?0[ 0]*(?:[a-z]{3})?")
_QUANTITY = re.compile(r"(?:line ?item |item |ticket )?(?:quantity|qty)|(?:number of )?tickets")
_LONGEST = 60


def is_status_header(cell: str) -> bool:
    label = _plain(cell)
    named = _UNDONE_HEADER.fullmatch(label) or _COMING_HEADER.fullmatch(label)
    # A lapsed membership says nothing about this event.
    return bool(named or (_STATUS.search(label) and "member" not in label))


class Tickets:
    """Reads the status columns at `positions`, and any column that counts tickets."""

    def __init__(self, header: Row, positions: Sequence[int]) -> None:
        self._header = header
        self._labels = {at: _plain(header.cell(at)) for at in positions}
        self._quantities = [
            at for at, cell in enumerate(header.cells) if _QUANTITY.fullmatch(_plain(cell))
        ]

    def doubt(self, row: Row, name: str) -> str | None:
        for at, label in self._labels.items():
            value = _plain(row.cell(at))
            is_undone = _UNDONE_HEADER.fullmatch(label) and not _NO.fullmatch(value)
            has_declined = _COMING_HEADER.fullmatch(label) and value in ("no", "n", "false")
            if is_undone or has_declined or _NOT_COMING.fullmatch(value):
                return f"{name} may not be coming: {self._said(row, at)}."
        return None

    def warnings(self, row: Row, name: str) -> Iterator[str]:
        for at in self._labels:
            if _UNPAID.fullmatch(_plain(row.cell(at))):
                yield f"{name} may not have paid: {self._said(row, at)}."
        for at in self._quantities:
            if re.fullmatch(r"(?:[2-9]|[1-9]\d+)(?:[.,]0+)?", row.cell(at).strip()):
                yield f"{name} is entered once, though {self._said(row, at)}."

    def _said(self, row: Row, at: int) -> str:
        label = self._header.cell(at).strip()[:_LONGEST] or "the status"
        value = row.cell(at).strip()[:_LONGEST]
        return f"{label} is filled in" if value == DATE else f"{label} is {value!r}"


def _plain(cell: str) -> str:
    return " ".join(name_words(cell.strip()[:_LONGEST]))
