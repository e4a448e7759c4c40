"""A Wartide position, as plain data."""

from typing import Literal, TypeAlias

from msgspec import Struct

from projections.games.kit.effects import Modifier
from projections.games.kit.grid import Grid, Space
from projections.games.kit.state import GameState
from projections.games.kit.viewers import Seat
from projections.games.kit.windows import Window
from projections.games.kit.zones import Card, Zone
from projections.games.wartide.cards import Design, Timing

#: Rules 1 only: the rulebook has no such caps (WT-G9, WT-G23).
MAX_UNITS = 20
MAX_GEAR = 4
MAX_REACTIONS = 3

#: By the number of seats (WT-G2, WT-G26).
GRIDS = {2: Grid(3, 6), 4: Grid(6, 6)}

Phase: TypeAlias = Literal["setup", "main", "end"]
Step: TypeAlias = Literal[
    "mulligan",
    "main",
    "target",
    "pick_up",
    "move",
    "attack",
    "attack_target",
    "react",
    "capture_event",
]
#: A card's instance id, or a field's `origin`.
Target: TypeAlias = str | int


class Field(Struct, array_like=True):
    """A piece of the board. It lasts through covering and capture, which only swap its card."""

    #: The space it was dealt to. Announcements name it by this, so they follow it when it shifts.
    origin: Space
    space: Space
    #: None for a blank token (WT-G18).
    card: Card | None
    #: None once its player is eliminated (WT-G27).
    controller: Seat | None
    face_up: bool = False
    home: bool = False
    #: Only the card that started as the home has its Home Field bonus (WT-11).
    home_bonus: bool = False
    loose: list[Card] = []


class Unit(Struct, array_like=True):
    card: Card
    seat: Seat
    space: Space
    damage_taken: int = 0
    #: The turn of its latest activation.
    activated_on: int = 0
    gear: list[Card] = []
    modifiers: list[Modifier] = []


class Player(Struct, array_like=True):
    deck: Zone
    hand: Zone
    set_aside: Zone
    discard: Zone
    #: Where the home now is; None once eliminated.
    home: Space | None
    resources: int = 0
    #: The last card id used from this seat's own block for the mulligan.
    mulligan_ids: int = 0


class Announced(Struct, array_like=True):
    """A play, move, attack or capture (the window's kind) that has yet to happen."""

    seat: Seat
    window: Window
    targets: list[Target]
    card: Card | None = None
    #: The unit that moves or attacks, and the unit or weapon that it attacks with.
    unit: str = ""
    source: str = ""


class Triggered(Struct, array_like=True):
    """A card's text that is due once the action that set it off is complete."""

    timing: Timing
    seat: Seat
    key: str
    id: str
    #: The `origin` of the field where it was set off.
    field: Space
    #: The unit that has or bears the text, and the other unit in an attack.
    unit: str = ""
    other: str = ""


class State(GameState[Design], kw_only=True):
    players: list[Player]
    #: The fields by space, in space order. A hole has no entry.
    board: dict[Space, Field] = {}
    #: By instance id, oldest first.
    units: dict[str, Unit] = {}
    phase: Phase = "setup"
    step: Step = "mulligan"
    asked: list[Seat] = []
    #: The unit that is being activated or is picking something up.
    acting: str = ""
    #: The sources that have attacked in this activation.
    attacked_with: list[str] = []
    #: The play or attack whose targets are being named.
    aiming: Announced | None = None
    stack: list[Announced] = []
    #: One entry for each reaction since the bottom action was announced.
    reacted: list[Seat] = []
    #: Whether an edit was made since then.
    is_stack_edited: bool = False
    #: The origins of the fields whose captures are still to be announced this turn.
    captures: list[Space] = []
    capture_event_due: bool = False
    #: Empty at every decision.
    triggered: list[Triggered] = []

    @property
    def grid(self) -> Grid:
        return GRIDS[self.seats]

    def is_full(self, unit: Unit) -> bool:
        return self.rules == 1 and len(unit.gear) >= MAX_GEAR

    def ask(self, seat: Seat, step: Step) -> None:
        self.asked = [seat]
        self.step = step


def allied(seat: Seat, other: Seat | None) -> bool:
    """Whether two seats are on one side: even seats play against odd ones."""
    return other is not None and seat % 2 == other % 2
