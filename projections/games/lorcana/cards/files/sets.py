"""What LorcanaJSON says of legality: beside a card, and for whole sets."""

from collections.abc import Mapping
from datetime import date

from projections.games.kit.cardfile import MAX_NAME_LENGTH
from projections.games.kit.cards import CardFileError
from projections.games.kit.legality import CardSet, Standing, iso_day, set_code
from projections.games.lorcana.state import CORE, INFINITY

MOST_SETS = 500
_FORMATS = "allowedInFormats"


def read_sets(parsed: object) -> list[CardSet]:
    """The sets of a set file, of a file of all cards, or of a file of set legality alone."""
    header = parsed if isinstance(parsed, dict) else {}
    sets = header.get("sets", parsed)
    if "cards" in header and "sets" not in header:
        sets = [header]
    if isinstance(sets, dict):
        by_code = {code: value for code, value in sets.items() if isinstance(value, dict)}
        sets = [sets] if _FORMATS in sets else [{**v, "code": code} for code, v in by_code.items()]
    described = [fields for fields in sets if _is_set(fields)] if isinstance(sets, list) else []
    if len(described) > MOST_SETS:
        raise CardFileError(f"The file holds {len(described):,} sets; the limit is {MOST_SETS}.")
    dated = file_date(header)
    return [_read_set(fields, dated, bool(header.get("cards"))) for fields in described]


def file_date(header: Mapping[str, object]) -> date | None:
    metadata = header.get("metadata")
    return iso_day(metadata.get("generatedOn")) if isinstance(metadata, dict) else None


def read_legality(fields: Mapping[str, object], dated: date | None) -> dict[str, Standing]:
    """Of a card or a set. Raises `ValueError` for a date that is not one."""
    formats = fields.get(_FORMATS)
    if not isinstance(formats, dict):
        return {}
    given = {name.lower(): entry for name, entry in formats.items() if isinstance(entry, dict)}
    since = _day(fields, "allowedInTournamentsFromDate")
    if since is None and fields.get("type") == "expansion":
        since = _day(fields, "prereleaseDate")
        is_to_come = True
    else:
        is_to_come = since is not None and dated is not None and since > dated
    standings = {
        mode: _standing(given[mode], since, dated, is_to_come)
        for mode in (CORE, INFINITY)
        if isinstance(given.get(mode, {}).get("allowed"), bool)
    }
    if INFINITY in standings:
        # Infinity takes every card that is not banned, though some files say otherwise.
        allowed = since is not None or any(standing.allowed for standing in standings.values())
        ban = standings[INFINITY].banned_since
        standings[INFINITY] = Standing(allowed=allowed, since=since, banned_since=ban)
    return standings


def _standing(
    entry: Mapping[str, object], since: date | None, dated: date | None, is_to_come: bool
) -> Standing:
    until, ban = _day(entry, "allowedUntilDate"), _day(entry, "bannedSinceDate")
    # A reprint's record may keep the day on which its first printing rotated out.
    is_stale = entry["allowed"] and until and until <= max(since or date.min, dated or date.min)
    return Standing(
        allowed=bool(entry["allowed"] or until or ban or (since and is_to_come)),
        since=since,
        until=None if is_stale or until == ban else until,
        banned_since=ban,
    )


def _day(fields: Mapping[str, object], key: str) -> date | None:
    day = iso_day(fields.get(key))
    if day is None and fields.get(key) not in (None, ""):
        raise ValueError(f"its {key} is not a date such as 2026-03-01")
    return day


def _is_set(fields: object) -> bool:
    return (
        isinstance(fields, dict)
        and not fields.keys() & {"cost", "inkwell", "fullName"}
        and bool(fields.keys() & {_FORMATS, "releaseDate", "cards"})
        and 0 < len(_code(fields)) <= MAX_NAME_LENGTH
    )


def _code(fields: Mapping[str, object]) -> str:
    code = fields.get("code", fields.get("number"))
    return set_code(code) if isinstance(code, str | int) else ""


def _read_set(fields: Mapping[str, object], dated: date | None, has_cards: bool) -> CardSet:
    name = fields.get("name")
    try:
        legality = read_legality(fields, dated)
    except ValueError as error:
        if not has_cards:
            raise CardFileError(f"Set {_code(fields)} cannot be read: {error}.") from error
        legality = {}  # Its cards can be played all the same.
    name = name[:MAX_NAME_LENGTH] if isinstance(name, str) else ""
    return CardSet(code=_code(fields), name=name, legality=legality, dated=dated)
