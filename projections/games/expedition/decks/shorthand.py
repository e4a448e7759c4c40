"""The easy ways of writing a definition in a file, turned into its one strict form."""

import re

from projections.games.expedition.decks.document import Data
from projections.games.kit.text import name_words

_SPELLINGS = {"defence": "defense", "feat": "feats", "spell": "spells", "potion": "potions"}
_LISTS = frozenset(
    {"feats", "spells", "potions", "props", "enemies", "when", "approaches", "skills"}
)
_KEYWORDS = frozenset(
    {"do", "kind", "mode", "plus", "rank", "skills", "target", "trigger", "weapons", "when"}
)
_YES_OR_NO = {"yes": "true", "no": "false"}
_SIZES = re.compile(r"(\d)(?:\s*[-–]\s*(\d))?")
#: Deeper than any definition goes. Aliases can nest data further than the file's text does.
_DEEPEST = 8


def slug(name: str) -> str:
    return "-".join(name_words(name))


def spell_out(entry: dict[str, Data]) -> dict[str, Data]:
    strict = _mapping(entry, 0)
    name = strict.get("name")
    strict.setdefault("id", (slug(name)[:60] if isinstance(name, str) else "") or "unnamed")
    combats = strict.get("combats")
    for combat in combats if isinstance(combats, list) else ():
        if isinstance(combat, dict) and "enemies" in combat and "variants" not in combat:
            combat["variants"] = [{"enemies": combat.pop("enemies")}]
    return strict


def _mapping(entry: dict[str, Data], depth: int) -> dict[str, Data]:
    strict: dict[str, Data] = {}
    for written, value in entry.items():
        # With both spellings given, the odd one is left to be refused as an unknown field.
        key = _SPELLINGS.get(written, written)
        key = written if key in entry else key
        if value is not None or key == "amount":
            listed: Data = [value] if key in _LISTS and isinstance(value, str) else value
            strict[key] = _value(key, listed, depth + 1)
    return strict


def _value(key: str, value: Data, depth: int) -> Data:
    if depth > _DEEPEST or value is None:
        return value
    if isinstance(value, dict):
        return _mapping(value, depth)
    if isinstance(value, list):
        return [_value("" if key == "players" else key, item, depth + 1) for item in value]
    if key == "players" and (sizes := _SIZES.fullmatch(value)):
        return [sizes[1], sizes[2] or sizes[1]]
    if key in ("shadowed", "feeds"):
        return _YES_OR_NO.get(value.casefold(), value)
    return "_".join(name_words(value)) if key in _KEYWORDS else value
