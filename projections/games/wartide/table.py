"""The table that a viewer is sent, as types. Their JSON Schema is published."""

from typing import Annotated, Literal, NotRequired, TypedDict

from msgspec import Meta

from projections.games.kit.views import CardView, ZoneHeader
from projections.games.wartide.cards import WindowKind
from projections.games.wartide.state import Phase, Step


class Counters(TypedDict):
    resources: int
    income: Annotated[int, Meta(description="What the seat's cards in play now yield each turn.")]
    fields: Annotated[int, Meta(description="How many fields the seat controls.")]
    reactions_left: Annotated[int, Meta(description="Until the stack is next empty.")]
    eliminated: Annotated[int, Meta(description="1 once the seat is out, else 0.")]


class Weapon(TypedDict):
    damage: int
    range: int


class GearView(CardView):
    weapon: NotRequired[Weapon]


class UnitStats(TypedDict):
    damage: int
    range: int
    movement: int
    health: int


class TableCard(TypedDict):
    """A card in any zone. Cards on the board have `space`; only units have the rest."""

    id: NotRequired[Annotated[str, Meta(description="A face-down field has none.")]]
    card: Annotated[str, Meta(description="The id of its definition.")]
    name: str
    space: NotRequired[str]
    stats: NotRequired[Annotated[UnitStats, Meta(description="With every bonus counted in.")]]
    damage_taken: NotRequired[int]
    activated: NotRequired[Annotated[bool, Meta(description="Whether it has been, this turn.")]]
    equipment: NotRequired[list[GearView]]


class TableZone(ZoneHeader):
    """`hand`, `deck`, `set_aside`, `discard`, `face_down`, `fields`, `units`, `loose`, `stack`."""

    cards: Annotated[
        list[TableCard] | None, Meta(description="Null where the viewer may not look.")
    ]


class FieldView(TypedDict):
    space: str
    controller: Annotated[int | None, Meta(description="Null once its player is eliminated.")]
    face: Literal["up", "down", "token"]
    id: NotRequired[Annotated[str, Meta(description="A face-up field's card, in `fields`.")]]
    home: NotRequired[Annotated[bool, Meta(description="True on its controller's home.")]]
    home_bonus: NotRequired[Annotated[bool, Meta(description="False once a home was covered.")]]


class BoardView(TypedDict):
    columns: int
    rows: int
    fields: Annotated[list[FieldView], Meta(description="In space order; any other is a hole.")]


class TargetView(TypedDict):
    """A unit or a card on the stack, by `id`, or a field, by `space`."""

    id: NotRequired[str]
    space: NotRequired[Annotated[str | None, Meta(description="Null once it is destroyed.")]]


class AnnouncedView(TypedDict):
    kind: WindowKind
    seat: int
    source: Annotated[
        str | None, Meta(description="The card played, or the unit or weapon that attacks.")
    ]
    unit: Annotated[str | None, Meta(description="The unit that moves or attacks.")]
    targets: list[TargetView]


class Pending(TypedDict):
    step: Step
    seats: list[int]
    unit: Annotated[str | None, Meta(description="The unit being activated, or picking up.")]
    attacked_with: Annotated[list[str], Meta(description="Sources spent in this activation.")]
    aiming: Annotated[
        AnnouncedView | None, Meta(description="The play or attack that is naming its targets.")
    ]
    captures: Annotated[list[str], Meta(description="Spaces yet to be announced in this end step.")]


class Table(TypedDict):
    turn: Annotated[int, Meta(description="Player-turns from 1; 0 during the mulligan.")]
    active: int
    first: int
    phase: Phase
    counters: list[Counters]
    zones: list[TableZone]
    deck_lists: Annotated[
        list[dict[str, int] | None],
        Meta(description="Each seat's 61 cards by definition id; null for others' decks."),
    ]
    board: BoardView
    stack: Annotated[list[AnnouncedView], Meta(description="From the bottom up.")]
    pending: Annotated[Pending | None, Meta(description="Null once the game is over.")]
