"""A tournament's news as Discord's Execute Webhook takes it: plain text that mentions nobody."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from projections.tournament import records
from projections.tournament.events import Fact
from projections.tournament.story import tell

_LONGEST_CONTENT = 2000
#: A webhook may post only so fast, and other news waits behind a round's pairings.
_MOST_MESSAGES_A_ROUND = 5
_SUPPRESS_EMBEDS = 1 << 2
_HOSTS = re.compile(r"(?:\w+\.)?discord(?:app)?\.com")
#: Markdown anywhere, the colon of a link or an emoji, and what starts a list.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|:(?=\S)|^[ \t]*(?:[-+]|\d+\.)", re.MULTILINE)


def is_discord(url: str) -> bool:
    return _HOSTS.fullmatch(urlsplit(url).hostname or "") is not None


def confirmed(url: str) -> str:
    """Without `wait`, Discord answers with success even for a message that it did not save."""
    parts = urlsplit(url)
    query = dict(parse_qsl(parts.query)) | {"wait": "true"}
    return parts._replace(query=urlencode(query)).geturl()


def escaped(text: str) -> str:
    """Text that Discord shows as it is. A zero-width space keeps `@here` from looking live."""
    plain = _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", text)
    return plain.replace("@", "@\u200b")


def messages(fact: Fact, record: Mapping[str, str]) -> list[dict[str, Any]]:
    """One for most news, several for a large round, and none for words that were taken back."""
    sentence = tell(fact, record)
    if not sentence:
        return []
    lines = [f"**{escaped(record.get(records.NAME, '').strip())}**", escaped(sentence)]
    if fact["type"] == "round_published":
        lines += [escaped(_pairing(table, record)) for table in fact["tables"]]
    contents = list(_packed(lines))
    if len(contents) > _MOST_MESSAGES_A_ROUND:
        contents[_MOST_MESSAGES_A_ROUND - 1 :] = ["The other tables are on the event's page."]
    return [
        {"content": content, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
        for content in contents
    ]


def _pairing(table: Mapping[str, Any], record: Mapping[str, str]) -> str:
    first = records.player_name(record, table["a"])
    if table["b"] is None:
        return f"Bye: {first}"
    return f"Table {table['table']}: {first} v {records.player_name(record, table['b'])}"


def _packed(lines: Iterable[str]) -> Iterator[str]:
    """Whole lines, as many to a message as fit. Names and announcements are far shorter."""
    content = ""
    for line in lines:
        longer = f"{content}\n{line}" if content else line
        # An emoji may be counted as the two halves that UTF-16 makes of it.
        if len(longer.encode("utf-16-le")) // 2 > _LONGEST_CONTENT:
            yield content
            longer = line
        content = longer
    yield content
