"""Mending lorcana-api's slips of typography. No word is changed, added or dropped."""

import re

_CLASSIFICATIONS = (
    "ally|captain|detective|dreamborn|floodborn|hero|inventor|king|knight|musketeer|pirate"
    "|prince|princess|puppy|queen|racer|robot|sorcerer|storyborn|villain"
)
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        # The colon that it puts after an ability's name, caught inside a cost or a keyword.
        (r"(?<=\d): ?(?=\{[iI]\})", " "),
        (r"(?<=[\d}]): ?(?=\()", " "),
        (r"(?<=\}),(?=\S)", ", "),
        (r"(?<=[a-z] -) (?=\d+ ?\{[swlSWL]\})", ""),
        (r"\A\s*- (?=[A-Z])", ""),
        (r"^\{(?=A character)", "("),
        # A reminder that lacks one of its brackets.
        (r"(\([^()\n]*\.)\s*\Z", r"\1)"),
        (r"^([^()\n]*(?:\.|\+\d)) ([A-Z][^().\n]*\.\))\s*\Z", r"\1 (\2"),
        # No rule ends in these marks, so they end a name.
        (r"^([A-Z][^.{(\n]{1,40}[!?]) (?=[A-Z][a-z](?!.*(?::| - )))", r"\1 - "),
    )
]
_LOWER_CASE_CLASSIFICATION = re.compile(rf"\b(?:{_CLASSIFICATIONS})(?=\s+characters?\b)")


def tidied(text: str) -> str:
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return _LOWER_CASE_CLASSIFICATION.sub(lambda word: word[0].title(), text)
