"""How a practice match differs: its bots wait, it counts against a quota, and it expires."""

from collections.abc import Mapping

from projections.match.records import EXPIRES_AFTER, STARTED_FROM
from projections.match.state import Match

#: The facet of every unfinished match that counts against a quota.
OPEN = "practice"


def open_from(label: str) -> str:
    return f"practice:{label}"


def bots_only_from(label: str) -> str:
    return f"practice:{label}:bots"


def quota_facets(match: Match, record: Mapping[str, str]) -> tuple[str, ...]:
    label = record.get(STARTED_FROM)
    if label is None or _is_over(match):
        return ()
    return (OPEN, open_from(label), *(() if match.has_people else (bots_only_from(label),)))


def expires_after_ms(match: Match, record: Mapping[str, str]) -> int | None:
    """How long after its last event the match is deleted. None if it is kept."""
    return int(record[EXPIRES_AFTER]) if EXPIRES_AFTER in record and not _is_over(match) else None


def expires_ms(match: Match, record: Mapping[str, str]) -> int | None:
    after_ms = expires_after_ms(match, record)
    return None if after_ms is None else match.at_ms + after_ms


def bot_job(match: Match) -> str:
    if not match.practice:
        return "bot"
    return "practice_bot" if match.has_people else "unattended_bot"


def _is_over(match: Match) -> bool:
    return match.status in ("finished", "void")
