"""Refusing translations: the rules grammar reads English only."""

import re
from collections.abc import Sequence

from projections.games.kit.cards import CardFileError
from projections.games.lorcana.cards.files.record import Record

_LANGUAGES = {"de": "German", "fr": "French", "it": "Italian", "ja": "Japanese", "zh": "Chinese"}
_TRANSLATED_TYPES = {"charakter": "de", "personnage": "fr", "personaggio": "it"}
_ENGLISH = re.compile(
    r"\b(the|this|you|your|their|chosen|each|all|cards?|characters?|damage|lore)\b", re.IGNORECASE
)
#: A shorter text may be a bare keyword, which shows no language.
_TELLING_LENGTH = 40


def english_only(records: Sequence[Record]) -> list[Record]:
    """The English records of a file, which must have some."""
    english = [record for record in records if _language(record) == "en"]
    unlabelled = [_language(record) for record in records if not record.language]
    translated = [code for code in unlabelled if code != "en"]
    if translated or not english:
        code = translated[0] if translated else _language(records[0])
        raise _refusal(_LANGUAGES.get(code, f"the language {code!r}"))
    texts = [" ".join(record.paragraphs) for record in english]
    telling = [text for text in texts if len(text) >= _TELLING_LENGTH]
    if sum(not _ENGLISH.search(text) for text in telling) > len(telling) / 2:
        raise _refusal("another language")
    return english


def _language(record: Record) -> str:
    if record.language:
        return record.language[:2].lower()
    return _TRANSLATED_TYPES.get("".join(record.types).lower(), "en")


def _refusal(language: str) -> CardFileError:
    return CardFileError(
        f"The cards are in {language}. English is the only language that can be imported."
    )
