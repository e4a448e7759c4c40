"""What a deck list says, before and after its names are looked up."""

import re

from msgspec import Struct

from projections.games.kit.cards import Problem

MAX_LIST_BYTES = 2**20
#: For text and CSV, where each line may be read in many ways.
MAX_TEXT_LENGTH = 100_000
MAX_LINES = 2_000
MAX_LINE_LENGTH = 500
MAX_COPIES = 999
TEXT_TOO_LONG = f"The deck list is too long; the limit for text is {MAX_TEXT_LENGTH:,} characters."


class Entry(Struct):
    key: str
    copies: int
    line: int | None
    #: The heading that it stands under, or its own tag, in lower case: `home` for `Home: Keep`.
    section: str | None = None


class DeckList(Struct):
    entries: list[Entry]
    problems: list[Problem]

    def counts(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for entry in self.entries:
            counts[entry.key] = counts.get(entry.key, 0) + entry.copies
        return counts


class Mention(Struct):
    """A card and its count as the list writes them."""

    name: str
    count: str = "1"
    line: int | None = None
    section: str | None = None

    @property
    def copies(self) -> int | None:
        """None unless the count is a whole number within the limit."""
        match = re.fullmatch(r"[x×+]? ?(\d{1,6})(?:[.,]0{1,2})? ?[x×]?", self.count.strip().lower())
        return int(match[1]) if match and 1 <= int(match[1]) <= MAX_COPIES else None


class UnreadableListError(ValueError):
    """The list as a whole cannot be read."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def check_length(count: int, things: str) -> None:
    if count > MAX_LINES:
        raise UnreadableListError(
            f"The deck list is too long; the limit is {MAX_LINES:,} {things}."
        )
