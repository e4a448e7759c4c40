"""The actions, facts and table that a match has in any game."""

from typing import Any, Literal, TypedDict

from projections.games.kit.shapes import SEAT, CardKey, SeatNumber, Shapes, secret
from projections.games.kit.views import ZoneView


class UndealtTable(TypedDict):
    """Any game's table before the deal."""

    turn: int
    active: None
    phase: Literal["undealt"]
    counters: list[dict[str, int]]
    zones: list[ZoneView]


class PlainTable(TypedDict):
    """The table of a game that declares no more than the contract asks of all."""

    turn: int
    active: SeatNumber | None
    phase: Any
    counters: list[dict[str, Any]]
    zones: list[Any]


class Seen(TypedDict):
    seat: SeatNumber
    kind: str


ACTIONS: Shapes = {"choose_first": SEAT}

FACTS: Shapes = {
    "edits_proposed": {**SEAT, **secret(card=CardKey)},
    "first_chosen": {**SEAT, "first": SeatNumber},
    "proposal_lapsed": SEAT,
    "takeback_proposed": {
        **SEAT,
        "to": int,
        "remedy": Literal["keep", "reshuffle"],
        "seen": list[Seen],
    },
}
