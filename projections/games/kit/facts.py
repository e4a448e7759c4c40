"""Reading facts: redaction, and the names that sentences use."""

from collections.abc import Container, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from projections.games.kit.cards import CardDef
from projections.games.kit.state import Action, Fact
from projections.games.kit.viewers import ALL, Seat, Viewer


class Exposure(Enum):
    """What a kind of fact gives away. A judge weighs this before a rewind."""

    #: Something that nobody knew, such as a draw or a roll. A reshuffle makes it worthless.
    CHANCE = "chance"
    #: Something that only its holder knew, such as a card played from hand. No remedy undoes it.
    PRIVATE = "private"


class Brief(NamedTuple):
    """A short sentence in two parts. A turn's summary lists the items that share a lead."""

    lead: str
    item: str
    #: The item is a score as it now stands, so only a turn's last is shown.
    is_total: bool = False


def redact(fact: Fact, viewer: Viewer) -> Fact:
    """The fact as one viewer saw it, with the secret's fields merged in if they saw those."""
    if "secret" not in fact:
        return fact
    shown = {name: value for name, value in fact.items() if name != "secret"}
    if viewer == ALL or viewer in fact["seen_by"]:
        shown.update(fact["secret"])
    return shown


def redact_action(action: Action, open_types: Container[str]) -> Action:
    """An action as those who did not take it see it."""
    return action if action["type"] in open_types else {"type": action["type"]}


def cards_named(data: Any) -> Iterator[str]:
    """Every definition id in a redacted fact or a table."""
    if isinstance(data, dict):
        for name, value in data.items():
            if name == "card" and isinstance(value, str):
                yield value
            elif name == "cards" and isinstance(value, list):
                yield from (item for item in value if isinstance(item, str))
            yield from cards_named(value)
    elif isinstance(data, list):
        for item in data:
            yield from cards_named(item)


class Names:
    """Turns seat numbers and definition ids into words."""

    def __init__(
        self,
        seats: Sequence[str],
        defs: Mapping[str, CardDef],
        characters: Mapping[Seat, str] | None = None,
    ) -> None:
        self._seats = seats
        self._defs = defs
        self._characters = characters or {}

    def seat(self, seat: Seat) -> str:
        return self._seats[seat]

    def character(self, seat: Seat) -> str:
        """Whom a seat plays as, in a game that has characters; or else the seat's own name."""
        return self._characters.get(seat) or self._seats[seat]

    def card(self, key: str) -> str:
        return self._defs[key].full_name

    def cards(self, keys: Sequence[str]) -> str:
        return listed([self.card(key) for key in keys])


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """`a`, `a and b`, or `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 card`, or `2 cards`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
