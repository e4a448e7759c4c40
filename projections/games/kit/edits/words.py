"""The common edits' facts in words, which suit an edit that is proposed and one that is made."""

from collections.abc import Mapping
from typing import Any

from projections.games.kit.edits.parts import Place
from projections.games.kit.facts import Names
from projections.games.kit.state import Fact

Places = Mapping[str, Place[Any]]


def spaced(name: str) -> str:
    return name.replace("_", " ")


def whose_card(fact: Fact, names: Names) -> str:
    """`Ann's Pip`, for a fact that `Editing.report_on` made."""
    if fact["seat"] is None:
        return _card(fact, names)
    return f"{names.seat(fact['seat'])}'s {names.card(fact['card']) if 'card' in fact else 'card'}"


def _card(mention: Mapping[str, Any], names: Names) -> str:
    return names.card(mention["card"]) if "card" in mention else "a card"


def _zone(places: Places, where: Mapping[str, Any], names: Names) -> str:
    place = places[where["zone"]]
    if "on" in where:
        return f"{place.label} {_card(where['on'], names)}"
    return f"{names.seat(where['seat'])}'s {place.label}" if place.per_seat else place.label


def _picked(places: Places, source: Mapping[str, Any], count: int, names: Names) -> str:
    pick, zone = source["pick"], _zone(places, source, names)
    cards = "card" if count == 1 else f"{count} cards"
    if pick in ("top", "bottom"):
        return f"the {pick} {cards} of {zone}"
    if pick == "all":
        return f"all of {zone}"
    if pick == "random":
        return f"{'a card' if count == 1 else cards} at random from {zone}"
    if pick == "chosen":
        return f"a card from {zone}"
    if "space" in pick:
        return f"the card on {pick['space']} of {zone}"
    first = pick["place"]
    span = f"card {first}" if count == 1 else f"cards {first} to {first + count - 1}"
    return f"{span} from the top of {zone}"


def counter(fact: Fact, names: Names) -> str:
    subject, add = f"{names.seat(fact['seat'])}'s {spaced(fact['name'])}", fact["add"]
    if "value" in fact:
        return f"{subject} goes from {fact['value'] - add} to {fact['value']}"
    return f"{subject} goes {'up' if add > 0 else 'down'} by {abs(add)}"


def value_words(value: object, names: Names) -> str:
    if isinstance(value, dict):
        return _card(value, names)
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    return str(value)


def set_field(fact: Fact, names: Names) -> str:
    value = value_words(fact["value"], names)
    return f"{whose_card(fact, names)} has “{spaced(fact['field'])}” set to {value}"


def move(places: Places, fact: Fact, names: Names) -> str:
    source, to = fact["source"], fact["to"]
    target = _zone(places, to, names)
    if "at" in to:
        target = f"the {to['at']} of {target}"
    if "space" in to:
        target += f", on {to['space']}"
    if source["pick"] == "chosen":
        return f"{_card(fact, names)} goes from {_zone(places, source, names)} to {target}"
    named = f" ({names.card(fact['card'])})" if "card" in fact else ""
    return f"{_picked(places, source, 1, names)}{named} goes to {target}"


def show(places: Places, fact: Fact, names: Names) -> str:
    viewer = "everyone" if fact["to"] == "everyone" else names.seat(fact["to"])
    shown = f": {names.cards(fact['cards'])}" if "cards" in fact else ""
    return f"{viewer} sees {_picked(places, fact['source'], fact['count'], names)}{shown}"


def shuffle(places: Places, fact: Fact, names: Names) -> str:
    return f"{_zone(places, fact, names)} is shuffled"
