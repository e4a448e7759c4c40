"""Decks in XML, as LackeyCCG, Cockatrice and OCTGN save them."""

import re
from xml.parsers import expat

from projections.games.kit.decklist.entries import Mention, UnreadableListError, check_length
from projections.games.kit.decklist.vocabulary import section_name

_SECTION_TAGS = {"superzone", "zone", "section"}
# LackeyCCG does not escape the ampersands in names.
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,8};)")


def read_xml(text: str) -> list[Mention]:
    document = text.lstrip()
    reader = _Reader(lines_above=text.count("\n", 0, len(text) - len(document)))
    try:
        reader.parser.Parse(_BARE_AMPERSAND.sub("&amp;", document), True)
    except expat.ExpatError as error:
        message = f"The deck list is not valid XML: {expat.ErrorString(error.code)}."
        raise UnreadableListError(message, error.lineno + reader.lines_above) from error
    return reader.mentions


class _Reader:
    def __init__(self, lines_above: int) -> None:
        self.lines_above = lines_above
        self.mentions: list[Mention] = []
        self.section: str | None = None
        self.open_tags: list[str] = []
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = self._text
        self.parser.EntityDeclHandler = self._refuse_entities

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.open_tags.append(tag.lower())
        fields = {key.lower(): value for key, value in attributes.items()}
        if tag.lower() in _SECTION_TAGS:
            self.section = section_name(fields.get("name", "")) or None
        elif tag.lower() == "card":
            count = fields.get("qty", fields.get("quantity", fields.get("number", "1")))
            line = self.parser.CurrentLineNumber + self.lines_above
            self.mentions.append(Mention(fields.get("name", ""), count, line, self.section))
            check_length(len(self.mentions), "entries")

    def _end(self, _tag: str) -> None:
        if self.open_tags.pop() in _SECTION_TAGS:
            self.section = None

    def _text(self, text: str) -> None:
        if self.open_tags[-1:] == ["card"] or self.open_tags[-2:] == ["card", "name"]:
            self.mentions[-1].name += text

    def _refuse_entities(self, *_declaration: object) -> None:
        raise UnreadableListError("A deck list in XML may not declare entities.")
