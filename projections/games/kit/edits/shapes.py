"""The facts that edits cause in any game."""

from typing import Any, Literal, NotRequired, TypedDict

from projections.games.kit.by_hand import REMINDER
from projections.games.kit.shapes import (
    SEAT,
    CardId,
    CardKey,
    SeatNumber,
    Shape,
    Shapes,
    optional,
    secret,
)


class Holder(TypedDict, total=False):
    """The card that another lies on. A proposal gives no `id`, and no `card` that is hidden."""

    card: CardKey
    id: CardId


class Picked(TypedDict, total=False):
    """By its place in a zone, from 1, or by its space."""

    place: int
    space: str


class EditPlace(TypedDict):
    zone: str
    seat: SeatNumber | None
    pick: NotRequired[str | Picked]
    at: NotRequired[Literal["top", "bottom"]]
    space: NotRequired[str]
    on: NotRequired[Holder]


#: Which fields it has depends on its `op`. A game's own ops add theirs with `Game.edit_fields`.
EDIT = {
    "op": str,
    **optional(seat=SeatNumber | None, id=CardId, triggers=bool, name=str, add=int, field=str),
    **optional(value=Any, zone=str, source=EditPlace, to=EditPlace | int | str, count=int),
    **optional(exposure=Literal["chance", "private"]),
    **secret(card=CardKey, cards=list[CardKey]),
}


def edit_facts(own_fields: Shape) -> Shapes:
    edit = {**EDIT, **optional(**own_fields)}
    reminder = {"seat": SeatNumber | None, "card": CardKey, "text": list[str]}
    return {
        "edited": edit,
        "edit_proposed": edit,
        "choice_withdrawn": SEAT,
        REMINDER: {**reminder, **optional(id=CardId)},
    }
