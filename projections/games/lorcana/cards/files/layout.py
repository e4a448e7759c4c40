"""Finding where one ability ends and the next begins."""

import re
from collections.abc import Sequence
from itertools import pairwise

from projections.games.lorcana.cards.files.rulestext import starts_with_keyword, without_name
from projections.games.lorcana.cards.files.typography import plain_text

# Some records hold a backslash and an `n` in place of a line break.
_LINE_BREAK = re.compile(r"[\r\n]|\\n|<br ?/?>")
_BULLET = re.compile(r"[•·] ?|[-*—] (?=[A-Z])|-(?=[A-Z])")
# `Whenever they quest this turn` and `At the end of the turn` go on from an earlier sentence.
_OPENS_ABILITY = re.compile(
    r"(?:When|While|During|At the|Once)(?![^,]*\b(?:they|(?:this|that|the) turn)\b)"
    r"|\{E\}|\d+ \{I\}|Banish this \w+ [-—]"
)
_NAME_AFTER_SENTENCE = re.compile(r"(?<=[a-z}][.)]) (?=[A-Z][A-Z']+\b[^a-z]* (?:[A-Z][a-z]|\{))")
_UNKNOWN_KEYWORD = re.compile(r"[A-Z][a-z]+(?: \+?\d+)?")
_SENTENCE_ENDS = (".", "!", "?", ")", '"')


def cut_at_sections(full_text: str, sections: Sequence[str]) -> list[str]:
    """A card's whole text, cut where its source says that abilities are.

    Words that only the whole text has, or only a section, are kept as well.
    """
    parts = [part for section in sections if (part := " ".join(_lines(section)))]
    if not parts:
        return split_lines(full_text)
    whole = " ".join(_lines(full_text))
    cuts, unplaced = {0, len(whole)}, []
    free = whole
    for part in sorted(parts, key=len, reverse=True):
        start = free.find(part)
        if start < 0:
            unplaced.append(part)
        else:
            cuts |= {start, start + len(part)}
            free = free[:start] + "\n" * len(part) + free[start + len(part) :]
    edges = sorted(cuts)
    pieces = [whole[start:end].strip(", ") for start, end in pairwise(edges)]
    extra = [part for part in parts if part in unplaced and _letters(part) not in _letters(whole)]
    return _with_bullets_joined([piece for piece in pieces if piece] + extra)


def _with_bullets_joined(pieces: Sequence[str]) -> list[str]:
    """The options of "Choose one:" belong to it, even where a source lists them apart."""
    return "\n".join(pieces).replace("\n•", " •").splitlines()


def is_contradicted(full_text: str, sections: Sequence[str]) -> bool:
    """Whether each has words that the other lacks, as when only one of them was corrected."""
    rest, unplaced = _letters(" ".join(_lines(full_text))), False
    for part in sorted((_letters(" ".join(_lines(s))) for s in sections), key=len, reverse=True):
        unplaced |= part not in rest
        rest = rest.replace(part, "", 1)
    return unplaced and bool(rest)


def split_lines(text: str, is_action: bool = False) -> list[str]:
    """One paragraph a line, except for lines that carry on the one before."""
    paragraphs: list[str] = []
    for line in _NAME_AFTER_SENTENCE.sub("\n", "\n".join(_lines(text))).splitlines():
        if paragraphs and (
            _continues(paragraphs[-1], line)
            or (is_action and _is_effect(paragraphs[-1]) and _is_effect(line))
        ):
            paragraphs[-1] += f" {line}"
        else:
            paragraphs.append(line)
    return paragraphs


def _lines(text: str) -> list[str]:
    lines = filter(None, map(plain_text, _LINE_BREAK.split(text)))
    return [
        f"• {line[bullet.end() :]}" if index and (bullet := _BULLET.match(line)) else line
        for index, line in enumerate(lines)
    ]


def _continues(paragraph: str, line: str) -> bool:
    if line[0] == "•" or line[0].islower() or paragraph.count("(") > paragraph.count(")"):
        return True
    if line[0] == "(":
        return not paragraph.endswith(")")
    if starts_with_keyword(paragraph) or _UNKNOWN_KEYWORD.fullmatch(paragraph):
        return False
    if not paragraph.endswith(_SENTENCE_ENDS):
        return True
    if starts_with_keyword(line) or without_name(line) != line or _OPENS_ABILITY.match(line):
        return False
    # Where abilities have names, a sentence without one belongs to the ability above it.
    return without_name(paragraph) != paragraph


def _is_effect(text: str) -> bool:
    """An Action has one effect, whose sentences may refer to each other."""
    is_about_playing = text[0] == "(" or re.search(
        r"\b(?:this (?:action|song)|this for free)\b", text
    )
    return not (is_about_playing or starts_with_keyword(text) or without_name(text) != text)


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text).lower()
