"""Keywords as a card prints them, with every kind of Shift."""

import re

from msgspec import Struct
from msgspec.structs import replace

from projections.games.lorcana.cards.grammar.parser import COMMON_CLASSES
from projections.games.lorcana.cards.grammar.syntax import Node
from projections.games.lorcana.cards.vocabulary import Filter

_IN_PLAY = ("character", "item", "location")
#: The types of card that can have each keyword, where that is not just characters.
_HOLDERS = {
    "Sing Together": ("action",),
    "Ward": _IN_PLAY,
    "Boost": _IN_PLAY,
    "Vanish": _IN_PLAY,
    "Resist": ("character", "location"),
    "Evasive": ("character", "location"),
}
_PAIRS = {"Duo": "both", "Combo": "one_or_both"}
_NAMED_BASE = re.compile(r"onto one of your (character|item)s named (.+)")
_CHARACTERS = Filter(types=("character",))


class Shift(Struct, frozen=True):
    """A Shift that differs from the plain one. The fields are those of `LorcanaCard`."""

    shift_onto: Filter | None = None
    shift_pair: str | None = None
    shift_temporary: bool = False


def read_keyword(node: Node, card_type: str) -> str:
    word, value = node.first.words.title(), node.get("SIGNED", "NUMBER")
    node.require(card_type in _HOLDERS.get(word, ("character",)))
    return f"{word} {value.text}" if value else word


def read_special_shift(node: Node) -> Shift:
    """The word before "Shift" says which kind; an unknown one needs its reminder's base."""
    words = node["SHIFT_KIND"].text.split() if "SHIFT_KIND" in node else []
    base = node["SHIFT_BASE"].text if "SHIFT_BASE" in node else ""
    shift = Shift(shift_temporary=words[:1] == ["Temporary"])
    kind = " ".join(words[shift.shift_temporary :])
    if kind in _PAIRS:
        node.require(not shift.shift_temporary)
        return Shift(shift_pair=_PAIRS[kind])
    if kind == "Universal":
        return replace(shift, shift_onto=_CHARACTERS)
    named = _NAMED_BASE.fullmatch(base)
    if named and (named[1] == "item" or named[2] == kind):
        node.require(" or " not in named[2] and kind in ("", *named[2].split(), named[2]))
        return replace(shift, shift_onto=replace(Filter(), types=(named[1],), names=(named[2],)))
    if not kind:
        node.require(shift.shift_temporary and (named or not base))
        return shift
    node.require(base == f"onto one of your {kind} characters" if base else kind in COMMON_CLASSES)
    return replace(shift, shift_onto=replace(_CHARACTERS, classifications=(kind,)))
