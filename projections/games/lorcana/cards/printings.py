"""What card files say about a real card beside its rules: its words, printings and legality."""

from datetime import date
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from projections.games.kit.legality import Standing

#: The publishers of card files, the most reliable first.
Source: TypeAlias = Literal["lorcanajson", "lorcast", "lorcana-api"]
ANY_NUMBER_OF_COPIES = 999
_Code = Annotated[str, Meta(max_length=200)]
LINK = r"^https?://[^\s\"'<>\\]{1,500}\Z"
_Link = Annotated[str, Meta(pattern=LINK)]


class _Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Paragraph(_Part, frozen=True, kw_only=True):
    """One ability or keyword, with its reminder text and the symbols ⟳ ⬡ ¤ ⛉ ◊."""

    name: Annotated[str, Meta(max_length=2_000)] | None = None
    text: Annotated[str, Meta(max_length=8_000)]


class Printing(_Part, frozen=True, kw_only=True):
    set: _Code = ""
    number: _Code = ""
    #: The series of promos in which `number` counts, where it does not count in the set.
    promo: _Code | None = None
    #: What deck lists call it: `SET-NUMBER`, and the ids and other names that sources give it.
    ids: tuple[_Code, ...] = ()
    image: _Link | None = None
    thumbnail: _Link | None = None
    #: By mode. Empty where its source gives no legality.
    legality: dict[str, Standing] = {}
    #: The ids of its reprints.
    reprints: tuple[_Code, ...] = ()
    source: Source | None = None
    #: When its source wrote it.
    dated: date | None = None


class Origin(_Part, frozen=True, kw_only=True):
    """The record that a card was compiled from."""

    source: Source
    set: _Code = ""
    number: _Code = ""
    #: A promo, or a copy with other art.
    special: bool = False
    dated: date | None = None
    #: The limit on copies, where the record gives one beside its text.
    max_copies: Annotated[int, Meta(ge=1, le=ANY_NUMBER_OF_COPIES)] | None = None
    #: Why the record is unusable, whatever the grammar can read.
    problem: str | None = None


class AsPrinted(_Part, frozen=True, kw_only=True):
    text: Annotated[tuple[Paragraph, ...], Meta(max_length=1_000)] = ()
    #: In the order of their sets, regular ones before promos. A match pins none.
    printings: tuple[Printing, ...] = ()
    #: What else deck lists have called the card.
    other_ids: tuple[str, ...] = ()
    #: None for a definition that a user wrote or a match pinned, which is never compiled again.
    origin: Origin | None = None
