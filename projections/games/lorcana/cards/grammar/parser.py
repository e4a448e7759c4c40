"""Parsing a paragraph with lark's LALR tables, following every way to split it into terminals."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files

from lark import Lark, Token
from lark.exceptions import UnexpectedToken
from lark.lexer import Lexer
from lark.parsers.lalr_interactive_parser import InteractiveParser

from projections.games.lorcana.cards.grammar.syntax import Node, NotUnderstoodError

LONGEST_PARAGRAPH = 600
#: Real paragraphs need a few hundred at most.
_MOST_TOKENS_TRIED = 4000
_WORDS_QUOTED = 8
_CLASS_TERMINALS = ("CLASS", "CLASS_NOUN", "LONG_CLASS")
_SENTENCE_START = re.compile(r"(^|[.—–•\":-] ?)$")
#: At the start of a sentence a capital says nothing, so only these count as classifications.
COMMON_CLASSES = frozenset(
    {
        "Storyborn", "Dreamborn", "Floodborn", "Hero", "Villain", "Ally", "Mentor", "Prince",
        "Princess", "King", "Queen", "Sorcerer", "Pirate", "Captain", "Knight", "Inventor",
        "Alien", "Broom", "Deity", "Detective", "Dragon", "Fairy", "Hyena", "Madrigal",
        "Musketeer", "Puppy", "Racer", "Seven Dwarfs", "Titan", "Colossus", "Dinosaur",
        "Entangled", "Gargoyle", "Ghost", "Giant", "Hunny", "Illusion", "Robot", "Super", "Tigger",
        "Whisper",
    }
)  # fmt: skip


class _NoLexer(Lexer):
    """Tokens are fed by `_Grammar.readings`."""

    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, lexer_state: object, parser_state: object) -> Iterator[Token]:
        return iter(())


class _Grammar:
    def __init__(self) -> None:
        source = (files("projections.games.lorcana.cards.grammar") / "rules.lark").read_text(
            "utf-8"
        )
        self._lark = Lark(
            source, parser="lalr", lexer=_NoLexer, keep_all_tokens=True, maybe_placeholders=False
        )
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._common_words: set[str] = set()
        for terminal in self._lark.terminals:
            pattern = terminal.pattern.to_regexp()
            is_proper = terminal.name in (*_CLASS_TERMINALS, "NAME")
            # A terminal may not end in the middle of a word.
            whole = rf"(?:{pattern})(?:(?<!\w)|(?!\w))"
            self._patterns[terminal.name] = re.compile(whole, 0 if is_proper else re.IGNORECASE)
            if not is_proper:
                self._common_words.update(re.findall(r"[a-z]+", pattern))

    def _is_class(self, text: str, found: re.Match[str], own: Collection[str]) -> bool:
        word = found[0]
        if word in own:
            return True
        if _SENTENCE_START.search(text, max(found.start() - 2, 0), found.start()):
            return word in COMMON_CLASSES
        parts = word.split()
        if len(parts) > 1:
            # Two words are one classification only if neither is known as one by itself.
            return word in COMMON_CLASSES or all(
                part not in COMMON_CLASSES and part.lower() not in self._common_words
                for part in parts
            )
        return self._common_words.isdisjoint((word.lower(), word.lower().removesuffix("s")))

    def _next_tokens(
        self, parser: InteractiveParser, text: str, at: int, own: Collection[str]
    ) -> list[tuple[Token, int]]:
        tokens = []
        for name in parser.parser_state.parse_conf.states[parser.parser_state.position]:
            found = name in self._patterns and self._patterns[name].match(text, at)
            if found and (name not in _CLASS_TERMINALS or self._is_class(text, found, own)):
                tokens.append(
                    (Token(name, found[0]), found.end() + text.startswith(" ", found.end()))
                )
        return tokens

    def _resume(self, tokens: tuple[Token, ...]) -> InteractiveParser:
        """Lark builds its trees in place, so a fork starts afresh instead of copying them."""
        parser = self._lark.parse_interactive("")
        for token in tokens:
            parser.feed_token(token)
        return parser

    def readings(self, text: str, own: Collection[str]) -> list[Node]:
        trees, furthest = [], 0
        forks: list[tuple[tuple[Token, ...], int]] = [((), 0)]
        tried = 0
        while forks:
            tokens, at = forks.pop()
            try:
                parser = self._resume(tokens)
                while options := self._next_tokens(parser, text, at, own):
                    furthest = max(furthest, at)
                    tried += len(options)
                    if tried > _MOST_TOKENS_TRIED:
                        raise NotUnderstoodError(_excerpt(text, 0))
                    (token, at), *others = options
                    forks += [((*tokens, other), end) for other, end in others]
                    tokens += (token,)
                    parser.feed_token(token)
                furthest = max(furthest, at)
                if at == len(text):
                    trees.append(Node(parser.feed_token(Token("$END", ""))))
            except UnexpectedToken:
                continue
        if not trees:
            raise NotUnderstoodError(_excerpt(text, furthest if furthest < len(text) else 0))
        return trees


def _excerpt(text: str, start: int) -> str:
    words = text[start:].split()
    return " ".join(words[:_WORDS_QUOTED])[:200] + (" …" if len(words) > _WORDS_QUOTED else "")


_grammar = cache(_Grammar)


def readings(paragraph: str, own_classes: Collection[str] = ()) -> list[Node]:
    """Every way to parse it. Raises `NotUnderstoodError` with the words where all of them fail.

    `own_classes` are classifications that the card itself shows to exist.
    """
    text = " ".join(paragraph.split())
    if len(text) > LONGEST_PARAGRAPH:
        raise NotUnderstoodError(f"{_excerpt(text, 0)} (over {LONGEST_PARAGRAPH} characters)")
    return _grammar().readings(text, own_classes)
