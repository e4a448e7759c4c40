"""Where LorcanaJSON, Lorcast and lorcana-api keep each fact about a card."""

import re
from collections.abc import Mapping
from datetime import date

from projections.games.kit.legality import Standing, iso_day
from projections.games.lorcana.cards.files.layout import (
    cut_at_sections,
    is_contradicted,
    split_lines,
)
from projections.games.lorcana.cards.files.printed import card_id
from projections.games.lorcana.cards.files.record import Record
from projections.games.lorcana.cards.files.rulestext import named_paragraphs, rules_paragraphs
from projections.games.lorcana.cards.files.sets import file_date, read_legality
from projections.games.lorcana.cards.files.tidying import tidied
from projections.games.lorcana.cards.printings import ANY_NUMBER_OF_COPIES, LINK

Fields = Mapping[str, object]
MAX_TEXT_LENGTH = 2_000
_LORCANA_JSON_KEYS = {"fullName", "baseName", "fullText", "simpleName"}
_LORCAST_KEYS = {"collector_number", "inkwell"}
_LORCANA_API_KEYS = {"Body_Text", "Inkable", "Card_Num", "Unique_ID"}
_SPECIAL_RARITIES = {"enchanted", "epic", "iconic", "promo", "special"}


def is_own_form(record: object) -> bool:
    """Whether a record is meant as a turnback definition, even a faulty one."""
    return (
        isinstance(record, dict)
        and not record.keys() & (_LORCANA_JSON_KEYS | _LORCAST_KEYS | _LORCANA_API_KEYS)
        and ("inkable" in record or record.keys() >= {"id", "name"})
    )


def read_record(record: object, header: Fields) -> Record | None:
    """None for a record in no known format. `header` is the object around the list."""
    if not isinstance(record, dict):
        return None
    if record.keys() & _LORCANA_JSON_KEYS:
        return _from_lorcana_json(record, header)
    if record.keys() & _LORCANA_API_KEYS:
        return _from_lorcana_api(record)
    if record.keys() & _LORCAST_KEYS:
        return (
            _from_lorcast(record) if "color" not in record else _from_lorcana_json(record, header)
        )
    return None


def _from_lorcana_json(record: Fields, header: Fields) -> Record:
    faults: list[str] = []
    types = _words(record.get("type"))
    name, version = _text(record, "baseName", "name"), _text(record, "version", "subtitle")
    if not name:
        name, version = _split_full_name(_text(record, "fullName"), types)
    abilities = _items(record.get("abilities")) + _items(record.get("effects"))
    sections = _items(record.get("fullTextSections")) or abilities
    section_texts = [_ability_text(section) for section in sections]
    _rules_text(" ".join(section_texts), faults)
    full_text = _rules_text(record.get("fullText"), faults)
    if not record.keys() & {"fullText", "fullTextSections", "abilities", "effects"}:
        faults.append("its rules text is missing")
    if not faults and is_contradicted(full_text, section_texts):
        faults.append("its full text and its list of abilities disagree")
    keywords = [_text(_object(ability), "keyword") for ability in abilities]
    keywords += _words(record.get("keywordAbilities"), ",")
    _check_keywords(keywords, " ".join([full_text, *section_texts]), faults)
    promo = bool(record.keys() & {"promoGrouping", "nonPromoId"})
    promo = promo or _text(record, "rarity").lower() == "special"
    counts_in_set = not promo or re.match(r"\d+/\d+ ", _text(record, "fullIdentifier"))
    series = "" if counts_in_set else _text(record, "promoGrouping") or "Promo"
    name, version, other_name = _by_full_name(_text(record, "fullName"), name, version, types)
    dated = file_date(header)
    try:
        legality = read_legality(record, dated)
    except ValueError:
        # Deck checks then say that the card's legality is not known.
        legality = {}
    return Record(
        source="lorcanajson",
        name=name,
        version=version,
        types=types,
        inks=_words(record.get("colors") or record.get("color")),
        inkable=record.get("inkwell"),
        classifications=_words(record.get("subtypes"), ",|•"),
        numbers=_numbers(record, "cost", "strength", "willpower", "lore", "moveCost"),
        paragraphs=[] if faults else cut_at_sections(full_text, section_texts),
        ability_names=[_text(_object(ability), "name") for ability in abilities],
        set_code=_text(record, "setCode", "setNumber") or _text(header, "code", "number"),
        promo=series,
        number=_text(record, "number") + _text(record, "variant"),
        other_aliases=[_text(record, "id"), other_name],
        reprints=_words(record.get("reprintedAsIds"), ","),
        legality=legality,
        max_copies=_copy_limit(record),
        dated=dated,
        special=promo or _is_special(record, "rarity"),
        language=_text(_object(header.get("metadata")), "language"),
        image=_link(_object(record.get("images")), "full"),
        thumbnail=_link(_object(record.get("images")), "thumbnail"),
        faults=faults,
    )


def _from_lorcast(record: Fields) -> Record:
    faults: list[str] = []
    text = _rules_text(record.get("text"), faults)
    if "text" not in record or (record.get("keywords") and not text):
        faults.append("its rules text is missing")
    _check_keywords(_words(record.get("keywords"), ","), text, faults)
    pictures = _object(_object(record.get("image_uris")).get("digital"))
    return Record(
        source="lorcast",
        name=_text(record, "name"),
        version=_text(record, "version"),
        types=_words(record.get("type")),
        inks=_words(record.get("inks") or record.get("ink")),
        inkable=record.get("inkwell"),
        classifications=_words(record.get("classifications"), ",|•"),
        numbers=_numbers(record, "cost", "strength", "willpower", "lore", "move_cost"),
        paragraphs=split_lines(text, _is_action(_words(record.get("type")))),
        set_code=_text(_object(record.get("set")), "code"),
        number=_text(record, "collector_number"),
        special=_is_special(record, "rarity"),
        language=_text(record, "lang"),
        image=_link(pictures, "large") or _link(pictures, "normal"),
        thumbnail=_link(pictures, "small"),
        legality=_lorcast_bans(record),
        faults=faults,
    )


def _from_lorcana_api(record: Fields) -> Record:
    faults: list[str] = []
    types = _words(record.get("Type"))
    name, version = _split_full_name(_text(record, "Name"), types)
    text = tidied(_rules_text(record.get("Body_Text"), faults))
    paragraphs = split_lines(text, _is_action(types))
    # It has lost the text of some Actions, and no Action is printed without one.
    does_nothing = _is_action(types) and not rules_paragraphs(named_paragraphs(paragraphs, ()))
    if not faults and (does_nothing or (record.get("Abilities") and not text)):
        faults.append("its rules text is missing")
    return Record(
        source="lorcana-api",
        name=name,
        version=version,
        types=types,
        inks=_words(record.get("Color")),
        inkable=record.get("Inkable"),
        classifications=_words(record.get("Classifications"), ",|•"),
        numbers=_numbers(record, "Cost", "Strength", "Willpower", "Lore", "Move_Cost"),
        paragraphs=paragraphs,
        set_code=_text(record, "Set_Num"),
        number=_text(record, "Card_Num"),
        other_aliases=[_text(record, "Unique_ID")],
        special=_is_special(record, "Rarity"),
        image=_link(record, "Image"),
        dated=iso_day(record.get("Date_Modified")),
        faults=faults,
    )


def _ability_text(ability: object) -> str:
    """Version 2 gives an ability's whole text; version 1 a string, or a name and a text."""
    if not isinstance(ability, dict):
        return str(ability)
    if whole := _text(ability, "fullText"):
        return whole
    cost = _text(ability, "costsText")
    parts = [_text(ability, key) for key in ("keyword", "keywordValue", "name")]
    return " ".join([*parts, cost and f"{cost} —", _text(ability, "effect", "text")]).strip()


def _rules_text(value: object, faults: list[str]) -> str:
    if isinstance(value, str) and len(value) <= MAX_TEXT_LENGTH:
        return value
    if value is not None:
        faults.append(f"its rules text must be text of at most {MAX_TEXT_LENGTH:,} characters")
    return ""


def _check_keywords(keywords: list[str], text: str, faults: list[str]) -> None:
    """Only the text is compiled, so a keyword that is listed beside it would be lost."""
    words = " ".join(text.lower().split())
    lost = next((keyword for keyword in keywords if keyword.lower() not in words), None)
    if lost and not faults:
        faults.append(f"its keyword {lost[:60]} is not in its rules text")


def _by_full_name(
    full_name: str, name: str, version: str, types: list[str]
) -> tuple[str, str, str]:
    """The name, the version, and the card's other name if the record gives it two.

    Where a card's version was corrected, only its full name may have been.
    """
    joined = f"{name} - {version}" if version else name
    if not full_name or card_id(full_name) == card_id(joined):
        return name, version, ""
    base, corrected = _split_full_name(full_name, types)
    if corrected and card_id(base) == card_id(name):
        return name, corrected, joined if version else ""
    return name, version, full_name


def _split_full_name(full_name: str, types: list[str]) -> tuple[str, str]:
    dash = re.search(r"\s[-–—]|[-–—]\s", full_name)
    if dash and {"character", "location"} & {word.lower() for word in types}:
        return full_name[: dash.start()], full_name[dash.end() :]
    return full_name, ""


def _numbers(record: Fields, *keys: str) -> dict[str, object]:
    fields = ("cost", "strength", "willpower", "lore", "move_cost")
    return {field: record.get(key) for field, key in zip(fields, keys, strict=True)}


def _link(record: Fields, key: str) -> str | None:
    link = _text(record, key)
    return link if re.match(LINK, link) else None


def _copy_limit(record: Fields) -> int | None:
    """Null is no limit, and without the field the card's text decides."""
    if record.get("maxCopiesInDeck", 0) is None:
        return ANY_NUMBER_OF_COPIES
    limit = re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", str(record.get("maxCopiesInDeck")))
    return min(int(limit[1]), ANY_NUMBER_OF_COPIES) if limit else None


def _lorcast_bans(record: Fields) -> dict[str, Standing]:
    """Its `legal` and `not_legal` have no date, so they say nothing of rotation on any day."""
    legalities = _object(record.get("legalities"))
    return {
        mode: Standing(banned_since=date.min)
        for mode in ("core", "infinity")
        if legalities.get(mode) == "banned"
    }


def _is_action(types: list[str]) -> bool:
    return any(word.lower() in ("action", "song") for word in types)


def _is_special(record: Fields, rarity_key: str) -> bool:
    return _text(record, rarity_key).lower() in _SPECIAL_RARITIES


def _text(record: Fields, *keys: str) -> str:
    """The first of these fields that holds text or a whole number."""
    given = (record.get(key) for key in keys)
    values = (int(v) if isinstance(v, float) and v.is_integer() else v for v in given)
    texts = (str(value).strip() for value in values if isinstance(value, str | int))
    return next(filter(None, texts), "")


def _words(value: object, separators: str = "[-,/•]") -> list[str]:
    """A field that is a list in one source and a separated string in another."""
    words = (word.strip() for item in _items(value) for word in re.split(separators, str(item)))
    return [word for word in words if word]


def _items(value: object) -> list[object]:
    if isinstance(value, list):
        return value
    return [] if value is None else [value]


def _object(value: object) -> Fields:
    return value if isinstance(value, dict) else {}
