"""Deck codes as Pixelborn and Inktable write them, and links to decks."""

import base64
import binascii
import re
from urllib.parse import unquote

from projections.games.kit.decklist.entries import Mention, check_length
from projections.games.kit.text import decode_text

_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{8,}={0,2}")
_ENTRY = re.compile(r"([^$\n]+)\$(\d+)")
_LINK = re.compile(r"<?(?:https?://|www\.|[a-z0-9-]+(?:\.[a-z]{2,})+/)\S*", re.IGNORECASE)
_COMMENT = ("#", "//")


def read_code(text: str) -> list[Mention] | None:
    """`Name_Version$4|…`: bare, in base64, or in a link's query. None for any other text."""
    lines = [line.strip().strip('"') for line in text.splitlines()]
    lines = [line for line in lines if line and not line.startswith(_COMMENT)]
    # Mail programs wrap a long code, and people put a title above it.
    for kept in (lines, lines[1:]):
        joined = "".join(kept)
        is_one_link = len(kept) == 1 and _LINK.fullmatch(joined)
        codes = re.findall(r"[?&#]\w+=([^&#]+)", joined) if is_one_link else [joined]
        bare = [joined] if len(kept) == 1 else []
        for plain in (*bare, *(_decoded(unquote(code)) for code in codes)):
            entries = [_ENTRY.fullmatch(entry.strip()) for entry in plain.rstrip("|").split("|")]
            if all(entries) and (kept is lines or not re.match(r"\d", lines[0])):
                check_length(len(entries), "entries")
                return [Mention(e[1].replace("_", " - "), e[2]) for e in entries if e]
    return None


def is_link(text: str) -> bool:
    """Whether it is one link and nothing else, and the link does not hold the deck itself."""
    return _LINK.fullmatch(text.strip()) is not None and read_code(text) is None


def has_link(text: str) -> bool:
    """Whether a line ends in one."""
    return any(_LINK.fullmatch(line.split()[-1]) for line in text.splitlines() if line.strip())


def _decoded(code: str) -> str:
    if not _BASE64.fullmatch(code):
        return ""
    try:
        return decode_text(base64.b64decode(f"{code}==", altchars=b"-_"))
    except binascii.Error:
        return ""
