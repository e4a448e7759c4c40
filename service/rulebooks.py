"""A game's rules as HTML, with an anchor for each rule's id."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

from projections.games.kit.guide import RULE_ID, read_rules
from projections.games.registry import all_games


class Rulebook(NamedTuple):
    html: str
    ids: list[str]


@cache
def rulebook(package: str | None) -> Rulebook:
    """Markup in the source is escaped. Where several rows begin with an id, the first states it."""
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(read_rules(package))
    stated: dict[str, Token] = {}
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            token.attrSet("id", _slug(tokens[place + 1].content))
        elif token.type == "inline" and tokens[place - 2].type == "tr_open":
            for rule in RULE_ID.findall(token.content):
                stated.setdefault(rule, token)
    for token in tokens:
        if token.children:
            token.children = list(_with_links(token, stated))
    return Rulebook(markdown.renderer.render(tokens, markdown.options, {}), list(stated))


@cache
def games_by_prefix() -> dict[str, str]:
    """The id of the game whose rules begin with, say, `DV`."""
    return {
        rule.partition("-")[0]: game.id
        for game in reversed(all_games())
        for rule in RULE_ID.findall(read_rules(game.guide_package))
    }


def _slug(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _with_links(inline: Token, stated: dict[str, Token]) -> Iterator[Token]:
    """Ids become links. A link to the manual, which is not served, is left as its text."""
    is_dropped = False
    for child in inline.children or ():
        if child.type == "link_open":
            is_dropped = not str(child.attrGet("href")).startswith(("#", "https://"))
        if child.type == "text":
            yield from _cited(child.content, inline, stated)
        elif not (is_dropped and child.type in ("link_open", "link_close")):
            yield child


def _cited(text: str, inline: Token, stated: dict[str, Token]) -> Iterator[Token]:
    for part in re.split(f"({RULE_ID.pattern})", text):
        words = Token("text", "", 0, content=part)
        if part not in stated:
            yield words
            continue
        link = Token("link_open", "a", 1, attrs={"href": f"#{part}"})
        if stated[part] is inline:
            link.attrSet("id", part)
        yield from (link, words, Token("link_close", "a", -1))
