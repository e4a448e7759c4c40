"""Unsupported cards in a match: whether they are safe to play, and reminding their players."""

import msgspec

from projections.games.kit.cards import CardDef
from projections.games.kit.facts import Names
from projections.games.kit.state import Fact
from projections.games.kit.zones import Card

REMINDER = "reminder"


def check_as_playable(card: CardDef) -> None:
    """A game may spare unsupported cards the checks that keep a definition from breaking play."""
    try:
        msgspec.convert({**msgspec.to_builtins(card), "unsupported": None}, type(card))
    except msgspec.ValidationError as error:
        raise ValueError(str(error).rstrip(".")) from error


def reminder(card: Card, text: list[str]) -> Fact:
    fact = {"type": REMINDER, "seat": card.owner, "card": card.key, "text": text}
    return {**fact, "id": card.id} if card.id else fact


def tell_reminder(fact: Fact, names: Names) -> str:
    # Card files leave the full stop off some paragraphs.
    text = " ".join(each + "." * each[-1:].isalnum() for each in fact["text"])
    return f"{names.card(fact['card'])} has text to carry out by hand: {text}"
