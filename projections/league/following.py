"""What changes when an event is copied for a later week."""

import re
from datetime import UTC, date, datetime, timedelta, tzinfo

import msgspec

from projections.tournament.settings import Settings

_WEEK = timedelta(weeks=1)
#: The settings that are moments.
_TIMES = ("starts_at_ms", "deck_deadline_ms")
#: A number that counts events, as in `Week 3` or `League night #3`, and is no date or year.
_COUNTER = re.compile(
    r"(?i)(?:(?:\b(?:week|wk|night|event|round|day|no)\.? ?)|#)(\d{1,3})(?![\d/.-]*\d)"
    r"|(?<![\d/.:-])(?<!\d )\b(\d{1,3})$"
)
_MONTH_BEFORE = re.compile(r"(?i)\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? $")
_LONGEST_NAME = 100


def next_name(name: str) -> str:
    """`Week 3` becomes `Week 4`. A name without such a number stays as it is."""
    found = _COUNTER.search(name)
    if found is None or (found[2] and _MONTH_BEFORE.search(name[: found.start()])):
        return name
    group = 1 if found[1] else 2
    start, end = found.span(group)
    counted_on = name[:start] + str(int(found[group]) + 1).zfill(end - start) + name[end:]
    return counted_on if len(counted_on) <= _LONGEST_NAME else name


def next_settings(settings: Settings, created_ms: int, now_ms: int, zone: tzinfo) -> Settings:
    """Every time moves on a week, by the clock of `zone`, or as many as bring it past `now_ms`."""
    times = {name: at_ms for name in _TIMES if (at_ms := getattr(settings, name)) is not None}
    anchor_ms = max(times.values(), default=now_ms)
    shift = _WEEK * max(1, (_local(now_ms, zone) - _local(anchor_ms, zone)) // _WEEK + 1)
    moved = {
        name: round((_local(at_ms, zone) + shift).timestamp() * 1000)
        for name, at_ms in times.items()
    }
    options = dict(settings.options)
    # A day from before the event was made was chosen to play an old format, and so it stays.
    if "on" in options and options["on"] >= _day(created_ms).isoformat():
        day = date.fromisoformat(options["on"])
        options["on"] = (day + shift if times else max(day, _day(now_ms))).isoformat()
    return msgspec.structs.replace(settings, **moved, options=options)


def _local(at_ms: int, zone: tzinfo) -> datetime:
    return datetime.fromtimestamp(at_ms / 1000, zone)


def _day(at_ms: int) -> date:
    return _local(at_ms, UTC).date()
