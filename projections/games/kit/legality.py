"""Rotation and bans: what a server knows beside its cards, and what a check of them finds."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Generic, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from projections.games.kit.cards import D, Problem


class Standing(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Where a printing or a set stands in one mode."""

    #: False if it is legal on no known day.
    allowed: bool = True
    #: The first day on which it is legal.
    since: date | None = None
    #: The first day on which it has rotated out.
    until: date | None = None
    banned_since: date | None = None

    def in_rotation(self, day: date) -> bool:
        return self.allowed and (self.since or date.min) <= day and not self.has_rotated(day)

    def has_rotated(self, day: date) -> bool:
        return self.until is not None and self.until <= day


class CardSet(Struct, frozen=True, kw_only=True, omit_defaults=True):
    code: str
    name: str = ""
    #: By mode. Empty where its file gives none.
    legality: dict[str, Standing] = {}
    #: When its file was made, or else when an admin imported it as set legality.
    dated: date | None = None
    #: Whether it was imported as set legality, and not with its cards.
    by_itself: bool = False
    #: Whether `dated` is only the day of its import.
    undated: bool = False

    @property
    def authority(self) -> tuple[bool, date, bool]:
        return bool(self.legality), self.dated or date.min, self.by_itself


class Ban(Struct, frozen=True, omit_defaults=True):
    name: str
    #: None for all days.
    since: date | None = None
    #: The first day on which the card is legal again.
    lifted: date | None = None

    def holds(self, day: date) -> bool:
        return (self.since or date.min) <= day and (self.lifted is None or day < self.lifted)


class BanList(Struct, frozen=True):
    imported: date
    bans: tuple[Ban, ...]


class Legality(Struct, frozen=True, omit_defaults=True):
    #: By code.
    sets: dict[str, CardSet] = {}
    #: By mode.
    bans: dict[str, BanList] = {}

    def with_sets(self, sets: Iterable[CardSet]) -> "Legality":
        """Older data never replaces newer; of two equals, the later import holds."""
        merged = dict(self.sets)
        for new in sets:
            old = merged.get(new.code, new)
            is_newer = new.authority >= old.authority or (new.by_itself and old.undated)
            best, other = (new, old) if is_newer else (old, new)
            merged[new.code] = replace(best, name=best.name or other.name)
        return replace(self, sets={code: merged[code] for code in sorted(merged, key=set_order)})


class Pool(NamedTuple, Generic[D]):
    """All that a deck is checked against."""

    cards: Mapping[str, D]
    legality: Legality = Legality()


class DataAge(Struct, frozen=True, kw_only=True):
    """How old the data behind a check is. A date is None where there is none to give."""

    #: When the oldest and the newest record of the deck's cards were written.
    oldest: date | None
    newest: date | None
    sets: date | None
    bans: date | None
    message: str


class Findings(Struct, frozen=True):
    problems: list[Problem] = []
    #: What could not be checked.
    warnings: list[str] = []
    #: None if the check rests on no imported data.
    card_data: DataAge | None = None


def set_code(written: object) -> str:
    """`009` is `9`, and `q1` is `Q1`."""
    code = str(written).strip().upper()
    return (code.lstrip("0") or "0") if code.isdigit() else code


def set_order(code: str) -> tuple[bool, int, str]:
    """Numbered sets in their order, then the others."""
    return not code.isdigit(), len(code), code


def iso_day(written: object) -> date | None:
    """The day of `2026-03-01`, which a time may follow. None for anything else."""
    if not isinstance(written, str) or written[4:5] != "-" or written[10:11] not in "T ":
        return None
    try:
        return date.fromisoformat(written[:10]) if written[7:8] == "-" else None
    except ValueError:
        return None
