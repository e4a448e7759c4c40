"""One record of a card file, and the checks that turn it into a `PrintedCard`."""

import re
from typing import get_args

from msgspec import Struct

from projections.games.kit.cardfile import MAX_NAME_LENGTH
from projections.games.kit.text import name_words
from projections.games.lorcana import printings
from projections.games.lorcana.cardfiles.printed import INKS, CardType, PrintedCard, card_id
from projections.games.lorcana.cardfiles.rulestext import (
    can_be_sung,
    named_paragraphs,
    rules_paragraphs,
    shift_bases,
)
from projections.games.lorcana.cardfiles.typography import plain_name

_TYPES: dict[str, CardType] = {name: name for name in get_args(CardType)} | {"song": "action"}
_NUMBERS_BY_TYPE = {
    "character": ("cost", "strength", "willpower", "lore"),
    "location": ("cost", "willpower", "lore", "move_cost"),
}


class Printing(Struct, kw_only=True):
    """What a source says about one copy of a card. Nothing in it has been checked."""

    name: str
    version: str
    types: list[str]
    inks: list[str]
    inkable: object
    classifications: list[str]
    #: `cost`, `strength`, `willpower`, `lore` and `move_cost`.
    numbers: dict[str, object]
    paragraphs: list[str]
    ability_names: list[str] = []
    set_code: str
    number: str
    other_aliases: list[str] = []
    #: A promo, or a copy with other art.
    special: bool
    language: str = ""
    image: str | None = None
    thumbnail: str | None = None
    #: What the source's reader found wrong.
    faults: list[str] = []

    @property
    def aliases(self) -> list[str]:
        code = [f"{self.set_code}-{self.number}"] if self.set_code and self.number else []
        return [alias for alias in code + self.other_aliases if 0 < len(alias) <= MAX_NAME_LENGTH]


def printed_card(printing: Printing, position: int) -> PrintedCard:
    faults = list(printing.faults)
    name, version = plain_name(printing.name), plain_name(printing.version)
    if not card_id(name) or len(name + version) > MAX_NAME_LENGTH:
        faults.append(f"its name is missing or longer than {MAX_NAME_LENGTH} characters")
        name, version = f"Record {position}", ""
    card_type = _card_type(printing, faults)
    numbers = _numbers(printing, card_type, faults)
    inks = sorted({ink.lower() for ink in printing.inks})
    if not 1 <= len(inks) <= 2 or not set(inks) <= set(INKS):
        faults.append(f"it needs one or two of the six inks, and has {_listed(inks)}")
    inkable = _flag(printing.inkable)
    if inkable is None:
        faults.append("it does not say whether it is inkable")
    classifications = [plain_name(word) for word in printing.classifications]
    is_song = any(word.lower() == "song" for word in printing.types)
    if is_song or (card_type == "action" and can_be_sung(printing.paragraphs)):
        classifications.append("Song")
    _check_shift(printing, name, faults)
    text = named_paragraphs(printing.paragraphs, printing.ability_names)
    own = printings.Printing(
        set=printing.set_code[:MAX_NAME_LENGTH],
        number=printing.number[:MAX_NAME_LENGTH],
        ids=tuple(printing.aliases),
        image=printing.image,
        thumbnail=printing.thumbnail,
    )
    return PrintedCard(
        id=card_id(f"{name} {version}"),
        name=name,
        version=version or None,
        type=card_type,
        inks=tuple(ink for ink in inks if ink in INKS),
        cost=numbers.get("cost", 0),
        inkable=bool(inkable),
        classifications=tuple(dict.fromkeys(classifications)),
        strength=numbers.get("strength"),
        willpower=numbers.get("willpower"),
        lore=numbers.get("lore"),
        move_cost=numbers.get("move_cost"),
        texts=rules_paragraphs(text),
        printed=printings.AsPrinted(text=text, printings=(own,)),
        problem=f"The record is unusable: {'; '.join(faults)}." if faults else None,
    )


def _check_shift(printing: Printing, name: str, faults: list[str]) -> None:
    """Shift's reminder is dropped, so it must say no more than the keyword does."""
    for base in shift_bases(printing.paragraphs):
        words = set(name_words(base)) - {"characters", "named", "or"}
        if not words or not words.issubset(name_words(name)):
            faults.append(f"its Shift goes on top of other cards than its namesakes: {base[:60]}")


def _card_type(printing: Printing, faults: list[str]) -> CardType:
    types = {_TYPES.get(word.lower()) for word in printing.types}
    card_type = types.pop() if len(types) == 1 else None
    if card_type is None:
        faults.append(f"its type is not one of the game's: {_listed(printing.types)}")
    return card_type or "item"


def _numbers(printing: Printing, card_type: CardType, faults: list[str]) -> dict[str, int]:
    numbers = {}
    for field in _NUMBERS_BY_TYPE.get(card_type, ("cost",)):
        value = printing.numbers[field]
        if value is None and (card_type, field) == ("location", "lore"):
            value = 0  # Such a location prints no lore at all.
        if match := re.fullmatch(r"([0-9]{1,2})(\.0)?", str(value).strip()):
            numbers[field] = int(match[1])
        else:
            cause = "missing" if value is None else "not a whole number from 0 to 99"
            faults.append(f"its {field.replace('_', ' ')} is {cause}")
    return numbers


def _flag(value: object) -> bool | None:
    return {"true": True, "1": True, "false": False, "0": False}.get(str(value).lower())


def _listed(words: list[str]) -> str:
    return ", ".join(words)[:60] or "none"
