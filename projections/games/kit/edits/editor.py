"""A game's edits, and carrying out a list of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from msgspec import Struct

from projections.games.kit.edits.editing import Editing, spots
from projections.games.kit.edits.ops import Op, common_ops
from projections.games.kit.edits.params import Edit, EditError, Param, check_fields
from projections.games.kit.edits.parts import Counter, Field, Place, S
from projections.games.kit.facts import Names
from projections.games.kit.state import Fact
from projections.games.kit.viewers import Viewer, sees
from projections.games.kit.zones import Card

MOST_EDITS = 60
#: The facts that the kit tells. A game emits `choice_withdrawn`, with a `seat`, from its `resume`.
FACT_TYPES = frozenset({"edited", "edit_proposed", "choice_withdrawn"})
_COMMON_WORDS = ("a ", "the ", "all ", "card ", "cards ", "everyone ")


class EditRefusal(Struct, frozen=True):
    #: Which edit of the list, from 0; None for the list as a whole.
    index: int | None
    message: str


@dataclass(frozen=True)
class Edited(Generic[S]):
    state: S
    facts: list[Fact]


class Editor(Generic[S]):
    def __init__(
        self,
        *,
        places: Sequence[Place[S]],
        resume: Callable[[S, S], None],
        counters: Sequence[Counter[S]] = (),
        fields: Sequence[Field[S]] = (),
        ops: Sequence[Op[S]] = (),
    ) -> None:
        """`resume(state, before)` follows a whole list, and can refuse nothing.

        It makes the game's state checks, withdraws a half-made choice that cannot go on, and runs
        on to the next decision or the result.
        """
        self.places = {place.name: place for place in places}
        self.resume = resume
        self._ops = {op.name: op for op in (*common_ops(self.places, counters, fields), *ops)}
        self._op = Param("op", "choice", choices=list(self._ops))

    def schema(self) -> list[dict[str, Any]]:
        return [op.describe() for op in self._ops.values()]

    def carry_out(
        self, state: S, edits: Sequence[Edit], by: Viewer, *, is_proposal: bool
    ) -> list[Fact] | EditRefusal:
        """The edits' own facts. A refusal leaves `state` half changed, so pass a copy."""
        if state.result is not None:
            return EditRefusal(None, "The game is over. Rewind it first.")
        if not 1 <= len(edits) <= MOST_EDITS:
            return EditRefusal(None, f"Give from 1 to {MOST_EDITS} edits.")
        editing = Editing(self.places, state, by, is_proposal=is_proposal)
        for index, edit in enumerate(edits):
            try:
                self._run(editing, edit)
            except EditError as error:
                return EditRefusal(index, str(error))
        for step in () if is_proposal else editing.afterwards:
            step()
        return editing.facts

    def _run(self, editing: Editing[S], edit: object) -> None:
        if not isinstance(edit, dict):
            raise EditError("An edit is an object with an `op`.")
        seats = editing.state.seats
        self._op.check(edit.get("op"), seats)
        op = self._ops[edit["op"]]
        check_fields(f"The edit `{op.name}`", edit, (self._op, *op.params), seats)
        editing.triggers = bool(edit.get("triggers"))
        op.run(editing, edit)

    def visible_card(self, state: S, card_id: str, viewer: Viewer) -> Card | None:
        for spot in spots(self.places, state):
            if spot.card.id == card_id and sees(spot.zone.seen_by, viewer):
                return spot.card
        return None

    def tell(self, fact: Fact, names: Names) -> str:
        if fact["type"] == "choice_withdrawn":
            return f"What {names.seat(fact['seat'])} had begun cannot go on, and is withdrawn."
        words = self._ops[fact["op"]].words(fact, names)
        if fact.get("triggers"):
            words += ", which sets off abilities"
        if fact["type"] == "edited":
            return f"By hand: {words}."
        # A player's name keeps its own case.
        return f"{words[0].upper() if words.startswith(_COMMON_WORDS) else words[0]}{words[1:]}."
