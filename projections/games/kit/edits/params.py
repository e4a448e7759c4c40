"""The shape of an edit's JSON. One declaration both checks it and describes it to pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from projections.games.kit.facts import listed

#: JSON data with an `op` and named fields.
Edit: TypeAlias = dict[str, Any]
Kind: TypeAlias = Literal[
    "seat", "card", "integer", "boolean", "choice", "audience", "source", "destination", "value"
]

LARGEST = 999


class EditError(Exception):
    """Refuses an edit. The message names the cause, and rests on nothing hidden from its author."""


def require(holds: object, cause: str) -> None:
    if not holds:
        raise EditError(cause)


@dataclass(frozen=True)
class Param:
    name: str
    kind: Kind
    optional: bool = False
    choices: Sequence[str] = ()
    least: int = 0
    most: int = LARGEST

    def check(self, value: object, seats: int) -> None:
        is_seat = type(value) is int and 0 <= value < seats
        a_seat = f"a seat from 0 to {seats - 1}"
        match self.kind:
            case "seat":
                fits, wanted = is_seat, a_seat
            case "audience":
                fits, wanted = is_seat or value == "everyone", f"{a_seat}, or everyone"
            case "card":
                fits, wanted = isinstance(value, str), "the id of a card on the table"
            case "integer":
                fits = type(value) is int and self.least <= value <= self.most
                wanted = f"a whole number from {self.least} to {self.most}"
            case "boolean":
                fits, wanted = isinstance(value, bool), "true or false"
            case "choice":
                fits, wanted = value in self.choices, listed(self.choices, "or")
            case "source" | "destination":
                fits, wanted = isinstance(value, dict), "an object with a `zone`"
            case "value":
                return
        require(fits or (value is None and self.optional), f"`{self.name}` must be {wanted}.")

    def describe(self) -> dict[str, Any]:
        shown: dict[str, Any] = {"name": self.name, "kind": self.kind, "optional": self.optional}
        if self.kind == "choice":
            shown["choices"] = list(self.choices)
        elif self.kind == "integer":
            shown.update(least=self.least, most=self.most)
        return shown


SEAT, CARD = Param("seat", "seat"), Param("card", "card")


def check_fields(what: str, given: dict[str, Any], params: Sequence[Param], seats: int) -> None:
    names = [param.name for param in params]
    require(given.keys() <= set(names), f"{what} takes only {listed([f'`{n}`' for n in names])}.")
    for param in params:
        require(param.optional or param.name in given, f"{what} needs `{param.name}`.")
        param.check(given.get(param.name), seats)
