"""A parsed phrase, and the error for one whose meaning is not certain."""

import re
from collections.abc import Iterator
from typing import NoReturn

from lark import Token, Tree

_NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_NUMBER = re.compile(rf"\d+|\b(?:{'|'.join(_NUMBER_WORDS)})\b")


class NotUnderstoodError(Exception):
    """Its message is the words that stopped the reading."""


class Node:
    """A rule of the grammar with what it matched. A terminal is a node with no children."""

    def __init__(self, parsed: Tree[Token] | Token) -> None:
        self.children: list[Node] = []
        if isinstance(parsed, Token):
            self.name, self.text = parsed.type, str(parsed)
        else:
            self.children = [Node(child) for child in parsed.children]
            self.name, self.text = str(parsed.data), " ".join(c.text for c in self.children)
        self.words = self.text.lower()

    @property
    def first(self) -> "Node":
        return self.children[0]

    def all(self, *names: str) -> list["Node"]:
        return [child for child in self.children if child.name in names]

    def get(self, *names: str) -> "Node | None":
        return next((child for child in self.children if child.name in names), None)

    def __getitem__(self, name: str) -> "Node":
        return self.get(name) or self.refuse()

    def __contains__(self, name: str) -> bool:
        return self.get(name) is not None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def says(self, *phrases: str) -> bool:
        """Whether any of these is among its words."""
        return any(f" {phrase} " in f" {self.words} " for phrase in phrases)

    @property
    def number(self) -> int:
        """The first number in it, in digits or words, with a leading minus sign."""
        found = _NUMBER.search(self.words) or self.refuse()
        value = _NUMBER_WORDS.get(found[0]) or int(found[0])
        return -value if self.text[0] in "-−–" else value

    def refuse(self) -> NoReturn:
        raise NotUnderstoodError(re.sub(r" (?=[,.']|$)", "", self.text))

    def require(self, holds: object) -> None:
        if not holds:
            self.refuse()
