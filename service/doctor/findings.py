"""What a check reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    #: A `problem` stops play now. A `warning` may later, or for some.
    level: Literal["ok", "warning", "problem"]
    fact: str
    advice: str = ""


def size_text(count: int) -> str:
    return f"{count / 1e9:,.1f} GB" if count >= 1e9 else f"{count / 1e6:,.1f} MB"
