"""Text as people save it: any common encoding, and names however they are spelt."""

import codecs
import re
import unicodedata

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_APOSTROPHES = re.compile("['‘’‛`´ʼʻ′]")
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_WORD = re.compile(r"[^\W_]+")


def decode_text(data: bytes) -> str:
    """The text of a file. It never fails: a byte that fits no encoding becomes U+FFFD."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def name_words(name: str) -> list[str]:
    """The words of a name, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", name)).casefold()
    return _WORD.findall(_ACCENTS.sub("", letters).translate(_PLAIN_LETTERS))
