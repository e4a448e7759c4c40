"""What can be changed by hand."""

from projections.games.expedition.edits.party import COUNTERS, OPS
from projections.games.expedition.edits.resuming import resume
from projections.games.expedition.state import State
from projections.games.kit.edits import (
    Destination,
    EditError,
    Editing,
    Editor,
    Field,
    Param,
    Place,
    Spot,
    face_up,
    require,
)
from projections.games.kit.viewers import Audience, Seat
from projections.games.kit.zones import Card, Zone

_HARDEST = 20


class _Enemies(Place[State]):
    takes_cards = False

    def zone(self, state: State, seat: Seat) -> Zone:
        return face_up(self.name, None, (Card(foe.id, foe.card, None) for foe in state.foes))

    def lift(
        self, editing: Editing[State], spot: Spot[State], to: Destination, seen: Audience
    ) -> Card:
        raise EditError("An enemy stays until its combat ends. To defeat it, set its wounds to 0.")


def _set_wounds(editing: Editing[State], card: Card, wounds: int) -> None:
    state = editing.state
    most = state.enemy(card.key).wounds
    require(wounds <= most, f"That enemy has at most {most} Wounds.")
    state.foes[state.foe_place(card.id)].wounds = wounds


def _set_difficulty(editing: Editing[State], card: Card, difficulty: int) -> None:
    editing.state.foes[editing.state.foe_place(card.id)].difficulty = difficulty


EDITOR = Editor[State](
    places=[
        Place("deck", "the Encounter Deck", lambda s, _: s.deck, per_seat=False, is_pile=True),
        Place("turned", "the turned cards", lambda state, _: state.turned, per_seat=False),
        _Enemies("enemies", "the enemies", per_seat=False),
    ],
    counters=COUNTERS,
    fields=[
        Field(Param("wounds", "integer"), ["enemies"], _set_wounds),
        Field(Param("difficulty", "integer", least=1, most=_HARDEST), ["enemies"], _set_difficulty),
    ],
    ops=OPS,
    resume=resume,
)
