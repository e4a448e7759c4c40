"""Refusing translations: the rules grammar reads English only."""

import re
from collections.abc import Sequence

from projections.games.kit.cards import CardFileError
from projections.games.lorcana.cardfiles.printing import Printing

_LANGUAGES = {"de": "German", "fr": "French", "it": "Italian", "ja": "Japanese", "zh": "Chinese"}
_TRANSLATED_TYPES = {"charakter": "de", "personnage": "fr", "personaggio": "it"}
_ENGLISH = re.compile(
    r"\b(the|this|you|your|their|chosen|each|all|cards?|characters?|damage|lore)\b", re.IGNORECASE
)
#: A shorter text may be a bare keyword, which shows no language.
_TELLING_LENGTH = 40


def english_only(printings: Sequence[Printing]) -> list[Printing]:
    """The English printings of a file, which must have some."""
    english = [printing for printing in printings if _language(printing) == "en"]
    unlabelled = [_language(printing) for printing in printings if not printing.language]
    translated = [code for code in unlabelled if code != "en"]
    if translated or not english:
        code = translated[0] if translated else _language(printings[0])
        raise _refusal(_LANGUAGES.get(code, f"the language {code!r}"))
    texts = [" ".join(printing.paragraphs) for printing in english]
    telling = [text for text in texts if len(text) >= _TELLING_LENGTH]
    if sum(not _ENGLISH.search(text) for text in telling) > len(telling) / 2:
        raise _refusal("another language")
    return english


def _language(printing: Printing) -> str:
    if printing.language:
        return printing.language[:2].lower()
    return _TRANSLATED_TYPES.get("".join(printing.types).lower(), "en")


def _refusal(language: str) -> CardFileError:
    return CardFileError(
        f"The cards are in {language}. English is the only language that can be imported."
    )
