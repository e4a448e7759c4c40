"""Decks in JSON: card records, counts by name or id, and Tabletop Simulator objects."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import msgspec

from projections.games.kit.cardfile import json_fault
from projections.games.kit.decklist.cardline import misread_card_line, read_card_line
from projections.games.kit.decklist.entries import (
    MAX_LINE_LENGTH,
    MAX_LINES,
    MAX_TEXT_LENGTH,
    TEXT_TOO_LONG,
    Mention,
    UnreadableListError,
    check_length,
)
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.decklist.vocabulary import (
    MAIN,
    OUTSIDE,
    field_positions,
    full_name,
    is_section,
    section_name,
)

_MAX_DEPTH = 8
_SEARCH_SPAN = 20_000
_TOO_DEEP = "The deck list is nested too deeply."
#: Keys that hold cards, beside the names of sections.
_HOLDERS = {"cardsandamounts", "objectstates", "containedobjects", "decks", "data", "entries"}


def read_json(text: str, names: CardNames) -> list[Mention]:
    try:
        msgspec.json.decode(text)
        parsed = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise UnreadableListError(_TOO_DEEP) from None
    except msgspec.DecodeError as error:
        fault = json_fault(text, error)
        raise UnreadableListError(f"The deck list is not valid JSON: {fault}.") from error
    mentions = list(islice(_Walk(names).cards(parsed, None, 0), MAX_LINES + 1))
    check_length(len(mentions), "entries")
    _add_lines(mentions, text)
    return mentions


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A card that is a key twice would silently lose one of its counts."""
    for key, uses in Counter(key for key, _ in pairs).most_common(1):
        if uses > 1:
            raise UnreadableListError(f"The deck list has the key {key[:60]!r} twice.")
    return dict(pairs)


class _Walk:
    def __init__(self, names: CardNames) -> None:
        self.names = names
        self.text_length = 0

    def cards(self, value: object, section: str | None, depth: int) -> Iterator[Mention]:
        if depth > _MAX_DEPTH:
            raise UnreadableListError(_TOO_DEEP)
        if isinstance(value, list):
            check_length(len(value), "entries")
            _refuse_several_decks(value)
            for item in value:
                yield from self.cards(item, section, depth + 1)
        elif isinstance(value, dict):
            yield from self._object(value, section, depth)
        elif isinstance(value, str):
            yield from self._lines(value, section)
        elif value is not None:
            yield Mention(str(value), section=section)

    def _object(
        self, value: dict[str, object], section: str | None, depth: int
    ) -> Iterator[Mention]:
        check_length(len(value), "entries")
        if holders := _holders(value):
            for key, name in holders.items():
                inner = section if name in _HOLDERS | {"cards"} or section in OUTSIDE else name
                yield from self.cards(value[key], inner, depth + 1)
        elif record := _record(value, section):
            yield record
        else:
            for name, count in value.items():
                fields = _fields(count) if isinstance(count, dict) else {"count": count}
                yield Mention(name, str(fields.get("count", "")), section=section)

    def _lines(self, text: str, section: str | None) -> Iterator[Mention]:
        self.text_length += len(text)
        if self.text_length > MAX_TEXT_LENGTH:
            raise UnreadableListError(TEXT_TOO_LONG)
        for line in filter(None, map(str.strip, text.splitlines())):
            if len(line) > MAX_LINE_LENGTH or line.isdigit():
                mention = Mention(line)
            else:
                mention = read_card_line(line, self.names) or misread_card_line(line)
            mention.section = mention.section or section
            yield mention


def _holders(value: dict[str, object]) -> dict[str, str]:
    """The keys under which an object holds cards, each with its plain name."""
    holders = {}
    for key, inner in value.items():
        name = section_name(key)
        is_collection = isinstance(inner, list) or (isinstance(inner, dict) and name != "card")
        if isinstance(inner, str):
            holds = name == "home" or (name in MAIN and "\n" in inner)
        else:
            holds = is_collection and (name in _HOLDERS or is_section(name))
        if holds:
            holders[key] = name
    return holders


def _refuse_several_decks(items: list[object]) -> None:
    decks = sum(isinstance(item, dict) and bool(_holders(item)) for item in items)
    if decks > 1:
        raise UnreadableListError(f"The file holds {decks} decks. Send one of them.")


def _fields(value: dict[str, object]) -> dict[str, object]:
    values = list(value.values())
    return {field: values[at] for field, at in field_positions(list(value)).items()}


def _record(value: dict[str, object], section: str | None) -> Mention | None:
    fields = _fields(value)
    if isinstance(card := fields.get("name"), dict):
        fields = fields | {"name": None} | _fields(card)
    # Tabletop Simulator's `Name` is the kind of object, and its `CardID` a place on a sheet.
    name = value.get("Nickname", fields.get("name") or fields.get("id"))
    if name is None and "count" not in fields:
        return None
    return Mention(
        full_name(str(name or ""), str(fields.get("version") or "")),
        str(fields.get("count", 1)),
        section=section_name(str(fields.get("section") or "")) or section,
    )


def _add_lines(mentions: list[Mention], text: str) -> None:
    """The parser keeps no positions, so find each name after the one before it."""
    position, line = 0, 1
    for mention in mentions:
        spellings = (mention.name, mention.name.partition(" - ")[0])
        found = [text.find(f'"{name}"', position, position + _SEARCH_SPAN) for name in spellings]
        if (start := min((at for at in found if at >= 0), default=None)) is not None:
            line += text.count("\n", position, start)
            position, mention.line = start + 1, line
