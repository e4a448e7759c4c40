"""Finding the card that a name means, or the names nearest to it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache

from rapidfuzz import fuzz, process

from projections.games.kit.cards import CardDef
from projections.games.kit.text import name_words

_SUGGESTIONS = 3
_SHORTLIST = 12
_LEAST_LIKENESS = 0.5
_MISSPELLING_LIKENESS = 0.8
#: Searching costs far more than looking up, so one list gets only so many searches.
_MAX_SEARCHES = 100


class CardNames:
    """A catalog by name. Each index is built when first needed, and a clean list needs one."""

    def __init__(self, catalog: Mapping[str, CardDef]) -> None:
        self.catalog = catalog
        self._searches: dict[str, list[tuple[float, str]]] = {}

    def find(self, name: str) -> list[str]:
        """The ids of the cards that it may mean: by full name, id, alias or name alone."""
        if name not in self._as_written and name in self.catalog:
            return [name]
        return (
            self.find_full_name(name)
            or self._by_alias.get(_code(name))
            or self._by_bare_name.get(_letters(name), [])
        )

    def find_full_name(self, name: str) -> list[str]:
        keys = self._as_written.get(name) or self._by_full_name.get(_letters(name), [])
        # A user's own definition stands in for an unsupported import of the same name.
        return [key for key in keys if not self.catalog[key].unsupported] or keys

    def nearest(self, name: str) -> tuple[str, ...]:
        ranked = self._search(name)[:_SUGGESTIONS]
        return tuple(full_name for likeness, full_name in ranked if likeness >= _LEAST_LIKENESS)

    def resembles_a_card(self, name: str) -> bool:
        return any(likeness >= _MISSPELLING_LIKENESS for likeness, _ in self._search(name))

    def _search(self, name: str) -> list[tuple[float, str]]:
        letters = _letters(name)
        if letters not in self._searches and len(self._searches) < _MAX_SEARCHES:
            self._searches[letters] = self._rank(letters)
        return self._searches.get(letters, [])

    def _rank(self, letters: str) -> list[tuple[float, str]]:
        likeness: dict[str, float] = {}
        nearest = process.extract(letters, self._spellings, scorer=fuzz.ratio, limit=_SHORTLIST)
        for spelling, percent, _ in nearest:
            for key in self._by_full_name.get(spelling) or self._by_bare_name[spelling]:
                full_name = self.catalog[key].full_name
                likeness[full_name] = max(percent / 100, likeness.get(full_name, 0))
        ranked = sorted(likeness, key=lambda full_name: (-likeness[full_name], full_name))
        return [(likeness[full_name], full_name) for full_name in ranked]

    @cached_property
    def _as_written(self) -> dict[str, list[str]]:
        return self._index(lambda card: [card.full_name])

    @cached_property
    def _by_full_name(self) -> dict[str, list[str]]:
        return self._index(lambda card: [_known_letters(card.full_name)])

    @cached_property
    def _by_bare_name(self) -> dict[str, list[str]]:
        return self._index(lambda card: [_known_letters(card.name)])

    @cached_property
    def _by_alias(self) -> dict[str, list[str]]:
        return self._index(lambda card: {_code(alias) for alias in (card.id, *card.aliases)})

    @cached_property
    def _spellings(self) -> list[str]:
        return sorted(self._by_full_name.keys() | self._by_bare_name.keys())

    def _index(self, spellings: Callable[[CardDef], Iterable[str]]) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key, card in self.catalog.items():
            for spelling in filter(None, spellings(card)):
                index.setdefault(spelling, []).append(key)
        return index


def _letters(name: str) -> str:
    return "".join(name_words(name.replace("&", " and ")))


#: For the catalog's own names, which each list would otherwise fold again.
_known_letters = lru_cache(maxsize=2**14)(_letters)


def _code(alias: str) -> str:
    """`001-004` is `1-4`, but `1-14` is not `11-4`."""
    return "-".join(word.lstrip("0") or "0" for word in name_words(alias))
