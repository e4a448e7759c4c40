"""Deck lists as people paste or export them. One reader serves every game."""

from collections.abc import Mapping

from msgspec import Struct

from projections.games.kit.cards import CardDef, Problem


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


def read_deck_list(source: str | bytes, catalog: Mapping[str, CardDef]) -> DeckList:
    """Read a list of `COUNT NAME` lines."""
    text = source.decode() if isinstance(source, bytes) else source
    keys = {card.full_name: key for key, card in catalog.items()}
    deck_list = DeckList([], [])
    for number, line in enumerate(text.splitlines(), start=1):
        count, _, name = line.strip().partition(" ")
        if count.isdecimal() and name in keys:
            deck_list.entries.append(Entry(keys[name], int(count), number))
        elif count:
            deck_list.problems.append(Problem(f"{line!r} names no card.", line=number))
    return deck_list
