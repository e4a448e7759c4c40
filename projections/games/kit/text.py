"""Text as people save it: any common encoding, and names however they are spelt."""

import codecs
import re
import unicodedata

import charset_normalizer

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE_BYTES = 2**16
#: What spreadsheets write on Western Windows, on a Mac, in Central Europe and for MS-DOS.
_LATIN_ENCODINGS = ("cp1252", "mac_roman", "cp1250", "cp850")
_OTHER_ENCODINGS = ["cp1251", "cp1253", "cp932", "gb18030", "cp949", "big5"]
_USUAL_SIGNS = frozenset("‘’“”–—…•·€×°´«»\u00a0")
_SIGN_INSIDE_WORD = re.compile(r"[a-z](?:[‘“”–—…•·«»\u00a0]|’(?!s\b|t\b|ll|re|ve|d\b|m\b))[a-z]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")

_BINARY_KINDS = {
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a gzip archive",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF-": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"{\\rtf": "a rich-text document",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")

_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_APOSTROPHES = re.compile("['‘’‛`´ʼʻ′]")
_ACCENTS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufeff]")
_WORD = re.compile(r"[^\W_]+")


def decode_text(data: bytes) -> str:
    """The text of a file. It never fails: a byte that fits no encoding becomes U+FFFD."""
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if encoding := marked or _unmarked_utf16(data[:_SAMPLE_BYTES]):
        return data.decode(encoding, "replace").lstrip("\ufeff")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        start = max(0, error.start - _SAMPLE_BYTES // 2)
    sample = data[data.rfind(b"\n", 0, start) + 1 :] if start else data
    return data.decode(_legacy_encoding(sample[:_SAMPLE_BYTES]), "replace")


def binary_kind(data: bytes) -> str | None:
    """What a file is, in words, if it is not plain text."""
    for start, kind in _BINARY_KINDS.items():
        if data.startswith(start):
            return kind
    sample = decode_text(data[:4096])
    return "binary data" if len(_CONTROL.findall(sample)) > 2 + len(sample) // 50 else None


def fold(text: str) -> str:
    """Text without case, accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    return letters if letters.isascii() else _ACCENTS.sub("", letters).translate(_PLAIN_LETTERS)


def name_words(name: str) -> list[str]:
    """The words of a name, without case, accents or punctuation."""
    return _WORD.findall(fold(name))


def _unmarked_utf16(sample: bytes) -> str | None:
    """In UTF-16, every ASCII character has a zero byte, always on the same side."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) < max(2, len(sample) // 16, 4 * min(even, odd)):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _legacy_encoding(sample: bytes) -> str:
    as_utf8 = _NOT_ASCII.findall(sample.decode(errors="replace"))
    if as_utf8.count("\ufffd") * 4 <= len(as_utf8):
        return "utf-8"  # Damaged or cut off, but UTF-8 all the same.
    # Latin scripts have an accent here and there; in others, such bytes come in runs.
    runs = re.findall(rb"[\x80-\xff]+", sample)
    if sum(len(run) for run in runs if len(run) > 2) * 2 > sum(map(len, runs)):
        match = charset_normalizer.from_bytes(sample, cp_isolation=_OTHER_ENCODINGS).best()
        if match:
            return match.encoding
    # General detectors misjudge short lists of names, so take the least odd Latin reading.
    return min(_LATIN_ENCODINGS, key=lambda name: _oddness(sample.decode(name, "replace")))


def _oddness(text: str) -> int:
    """How many of its characters stand where no writer would put them."""
    oddness = len(_SIGN_INSIDE_WORD.findall(text))
    for match in _NOT_ASCII.finditer(text):
        letter = match[0]
        before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
        if not letter.isalpha() or letter in "ƒˆªºµ":
            oddness += 0 if letter in _USUAL_SIGNS else 2
        elif letter.isupper():
            oddness += 2 * (before.islower() or (before.isupper() and after.islower()))
        else:
            oddness += 2 * after.isupper() + (not before.isalpha())
    return oddness
