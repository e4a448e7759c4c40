"""One line of a pasted list, read as a count, a card and perhaps a tag."""

import re
from collections.abc import Iterator

from projections.games.kit.decklist.entries import Mention
from projections.games.kit.decklist.names import CardNames
from projections.games.kit.decklist.vocabulary import is_section, section_name

# A count that is not a whole number is still taken, so that it is reported as such.
_NUMBER = r"[-+−]?\d+(?:\.\d*)?"
_COUNT_FIRST = (
    re.compile(rf"(?P<count>{_NUMBER}) ?(?:[xX×*][\s,;|:]+|[x×](?=[A-Z]))(?P<name>.+)"),
    re.compile(rf"[\"(\[]?[xX×]?(?P<count>{_NUMBER})[\")\]]?[\s,;|:]+(?:[-–—] )?(?P<name>.+)"),
)
_COUNT_LAST = re.compile(
    rf"(?P<name>.*?[^\s,;|:])[\s,;|:]+[\"(\[]?(?:[xX×] ?)?(?P<count>{_NUMBER})[xX×]?[\")\]]?"
)
# After a dash, `#` begins a version such as `#1 Fan`, and no comment.
_TAG = re.compile(r"\*\w{1,9}\*$|(?<![-–—])\s(?:#|//).*$|[(\[][^()\[\]]*[)\]](?: #?\d+\w?)?$")
_FURTHER_CELL = re.compile(r"[,;|\t][^,;|\t]*$")
_STARTS_AS_CELLS = re.compile(r'"?\d+"?[,;|\t]')
_MAX_TAGS = 8
#: Tags that cannot be a card's version: marks, comments, set codes and finishes.
_HARMLESS_TAG = re.compile(r"[*#/\s]|[(\[](?:[A-Z\d /#-]{1,12}|(?i:foil|promo|enchanted))[)\]]")


def has_count_first(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in _COUNT_FIRST)


def read_card_line(text: str, names: CardNames) -> Mention | None:
    """The first reading of the line that names a card, if any does."""
    for mention, version_may_be_missing in _readings(text, names):
        find = names.find if version_may_be_missing else names.find_full_name
        if find(mention.name):
            return mention
    return None


def misread_card_line(text: str) -> Mention:
    """What a line that names no card most likely meant, for the report."""
    if text.isdigit():
        return Mention("", text)
    while (tag := _TAG.search(text)) and tag.start() and _HARMLESS_TAG.match(tag[0]):
        text = text[: tag.start()].rstrip(" *")
    for pattern in (*_COUNT_FIRST, _COUNT_LAST):
        if match := pattern.fullmatch(text):
            return Mention(match["name"].strip('" *') or text, match["count"])
    return Mention(text)


def _readings(text: str, names: CardNames) -> Iterator[tuple[Mention, bool]]:
    """Each way to read a line, dropping one more trailing tag each time."""
    section, only_harmless_dropped = None, True
    for _ in range(_MAX_TAGS):
        for name, count in _splits(text, names):
            yield Mention(name, count, section=section), only_harmless_dropped
        tag = _TAG.search(text) or _TAG.search(text.rstrip(" *"))
        if not tag and _STARTS_AS_CELLS.match(text):
            tag = _FURTHER_CELL.search(text)
        if not tag or not tag.start():
            return
        if is_section(label := section_name(tag[0])):
            section = label
        elif not _HARMLESS_TAG.match(tag[0]):
            only_harmless_dropped = False
        text = text[: tag.start()].rstrip()


def _splits(text: str, names: CardNames) -> Iterator[tuple[str, str]]:
    counted = [match for pattern in _COUNT_FIRST if (match := pattern.fullmatch(text))]
    # A name may begin with a number, but a number alone on a line is never a card's alias.
    if names.find_full_name(text) if counted else not text.isdigit():
        yield text, "1"
    for match in filter(None, (*counted, _COUNT_LAST.fullmatch(text))):
        yield match["name"].strip(), match["count"]
