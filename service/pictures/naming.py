"""Which card a picture is of, going by its file's name and its folders."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from projections.games.kit.cards import CardDef
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.text import name_words

MAX_PATH = 1000
_LITTER = re.compile(
    r"(^|/)(__MACOSX/|@eaDir/|\.(git|Trash\w*|thumbnails)/|(\.[^/]*|thumbs\.db|desktop\.ini)$)",
    re.I,
)
_ENDINGS = re.compile(r"(\.(png|jpe?g|jfif|webp|avif|gif|svg|bmp|tiff?|heic|zip))+\s*$", re.I)
#: What file managers and download sites add: `(2)`, `- Copy`, `716x1000`, `@2x`.
_ADDED = re.compile(r"\(\d\d?\)$|[ _-]+copy( \d+)?$|(?<![0-9])\d{3,4}x\d{3,4}(?![0-9])|@\dx", re.I)
_FILLER = frozenset({"set", "card", "full", "large", "normal", "front", "en", "hd", "hq"})
#: A file with one of these words is used only where its card has no other.
_LESSER = frozenset(
    {"thumbnail", "thumbnails", "thumb", "thumbs", "small", "foil", "mask", "alt"}
    | {"promo", "promos", "enchanted", "epic", "iconic"}
)
_SET_AND_NUMBER = re.compile(r"(?:set|s)?(\d+)")
_SET_FOLDER = re.compile(r"(?:^|^s|\b(?:set|chapter) ?)(\d+)\b")
_MOST_WORDS = 24


class Choice(NamedTuple):
    #: By card id, the paths that name it, best first.
    paths: dict[str, list[str]]
    #: Why each other path names no card. Litter is in neither.
    reasons: dict[str, str]


def match_paths(
    paths: Iterable[str], catalog: Mapping[str, CardDef], set_names: Mapping[str, str] = {}
) -> Choice:
    """`set_names` are by the sets' codes."""
    wanted = sorted({path for path in paths if not _LITTER.search(path)}, key=_preference)
    finder = _Finder(catalog, set_names, wanted)
    choice = Choice({}, {})
    for path in wanted:
        cards = finder.cards(path)
        if len(cards) == 1:
            choice.paths.setdefault(cards[0], []).append(path)
        else:
            choice.reasons[path] = finder.why_not(path, cards)
    return choice


def _preference(path: str) -> tuple[bool, list[str], str]:
    """The usual art before any other, and then by set and number."""
    words = name_words(_ENDINGS.sub("", path[-MAX_PATH:]))
    padded = [re.sub(r"\d+", lambda digits: digits[0].zfill(9), word) for word in words]
    return not _LESSER.isdisjoint(words), padded, path


class _Name(NamedTuple):
    #: The nearest comes first.
    folders: tuple[str, ...]
    stem: str
    words: list[str]
    #: The words that could be part of a card's number.
    code: list[str]

    @property
    def bare_number(self) -> str | None:
        is_bare = len(self.code) == 1 and re.fullmatch(r"\d+[a-z]?", self.code[0])
        return _unpadded(self.code[0]) if is_bare else None


def _read_name(path: str) -> _Name:
    stem, *folders = [
        _ENDINGS.sub("", unquote(part)).strip() for part in reversed(path[-MAX_PATH:].split("/"))
    ]
    words = name_words(_ADDED.sub("", _ADDED.sub("", stem).strip()).replace("&", " and "))
    code = [
        numbered[1] if (numbered := _SET_AND_NUMBER.fullmatch(word)) else word
        for word in words
        if word not in _FILLER | _LESSER
    ]
    return _Name(tuple(folders), stem, words[:_MOST_WORDS], code[:_MOST_WORDS])


class _Finder:
    def __init__(
        self, catalog: Mapping[str, CardDef], set_names: Mapping[str, str], paths: Sequence[str]
    ) -> None:
        self._set_names = {code: _spaced(name) for code, name in set_names.items() if name}
        self._catalog = catalog
        self._names = CardNames(catalog)
        #: The cards that have a number, in whichever set.
        self._by_number: dict[str, set[str]] = defaultdict(set)
        self._sets: dict[str, set[str]] = defaultdict(set)
        for key, card in catalog.items():
            for words in map(name_words, card.aliases):
                if len(words) == 2:
                    self._by_number[_unpadded(words[1])].add(key)
                    self._sets[key].add(_unpadded(words[0]))
        #: A folder with a number that no set reaches is numbered by the card file's ids.
        self._numbered_by_id = {
            name.folders
            for name in map(_read_name, paths)
            if (number := name.bare_number)
            and number not in self._by_number
            and self._names.find(number)
        }

    def cards(self, path: str) -> list[str]:
        name = _read_name(path)
        if number := name.bare_number:
            return self._names.find_full_name(name.stem) or self._by_bare_number(name, number)
        return next(filter(None, self._readings(name)), [])

    def _readings(self, name: _Name) -> Iterator[list[str]]:
        """From the surest to the loosest. A name outranks a number, which promos use again."""
        find, find_full_name = self._names.find, self._names.find_full_name
        yield [name.stem] if name.stem in self._catalog else find_full_name(name.stem)
        yield from map(find_full_name, _without_codes(name.words))
        yield from (find_full_name(f"{folder} {name.stem}") for folder in name.folders[:1])
        yield find(name.stem)
        yield find(" ".join(name.code))
        if len(name.code) > 2 and name.code[1].isdigit():
            # As cards print it, `42/204 EN 1`; or a set and number before a translated name.
            is_as_printed = len(name.code) == 3 and all(map(str.isdigit, name.code))
            if is_as_printed and "en" in name.words:
                yield find(f"{name.code[2]} {name.code[0]}")
            elif not name.code[2].isdigit():
                yield find(" ".join(name.code[:2]))

    def _by_bare_number(self, name: _Name, number: str) -> list[str]:
        by_id = self._names.find(number)
        sets = [code for folder in name.folders for code in self._set_codes(folder)]
        for code in sets:
            if cards := self._names.find(f"{code} {number}"):
                return cards
        is_id = name.folders in self._numbered_by_id
        if numbered := {_unpadded(code) for code in sets if code.isdigit() and len(code) <= 3}:
            # An id must agree with its set's folder, or a printing that is not imported would pass.
            return [key for key in by_id if is_id and numbered & self._sets[key]]
        if is_id:
            return by_id
        return sorted({*by_id, *self._by_number.get(number, ())})

    def _set_codes(self, folder: str) -> list[str]:
        """`Set 03 - The Marsh` may hold a set's name or its number, or be a code as a whole."""
        words = _spaced(folder)
        named = [code for code, name in self._set_names.items() if name in words]
        numbered = _SET_FOLDER.search(words.strip())
        return [code for code in (*named, words.strip(), numbered and numbered[1]) if code]

    def why_not(self, path: str, cards: Sequence[str]) -> str:
        name = _read_name(path)
        if cards and name.bare_number:
            return "Several cards have this number. Add its set, as in 1-42.png or 1/42.png."
        if cards:
            names = sorted(self._catalog[card].full_name for card in cards)
            more = " and others" if len(names) > 2 else ""
            return f"It fits several cards: {'; '.join(names[:2])}{more}."
        has_words = any(word.isalpha() and len(word) > 3 for word in name.code)
        if has_words and self._names.resembles_a_card(name.stem):
            return f"No card has this name. The nearest is {self._names.nearest(name.stem)[0]}."
        return "No card has this name or number."


def _without_codes(words: Sequence[str]) -> Iterator[str]:
    """The words, less more and more of the numbers and filler at either end."""

    def is_code(at: int) -> bool:
        word, is_before_number = words[at], at + 1 < len(words) and words[at + 1].isdigit()
        is_set_code = at == 0 and len(word) == 3 and is_before_number
        return is_set_code or word in _FILLER | _LESSER or any(map(str.isdigit, word))

    plain = [at for at in range(len(words)) if not is_code(at)]
    # A name may have a digit in each of its words.
    if plain := plain or [at for at, word in enumerate(words) if not word.isdigit()]:
        starts, ends = range(plain[0] + 1), range(plain[-1] + 1, len(words) + 1)
        spans = sorted(((a, b) for a in starts for b in ends), key=lambda span: span[0] - span[1])
        yield from (" ".join(words[start:end]) for start, end in spans)


def _unpadded(number: str) -> str:
    return number.lstrip("0") or "0"


def _spaced(name: str) -> str:
    """With a space around every word, so that only whole words are found in it."""
    return f" {' '.join(name_words(name))} "
