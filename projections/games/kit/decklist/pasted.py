"""Lists of one card a line, among titles, comments and headings."""

import re

from projections.games.kit.decklist.cardline import (
    has_count_first,
    misread_card_line,
    read_card_line,
)
from projections.games.kit.decklist.entries import Mention
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.decklist.vocabulary import ABOUT, MAIN, OUTSIDE, is_section, section_name
from projections.games.kit.text import name_words

_BULLET = re.compile(r"[-*•·–>]\s+|\d+[.)]\s+(?=\d+[xX×]? )")
_COMMENT = re.compile(r"#|//|;|--|https?://|sep=")
_MARKED_HEADING = re.compile(r".*:|\[.*\]|([=*_~-]).*\1")
_LABELLED = re.compile(r"([^:]{1,30}):\s*(\S.*)")
_TIMES_AT_END = re.compile(r"\s[xX×] ?\d+$")
_HEADING_WORDS = 3


def read_pasted(lines: list[str], names: CardNames) -> list[Mention]:
    texts = [_unadorned(line) for line in lines]
    reader = _Reader(names, counted=any(map(_has_count, texts)))
    for number, text in enumerate(texts, start=1):
        if not text:
            reader.blank_line()
            continue
        above_a_card = number < len(texts) and has_count_first(texts[number])
        opens_block = above_a_card and number > 1 and not texts[number - 2]
        reader.read(text, number, opens_block)
    return reader.mentions


def _has_count(text: str) -> bool:
    return has_count_first(text) or _TIMES_AT_END.search(text) is not None


def _unadorned(line: str) -> str:
    """A line without its bullet or the empty cells of a spreadsheet. A ruled line is blank."""
    text = line.strip().rstrip(",;|\t ").lstrip(",|\t ")
    if bullet := _BULLET.match(text):
        text = text[bullet.end() :]
    if text.count('"') == 2 and text[0] == text[-1] == '"':
        text = text[1:-1].strip()
    return text if name_words(text) else ""


class _Reader:
    def __init__(self, names: CardNames, counted: bool) -> None:
        self.names = names
        #: Where cards have counts, a line without one can be a title.
        self.counted = counted
        self.mentions: list[Mention] = []
        self.section: str | None = None
        self.section_is_empty = True
        self.sideboard_has_headings = False

    def blank_line(self) -> None:
        if not self.section_is_empty and self.section not in OUTSIDE:
            self.section = None

    def read(self, text: str, line: int, opens_block: bool) -> None:
        heading = section_name(text)
        if _COMMENT.match(text):
            if is_section(heading):
                self._open(heading)
        elif text.endswith(":") and not has_count_first(text):
            self._open(heading)
        elif mention := read_card_line(text, self.names) or self._labelled_card(text):
            self._add(mention, line)
        elif is_section(heading):
            self._open(heading)
        elif self._is_about_the_deck(text):
            return
        elif not self._may_be_prose(text):
            self._add(misread_card_line(text), line)
        elif _MARKED_HEADING.fullmatch(text) or (
            opens_block and len(heading.split()) <= _HEADING_WORDS
        ):
            self._open(heading)
        elif self.mentions:
            self._add(misread_card_line(text), line)

    def _labelled_card(self, text: str) -> Mention | None:
        """`Home: Keep`, or `SB: 2 Keep`."""
        match = _LABELLED.fullmatch(text)
        if not match or not section_name(match[2]):
            return None
        label, rest = section_name(match[1]), match[2]
        if label in ABOUT or not is_section(label):
            mention = read_card_line(rest, self.names) if has_count_first(rest) else None
        elif is_section(section_name(rest)):
            mention = read_card_line(rest, self.names)
        else:
            mention = read_card_line(rest, self.names) or misread_card_line(rest)
        if mention:
            mention.section = label
        return mention

    def _is_about_the_deck(self, text: str) -> bool:
        label, colon, _ = text.partition(":")
        return section_name(label) in ABOUT or (bool(colon) and is_section(section_name(label)))

    def _may_be_prose(self, text: str) -> bool:
        """Whether a line that names no card is unlikely to be a misspelt one."""
        count_is_a_year = re.match(r"20\d\d\b", text)
        if not self.counted or text.isdigit() or (_has_count(text) and not count_is_a_year):
            return False
        return not self.names.resembles_a_card(misread_card_line(text).name)

    def _open(self, heading: str) -> None:
        if self.section in OUTSIDE and heading not in MAIN:
            self.sideboard_has_headings |= self.section_is_empty and heading not in OUTSIDE
            if self.sideboard_has_headings:
                return
        self.section, self.section_is_empty = heading, True
        self.sideboard_has_headings = False

    def _add(self, mention: Mention, line: int) -> None:
        mention.line = line
        if self.section in OUTSIDE or not mention.section:
            mention.section = self.section
        self.section_is_empty = False
        self.mentions.append(mention)
