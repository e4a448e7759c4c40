"""A JSON or YAML file as plain data that remembers its lines.

The data is built from the parser's events, so no tag can construct an object, the limits apply
as it is read, and every scalar stays text: a character called No or 1984 keeps that name.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypeAlias

import yaml

from projections.games.expedition.cards.catalog import Path
from projections.games.kit.cards import Problem
from projections.games.kit.text import binary_kind, decode_text

MAX_BYTES = 256 * 1024
MAX_DEPTH = 16
#: An alias counts for all that it stands for.
MAX_VALUES = 20_000

Data: TypeAlias = "dict[str, Data] | list[Data] | str | None"

_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader
_NULLS = ("", "~", "null", "Null", "NULL")
_PLAIN_TAGS = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_ESCAPED_PAIR = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)
_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_TAB_INDENT = re.compile(r" *\t")
#: What comes along when a file is pasted from a chat, or kept in an editor that allows comments.
_FENCE_OR_COMMENT = re.compile(r"^(?:```| *//).*", re.MULTILINE)
_GAP = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


class DocumentError(ValueError):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.problem = Problem(message, line=line)


@dataclass
class Document:
    data: Data = None
    lines: dict[Path, int] = field(default_factory=dict)

    def problem(self, path: Path, message: str, suggestions: tuple[str, ...] = ()) -> Problem:
        """A mistake at a path, on the line of the nearest part of it that the file spells out."""
        parts = (path[:length] for length in range(len(path), -1, -1))
        line = next((self.lines[part] for part in parts if part in self.lines), None)
        steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
        place = f"{steps.lstrip('.')}: " if path else ""
        return Problem(f"{place}{message}.", line=line, suggestions=suggestions)


def read_document(source: str | bytes) -> Document:
    """Raises `DocumentError`."""
    text = _text_of(source)
    try:
        return _Builder(yaml.parse(text, Loader=_LOADER)).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = error.context_mark
        cause = f"{error.problem}" + (f" ({error.context}, line {begun.line + 1})" if begun else "")
        if any(map(_TAB_INDENT.match, text.split("\n")[line - 1 : line])):
            cause = "indent with spaces, since YAML forbids tabs"
        raise DocumentError(f"This is not valid JSON or YAML: {cause}.", line) from error
    except UnicodeDecodeError as error:
        # libyaml lets a tag's %-escapes spell bytes that are no text.
        raise DocumentError("A YAML tag in the file is not allowed; remove it.") from error


def _text_of(source: str | bytes) -> str:
    if len(source) > MAX_BYTES:
        raise DocumentError(f"The file is larger than {MAX_BYTES // 1024} KB.")
    if isinstance(source, bytes):
        if kind := binary_kind(source):
            raise DocumentError(f"This is {kind}; save it as JSON or YAML.")
        source = decode_text(source)
    text = re.sub("\r+\n?", "\n", source).lstrip("\ufeff").rstrip("\x1a\x00")
    if stray := _NOT_TEXT.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise DocumentError(f"The character U+{ord(stray[0]):04X} is not text; remove it.", line)
    text = _FENCE_OR_COMMENT.sub("", text.replace("\u00a0", " "))
    if text.lstrip().startswith(("{", "[")):
        # The two things that JSON allows and YAML does not.
        text = _ESCAPED_PAIR.sub(lambda pair: str(json.loads(f'"{pair[0]}"')), text)
        text = text.replace("\t", " ")
    return text


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self._events = events
        self._lines: dict[Path, int] = {}
        self._anchors: dict[str, tuple[Data, int]] = {}
        self._values = 0

    def document(self) -> Document:
        document = Document(lines=self._lines)
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            value = self._value(event, ())
            if value is not None and document.data is not None:
                raise DocumentError("The file holds a second document; join them.", _line(event))
            document.data = document.data if value is None else value
        return document

    def _value(self, event: yaml.Event, path: Path) -> Data:
        self._lines.setdefault(path, _line(event))
        if len(path) > MAX_DEPTH:
            raise DocumentError(f"The file nests more than {MAX_DEPTH} deep.", _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            raise DocumentError(f"The tag {event.tag[:60]} is not allowed.", _line(event))
        before = self._values
        self._count(1, event)
        value: Data
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else _one_line(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, index)) for index, item in enumerate(self._items())]
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _alias(self, event: yaml.AliasEvent) -> Data:
        if event.anchor not in self._anchors:
            raise DocumentError("This alias names no finished anchor.", _line(event))
        value, size = self._anchors[event.anchor]
        self._count(size, event)
        return value

    def _mapping(self, path: Path) -> Data:
        """Keys lose their case, and `<<` merges as YAML has it."""
        own: dict[str, Data] = {}
        for event in self._items():
            if not isinstance(event, yaml.ScalarEvent):
                raise DocumentError("A key must be plain text.", _line(event))
            key = re.sub(r"[\s-]+", "_", event.value.strip().casefold())[:60]
            if key in own:
                raise DocumentError(f"The key {key} is given twice.", _line(event))
            self._lines[(*path, key)] = _line(event)
            own[key] = self._value(next(self._events), (*path, key))
        merged = own.pop("<<", [])
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                raise DocumentError("Only mappings can be merged.", self._lines[(*path, "<<")])
            own = {**base, **own}
        return own

    def _items(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _count(self, values: int, event: yaml.Event) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            message = (
                f"The file holds more than {MAX_VALUES:,} values, counting what aliases repeat."
            )
            raise DocumentError(message, _line(event))


def _one_line(text: str) -> str:
    return _GAP.sub(" ", unicodedata.normalize("NFC", text)).strip()


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
