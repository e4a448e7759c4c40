"""The words that deck lists use for their sections, columns and fields."""

from projections.games.kit.text import name_words

#: Sections whose cards are not part of the deck.
OUTSIDE = frozenset(
    {"sideboard", "side board", "side", "side deck", "sb", "maybeboard", "maybe board", "maybe"}
    | {"considering", "wishlist"}
)
MAIN = frozenset(
    {"deck", "main", "main deck", "maindeck", "mainboard", "main board", "cards", "deck list"}
    | {"decklist", "home"}
)
_CARD_KINDS = frozenset(
    {"character", "action", "song", "item", "location", "unit", "event", "field", "spell"}
    | {"equipment", "creature", "resource", "land", "other", "inkable", "uninkable", "card"}
)
_SYNONYMS = {"home field": "home", "home card": "home", "homes": "home"}
#: Labels of lines such as `Format: Core`, which say something about the deck.
ABOUT = frozenset(
    {"deck", "deck name", "decklist", "deck list", "name", "title", "author", "player", "by"}
    | {"format", "mode", "game", "ink", "inks", "colors", "colours", "date", "event", "source"}
    | {"note", "notes", "description", "url", "link", "total", "total cards", "cards total"}
)

#: Column headers and JSON keys by what they hold, the most telling first.
_FIELDS = {
    "name": ("fullname", "cardname", "name", "card", "cardtitle", "title", "nickname", "cards"),
    "version": ("version", "subtitle", "cardversion"),
    "count": ("count", "quantity", "qty", "amount", "copies", "numberofcopies", "anzahl", "#"),
    "id": ("id", "cardid", "key"),
    "section": ("section", "board", "zone"),
}


def section_name(heading: str) -> str:
    """A heading in plain lower-case words, without the count that it may carry."""
    words = [word for word in name_words(heading) if not word.strip("x").isdigit()]
    name = " ".join(words[:-1] if len(words) > 1 and words[-1] == "cards" else words)
    return _SYNONYMS.get(name, name)


def is_section(name: str) -> bool:
    kinds = [word.removesuffix("s") for word in name.split() if word != "and"]
    return name in OUTSIDE or name in MAIN or (bool(kinds) and _CARD_KINDS.issuperset(kinds))


def field_positions(labels: list[str]) -> dict[str, int]:
    """Which label holds the `name`, `version`, `count`, `id` and `section`, where one does."""
    plain = ["".join(name_words(label)) or label.strip() for label in labels]
    positions = {}
    for field, spellings in _FIELDS.items():
        if found := [spelling for spelling in spellings if spelling in plain]:
            positions[field] = plain.index(found[0])
    return positions


def full_name(name: str, version: str) -> str:
    """A name with its version, unless it ends in it already."""
    words, ending = name_words(name), name_words(version)
    if not ending or (len(words) > len(ending) and words[-len(ending) :] == ending and "-" in name):
        return name
    return f"{name} - {version}" if name else ""
