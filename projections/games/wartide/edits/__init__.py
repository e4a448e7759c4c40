"""What can be changed by hand."""

from projections.games.kit.edits import Counter, Editing, Editor, Field, Param, require
from projections.games.kit.viewers import Seat
from projections.games.kit.zones import Card
from projections.games.wartide.edits.places import PLACES
from projections.games.wartide.edits.resuming import resume
from projections.games.wartide.state import State


def _set_resources(editing: Editing[State], seat: Seat, resources: int) -> None:
    editing.state.players[seat].resources = resources


def _set_damage(editing: Editing[State], card: Card, damage: int) -> None:
    editing.state.units[card.id].damage_taken = damage


def _set_activated(editing: Editing[State], card: Card, activated: bool) -> None:
    state = editing.state
    require(state.turn, "No unit is activated before the first turn.")
    state.units[card.id].activated_on = state.turn if activated else 0


def _set_home_bonus(editing: Editing[State], card: Card, has_bonus: bool) -> None:
    field = next(field for field in editing.state.board.values() if field.card is card)
    require(field.home, "Only a home can have the Home Field bonus.")
    field.home_bonus = has_bonus


EDITOR = Editor[State](
    places=PLACES,
    counters=[Counter("resources", lambda s, seat: s.players[seat].resources, _set_resources)],
    fields=[
        Field(Param("damage_taken", "integer"), ["units"], _set_damage),
        Field(Param("activated", "boolean"), ["units"], _set_activated),
        Field(Param("home_bonus", "boolean"), ["fields"], _set_home_bonus),
    ],
    resume=resume,
)
