"""One way to write the symbols, quotes and dashes that sources write in many."""

import html
import re
import unicodedata

_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’ʼ´`", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
    | {"…": "...", "―": "—"}
)
_SYMBOLS = str.maketrans({"⟳": "{E}", "⬡": "{I}", "¤": "{S}", "⛉": "{W}", "◊": "{L}", "◇": "{L}"})
_PRINTED = {"{E}": "⟳", "{I}": "⬡", "{S}": "¤", "{W}": "⛉", "{L}": "◊"}
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\*\*|</?(?:b|i|em|strong)>", ""),
        (r"<([A-Z][\w +]*)>", r"\1"),
        (r"(?<=\w)(?=\{)|(?<=\})(?=\w)", " "),
        (r" ?(?:—|--) ?", " — "),
        (r" (?=[,)]|\.(?!\.))|(?<=\() ", ""),
    )
]


def plain_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).translate(_PUNCTUATION).split())


def plain_text(text: str) -> str:
    """Rules text on one line, with symbols as `{E} {I} {S} {W} {L}`."""
    text = plain_name(html.unescape(text)).translate(_SYMBOLS)
    text = re.sub(r"\{[eiswl]\}", lambda symbol: symbol[0].upper(), text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def with_symbols(text: str) -> str:
    """Plain text with its symbols as cards print them. `plain_text` undoes this."""
    return re.sub(r"\{[EISWL]\}", lambda symbol: _PRINTED[symbol[0]], text)
