"""The one test of whether two players go by the same name."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from functools import lru_cache
from itertools import count

from projections.games.kit.text import fold
from projections.tournament import records

_LONGEST_NAME = 100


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
