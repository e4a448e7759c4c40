"""What the state of every game holds."""

from collections.abc import Iterable
from typing import Any, Generic, TypeAlias

from msgspec import Struct

from projections.games.kit.cards import D
from projections.games.kit.rng import Rng
from projections.games.kit.viewers import Seat

#: JSON data with a `type` and named fields.
Action: TypeAlias = dict[str, Any]
#: JSON data with a `type`. Its `card` and `cards` fields hold definition ids.
Fact: TypeAlias = dict[str, Any]

TURN_LIMIT = 200
OUT_OF_TURNS = "turn_limit"


class Result(Struct, omit_defaults=True):
    """How a game ended. A draw, and a co-operative loss, have no winners."""

    winners: list[Seat]
    reason: str
    #: What outlasts the game, such as a character's death: the seats that bear each mark.
    marks: dict[str, list[Seat]] = {}


class GameState(Struct, Generic[D], kw_only=True):
    """Plain, typed data that forms a tree: no object is held in two places.

    It is copied and stored by serialising it, which would part two references to one object.
    """

    mode: str
    #: The rules version that the match was started under.
    rules: int
    seats: int
    #: The pinned definitions. Copies of a state share them.
    defs: dict[str, D]
    rng: Rng
    #: Counts player-turns from 1; 0 during set-up.
    turn: int = 0
    active: Seat = 0
    first: Seat = 0
    #: The game must stop with reason `OUT_OF_TURNS` as this turn ends. Calling time lowers it.
    turn_limit: int = TURN_LIMIT
    result: Result | None = None
    ids_used: int = 0
    #: Collects what the current action causes. None in playouts, which need no facts.
    facts: list[Fact] | None = None

    def new_id(self) -> str:
        self.ids_used += 1
        return f"k{self.ids_used}"

    def emit(self, kind: str, /, **fields: Any) -> None:
        """Report something that everyone sees. Pass no list that is changed later."""
        if self.facts is not None:
            self.facts.append({"type": kind, **fields})

    def emit_secret(
        self, kind: str, seen_by: Iterable[Seat], secret: dict[str, Any], /, **fields: Any
    ) -> None:
        """Report something whose `fields` everyone sees and whose `secret` only some seats see."""
        if self.facts is not None:
            self.facts.append({"type": kind, **fields, "seen_by": list(seen_by), "secret": secret})
