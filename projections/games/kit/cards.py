"""Card definitions and decks: the data that a match pins."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct


class CardDef(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """One design. Games add their own fields. Definitions are shared, so never change one."""

    id: str
    name: str
    #: Other spellings and printed numbers by which deck lists may name it.
    aliases: tuple[str, ...] = ()
    #: Why it cannot be played here. Such a card may enter a paper event and no match.
    unsupported: str | None = None

    @property
    def full_name(self) -> str:
        """The name that tells this design from every other."""
        return self.name

    @property
    def picture_links(self) -> tuple[str, ...]:
        """Where its card file says that pictures of it are, the best first."""
        return ()


D = TypeVar("D", bound=CardDef)


class Deck(Struct, Generic[D], kw_only=True):
    """What one seat brings to a match."""

    #: Copies by definition id.
    cards: dict[str, int]
    #: Every definition that playing it needs.
    defs: dict[str, D]
    #: Set for a starter.
    name: str | None = None
    #: Anything else that the game's decks hold, as JSON data.
    extra: dict[str, Any] = {}

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    def keys(self) -> list[str]:
        """One definition id a card, sorted, so the order of a deck list never affects a deal."""
        return [key for key in sorted(self.cards) for _ in range(self.cards[key])]


def deck_of(
    cards: Mapping[str, int], catalog: Mapping[str, D], name: str | None = None, **extra: Any
) -> Deck[D]:
    defs = {key: catalog[key] for key in cards}
    return Deck(cards=dict(cards), defs=defs, name=name, extra=extra)


class Problem(Struct, omit_defaults=True):
    """One thing wrong with a deck, a file or a match's options."""

    message: str
    rule: str | None = None
    line: int | None = None
    #: The nearest card names, where a name was not recognised.
    suggestions: tuple[str, ...] = ()


class CardFileError(ValueError):
    """A card file cannot be read. The message names the cause."""
