"""Deck lists as people paste or export them. One reader serves every game."""

import re
from collections.abc import Mapping

from projections.games.kit.cards import CardDef, Problem
from projections.games.kit.decklist.codes import has_link, is_link, read_code
from projections.games.kit.decklist.columns import read_columns, with_rows_joined
from projections.games.kit.decklist.entries import (
    MAX_COPIES,
    MAX_LINE_LENGTH,
    MAX_LINES,
    MAX_LIST_BYTES,
    MAX_TEXT_LENGTH,
    TEXT_TOO_LONG,
    DeckList,
    Entry,
    Mention,
    UnreadableListError,
    check_length,
)
from projections.games.kit.decklist.exported_json import read_json
from projections.games.kit.decklist.exported_xml import read_xml
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.decklist.pasted import read_pasted
from projections.games.kit.decklist.vocabulary import OUTSIDE
from projections.games.kit.text import binary_kind, decode_text

__all__ = ["DeckList", "Entry", "is_link", "naming_problem", "read_deck_list"]

LINKS_ARE_NOT_READ = "This is a link, and links are not read. Export the list, and paste it."
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_COMMENT_LINE = re.compile(r"^[ \t]*(?:#|//).*", re.MULTILINE)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\x1a]")
_JSON = re.compile(r'\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[\[\]{"]|\d+\s*,|$))')
_XML = re.compile(r"\s*<(?:[?!]|\w*deck)", re.IGNORECASE)
_QUOTED_LENGTH = 80
_MAX_CHOICES = 20


def read_deck_list(source: str | bytes, catalog: Mapping[str, CardDef]) -> DeckList:
    """The cards that a list names beyond doubt, and every problem with the rest of it."""
    names = CardNames(catalog)
    try:
        text = _text_of(source)
        mentions = _read_mentions(text, names)
    except UnreadableListError as error:
        return DeckList([], [Problem(str(error), line=error.line)])
    deck_list = DeckList([], [])
    for mention in mentions:
        if mention.section not in OUTSIDE:
            _look_up(mention, names, deck_list)
    if not deck_list.entries and len(deck_list.problems) <= 1 and has_link(text):
        return DeckList([], [Problem(LINKS_ARE_NOT_READ)])
    if not deck_list.entries and not deck_list.problems:
        deck_list.problems.append(Problem("The deck list names no cards."))
    return deck_list


def _text_of(source: str | bytes) -> str:
    data = source if isinstance(source, bytes) else source.encode(errors="replace")
    if len(data) > MAX_LIST_BYTES:
        limit = MAX_LIST_BYTES >> 20
        raise UnreadableListError(f"The deck list is too large; the limit is {limit} MB.")
    if kind := binary_kind(data):
        raise UnreadableListError(f"The deck list is {kind}. Send text, CSV, JSON or XML.")
    text = re.sub("\r\n?|\u2028", "\n", decode_text(data))
    return _CODE_FENCE.sub("", _INVISIBLE.sub("", text).replace("\u00a0", " "))


def _read_mentions(text: str, names: CardNames) -> list[Mention]:
    uncommented = _COMMENT_LINE.sub("", text)
    if _JSON.match(uncommented):
        return read_json(uncommented, names)
    if _XML.match(text):
        return read_xml(text)
    if len(text) > MAX_TEXT_LENGTH:
        raise UnreadableListError(TEXT_TOO_LONG)
    if (coded := read_code(text)) is not None:
        return coded
    lines = [line.rstrip() for line in with_rows_joined(text).rstrip().split("\n", MAX_LINES)]
    check_length(len(lines), "lines")
    overlong = [
        Mention(line, line=number)
        for number, line in enumerate(lines, start=1)
        if len(line) > MAX_LINE_LENGTH and not _COMMENT_LINE.match(line)
    ]
    lines = [line if len(line) <= MAX_LINE_LENGTH else "" for line in lines]
    mentions = read_columns(lines)
    if mentions is None:
        mentions = read_pasted(lines, names)
    return sorted(mentions + overlong, key=lambda mention: mention.line or 0)


def _look_up(mention: Mention, names: CardNames, deck_list: DeckList) -> None:
    if len(mention.name) > MAX_LINE_LENGTH:
        message = f"The entry is too long; the limit is {MAX_LINE_LENGTH} characters."
        deck_list.problems.append(Problem(message, line=mention.line))
        return
    name = mention.name.strip()
    keys, copies = names.find(name), mention.copies
    if copies is None:
        message = (
            f"The count of {_quoted(name)} must be a whole number from 1 to {MAX_COPIES},"
            f" not {_quoted(mention.count)}."
        )
        deck_list.problems.append(Problem(message, line=mention.line))
    if len(keys) != 1:
        deck_list.problems.append(naming_problem(name, keys, names, mention.line))
    elif copies:
        deck_list.entries.append(Entry(keys[0], copies, mention.line, mention.section))


def naming_problem(
    name: str, keys: list[str], names: CardNames, line: int | None = None
) -> Problem:
    """Why a name that fits these cards, none or several, names no card."""
    if not name:
        return Problem("The card's name is missing.", line=line)
    if keys:
        full_names = {names.catalog[key].full_name for key in keys}
        choices = tuple(sorted(full_names if len(full_names) == len(keys) else keys))
        shown = choices[:_MAX_CHOICES]
        message = f"{_quoted(name)} is ambiguous: it fits {len(keys)} cards. Write one of: "
        return Problem(f"{message}{'; '.join(shown)}.", line=line, suggestions=shown)
    nearest = names.nearest(name)
    hint = f" Nearest: {'; '.join(nearest)}." if nearest else ""
    return Problem(f"No card is named {_quoted(name)}.{hint}", line=line, suggestions=nearest)


def _quoted(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_QUOTED_LENGTH])
    return f'"{shown}…"' if len(text) > _QUOTED_LENGTH else f'"{shown}"'
