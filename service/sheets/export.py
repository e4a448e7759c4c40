"""CSV that a spreadsheet opens as text, whatever people call themselves."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

# What starts a formula, and what our own reader would take for a remark, an error or a rule.
# Apostrophes before it are guarded too, so that reading removes exactly what writing added.
_NEEDS_GUARD = re.compile(
    r"'*(?:[\s=+\-@＝＋－＠]|#(?!\d)|```|(?i:(?:grand )?total.*:)|[_*:|][-=_*:+| ]+$)"
)


def write_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 CSV. None is an empty cell, and numbers stay numbers."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerows([_guarded(cell) for cell in row] for row in (header, *rows))
    text = buffer.getvalue()
    # Excel needs the byte-order mark to show accents; without accents it only trips scripts up.
    return text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")


def unguarded(cell: str) -> str:
    """A cell as it was before `write_csv` put an apostrophe in front of it."""
    return cell[1:] if cell.startswith("'") and _NEEDS_GUARD.match(cell) else cell


def _guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _NEEDS_GUARD.match(cell) else cell
