"""Reading an event from whichever file holds it: an event file, or a sheet of results."""

import re
from collections.abc import Callable, Sequence

from projections.games.kit.text import decode_text
from projections.tournament.eventfile import EventFileError, read_event_file
from projections.tournament.exports import FORMAT as LOG_FORMAT
from projections.tournament.scores import Scoring
from projections.tournament.settings import Format
from service.sheets.results import ResultSheet, read_results
from service.sheets.rows import Row, SheetError

_OPENING_BYTES = 4096
#: Also below a comment or a code fence, so that the refusal is about JSON and not about columns.
_JSON = re.compile(r'\A\{|\A\[\s*[\[\]{"]|^\{\s*"', re.MULTILINE)


def is_tournament_log(data: bytes) -> bool:
    return f'"{LOG_FORMAT}"' in _opening(data).partition("\n")[0][:100]


def read_event(
    data: bytes,
    read_rows: Callable[[bytes], Sequence[Row]],
    scoring: Scoring | None = None,
    format_: Format = "swiss",
) -> ResultSheet:
    """Raises `EventFileError`. An event file has its own format; `scoring` overrules its own."""
    if _JSON.search(_opening(data)) or not data.strip():
        event = read_event_file(data)
        event.scoring = scoring or event.scoring
        return ResultSheet(event, {}, [], [])
    try:
        return read_results(read_rows(data), scoring, format_)
    except SheetError as error:
        raise EventFileError(str(error)) from error


def _opening(data: bytes) -> str:
    return decode_text(data[:_OPENING_BYTES]).lstrip()
