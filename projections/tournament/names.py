"""The one test of whether two players go by the same name, and finding a name in a text."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import count

from projections.games.kit.text import fold
from projections.tournament import records

_LONGEST_NAME = 100
#: With its accents, which some keyboards send as characters of their own.
_WORD = re.compile(r"[\w\u0300-\u036f]+")
_SHORTEST_PART = 2


@lru_cache(maxsize=2**14)
def name_key(name: str) -> str:
    """Equal whatever the case, accents and spacing, and for `Lee, Ann` beside `Ann Lee`."""
    last, _, first = fold(name).partition(", ")
    return " ".join(f"{first} {last}".split())


def taken(record: Mapping[str, str], *, but: str | None = None) -> dict[str, str]:
    """The names in a tournament's record by their keys, leaving out that of the player `but`."""
    prefix, own = records.name_field(""), but and records.name_field(but)
    return {
        name_key(name): name
        for field, name in record.items()
        if field.startswith(prefix) and field != own
    }


def told_apart(names: Sequence[str]) -> list[str]:
    """The same names, with a number after each that repeats an earlier one."""
    keys, distinct = set(map(name_key, names)), []
    seen: Counter[str] = Counter()
    for name in names:
        key = name_key(name)
        seen[key] += 1
        # Starting past the last number keeps thousands of erased names quick.
        distinct.append(name if seen[key] == 1 else numbered(name, keys, seen[key]))
        keys.add(name_key(distinct[-1]))
    return distinct


def numbered(name: str, keys: Container[str], least: int = 2) -> str:
    """The first of `Ann Lee (2)`, `Ann Lee (3)` and so on that is free."""
    suffixes = (f" ({number})" for number in count(least))
    candidates = (name.strip()[: _LONGEST_NAME - len(suffix)] + suffix for suffix in suffixes)
    return next(candidate for candidate in candidates if name_key(candidate) not in keys)


def without_name(text: str, name: str, others: Iterable[str]) -> str:
    """`text` with the whole name erased, in any order of its words, case or accents.

    So is one word of it that is not in lower case, unless one of the `others` has that word too.
    """
    parts = _words(name)
    own = {part for part in parts if len(part) >= _SHORTEST_PART and not part.isdigit()}
    own -= {part for other in others for part in _words(other)}
    found, kept, end, at = list(_WORD.finditer(text)), [], 0, 0
    while parts and at < len(found):
        run = found[at : at + len(parts)]
        if _in_order([fold(word[0]) for word in run]) != _in_order(parts):
            run = run[:1] if fold(run[0][0]) in own and not run[0][0].islower() else []
        if run:
            kept.append(text[end : run[0].start()] + records.ERASED_NAME)
            end = run[-1].end()
        at += len(run) or 1
    erased = "".join(kept) + text[end:]
    # Some scripts put no space around a name.
    is_unspaced = len(name) >= _SHORTEST_PART and name.lower() == name.upper() and name.isalpha()
    return erased.replace(name, records.ERASED_NAME) if is_unspaced else erased


def _in_order(words: list[str]) -> list[str]:
    """A number stays where it is: "Round 2: Bo" does not name "Bo (2)"."""
    return words if any(map(str.isdigit, words)) else sorted(words)


def _words(name: str) -> list[str]:
    return [fold(word) for word in _WORD.findall(name)]
