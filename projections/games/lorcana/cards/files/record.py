"""One record of a card file, and the checks that turn it into a `PrintedCard`."""

import re
from datetime import date
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from projections.games.kit.cardfile import MAX_NAME_LENGTH
from projections.games.kit.legality import Standing, set_code
from projections.games.kit.text import name_words
from projections.games.lorcana.cards.files.printed import INKS, CardType, PrintedCard, card_id
from projections.games.lorcana.cards.files.rulestext import (
    can_be_sung,
    named_paragraphs,
    rules_paragraphs,
    shift_bases,
)
from projections.games.lorcana.cards.files.typography import plain_name, plain_text
from projections.games.lorcana.cards.printings import AsPrinted, Origin, Printing, Source

_TYPES: dict[str, CardType] = {name: name for name in get_args(CardType)} | {"song": "action"}
_NUMBERS_BY_TYPE = {
    "character": ("cost", "strength", "willpower", "lore"),
    "location": ("cost", "willpower", "lore", "move_cost"),
}


class Record(Struct, kw_only=True):
    """What a source says about one copy of a card. Nothing in it has been checked."""

    source: Source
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
    #: The series of promos in which `number` counts, where it does not count in the set.
    promo: str = ""
    other_aliases: list[str] = []
    reprints: list[str] = []
    #: A promo, or a copy with other art.
    special: bool
    language: str = ""
    image: str | None = None
    thumbnail: str | None = None
    legality: dict[str, Standing] = {}
    max_copies: int | None = None
    dated: date | None = None
    #: What the source's reader found wrong.
    faults: list[str] = []

    @property
    def printing(self) -> Printing:
        series = self.promo or self.set_code
        code = [f"{series}-{self.number}"] if series and self.number else []
        return Printing(
            set=set_code(self.set_code)[:MAX_NAME_LENGTH],
            number=self.number[:MAX_NAME_LENGTH],
            promo=self.promo[:MAX_NAME_LENGTH] or None,
            ids=_usable_ids(code + self.other_aliases),
            image=self.image,
            thumbnail=self.thumbnail,
            legality=self.legality,
            reprints=_usable_ids(self.reprints),
            source=self.source,
            dated=self.dated,
        )


def _usable_ids(ids: list[str]) -> tuple[str, ...]:
    return tuple(sorted({each for each in ids if 0 < len(each) <= MAX_NAME_LENGTH}))


def printed_card(record: Record, position: int) -> PrintedCard:
    faults = list(record.faults)
    name, version = plain_name(record.name), plain_name(record.version)
    if not card_id(name) or len(name + version) > MAX_NAME_LENGTH:
        faults.append(f"its name is missing or longer than {MAX_NAME_LENGTH} characters")
        name, version = f"Record {position}", ""
    card_type = _card_type(record, faults)
    numbers = _numbers(record, card_type, faults)
    inks = sorted({ink.lower() for ink in record.inks})
    if not 1 <= len(inks) <= 2 or not set(inks) <= set(INKS):
        faults.append(f"it needs one or two of the six inks, and has {_listed(inks)}")
    inkable = _flag(record.inkable)
    if inkable is None:
        faults.append("it does not say whether it is inkable")
    classifications = [plain_name(word) for word in record.classifications]
    is_song = any(word.lower() == "song" for word in record.types)
    if is_song or (card_type == "action" and can_be_sung(record.paragraphs)):
        classifications.append("Song")
    printing = record.printing
    origin = Origin(
        source=record.source,
        set=printing.set,
        number=printing.number,
        special=record.special,
        dated=record.dated,
        max_copies=record.max_copies,
        problem=_unusable(faults),
    )
    text = named_paragraphs(record.paragraphs, record.ability_names)
    card = PrintedCard(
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
        printed=AsPrinted(text=text, printings=(printing,), origin=origin),
    )
    return with_rules(card)


def with_rules(card: PrintedCard) -> PrintedCard:
    """Add what the grammar reads. All of it comes from what a stored card keeps."""
    text, origin = card.printed.text, card.printed.origin
    faults: list[str] = []
    _check_shift([plain_text(paragraph.text) for paragraph in text], card.name, faults)
    problem = (origin.problem if origin else None) or _unusable(faults)
    return replace(card, texts=rules_paragraphs(text), problem=problem)


def _unusable(faults: list[str]) -> str | None:
    return f"The record is unusable: {'; '.join(faults)}." if faults else None


def _check_shift(paragraphs: list[str], name: str, faults: list[str]) -> None:
    """Shift's reminder is dropped, so it must say no more than the keyword does."""
    for base in shift_bases(paragraphs):
        words = set(name_words(base)) - {"characters", "named", "or"}
        if not words or not words.issubset(name_words(name)):
            faults.append(f"its Shift goes on top of other cards than its namesakes: {base[:60]}")


def _card_type(record: Record, faults: list[str]) -> CardType:
    types = {_TYPES.get(word.lower()) for word in record.types}
    card_type = types.pop() if len(types) == 1 else None
    if card_type is None:
        faults.append(f"its type is not one of the game's: {_listed(record.types)}")
    return card_type or "item"


def _numbers(record: Record, card_type: CardType, faults: list[str]) -> dict[str, int]:
    numbers = {}
    for field in _NUMBERS_BY_TYPE.get(card_type, ("cost",)):
        value = record.numbers[field]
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
