"""Printed paragraphs reduced to their rules. What might be a rule is always kept."""

import re
from collections.abc import Iterator, Sequence

from projections.games.lorcana.cards.files.typography import plain_text, with_symbols
from projections.games.lorcana.cards.printings import Paragraph

_KNOWN_KEYWORD = (
    r"(?:Bodyguard|Evasive|Reckless|Rush|Support|Ward|Alert|Vanish|(?:Challenger|Resist):? ?\+ ?\d+"
    r"|(?:Singer|Sing Together|Shift|Boost):? \d+(?: \{I\})?)"
)
_KEYWORDS = re.compile(
    rf"{_KNOWN_KEYWORD}(?:, {_KNOWN_KEYWORD})*(?=[.:]?$|(?::| [-—])? ?\()"
    r"|Shift(?::| [-—]) [^(.]+?(?=\.?$|\.? ?\()"
    # A keyword that we do not know shows by its reminder.
    r"|[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}(?: \+?\d+(?: \{I\})?)?(?= \()"
)
#: Words that make an aside after a keyword a rule of its own.
_BEYOND_KEYWORD = r"being named|on top of (?:any|one of your (?:items|locations))"
_KEYWORD_REMINDER = re.compile(
    rf"[.:]?(?: [-—])? ?(?:\((?![^()]*(?:{_BEYOND_KEYWORD}))[^()]*\)\.?)?"
)
_UNBRACKETED_REMINDER = re.compile(rf"({_KNOWN_KEYWORD})(?::| [-—]) (.+)")
_SHIFT_ONTO_EITHER = re.compile(r"\((You may [^()]{,99} named [^()]{,60} or [^()]{,60})\)")
_SHIFT_BASE = re.compile(r"\(You may [^()]* on top of one of your ([^()]*?)\.?\)")
#: "Puppy Shift 3", or a plain Shift onto an item, with its reminder.
_SPECIAL_SHIFT = re.compile(
    r"(?P<kind>(?:[A-Z][a-z]+ ){1,3}|(?=[^()]*\([^()]* your items named ))"
    r"Shift:? (?P<cost>\d+)(?: \{I\})?(?:\.?$|(?::| [-—])? ?\((?P<reminder>[^()]*)\)\.?)"
)
_SPECIAL_BASE = re.compile(r"on top of (one of your .+?)(?:\.$|$|\. (?=At |If |They ))")
_BRACKETS = re.compile(r" ?\(([^()]*)\)")
_SONG_REMINDER = re.compile(
    r"\(?A character with cost \w+ or more (?:can|may) (?:\{E\} )?to (?:sing|play) this"
    r"(?: song)? for free\.?\)?\.? ?"
)
_WHO = r"(?:they|he|she|it|(?:this|that) character|(?:these|those) characters)"
_WHOM = r"(?:them|him|her|it|(?:this|that) (?:character|location|item)|th(?:e|o)se characters)"
#: The sentences that explain each keyword when an ability gives it.
_REMINDERS = {
    keyword: re.compile(pattern, re.IGNORECASE)
    for keyword, pattern in {
        "Alert": rf"{_WHO} can challenge as (?:if|though) {_WHO} had Evasive",
        "Boost": r"once during your turn, you may pay \d+ \{I\} to put the top card of your deck"
        rf" facedown under {_WHOM}",
        "Vanish": rf"when an opponent chooses {_WHOM} for an action, banish {_WHOM}",
        "Bodyguard": rf"{_WHO} may enter play exerted|an opposing character who challenges one of"
        r" your characters must choose (?:one|a character) with Bodyguard if able",
        "Challenger": rf"(?:(?:while|when) challenging, )?{_WHO} g(?:et|ain)s? \+\d+ \{{S\}}"
        r"(?: (?:while|when) challenging)?(?: for each [\w ]+)?",
        "Evasive": rf"only characters with Evasive can challenge {_WHOM}"
        rf"|{_WHO} can challenge characters with Evasive",
        "Reckless": rf"{_WHO} can't quest and must challenge (?:each turn )?if able",
        "Resist": rf"damage dealt\w? to {_WHOM} is reduced by \d+(?: for each [\w ]+)?",
        "Rush": rf"{_WHO} can challenge the turn {_WHO}(?:'re|'s| are| is) played",
        "Singer": rf"{_WHO} counts? as cost \d+ to sing songs",
        "Shift": r"you may pay \d+ \{I\} to play \w+ on top of one of your characters [\w ]+",
        "Support": rf"whenever {_WHO} quests?, you may add (?:their|his|her|its) \{{S\}}"
        r" to (?:another )?chosen character's \{S\} this turn",
        "Ward": rf"opponents can't choose {_WHOM}(?: except to challenge(?: {_WHOM})?)?",
    }.items()
}
#: These explain what follows from the rules in any case.
_GENERAL_REMINDER = re.compile(
    r"no damage is dealt in (?:that|the) challenge|this doesn't apply to singing songs",
    re.IGNORECASE,
)

_COST_START = (
    r"\{E\}|\d+ \{I\}"
    r"|(?i:(?:banish|discard|exert|choose|pay|put|return|remove|deal|reveal)"
    r" (?:this|an?|one|two|your|chosen|another|and|the top|up to|\d+)\b)"
)
_COST = re.compile(rf"^((?:{_COST_START})[^.:\"—•]*?)(?<![Oo]ne)(?::| -|(?<=\}})-) ?(?=[A-Z])")
_COST_IN_QUOTES = re.compile(r'("[^".]*\{[EI]\})(?::| ?-) ?(?=[A-Z])')
# A name in capitals ends where a sentence or a cost begins: `NAME A card`, `NAME 2 {I}`.
_CAPITALS = re.compile(
    r'(?:(?:Mc)?[^\sa-z{(•]+ )+?(?="?(?!Mc[A-Z]{2})[A-Z][a-z]|A [a-z]|(?:\d+ )?[{(])'
)
_TITLE = re.compile(r"([^{(•]{2,60}?)(?: ?: ?| [-—] ?|[-—] )(?=[A-Z{]|\d+ \{I\})")
_NOT_A_TITLE = re.compile(
    rf"{_COST_START}|(?i:shift\b|once (?:per|during)|during (?:your|an)|at the (?:start|end))"
)
_SMALL_WORDS = {"a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to", "with"}
_RULES_WORDS = re.compile(
    r"\b(?:character|card|item|location|action|song|turn|damage|lore|ink|inkwell|deck|hand|play"
    r"|player|opponent|chosen|choose|banish|discard|exert|ready|draw|quest|challenge|named"
    r"|copies|gain|get|if|when|whenever|while|\d+)s?\b",
    re.IGNORECASE,
)


def named_paragraphs(
    paragraphs: Sequence[str], ability_names: Sequence[str]
) -> tuple[Paragraph, ...]:
    """Each paragraph apart from its name. `ability_names` are those that the source marks."""
    names = sorted(filter(None, map(plain_text, ability_names)), key=len, reverse=True)
    return tuple(part for paragraph in paragraphs for part in _named(paragraph, names))


def _named(paragraph: str, names: Sequence[str]) -> Iterator[Paragraph]:
    _, rest = _leading_keywords(paragraph)
    name = next((name for name in names if rest.startswith(f"{name} ")), None)
    text = rest.removeprefix(name).lstrip() if name else without_name(rest)
    if text == rest or not paragraph.endswith(rest):
        yield Paragraph(text=with_symbols(paragraph))
        return
    if keywords := paragraph.removesuffix(rest).rstrip(", "):
        yield Paragraph(text=with_symbols(keywords))
    name = name or rest.removesuffix(text).rstrip(" :-—")
    yield Paragraph(name=with_symbols(name), text=with_symbols(text))


def rules_paragraphs(paragraphs: Sequence[Paragraph]) -> tuple[str, ...]:
    """One text an ability or keyword, without reminders."""
    texts = [text for paragraph in paragraphs for text in _rules(paragraph)]
    # Where nothing else gives a card several names, this reminder is the only place that does.
    if not any("being named" in text for text in texts):
        texts += _SHIFT_ONTO_EITHER.findall(
            " ".join(_plain([plain_text(p.text) for p in paragraphs]))
        )
    return tuple(texts)


def can_be_sung(paragraphs: Sequence[str]) -> bool:
    return any(_SONG_REMINDER.search(paragraph) for paragraph in paragraphs)


def shift_bases(paragraphs: Sequence[str]) -> list[str]:
    """What the reminders of Shift say that the card is played on: `characters named Pip`."""
    return [base for paragraph in _plain(paragraphs) for base in _SHIFT_BASE.findall(paragraph)]


def _plain(paragraphs: Sequence[str]) -> list[str]:
    """Without the special kinds of Shift, whose reminders the grammar reads."""
    return [paragraph for paragraph in paragraphs if not _SPECIAL_SHIFT.match(paragraph)]


def starts_with_keyword(paragraph: str) -> bool:
    return _KEYWORDS.match(paragraph) is not None


def without_name(paragraph: str) -> str:
    """An ability without its name, which is in capitals or ends in a dash or a colon."""
    if (capitals := _CAPITALS.match(paragraph)) and re.search("[A-Z].*[A-Z]", capitals[0]):
        paragraph = paragraph[capitals.end() :]
    title = _TITLE.match(paragraph)
    return paragraph[title.end() :] if title and _is_title(title[1]) else paragraph


def _is_title(phrase: str) -> bool:
    if _NOT_A_TITLE.match(phrase) or re.match(rf"{_KNOWN_KEYWORD}$", phrase):
        return False
    if re.fullmatch(r"[A-Z][a-z]+(?: [A-Z][a-z]+)? \+?\d\d?", phrase):
        # It has the shape of a keyword that we do not know.
        return False
    capitalised = all(not word[0].islower() or word in _SMALL_WORDS for word in phrase.split())
    return capitalised or not _RULES_WORDS.search(phrase)


def _leading_keywords(paragraph: str) -> tuple[list[str], str]:
    """The keywords that open a paragraph, and what follows them and their reminders."""
    found: list[str] = []
    text = _SONG_REMINDER.sub("", paragraph, count=1) if "for free" in paragraph else paragraph
    if bare := _UNBRACKETED_REMINDER.fullmatch(text):
        text = bare[1] if _explains(bare[2], bare[1]) else text
    if special := _SPECIAL_SHIFT.match(text):
        base = _SPECIAL_BASE.search(special["reminder"] or "")
        onto = f" onto {base[1]}" if base else ""
        found.append(f"{special['kind']}Shift {special['cost']}{onto}")
        text = text[special.end() :].lstrip()
    while keywords := _KEYWORDS.match(text):
        is_cost = re.match(r"Shift(?::| [-—]) \D", keywords[0])
        found += map(_plain_keyword, [keywords[0]] if is_cost else keywords[0].split(", "))
        text = _KEYWORD_REMINDER.sub("", text[keywords.end() :], count=1).lstrip(", ")
    return found, text


def _rules(paragraph: Paragraph) -> Iterator[str]:
    text = plain_text(paragraph.text)
    if paragraph.name is None:
        keywords, text = _leading_keywords(text)
        yield from keywords
        text = without_name(text)
    text = _without_reminders(text)
    if whole := _BRACKETS.fullmatch(text):
        text = whole[1]
    text = _COST_IN_QUOTES.sub(r"\1 — ", _COST.sub(r"\1 — ", text))
    if text:
        yield text


def _plain_keyword(keyword: str) -> str:
    keyword = re.sub(r":? ?\+ ?", " +", keyword)
    keyword = re.sub(r"^Shift [-—] ", "Shift: ", keyword)
    return re.sub(r"^(Shift|Singer|Sing Together|Boost):? (\d+)(?: \{I\})?$", r"\1 \2", keyword)


def _without_reminders(text: str) -> str:
    outside = _BRACKETS.sub("", text)
    return _BRACKETS.sub(
        lambda aside: "" if _explains(aside[1], outside) else aside[0], text
    ).strip()


def _explains(aside: str, text: str) -> bool:
    """Whether an aside does nothing but explain keywords that the text names."""
    patterns = [pattern for keyword, pattern in _REMINDERS.items() if keyword in text]
    patterns.append(_GENERAL_REMINDER)
    sentences = aside.rstrip(".").split(". ")
    return all(any(pattern.fullmatch(sentence) for pattern in patterns) for sentence in sentences)
